#include "cli/run_batch.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "cli/run_job.h"
#include "cli/system.h"
#include "preprocess/header_cache.h"
#include "support/text.h"
#include "support/thread.h"

namespace hlspv::cli {
namespace {

constexpr unsigned kMaxThreadCount = 256;
constexpr size_t kWorkerStackSize = size_t{2} << 20;
constexpr std::string_view kEraseLine = "\r\x1b[K";

// Prints reports in job order, regardless of completion order, above a progress line.
class ReportQueue {
 public:
  explicit ReportQueue(size_t count) : reports_(count), showsProgress_(isTerminal(Stream::Error)) {}

  void addReport(size_t index, Report report) {
    const std::lock_guard lock(mutex_);
    reports_[index] = std::move(report);
    ++finishedCount_;
    if (showsProgress_) writeToStderr(kEraseLine);
    for (; printedCount_ < reports_.size(); ++printedCount_) {
      std::optional<Report>& next = reports_[printedCount_];
      if (!next) break;
      if (!printReport(*next)) ++failureCount_;
      next.reset();
    }
    if (showsProgress_ && finishedCount_ < reports_.size()) {
      writeToStderr(formatText("[{}/{}]", finishedCount_, reports_.size()));
    }
  }

  size_t getFailureCount() const { return failureCount_; }

 private:
  std::mutex mutex_;
  std::vector<std::optional<Report>> reports_;
  size_t finishedCount_ = 0;
  size_t printedCount_ = 0;
  size_t failureCount_ = 0;
  bool showsProgress_;
};

// Runs `task` on up to `threadCount` threads, including the caller. Threads that fail to start are skipped.
void runOnThreads(size_t threadCount, const std::function<void()>& task) {
  std::vector<Thread> workers(std::max<size_t>(threadCount, 1) - 1);
  for (Thread& worker : workers) {
    if (worker.start(kWorkerStackSize, task)) break;
  }
  task();
}

}  // namespace

bool runBatch(Command& command, OutputRegistry& outputs, const SpirvTools* tools) {
  std::vector<Job>& jobs = command.jobs;
  // `outputs` fails any job that includes another's output, so cached headers need no revalidation.
  HeaderCache headers(HeaderCache::Revalidation::Never);
  for (Job& job : jobs) job.options.preprocess.headerCache = &headers;

  ReportQueue queue(jobs.size());
  std::atomic<size_t> next = 0;
  const auto task = [&] {
    for (size_t index = next++; index < jobs.size(); index = next++)
      queue.addReport(index, runJob(command, jobs[index], outputs, tools));
  };
  const unsigned requestedCount =
      command.threadCount != 0 ? command.threadCount : std::thread::hardware_concurrency();
  runOnThreads(std::min<size_t>({requestedCount, kMaxThreadCount, jobs.size()}), task);

  if (queue.getFailureCount() == 0) return true;
  printError(formatText("{} of {} compilations failed", queue.getFailureCount(), jobs.size()));
  return false;
}

}  // namespace hlspv::cli
