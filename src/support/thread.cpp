#include "support/thread.h"

#include <cerrno>
#include <utility>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <process.h>
#include <windows.h>
#endif

namespace hlspv {

#ifdef _WIN32

namespace {

unsigned __stdcall runThreadTask(void* task) {
  (*static_cast<std::function<void()>*>(task))();
  return 0;
}

}  // namespace

std::error_code Thread::start(size_t stackSize, std::function<void()> task) {
  task_ = std::move(task);
  handle_ = reinterpret_cast<void*>(_beginthreadex(nullptr, static_cast<unsigned>(stackSize), runThreadTask,
                                                   &task_, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr));
  isStarted_ = handle_ != nullptr;
  return {isStarted_ ? 0 : errno, std::generic_category()};
}

Thread::~Thread() {
  if (!isStarted_) return;
  WaitForSingleObject(handle_, INFINITE);
  CloseHandle(handle_);
}

#else

namespace {

void* runThreadTask(void* task) {
  (*static_cast<std::function<void()>*>(task))();
  return nullptr;
}

}  // namespace

std::error_code Thread::start(size_t stackSize, std::function<void()> task) {
  task_ = std::move(task);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  int error = pthread_attr_setstacksize(&attributes, stackSize);
  if (error == 0) error = pthread_create(&handle_, &attributes, runThreadTask, &task_);
  pthread_attr_destroy(&attributes);
  isStarted_ = error == 0;
  return {error, std::generic_category()};
}

Thread::~Thread() {
  if (isStarted_) pthread_join(handle_, nullptr);
}

#endif

}  // namespace hlspv
