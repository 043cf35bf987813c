#pragma once

#include <optional>

#include "ast/builder.h"
#include "support/context.h"

namespace hlspv {

// The cost of converting an argument to a parameter's type, zero for an exact match. Overload resolution sums
// the costs of the arguments, and selects the lowest total.
using ConversionCost = uint64_t;

// HLSL's conversion rules. An erroneous operand or type yields an error node, with no further diagnostic.
class Converter {
 public:
  Converter(Context& context, TranslationUnit& unit)
      : context(context), unit(unit), types(unit.types), builder(context, unit) {}

  // Returns nullopt if there is no implicit conversion.
  std::optional<ConversionCost> getConversionCost(TypeId from, TypeId to) const;
  Expr* convertImplicitly(Expr* operand, TypeId to);
  // As convertImplicitly(), but without a warning if a component loses value or precision.
  Expr* convertAllowingLoss(Expr* operand, TypeId to);
  Expr* convertExplicitly(Expr* operand, TypeId to, SourceLocation location);
  // Checks the `argument` of an `out` or `inout` parameter, and returns the lvalue that CallExpr requires.
  Expr* checkOutputArgument(Expr* argument, TypeId parameter);
  // The same for an intrinsic, whose output may also be truncated or splatted to a vector or matrix.
  Expr* checkIntrinsicOutputArgument(Expr* argument, TypeId parameter);
  // Reports an error and returns false unless `target` is a modifiable lvalue.
  bool requireWritable(const Expr* target);

  // Converts an untyped literal to its default type: float, or the narrowest of int, uint and int64_t that
  // fits.
  Expr* resolveLiteralType(Expr* operand);
  // Converts a ConstantBuffer<T> or TextureBuffer<T> to its T, and returns any other `operand` unchanged.
  Expr* dereferenceConstantBuffer(Expr* operand);

  // The derived-to-base conversion, which preserves the value category. Null if `derived` has no such `base`.
  Expr* convertToBase(Expr* derived, TypeId base);
  // Converts the condition of an `if`, a loop or a `?:` to bool.
  Expr* convertToCondition(Expr* operand);

  // The usual arithmetic conversions. The result is a literal type only if both are.
  Scalar getCommonScalar(Scalar left, Scalar right) const;
  // The same for operands that may be enums.
  Scalar getCommonScalar(Type left, Type right) const;
  // Returns the common shape of two numeric or enum types, with components of type `scalar`, or None.
  TypeId getCommonShape(TypeId left, TypeId right, Scalar scalar) const;

  // Returns null unless `expr` is a constant expression.
  const ConstantExpr* evaluateConstant(const Expr* expr);
  // The member, element, row or component of `base` at `index`. Folds if `base` is a constant.
  Expr* makeElement(Expr* base, uint32_t index, SourceLocation location);

  Context& context;
  TranslationUnit& unit;
  TypeTable& types;
  AstBuilder builder;

 private:
  std::optional<ConversionCost> getAggregateCost(TypeId from, TypeId to) const;
  Expr* applyConversion(Expr* operand, TypeId to);
  Expr* applyNumericConversion(Expr* operand, TypeId to);
  Expr* convertHeapDescriptor(Expr* descriptor, TypeId resource);
  const ConstantExpr* evaluateFromOperands(const Expr& expr, std::span<Expr* const> operands);

  SideTable<TypeId, VariableId> heapViews_;
};

}  // namespace hlspv
