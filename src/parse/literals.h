#pragma once

#include <optional>
#include <string_view>

#include "ast/scalar.h"
#include "hlspv/options.h"

namespace hlspv {

struct NumberLiteral {
  Scalar scalar = Scalar::LiteralInt;
  uint64_t bits = 0;
  bool isTruncated = false;  // The suffix selects a 32-bit type, and the value needs more bits.
  std::string_view swizzle;  // The `.xxx` of `1.xxx`, which is part of the same token.
};

std::optional<NumberLiteral> parseNumberLiteral(std::string_view text, const LanguageOptions& language);

}  // namespace hlspv
