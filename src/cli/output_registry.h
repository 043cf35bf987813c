#pragma once

#include <mutex>
#include <span>
#include <string>
#include <unordered_map>

#include "cli/job.h"

namespace hlspv::cli {

// Maps each output file, by canonical path, to the job that writes it. Jobs run in any order, so a file may
// have only one writer, and no other job may read it. registerDefaultOutputs and checkIncludes are
// thread-safe.
class OutputRegistry {
 public:
  // Call before any job runs. Records the outputs, and checks that none is the input of a job.
  Expected<> registerJobs(std::span<const Job> jobs);

  // Records the default output paths of a job whose stage `#pragma shader_stage` determined.
  Expected<> registerDefaultOutputs(const Job& job, std::optional<Stage> stage);

  // `files` are those that `job` has read.
  Expected<> checkIncludes(const Job& job, std::span<const std::string> files);

 private:
  struct Writer {
    const Job* job;
    std::string path;  // As the job spells it.
  };

  Expected<> registerOutput(const Job& job, const std::string& path);
  const Writer* findWriter(const std::string& path);
  const std::string& getCanonicalPath(const std::string& path);

  bool isEnabled_ = false;
  bool isBatch_ = false;
  std::mutex mutex_;
  std::unordered_map<std::string, Writer> writers_;  // By canonical path.
  std::unordered_map<std::string, std::string> canonicalPaths_;
  std::unordered_map<std::string, std::string> canonicalDirectories_;
};

}  // namespace hlspv::cli
