#pragma once

// `base[index]` and `base.name`, except for a struct's own members and operators.

#include "sema/conversions.h"

namespace hlspv {

Expr* checkIndex(Converter& converter, Expr* base, Expr* index, SourceLocation location);

// Whether `.name` on `type` begins `.mips[level][coordinate]` or `.sample[index][coordinate]`.
bool isTextureLevelProperty(const TypeTable& types, TypeId type, std::string_view name);
// `level` may be null.
Expr* checkTexel(Converter& converter, Expr* texture, Expr* level, Expr* coordinate, SourceLocation location);

// A swizzle, or an array's `Length`.
Expr* checkProperty(Converter& converter, Expr* base, std::string_view name, SourceLocation location);

}  // namespace hlspv
