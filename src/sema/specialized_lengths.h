#pragma once

// Array lengths that depend on specialization constants.

#include <optional>
#include <vector>

#include "sema/conversions.h"

namespace hlspv {

struct SpecializedLength {
  Expr* expr = nullptr;  // As TypeTable::getSpecializedLength() describes it.
  int64_t defaultValue = 0;
};

// Interns the expressions, so that arrays with structurally equal lengths have the same type.
class SpecializedLengths {
 public:
  explicit SpecializedLengths(Converter& converter) : converter_(converter) {}

  // Returns nullopt unless OpSpecConstantOp can compute `size` from specialization constants.
  std::optional<SpecializedLength> internLength(const Expr& size);

 private:
  Converter& converter_;
  std::vector<Expr*> interned_;
};

// Reports an error and returns false if `type` contains a specialized array, whose element count is not known
// until the pipeline is created.
bool requireFixedLength(Converter& converter, TypeId type, SourceLocation location);

}  // namespace hlspv
