#include "sema/initializers.h"

#include <algorithm>

#include "sema/aggregate_conversions.h"
#include "sema/diagnostic_kinds.h"
#include "sema/lint_expressions.h"
#include "sema/specialized_lengths.h"

namespace hlspv {
namespace {

// Appends the expressions of `initializer` to `leaves`, flattening nested lists. Returns false if one has an
// error.
bool collectLeaves(Converter& converter, const Initializer& initializer, TypeId type, ExprList& leaves) {
  if (initializer.expr == nullptr) {
    return std::ranges::all_of(initializer.items, [&](const Initializer& item) {
      return collectLeaves(converter, item, type, leaves);
    });
  }
  leaves.push_back(converter.types.containsObjects(type)
                       ? initializer.expr
                       : converter.dereferenceConstantBuffer(initializer.expr));
  return initializer.expr->type != TypeId::None;
}

// glslang interprets a list with the wrong scalar count as one item for each member, and zeros the rest.
bool isMemberwise(const Converter& converter, TypeId type, const Initializer& list) {
  const TypeTable& types = converter.types;
  if (types[type].kind == TypeKind::Vector || list.items.size() > types.getChildCount(type)) return false;
  for (uint32_t i = 0; i < list.items.size(); ++i) {
    const Expr* item = list.items[i].expr;
    if (item != nullptr && !converter.getConversionCost(item->type, types.getChildType(type, i)))
      return false;
  }
  return types.getScalarCount(type) == types.getFieldCount(type);
}

Expr* initializeMemberwise(Converter& converter, TypeId type, const Initializer& list) {
  if (!checkFlattenedSize(converter, converter.types.getScalarCount(type), list.location) ||
      !requireFixedLength(converter, type, list.location)) {
    return converter.builder.makeError(list.location);
  }
  ExprList parts;
  for (uint32_t i = 0; i < converter.types.getChildCount(type); ++i) {
    const TypeId part = converter.types.getChildType(type, i);
    parts.push_back(i < list.items.size() ? checkInitializer(converter, part, list.items[i])
                                          : converter.builder.makeZero(part, list.location));
    if (parts.back()->type == TypeId::None) return parts.back();
  }
  return converter.builder.makeConstruct(type, parts, list.location);
}

Expr* reportWrongComponentCount(Converter& converter, TypeId type, uint64_t actualCount,
                                SourceLocation location) {
  converter.context.diagnostics.report(sema::kWrongComponentCount, location, converter.types.formatType(type),
                                       static_cast<Number>(converter.types.getFieldCount(type)),
                                       static_cast<Number>(actualCount));
  return converter.builder.makeError(location);
}

}  // namespace

Expr* checkConstructorCall(Converter& converter, TypeId type, std::span<Expr* const> arguments,
                           SourceLocation location) {
  const TypeTable& types = converter.types;
  const bool lenient = converter.context.options.language.lenient;
  const uint64_t actualCount = countFields(types, arguments);
  const uint64_t expectedCount = types.getFieldCount(type);
  if (arguments.empty() && !types[type].isNumeric()) return converter.builder.makeZero(type, location);
  if (arguments.size() == 1) {
    const bool wrapsObject =
        types[type].kind == TypeKind::Struct &&
        types[converter.dereferenceConstantBuffer(arguments[0])->type].kind == TypeKind::Object;
    const bool needsFlattening =
        actualCount == expectedCount && (types[type].kind == TypeKind::Matrix || wrapsObject);
    const bool isCast =
        lenient || actualCount == expectedCount || expectedCount == 1 || !types[type].isNumeric();
    if (isCast && !needsFlattening) return converter.convertExplicitly(arguments[0], type, location);
  }
  // Fast path: one scalar for each component.
  const auto isScalar = [&](const Expr* argument) { return types[argument->type].kind == TypeKind::Scalar; };
  if (types[type].isNumeric() && arguments.size() == expectedCount &&
      std::ranges::all_of(arguments, isScalar)) {
    ExprList parts(arguments);
    return joinComponents(converter, type, parts, location);
  }
  if (actualCount != expectedCount &&
      !(lenient && actualCount > expectedCount &&
        actualCount - types.getFieldCount(arguments.back()->type) < expectedCount)) {
    return reportWrongComponentCount(converter, type, actualCount, location);
  }
  return buildAggregate(converter, type, arguments, location);
}

Expr* checkInitializer(Converter& converter, TypeId type, const Initializer& initializer) {
  TypeTable& types = converter.types;
  const bool isUnsized = types[type].isUnsizedArray();
  if (initializer.expr != nullptr) {
    const Type source = types[initializer.expr->type];
    if (isUnsized && source.kind == TypeKind::Array)
      type = types.getArrayType(types[type].element, source.length,
                                types.getSpecializedLength(initializer.expr->type));
    checkCommaInInitializer(converter.context, *initializer.expr);
    return converter.convertImplicitly(initializer.expr, type);
  }

  ExprList leaves;
  if (type == TypeId::None || !collectLeaves(converter, initializer, type, leaves)) {
    return converter.builder.makeError(initializer.location);
  }
  const uint64_t actualCount = countFields(types, leaves);
  if (isUnsized) {
    const uint64_t fieldsPerElement = types.getFieldCount(types[type].element);
    const uint64_t length = fieldsPerElement > 0 && actualCount % fieldsPerElement == 0
                                ? actualCount / fieldsPerElement
                                : initializer.items.size();
    if (!checkFlattenedSize(converter, actualCount, initializer.location))
      return converter.builder.makeError(initializer.location);
    type = types.getArrayType(types[type].element, static_cast<uint32_t>(std::max<uint64_t>(length, 1)));
  }
  const uint64_t expectedCount = types.getFieldCount(type);
  if (actualCount != expectedCount) {
    if (!converter.context.options.language.lenient)
      return reportWrongComponentCount(converter, type, actualCount, initializer.location);
    if (actualCount == 0) return converter.builder.makeZero(type, initializer.location);
    if (isMemberwise(converter, type, initializer)) return initializeMemberwise(converter, type, initializer);
    if (actualCount > expectedCount)
      return reportWrongComponentCount(converter, type, actualCount, initializer.location);
  }
  return buildAggregate(converter, type, leaves, initializer.location);
}

}  // namespace hlspv
