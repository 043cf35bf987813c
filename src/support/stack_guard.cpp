#include "support/stack_guard.h"

#include <condition_variable>
#include <exception>
#include <mutex>

#include "support/thread.h"

namespace hlspv {
namespace {

std::exception_ptr captureException(const std::function<void()>& function) {
#ifdef __cpp_exceptions
  try {
    function();
  } catch (...) {
    return std::current_exception();
  }
#else
  function();
#endif
  return nullptr;
}

}  // namespace

// Passes callbacks from the worker thread to the calling thread. Only one of the two runs at a time.
class StackGuard::Mailbox {
 public:
  // On the worker thread.
  void requestCallback(const std::function<void()>& callback) {
    std::unique_lock lock(mutex_);
    callback_ = &callback;
    changed_.notify_one();
    changed_.wait(lock, [&] { return callback_ == nullptr; });
    if (callbackException_) std::rethrow_exception(callbackException_);
  }

  // On the worker thread.
  void close() {
    const std::lock_guard lock(mutex_);
    isClosed_ = true;
    changed_.notify_one();
  }

  // On the calling thread. Returns after close().
  void serveCallbacks() {
    std::unique_lock lock(mutex_);
    while (true) {
      changed_.wait(lock, [&] { return callback_ != nullptr || isClosed_; });
      if (isClosed_) return;
      callbackException_ = captureException(*callback_);
      callback_ = nullptr;
      changed_.notify_one();
    }
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  const std::function<void()>* callback_ = nullptr;
  std::exception_ptr callbackException_;
  bool isClosed_ = false;
};

std::error_code StackGuard::runOnLargeStack(const std::function<void()>& task) {
  if (!kHasLargeStack) return std::make_error_code(std::errc::not_supported);
  Mailbox mailbox;
  mailbox_ = &mailbox;
  isExhausted_ = false;
  std::exception_ptr exception;
  std::error_code error;
  {
    Thread worker;
    error = worker.start(kLargeStackSize, [&] {
      exception = captureException(task);
      mailbox.close();
    });
    if (!error) mailbox.serveCallbacks();
  }
  mailbox_ = nullptr;
  if (exception) std::rethrow_exception(exception);
  return error;
}

void StackGuard::runOnCallingThread(const std::function<void()>& callback) const {
  if (mailbox_ == nullptr) return callback();
  mailbox_->requestCallback(callback);
}

}  // namespace hlspv
