// Instructions, constants and composites.

#include "lower/value_builder.h"

#include <algorithm>

#include "ast/constant_fold.h"

namespace hlspv::lowering {

Value ValueBuilder::emit(Op op, TypeId type, Values operands, ir::InstFlags flags) {
  if (sourceInfo.relaxedScalar != Scalar::Bool && types[type].isNumeric() &&
      types[type].scalar == sourceInfo.relaxedScalar && op != Op::Access && op != Op::Load &&
      op != Op::Bitcast) {
    flags.add(ir::InstFlag::Relaxed);
  }
  return function_.add(op, type, operands, sourceInfo.location, flags);
}

Value ValueBuilder::emitGlsl(GLSLstd450 instruction, TypeId type, Values operands) {
  SmallVector<Value> allOperands{Value::fromLiteral(instruction)};
  allOperands.append(operands);
  return emit(Op::GlslExtInst, type, allOperands);
}

Value ValueBuilder::getNumber(TypeId type, uint64_t bits) {
  const Type shape = types[type];
  return shape.kind == TypeKind::Array ? emitSplat(type, constants.getNumber(shape.element, bits))
                                       : constants.getNumber(type, bits);
}

Value ValueBuilder::getIntConstant(TypeId type, int64_t number) {
  return getNumber(type, convertScalar(Scalar::Int64, static_cast<uint64_t>(number), getScalar(type)));
}

Value ValueBuilder::getFloatConstant(TypeId type, double number) {
  return getNumber(type, fromDouble(getScalar(type), number));
}

std::optional<uint64_t> ValueBuilder::getConstantBits(Value value) const {
  if (!value.isConstant() || constants[value].kind != ir::ConstantKind::Scalar) return std::nullopt;
  return constants[value].bits;
}

Value ValueBuilder::emitAccess(Value pointer, TypeId type, Values indices) {
  if (indices.empty()) return pointer;
  SmallVector<Value> operands{pointer};
  operands.append(indices);
  return emit(Op::Access, type, operands);
}

void ValueBuilder::beginIf(Value condition, ControlHint hint) {
  emitVoid(Op::If, {condition, Value::fromLiteral(hint)});
}

void ValueBuilder::emitTerminator(Op op, Values operands) {
  emitVoid(Op::Block);
  emitVoid(op, operands);
  endRegion();
}

Value ValueBuilder::extractElement(Value composite, uint32_t index) {
  if (composite.isConstant()) return constants.getElement(composite, index);
  const TypeId type = getType(composite);
  const ir::Inst& source = function_[composite];
  if (source.op == Op::CompositeConstruct && source.operandCount == types.getChildCount(type)) {
    return function_.getOperands(source)[index];
  }
  return emit(Op::CompositeExtract, types.getValueType(types.getChildType(type, index)),
              {composite, Value::fromLiteral(index)});
}

Value ValueBuilder::extractDynamic(Value composite, Value index) {
  const TypeId type = getType(composite);
  const std::optional<uint64_t> number = getConstantBits(index);
  if (number && *number < types.getChildCount(type))
    return extractElement(composite, static_cast<uint32_t>(*number));
  return emit(Op::Index, types[type].element, {composite, index});
}

Value ValueBuilder::extractComponent(Value numeric, uint32_t index) {
  const Type shape = getShape(numeric);
  if (shape.kind == TypeKind::Scalar) return numeric;
  if (shape.kind == TypeKind::Vector) return extractElement(numeric, index);
  return extractElement(extractElement(numeric, index / shape.columns), index % shape.columns);
}

Value ValueBuilder::emitSwizzle(Value numeric, std::span<const uint8_t> components) {
  const Type shape = getShape(numeric);
  const TypeId type = getNumericType(shape.scalar, static_cast<uint32_t>(components.size()));
  SmallVector<Value> operands;
  if (shape.kind != TypeKind::Vector || components.size() == 1 || numeric.isConstant()) {
    for (const uint8_t index : components) operands.push_back(extractComponent(numeric, index));
    return emitComposite(type, operands);
  }
  bool changesComponents = components.size() != shape.columns;
  operands.resize(2, numeric);
  for (size_t i = 0; i < components.size(); ++i) {
    operands.push_back(Value::fromLiteral(components[i]));
    changesComponents = changesComponents || components[i] != i;
  }
  return changesComponents ? emit(Op::VectorShuffle, type, operands) : numeric;
}

Value ValueBuilder::truncateVector(Value numeric, uint32_t count) {
  static constexpr uint8_t kIdentitySwizzle[] = {0, 1, 2, 3};
  return emitSwizzle(numeric, std::span(kIdentitySwizzle).first(count));
}

// The `parts` of a vector may be vectors, and those of a long vector may have any numeric type.
Value ValueBuilder::emitComposite(TypeId type, Values parts) {
  if (parts.size() == 1 && getType(parts[0]) == type) return parts[0];
  if (parts.size() == types.getChildCount(type) && std::ranges::all_of(parts, &Value::isConstant)) {
    return parts.empty() ? constants.getZero(type) : constants.getComposite(type, parts);
  }
  const Type shape = types[type];
  if (shape.kind == TypeKind::Array && parts.size() < shape.length) return concatenateParts(type, parts);
  return emit(Op::CompositeConstruct, type, parts);
}

Value ValueBuilder::emitSplat(TypeId type, Value scalar) {
  const Type shape = types[type];
  if (shape.kind == TypeKind::Scalar) return scalar;
  SmallVector<Value, 4> parts;
  parts.resize(shape.length, emitSplat(shape.element, scalar));
  return emitComposite(type, parts);
}

// Returns the scalar that `numeric` is a splat of, or null unless a CompositeConstruct shows that it is one.
Value ValueBuilder::findSplatScalar(Value numeric) const {
  if (getShape(numeric).kind == TypeKind::Scalar) return numeric;
  if (!numeric.isInst() || function_[numeric].op != Op::CompositeConstruct) return {};
  const std::span<const Value> parts = function_.getOperands(function_[numeric]);
  return std::ranges::all_of(parts, [&](Value part) { return part == parts[0]; }) ? findSplatScalar(parts[0])
                                                                                  : Value();
}

void ValueBuilder::appendScalars(Value value, ValueList& scalars) {
  const Type shape = getShape(value);
  if (shape.kind == TypeKind::Scalar || shape.kind == TypeKind::Object) return scalars.push_back(value);
  const uint32_t count = types.getChildCount(getType(value));
  for (uint32_t i = 0; i < count; ++i) appendScalars(extractElement(value, i), scalars);
}

Value ValueBuilder::buildFromScalars(TypeId type, Values& scalars) {
  if (types[type].kind == TypeKind::Scalar) {
    if (scalars.empty()) return constants.getZero(type);
    const Value first = scalars[0];
    scalars = scalars.subspan(1);
    return emitCast(first, types[type].scalar);
  }
  SmallVector<Value> parts;
  for (uint32_t i = 0; i < types.getChildCount(type); ++i) {
    parts.push_back(buildFromScalars(types.getValueType(types.getChildType(type, i)), scalars));
  }
  return emitComposite(type, parts);
}

Value ValueBuilder::buildFromScalars(TypeId type, const ValueList& scalars) {
  Values rest(scalars);
  return buildFromScalars(type, rest);
}

}  // namespace hlspv::lowering
