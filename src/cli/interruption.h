#pragma once

namespace hlspv::cli {

// While one exists on any thread, a signal that would terminate the process, such as SIGINT, is deferred.
// A job's files are therefore all written, and no temporary file remains. Code in its scope must not block.
class InterruptionGuard {
 public:
  InterruptionGuard();
  InterruptionGuard(const InterruptionGuard&) = delete;
  InterruptionGuard& operator=(const InterruptionGuard&) = delete;
  ~InterruptionGuard();
};

}  // namespace hlspv::cli
