#pragma once

#include "sema/conversions.h"
#include "support/small_vector.h"

namespace hlspv {

// Whether `expr` is cheap to evaluate again, and then yields the same value.
bool isRepeatable(const Expr& expr);

// Materializes expressions in temporary locals, so that each is evaluated once and can be used many times.
class Temporaries {
 public:
  explicit Temporaries(Converter& converter) : converter_(converter) {}

  Expr* materialize(Expr* value);
  Expr* makeRepeatable(Expr* value) { return isRepeatable(*value) ? value : materialize(value); }
  // Returns an expression that initializes the temporaries in order, then evaluates `body`.
  Expr* wrapExpression(Expr* body);

 private:
  struct Binding {
    VariableId variable;
    Expr* value;
  };

  Converter& converter_;
  SmallVector<Binding, 2> bindings_;
};

}  // namespace hlspv
