#pragma once

namespace hlspv::test {

// Replaces RUN_ALL_TESTS(). Distributes the tests among one worker process per core, so that a crash or a
// timeout fails only its own test, and prints the totals. With --gtest_break_on_failure, which is for
// debuggers, all tests run in this process.
int runAllTestsInWorkers();

}  // namespace hlspv::test
