#pragma once

#include <cfenv>

namespace hlspv {

// Selects the default floating-point environment until the end of its scope. An application may flush
// denormals to zero, round in another direction or trap on overflow, and constant folding must do none of
// these.
class DefaultFloatEnvironment {
 public:
  DefaultFloatEnvironment() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  DefaultFloatEnvironment(const DefaultFloatEnvironment&) = delete;
  DefaultFloatEnvironment& operator=(const DefaultFloatEnvironment&) = delete;
  ~DefaultFloatEnvironment() { std::fesetenv(&saved_); }

 private:
  std::fenv_t saved_;
};

}  // namespace hlspv
