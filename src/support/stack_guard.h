#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <system_error>

namespace hlspv {

// Lets the stages recurse over deep input, although the caller's stack may be only 512 KB.
//
// The front end records the depth of each statement, expression and type, and stops at the first that is too
// deep for the caller's stack. Compilation::runWithSufficientStack then parses again and runs the later
// stages on a thread with a large stack. Shallow input costs one comparison for each recorded depth.
class StackGuard {
 public:
  // A WebAssembly thread, if there are any, cannot choose the size of its call stack. There the caller's
  // stack takes deeper input instead, and runOnLargeStack() fails.
#ifdef __wasm__
  static constexpr bool kHasLargeStack = false;
#else
  static constexpr bool kHasLargeStack = true;
#endif

  // Both must suffice in unoptimized builds: the first for a 512 KB stack, or for the one that
  // cmake/library.cmake sets for Emscripten, and the second for sema/limits.h.
  static constexpr uint32_t kSmallStackDepth = kHasLargeStack ? 64 : 512;
  static constexpr size_t kLargeStackSize = size_t{256} << 20;

  void recordDepth(uint32_t depth) { isExhausted_ |= depth > kSmallStackDepth && mailbox_ == nullptr; }

  // Whether a recorded depth needs the large stack. The results of the current stage are then discarded.
  bool isExhausted() const { return isExhausted_; }

  // Waits for `task`, and rethrows what it throws. Fails if the thread cannot start.
  [[nodiscard]] std::error_code runOnLargeStack(const std::function<void()>& task);

  // For the application's callbacks, which may rely on its locks and thread-local variables.
  void runOnCallingThread(const std::function<void()>& callback) const;

 private:
  class Mailbox;

  Mailbox* mailbox_ = nullptr;  // Non-null while the large stack is in use.
  bool isExhausted_ = false;
};

}  // namespace hlspv
