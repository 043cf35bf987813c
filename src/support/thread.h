#pragma once

#include <cstddef>
#include <functional>
#include <system_error>

#ifndef _WIN32
#include <pthread.h>
#endif

namespace hlspv {

// Unlike std::jthread, it takes a stack size, and returns an error if it cannot start. The destructor joins
// it.
class Thread {
 public:
  Thread() = default;
  Thread(const Thread&) = delete;
  Thread& operator=(const Thread&) = delete;
  ~Thread();

  // Call at most once. `stackSize` is reserved address space: only the pages in use take memory.
  [[nodiscard]] std::error_code start(size_t stackSize, std::function<void()> task);

 private:
  std::function<void()> task_;
  bool isStarted_ = false;
#ifdef _WIN32
  void* handle_ = nullptr;
#else
  pthread_t handle_{};
#endif
};

}  // namespace hlspv
