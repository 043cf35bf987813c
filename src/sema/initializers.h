#pragma once

// Constructors and initializer lists.

#include <span>

#include "sema/conversions.h"

namespace hlspv {

// An expression or, if `expr` is null, a braced list of `items`.
struct Initializer {
  Expr* expr = nullptr;
  std::span<const Initializer> items;
  SourceLocation location = SourceLocation::None;
};

// `type(arguments)`.
Expr* checkConstructorCall(Converter& converter, TypeId type, std::span<Expr* const> arguments,
                           SourceLocation location);

// An unsized array `type` takes its length from `initializer`, so use the type of the result.
Expr* checkInitializer(Converter& converter, TypeId type, const Initializer& initializer);

}  // namespace hlspv
