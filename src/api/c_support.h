#pragma once

#include <memory>
#include <optional>

#include "hlspv/hlspv.h"
#include "hlspv/hlspv_c.h"

// NOLINTBEGIN(readability-identifier-naming): the C API's names.
struct hlspv_header_cache {
  std::shared_ptr<hlspv::HeaderCache> cache;
};

struct hlspv_options {
  hlspv::Options options;
  std::shared_ptr<hlspv::HeaderCache> headerCache;  // Owns `options.preprocess.headerCache`.
};
// NOLINTEND(readability-identifier-naming)

namespace hlspv {

// An exception must not propagate to a C caller. Returns null or false if `call` throws.
template <typename Call>
auto catchExceptions(const Call& call) noexcept -> decltype(call()) {
#ifdef __cpp_exceptions
  try {
    return call();
  } catch (...) {
    return {};
  }
#else
  return call();
#endif
}

template <typename Modifier>
bool modifyOptions(hlspv_options* options, const Modifier& apply) {
  return options != nullptr && catchExceptions([&] { return apply(options->options); });
}

// Returns false, and leaves `field` unchanged, if `value` is out of range.
template <typename Field>
bool assignInRange(Field& field, int64_t value, int64_t minimum, int64_t maximum) {
  if (value < minimum || value > maximum) return false;
  field = static_cast<Field>(value);
  return true;
}

// For checking that the last enumerators of a C enum and of the C++ enum that it mirrors are equal.
template <typename C, typename Cpp>
constexpr bool haveEqualValues(C cValue, Cpp cppValue) {
  return static_cast<int>(cValue) == static_cast<int>(cppValue);
}

inline int64_t convertOptionalNumber(std::optional<uint32_t> number) {
  return number ? int64_t{*number} : int64_t{HLSPV_NONE};
}

inline hlspv_stage convertStage(std::optional<Stage> stage) {
  return stage ? static_cast<hlspv_stage>(*stage) : HLSPV_STAGE_NONE;
}

inline hlspv_binding convertBinding(const std::optional<Binding>& binding) {
  return binding ? hlspv_binding{binding->set, binding->binding} : hlspv_binding{HLSPV_NONE, HLSPV_NONE};
}

}  // namespace hlspv
