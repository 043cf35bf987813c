#include "runner/parallel_runner.h"

#include <gtest/gtest.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstring>
#include <map>
#include <thread>

namespace hlspv::test {
namespace {

constexpr unsigned kTestTimeoutSeconds = 300;

// A test's state: one of these or, while it runs, the process id of its worker.
enum State : pid_t { Pending = 0, Passed = -1, Failed = -2, Skipped = -3 };

// The state of every test, in memory that all workers share.
class SharedTestStates {
 public:
  SharedTestStates() {
    const testing::UnitTest& unitTest = *testing::UnitTest::GetInstance();
    auto* next =
        static_cast<std::atomic<pid_t>*>(mmap(nullptr, (unitTest.total_test_count() + 1) * sizeof(pid_t),
                                              PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    for (int i = 0; i < unitTest.total_test_suite_count(); ++i) {
      const testing::TestSuite& suite = *unitTest.GetTestSuite(i);
      for (int j = 0; j < suite.total_test_count(); ++j) states_[suite.GetTestInfo(j)] = next++;
    }
  }

  bool compareAndSet(const testing::TestInfo& test, pid_t expected, pid_t desired) const {
    return states_.at(&test)->compare_exchange_strong(expected, desired);
  }

  std::vector<const testing::TestInfo*> findTestsInState(pid_t state) const {
    std::vector<const testing::TestInfo*> tests;
    for (const auto& [test, current] : states_) {
      if (*current == state) tests.push_back(test);
    }
    return tests;
  }

 private:
  std::map<const testing::TestInfo*, std::atomic<pid_t>*> states_;
};

std::string getTestName(const testing::TestInfo& test) {
  return std::string(test.test_suite_name()) + "." + test.name();
}

// Every worker iterates over all tests, and skips those that another has claimed.
class WorkerListener : public testing::EmptyTestEventListener {
 public:
  explicit WorkerListener(const SharedTestStates& states) : states_(states) {}

  void OnTestStart(const testing::TestInfo& test) override {
    if (!states_.compareAndSet(test, Pending, getpid())) GTEST_SKIP();
    alarm(kTestTimeoutSeconds);
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    const testing::TestResult& result = *test.result();
    const State state = result.Failed() ? Failed : result.Skipped() ? Skipped : Passed;
    if (!states_.compareAndSet(test, getpid(), state) || state == Passed) return;
    alarm(0);
    std::string report = (state == Failed ? "FAILED " : "skipped ") + getTestName(test) + ":";
    for (int i = 0; i < result.total_part_count(); ++i) {
      const testing::TestPartResult& part = result.GetTestPartResult(i);
      if (part.skipped()) report.append(" ").append(part.message());
      if (!part.failed()) continue;
      std::string_view message = part.message();
      if (message.starts_with("Failed\n")) message.remove_prefix(std::strlen("Failed\n"));
      report.append("\n  ").append(part.file_name() != nullptr ? part.file_name() : "");
      report.append(":").append(std::to_string(part.line_number())).append(": ").append(message);
    }
    std::puts(report.c_str());
    std::fflush(stdout);
  }

 private:
  const SharedTestStates& states_;
};

void startWorker(const SharedTestStates& states) {
  std::fflush(stdout);
  if (fork() != 0) return;
  testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  listeners.Append(new WorkerListener(states));
  [[maybe_unused]] const int status = RUN_ALL_TESTS();
  std::exit(EXIT_SUCCESS);
}

}  // namespace

int runAllTestsInWorkers() {
  if (GTEST_FLAG_GET(break_on_failure) || GTEST_FLAG_GET(list_tests)) return RUN_ALL_TESTS();
  const SharedTestStates states;
  for (unsigned i = 0; i < std::max(std::thread::hardware_concurrency(), 1U); ++i) startWorker(states);

  bool allExitedCleanly = true;  // Sanitizers report leaks and races when a worker exits.
  int status = 0;
  for (pid_t worker = wait(&status); worker > 0; worker = wait(&status)) {
    allExitedCleanly = allExitedCleanly && status == 0;
    for (const testing::TestInfo* test : states.findTestsInState(worker)) {
      states.compareAndSet(*test, worker, Failed);
      std::printf("FAILED %s: %s\n", getTestName(*test).c_str(),
                  WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "the worker exited during the test");
      startWorker(states);
    }
  }
  const size_t passedCount = states.findTestsInState(Passed).size();
  const size_t failedCount = states.findTestsInState(Failed).size();
  const size_t skippedCount = states.findTestsInState(Skipped).size();
  std::printf("%zu passed, %zu failed, %zu skipped\n", passedCount, failedCount, skippedCount);
  return allExitedCleanly && failedCount == 0 && passedCount + skippedCount > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace hlspv::test
