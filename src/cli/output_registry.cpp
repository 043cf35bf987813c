#include "cli/output_registry.h"

#include "cli/system.h"
#include "support/text.h"

namespace hlspv::cli {
namespace {

// The stage from the flags or the file name, which a pragma may still override.
std::optional<Stage> predictStage(const Job& job) {
  return job.options.stage ? job.options.stage : stageOfFile(job.input);
}

bool isFilePath(const std::string& path) {
  return !path.empty() && path != kStandardStream;
}

}  // namespace

Expected<> OutputRegistry::registerJobs(std::span<const Job> jobs) {
  // A single output conflicts with no other, and writeOutputFiles compares it with the job's own inputs.
  isEnabled_ = jobs.size() != 1 || jobs[0].outputs.size() + (jobs[0].diagnostics.path.empty() ? 0 : 1) > 1;
  if (!isEnabled_) return {};

  for (const Job& job : jobs) {
    Expected<> registered = registerOutput(job, job.diagnostics.path);
    for (const Output& output : job.outputs) {
      if (registered) registered = registerOutput(job, getOutputPath(output.path, predictStage(job)));
    }
    if (!registered) return registered;
  }
  isBatch_ = jobs.size() > 1;
  for (const Job& job : jobs) {
    if (isBatch_ && findWriter(job.input) != nullptr)
      return makeError("an output would overwrite the input '{}'", job.input);
  }
  return {};
}

Expected<> OutputRegistry::registerDefaultOutputs(const Job& job, std::optional<Stage> stage) {
  if (!isEnabled_ || stage == predictStage(job)) return {};
  const std::lock_guard lock(mutex_);
  Expected<> registered;
  for (const Output& output : job.outputs) {
    if (registered && output.path.empty())
      registered = registerOutput(job, getOutputPath(output.path, stage));
  }
  return registered;
}

Expected<> OutputRegistry::checkIncludes(const Job& job, std::span<const std::string> files) {
  if (!isBatch_) return {};
  const std::lock_guard lock(mutex_);
  for (const std::string& file : files) {
    const Writer* writer = findWriter(file);
    if (writer == nullptr || writer->job == &job) continue;
    return makeError(
        "'{}' includes '{}', which the compilation of '{}' writes; jobs run in any order, so generate it "
        "with an earlier command",
        job.input, file, writer->job->input);
  }
  return {};
}

Expected<> OutputRegistry::registerOutput(const Job& job, const std::string& path) {
  if (!isFilePath(path)) return {};
  const std::string& canonicalPath = getCanonicalPath(path);
  if (canonicalPath.empty()) return {};
  const auto [entry, isNew] = writers_.try_emplace(canonicalPath, &job, path);
  if (isNew) return {};
  const std::string& earlierPath = entry->second.path;
  return makeError("more than one output would be written to '{}'{}", earlierPath,
                   path == earlierPath ? "" : formatText(", which is the same file as '{}'", path));
}

const OutputRegistry::Writer* OutputRegistry::findWriter(const std::string& path) {
  if (writers_.empty() || !isFilePath(path)) return nullptr;
  const auto entry = writers_.find(getCanonicalPath(path));
  return entry == writers_.end() ? nullptr : &entry->second;
}

// Equal for all paths to one file, which need not exist. Empty for a device or a pipe, which jobs may share.
const std::string& OutputRegistry::getCanonicalPath(const std::string& path) {
  const auto [entry, isNewPath] = canonicalPaths_.try_emplace(path);
  if (!isNewPath) return entry->second;
  const ResolvedFile file = followLinks(path);
  if (file.kind == FileKind::Other) return entry->second;

  const std::string directory(getDirectory(file.path));
  const auto [resolved, isNewDirectory] = canonicalDirectories_.try_emplace(directory);
  if (isNewDirectory) resolved->second = resolvePath(directory + ".");
  entry->second = formatText("{}/{}", resolved->second, std::string_view(file.path).substr(directory.size()));
  if (kPathsIgnoreCase) entry->second = toLower(entry->second);
  return entry->second;
}

}  // namespace hlspv::cli
