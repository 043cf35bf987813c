#pragma once

// Selects a dialect by name. hlspv/arguments.h declares the parser itself.

#include <optional>
#include <span>
#include <string_view>

#include "hlspv/arguments.h"

namespace hlspv::driver {

// Recognizes "glslc" and "dxc". The glslang dialect is the default and has no name.
std::optional<Dialect> findDialect(std::string_view name);

// If the first argument names a dialect, removes it and returns that dialect.
template <typename String>
std::optional<Dialect> consumeDialect(std::span<const String>& arguments) {
  const std::optional<Dialect> dialect = arguments.empty() ? std::nullopt : findDialect(arguments[0]);
  if (dialect) arguments = arguments.subspan(1);
  return dialect;
}

}  // namespace hlspv::driver
