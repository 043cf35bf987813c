#include "cli/write_outputs.h"

#include <vector>

#include "cli/interruption.h"
#include "cli/system.h"
#include "support/hash.h"
#include "support/text.h"

namespace hlspv::cli {
namespace {

Expected<> checkWriteError(const std::string& path, std::error_code error) {
  if (error) return makeError("cannot write '{}': {}", path, error.message());
  return {};
}

struct PendingFile {
  const OutputFile* outputFile;
  ResolvedFile target;
};

// Writes each file under a temporary name, then renames them all, so that no target is ever incomplete.
// Without a successful commit, it removes the files that it created.
class Transaction {
 public:
  Transaction() = default;
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  ~Transaction() {
    for (const StagedFile& staged : stagedFiles_) {
      if (!staged.isRenamed) {
        removeFile(staged.temporaryPath);
      } else if (staged.file->target.kind == FileKind::Missing) {
        removeFile(staged.file->target.path);
      }
    }
  }

  Expected<> stageFile(const PendingFile& file) {
    const std::string& target = file.target.path;
    for (uint32_t suffix = getProcessId() ^ hashText(target);; ++suffix) {
      std::string path = formatText("{}.hlspv-{}.tmp", getDirectory(target), suffix);
      const std::error_code error = createFile(path, file.outputFile->bytes);
      if (!error) stagedFiles_.push_back({&file, std::move(path)});
      if (error != std::errc::file_exists) return checkWriteError(file.outputFile->path, error);
    }
  }

  Expected<> commit() {
    for (StagedFile& staged : stagedFiles_) {
      if (const std::error_code error = replaceFile(staged.temporaryPath, staged.file->target.path))
        return checkWriteError(staged.file->outputFile->path, error);
      staged.isRenamed = true;
    }
    stagedFiles_.clear();
    return {};
  }

 private:
  struct StagedFile {
    const PendingFile* file;
    std::string temporaryPath;
    bool isRenamed = false;
  };

  InterruptionGuard guard_;
  std::vector<StagedFile> stagedFiles_;
};

Expected<> checkInputOverwrite(const std::string& output, std::span<const std::string> inputs) {
  const auto outputVersion = getFileVersion(output);
  if (!outputVersion) return {};
  for (const std::string& input : inputs) {
    if (getFileVersion(input) == outputVersion)
      return makeError("writing '{}' would overwrite the input '{}'", output, input);
  }
  return {};
}

}  // namespace

Expected<> writeOutputFiles(std::span<const OutputFile> outputFiles, std::span<const std::string> inputs) {
  std::vector<PendingFile> files;
  for (const OutputFile& outputFile : outputFiles) {
    if (outputFile.path == kStandardStream) continue;
    ResolvedFile target = followLinks(outputFile.path);
    Expected<> status;
    if (target.kind == FileKind::Other) {
      // A pipe can block, so it is written outside the transaction.
      status = checkWriteError(outputFile.path, writeSpecialFile(outputFile.path, outputFile.bytes));
    } else {
      if (target.kind == FileKind::Regular) status = checkInputOverwrite(outputFile.path, inputs);
      files.push_back({&outputFile, std::move(target)});
    }
    if (!status) return status;
  }
  if (files.empty()) return {};

  Transaction transaction;
  for (const PendingFile& file : files) {
    if (Expected<> staged = transaction.stageFile(file); !staged) return staged;
  }
  return transaction.commit();
}

}  // namespace hlspv::cli
