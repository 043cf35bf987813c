#include "sema/conversions.h"

#include "ast/constant_fold.h"
#include "ast/traversal.h"
#include "sema/aggregate_conversions.h"
#include "sema/diagnostic_kinds.h"
#include "sema/lint_conversions.h"
#include "sema/operator_diagnostic_kinds.h"
#include "sema/untyped_literals.h"
#include "support/small_vector.h"

namespace hlspv {
namespace {

bool isObject(const TypeTable& types, TypeId type, ObjectKind kind) {
  const ObjectType* object = types.getObject(type);
  return object != nullptr && object->kind == kind;
}

std::string formatUnwritableTarget(const Converter& converter, const Expr& target) {
  if (const Expr* base = getBaseExpression(target)) {
    if (base->category != ValueCategory::ModifiableLValue) return formatUnwritableTarget(converter, *base);
    return target.kind == ExprKind::Index ? "an element of an unsized array of resources"
                                          : "a swizzle that repeats a component";
  }
  if (const auto* reference = target.as<VariableExpr>()) {
    const Variable& variable = converter.unit.variables[reference->variable];
    const std::string_view name = converter.context.names[variable.name];
    if (variable.annotations->has(Modifier::Const)) return formatText("const variable '{}'", name);
    return formatText("uniform variable '{}'; declare a global 'static' to modify it", name);
  }
  if (target.kind == ExprKind::Dereference || target.kind == ExprKind::Texel) {
    const auto* texel = target.as<TexelExpr>();
    const Expr* resource = texel != nullptr ? texel->texture : target.to<DereferenceExpr>().object;
    return formatText("a read-only resource of type '{}'", converter.types.formatType(resource->type));
  }
  return "a temporary value";
}

}  // namespace

Expr* Converter::convertImplicitly(Expr* operand, TypeId to) {
  if (operand->type == to) return operand;
  Expr* converted = convertAllowingLoss(operand, to);
  if (converted->type != TypeId::None) checkImplicitConversion(*this, *operand, to);
  return converted;
}

Expr* Converter::convertAllowingLoss(Expr* operand, TypeId to) {
  const TypeId from = operand->type;
  if (from == to) return operand;
  if (from == TypeId::None || to == TypeId::None) return builder.makeError(operand->location);
  const Type source = types[from];
  if (source.kind == TypeKind::Scalar && types[to].isNumeric()) return applyNumericConversion(operand, to);
  if (!getConversionCost(from, to)) {
    context.diagnostics.report(sema::kNoConversion, operand->location, types.formatType(from),
                               types.formatType(to));
    return builder.makeError(operand->location);
  }
  if (types[to].isNumeric() && types[to].getComponentCount() < source.getComponentCount()) {
    context.diagnostics.report(sema::kTruncation, operand->location, types.formatType(from),
                               types.formatType(to));
  }
  return applyConversion(operand, to);
}

// Applies a conversion that getConversionCost() allows.
Expr* Converter::applyConversion(Expr* operand, TypeId to) {
  if (operand->type == to) return operand;
  const Type source = types[operand->type];
  if (source.getComponentCount() > 0 && types[to].getComponentCount() > 0)
    return applyNumericConversion(operand, to);
  if (isObject(types, operand->type, ObjectKind::HeapDescriptor)) return convertHeapDescriptor(operand, to);
  if (source.valueType == types.getValueType(to)) return builder.makeConvert(operand, to);
  if (source.kind == TypeKind::Object) return applyConversion(dereferenceConstantBuffer(operand), to);
  if (Expr* base = convertToBase(operand, to)) return base;
  if (source.kind == TypeKind::Array && types[to].kind == TypeKind::Array) {
    if (types[to].length == 0) return builder.makeConvert(operand, to);
    if (types[to].length == source.length && getConversionCost(source.element, types[to].element))
      return convertElements(*this, operand, to);
  }
  return reshapeAggregate(*this, operand, to);
}

Expr* Converter::applyNumericConversion(Expr* operand, TypeId to) {
  const auto* conditional = operand->as<ConditionalExpr>();
  const Scalar from = types[operand->type].scalar;
  if (conditional == nullptr || !isLiteral(from)) return builder.makeConvert(operand, to);
  // `c ? 1 : 2` is still untyped, so the conversion applies to its arms.
  const TypeId armType = types.replaceScalar(operand->type, types[to].scalar);
  Expr* whenTrue = applyNumericConversion(conditional->whenTrue, armType);
  Expr* whenFalse = applyNumericConversion(conditional->whenFalse, armType);
  return builder.makeConvert(builder.makeConditional(conditional->condition, whenTrue, whenFalse,
                                                     conditional->shortCircuit, conditional->location),
                             to);
}

// Each resource type has its own view of the heap, an unsized array of that type.
Expr* Converter::convertHeapDescriptor(Expr* descriptor, TypeId resource) {
  if (const auto* conditional = descriptor->as<ConditionalExpr>()) {
    Expr* whenTrue = convertHeapDescriptor(conditional->whenTrue, resource);
    return builder.makeConditional(conditional->condition, whenTrue,
                                   convertHeapDescriptor(conditional->whenFalse, resource),
                                   conditional->shortCircuit, conditional->location);
  }
  const auto& element = descriptor->to<IndexExpr>();
  if (heapViews_.get(resource) == VariableId::None) {
    const bool isSamplerHeap = types.getObject(element.base->type)->count == 1;
    heapViews_[resource] = unit.addVariable(
        {.name = context.names.intern(isSamplerHeap ? "SamplerDescriptorHeap" : "ResourceDescriptorHeap"),
         .type = types.getArrayType(resource, 0),
         .location = element.location,
         .storage = Storage::Uniform,
         .origin = isSamplerHeap ? Origin::SamplerHeap : Origin::ResourceHeap,
         .majorness = types.getObject(resource)->majorness});
  }
  return builder.makeIndex(builder.makeVariable(heapViews_[resource], element.location), element.index,
                           element.location);
}

Expr* Converter::convertExplicitly(Expr* operand, TypeId to, SourceLocation location) {
  if (operand->type == TypeId::None || to == TypeId::None) return builder.makeError(location);
  if (to == TypeId::Void)
    return builder.makeComma(resolveLiteralType(operand), builder.makeZero(kIntType, location));
  if (operand->type == to) return operand;
  if (getConversionCost(operand->type, to) &&
      (types[operand->type].kind != TypeKind::Array || types.containsObjects(to)))
    return applyConversion(operand, to);

  operand = dereferenceConstantBuffer(operand);
  const Type source = types[operand->type];
  const Type target = types[to];
  if (source.getComponentCount() > 0 && target.kind == TypeKind::Enum)
    return applyNumericConversion(operand, to);
  if (isObject(types, to, ObjectKind::BufferPointer) && source.getComponentCount() == 1) {
    return builder.makeConvert(applyNumericConversion(operand, getScalarType(Scalar::UInt64)), to);
  }
  if (isObject(types, operand->type, ObjectKind::BufferPointer) && target.getComponentCount() == 1) {
    return builder.makeConvert(builder.makeConvert(operand, getScalarType(Scalar::UInt64)), to);
  }
  const bool bothMatrices = source.kind == TypeKind::Matrix && target.kind == TypeKind::Matrix;
  if (!bothMatrices && canReshape(types, operand->type, to)) return reshapeAggregate(*this, operand, to);
  context.diagnostics.report(sema::kNoCast, location, types.formatType(operand->type), types.formatType(to));
  return builder.makeError(location);
}

Expr* Converter::checkOutputArgument(Expr* argument, TypeId parameter) {
  argument = checkIntrinsicOutputArgument(argument, parameter);
  // In DXC only an argument of one component may differ in size from its parameter.
  const uint32_t componentCount = types[argument->type].getComponentCount();
  if (componentCount <= 1 || componentCount == types[parameter].getComponentCount() ||
      context.options.language.lenient)
    return argument;
  context.diagnostics.report(sema::kOutputArgumentSize, argument->location, types.formatType(argument->type),
                             types.formatType(parameter));
  return builder.makeError(argument->location);
}

Expr* Converter::checkIntrinsicOutputArgument(Expr* argument, TypeId parameter) {
  if (argument->type == TypeId::None || parameter == TypeId::None || !requireWritable(argument)) {
    return builder.makeError(argument->location);
  }
  const TypeId type = argument->type;
  const bool areNumeric = types[type].getComponentCount() > 0 && types[parameter].getComponentCount() > 0;
  if (areNumeric ? getConversionCost(parameter, type).has_value()
                 : types.getValueType(type) == types.getValueType(parameter) &&
                       types[type].isLongVector() == types[parameter].isLongVector()) {
    return argument;
  }
  if (Expr* base = convertToBase(argument, parameter)) return base;
  context.diagnostics.report(sema::kNoConversion, argument->location, types.formatType(parameter),
                             types.formatType(type));
  return builder.makeError(argument->location);
}

bool Converter::requireWritable(const Expr* target) {
  if (target->category == ValueCategory::ModifiableLValue) return true;
  if (target->type != TypeId::None) {
    context.diagnostics.report(sema::kNotWritable, target->location, formatUnwritableTarget(*this, *target));
  }
  return false;
}

Expr* Converter::resolveLiteralType(Expr* operand) {
  const Type type = types[operand->type];
  if (type.kind == TypeKind::Object && types.getObject(operand->type)->isHeap()) {
    context.diagnostics.report(sema::kUntypedDescriptor, operand->location);
    return builder.makeError(operand->location);
  }
  if (!isLiteral(type.scalar)) return operand;
  const Scalar scalar = isFloat(type.scalar) ? Scalar::Float : getNaturalInteger(getLiteralRange(*operand));
  return applyNumericConversion(operand, types.replaceScalar(operand->type, scalar));
}

Expr* Converter::dereferenceConstantBuffer(Expr* operand) {
  const ObjectType* object = types.getObject(operand->type);
  const bool isConstantBuffer = object != nullptr && (object->kind == ObjectKind::ConstantBuffer ||
                                                      object->kind == ObjectKind::TextureBuffer);
  return isConstantBuffer ? builder.makeDereference(operand, operand->location) : operand;
}

Expr* Converter::convertToBase(Expr* derived, TypeId base) {
  if (derived->type == base) return derived;
  if (types[derived->type].kind != TypeKind::Struct) return nullptr;
  const std::span<const Member> members = types.getMembers(derived->type);
  for (uint32_t i = 0; i < members.size() && members[i].isBase; ++i) {
    if (Expr* found = convertToBase(builder.makeMember(derived, i, derived->location), base)) return found;
  }
  return nullptr;
}

Expr* Converter::convertToCondition(Expr* operand) {
  if (operand->type == TypeId::None) return operand;
  const uint32_t components = types[operand->type].getComponentCount();
  if (components == 1 || (components > 1 && context.options.language.lenient))
    return convertImplicitly(operand, kBoolType);
  if (isObject(types, operand->type, ObjectKind::BufferPointer))
    return convertExplicitly(operand, kBoolType, operand->location);
  context.diagnostics.report(sema::kBadCondition, operand->location, types.formatType(operand->type));
  return builder.makeError(operand->location);
}

}  // namespace hlspv
