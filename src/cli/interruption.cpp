#include "cli/interruption.h"

#include <atomic>
#include <csignal>

namespace hlspv::cli {
namespace {

#ifdef _WIN32
constexpr int kTerminationSignals[] = {SIGINT, SIGBREAK};
#else
constexpr int kTerminationSignals[] = {SIGINT, SIGTERM, SIGHUP, SIGXFSZ};
#endif

// A signal handler can access only global variables.
std::atomic<int> guardCount = 0;
std::atomic<int> pendingSignal = 0;

// The parent process must see the signal as the cause of termination.
void raisePendingSignal() {
  const int number = pendingSignal;
  if (number == 0) return;
  std::signal(number, SIG_DFL);
  std::raise(number);
}

void handleSignal(int number) {
  pendingSignal = number;
  if (guardCount == 0) raisePendingSignal();
}

bool installSignalHandlers() {
  for (const int number : kTerminationSignals) {
    if (std::signal(number, handleSignal) == SIG_IGN) std::signal(number, SIG_IGN);
  }
  return true;
}

void releaseGuard() {
  if (--guardCount == 0) raisePendingSignal();
}

}  // namespace

InterruptionGuard::InterruptionGuard() {
  [[maybe_unused]] static const bool kInstalled = installSignalHandlers();
  ++guardCount;
  if (pendingSignal != 0) {
    // Too late to start writing. The last guard to be released terminates the process, which ends this wait.
    releaseGuard();
    while (true) pendingSignal.wait(pendingSignal);
  }
}

InterruptionGuard::~InterruptionGuard() {
  releaseGuard();
}

}  // namespace hlspv::cli
