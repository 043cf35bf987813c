#pragma once

#include <type_traits>
#include <utility>

namespace hlspv {

// Assigns `value` to `variable`, and restores the previous value on destruction.
template <typename T>
class [[nodiscard]] SaveAndRestore {
 public:
  SaveAndRestore(T& variable, std::type_identity_t<T> value)
      : variable_(variable), savedValue_(std::exchange(variable, value)) {}
  SaveAndRestore(const SaveAndRestore&) = delete;
  SaveAndRestore& operator=(const SaveAndRestore&) = delete;
  ~SaveAndRestore() { variable_ = savedValue_; }

 private:
  T& variable_;
  T savedValue_;
};

}  // namespace hlspv
