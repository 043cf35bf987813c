#pragma once

#include <cstdlib>
#include <optional>
#include <string>

namespace hlspv::test {

// Sets HLSPV_FALLBACK, and restores its previous value on destruction.
class ScopedFallback {
 public:
  explicit ScopedFallback(const std::string& value) {
    if (const char* previous = std::getenv("HLSPV_FALLBACK")) previous_ = previous;
    setenv("HLSPV_FALLBACK", value.c_str(), 1);
  }
  ~ScopedFallback() {
    previous_ ? setenv("HLSPV_FALLBACK", previous_->c_str(), 1) : unsetenv("HLSPV_FALLBACK");
  }
  ScopedFallback(const ScopedFallback&) = delete;
  ScopedFallback& operator=(const ScopedFallback&) = delete;

 private:
  std::optional<std::string> previous_;
};

}  // namespace hlspv::test
