// Lowers lvalue expressions, and loads from and stores to them.

#include "lower/function_lowerer.h"
#include "lower/texels.h"

namespace hlspv::lowering {

using Root = LValue::Root;
using Sharing = LValue::Sharing;

LValue FunctionLowerer::lowerLValue(const Expr& expr) {
  LValue lvalue;
  buildLValue(expr, lvalue);
  return lvalue;
}

Value FunctionLowerer::getPointer(const Expr& expr) {
  const LValue original = lowerLValue(expr);
  if (original.isAddressable()) return getPointer(original);
  const Value copy = builder.createTemporary(types_.getValueType(expr.type));
  builder.emitStore(copy, loadLValue(original));
  return copy;
}

void FunctionLowerer::buildLValue(const Expr& expr, LValue& lvalue) {
  switch (expr.kind) {
    case ExprKind::Variable: {
      const VariableId id = expr.to<VariableExpr>().variable;
      buildVariableLValue(id, lvalue);
      return markCoherent(*unit_.variables[id].annotations, lvalue);
    }
    case ExprKind::Member: {
      const auto& member = expr.to<MemberExpr>();
      buildLValue(*member.base, lvalue);
      const Annotations& annotations = *types_.getMembers(member.base->type)[member.index].annotations;
      if (annotations.has(Modifier::Precise)) lvalue.precise = true;
      selectElement(lvalue, builder.getUInt(member.index));
      return markCoherent(annotations, lvalue);
    }
    case ExprKind::BitField:
      buildLValue(*expr.to<BitFieldExpr>().storage, lvalue);
      lvalue.bitField = &expr.to<BitFieldExpr>();
      return;
    case ExprKind::Index: return buildIndexLValue(expr.to<IndexExpr>(), lvalue);
    case ExprKind::Swizzle: return buildSwizzleLValue(expr.to<SwizzleExpr>(), lvalue);
    case ExprKind::Dereference: {
      const Value handle = lowerRValue(*expr.to<DereferenceExpr>().object);
      lvalue.root = Root::Memory;
      lvalue.sharing = Sharing::Device;
      lvalue.type = types_.getValueType(expr.type);
      lvalue.base = builder.emit(Op::Contents, lvalue.type, {handle});
      return;
    }
    case ExprKind::Texel: return buildTexelLValue(expr.to<TexelExpr>(), lvalue);
    default: return setToRValue(lvalue, lowerRValue(expr));
  }
}

// Tells the optimizer that `lvalue` is accessed through a declaration, if `annotations` make it
// globallycoherent or volatile.
void FunctionLowerer::markCoherent(const Annotations& annotations, const LValue& lvalue) {
  if (!ir::declaresCoherence(annotations)) return;
  if (types_.containsObjects(lvalue.type)) {
    builder.emitVoid(Op::Coherent, {loadAccessPath(lvalue)});
  } else if (lvalue.root == Root::Memory) {
    builder.emitVoid(Op::Coherent, {lvalue.base});
  }
}

void FunctionLowerer::setToRValue(LValue& lvalue, Value value) {
  lvalue = {};
  lvalue.base = value;
  lvalue.type = builder.getType(value);
}

void FunctionLowerer::buildVariableLValue(VariableId id, LValue& lvalue) {
  const Variable& variable = unit_.variables[id];
  lvalue.type = types_.getValueType(variable.type);
  lvalue.root = Root::Memory;
  lvalue.base = Value::fromGlobal(id);
  if (variable.storage == Storage::SpecConstant) {
    return setToRValue(lvalue, builder.emit(Op::SpecConstant, lvalue.type, {lvalue.base}));
  }
  if (variable.storage == Storage::Alias) return buildAliasLValue(*variable.initializer, lvalue);
  if (variable.constant != nullptr) {
    if (!moduleLowerer.variableValues.get(id))
      moduleLowerer.variableValues[id] = lowerConstant(*variable.constant);
    return setToRValue(lvalue, moduleLowerer.variableValues.get(id));
  }
  switch (variable.storage) {
    case Storage::Local:
    case Storage::Parameter:
      lvalue.base = moduleLowerer.variableValues.get(id);
      if (variable.direction == ParameterDirection::Reference) lvalue.sharing = Sharing::Unknown;
      if (variable.direction == ParameterDirection::Out || variable.direction == ParameterDirection::InOut)
        lvalue.sharing = Sharing::Output;
      return;
    case Storage::Resource: lvalue.root = Root::Resource; return;
    case Storage::GroupShared: lvalue.sharing = Sharing::Group; break;
    case Storage::Interface: lvalue.sharing = Sharing::Device; break;
    default: break;
  }
  lvalue.precise = variable.annotations->has(Modifier::Precise);
}

// An alias may be an aggregate of other lvalues. Only the element that is accessed is evaluated.
void FunctionLowerer::buildAliasLValue(const Expr& expr, LValue& lvalue) {
  lvalue = {};
  if (expr.kind != ExprKind::Construct || !types_[expr.type].isAggregate()) return buildLValue(expr, lvalue);
  lvalue.root = Root::Aggregate;
  lvalue.aggregate = &expr.to<ConstructExpr>();
  lvalue.type = types_.getValueType(expr.type);
}

void FunctionLowerer::buildTexelLValue(const TexelExpr& expr, LValue& lvalue) {
  lvalue.root = Root::Texel;
  lvalue.sharing = Sharing::Device;
  lvalue.type = types_.getValueType(expr.type);
  lvalue.base = lowerRValue(*expr.texture);
  if (expr.level != nullptr) lvalue.level = builder.stripSignCast(lowerRValue(*expr.level));
  lvalue.coordinate = builder.stripSignCast(lowerRValue(*expr.coordinate));
}

void FunctionLowerer::selectElement(LValue& lvalue, Value index) {
  const std::optional<uint64_t> constantIndex = builder.getConstantBits(index);
  if (lvalue.root == Root::Aggregate) {
    if (constantIndex && *constantIndex < lvalue.aggregate->operands.size())
      return buildAliasLValue(*lvalue.aggregate->operands[*constantIndex], lvalue);
    setToRValue(lvalue, loadLValue(lvalue));
  }
  if (lvalue.root == Root::Value) return setToRValue(lvalue, builder.extractDynamic(lvalue.base, index));
  lvalue.path.push_back(index);
  lvalue.type =
      types_.getValueType(types_.getChildType(lvalue.type, static_cast<uint32_t>(constantIndex.value_or(0))));
}

// Narrows `lvalue` to the scalar at `index`, in row-major order.
void FunctionLowerer::selectComponent(LValue& lvalue, Value index) {
  const Type shape = types_[lvalue.type];
  lvalue.components.clear();
  if (shape.kind == TypeKind::Vector) return selectElement(lvalue, index);
  if (shape.kind != TypeKind::Matrix) return;
  if (const std::optional<uint64_t> constantIndex = builder.getConstantBits(index)) {
    selectElement(lvalue, builder.getUInt(static_cast<uint32_t>(*constantIndex / shape.columns)));
    return selectElement(lvalue, builder.getUInt(static_cast<uint32_t>(*constantIndex % shape.columns)));
  }
  selectElement(lvalue, builder.emitBinary(BinaryOp::Divide, index, shape.columns));
  selectElement(lvalue, builder.emitBinary(BinaryOp::Remainder, index, shape.columns));
}

void FunctionLowerer::buildIndexLValue(const IndexExpr& expr, LValue& lvalue) {
  buildLValue(*expr.base, lvalue);
  Value index = lowerRValue(*expr.index);
  // SPIR-V treats every index as signed, and a uint16_t can exceed the range of int16_t.
  index = builder.getScalar(index) == Scalar::UInt16 ? builder.emitCast(index, Scalar::UInt)
                                                     : builder.stripSignCast(index);
  const Type declared = types_[expr.base->type];
  // The value type of a float1 or a float1xN lacks this dimension.
  if (declared.isNumeric() && declared.length == 1) return;
  if (lvalue.components.empty()) return selectElement(lvalue, index);
  ValueList componentIndices;
  for (const uint8_t component : lvalue.components) componentIndices.push_back(builder.getUInt(component));
  const Value table = builder.emitComposite(
      getVectorType(Scalar::UInt, static_cast<uint32_t>(componentIndices.size())), componentIndices);
  selectComponent(lvalue, builder.extractDynamic(table, index));
}

void FunctionLowerer::buildSwizzleLValue(const SwizzleExpr& expr, LValue& lvalue) {
  buildLValue(*expr.base, lvalue);
  const uint32_t count = types_[expr.type].getComponentCount();
  if (lvalue.bitField != nullptr && count > 1) setToRValue(lvalue, loadLValue(lvalue));
  SmallVector<uint8_t, 4> components;
  bool changesComponents =
      types_[lvalue.type].kind != TypeKind::Vector || types_[lvalue.type].columns != count;
  for (uint32_t i = 0; i < count; ++i) {
    components.push_back(lvalue.components.empty() ? expr.components[i]
                                                   : lvalue.components[expr.components[i]]);
    changesComponents = changesComponents || components[i] != i;
  }
  if (count == 1) return selectComponent(lvalue, builder.getUInt(components[0]));
  if (!changesComponents) components.clear();
  lvalue.components = components;
}

Value FunctionLowerer::loadLValue(const LValue& lvalue) {
  const Value whole = loadAccessPath(lvalue);
  if (lvalue.bitField != nullptr) return extractBits(whole, *lvalue.bitField);
  return lvalue.components.empty() ? whole : builder.emitSwizzle(whole, lvalue.components);
}

Value FunctionLowerer::loadAccessPath(const LValue& lvalue) {
  switch (lvalue.root) {
    case Root::Value: return lvalue.base;
    case Root::Memory: return builder.emitLoad(getPointer(lvalue));
    case Root::Resource: {
      SmallVector<Value> operands{lvalue.base};
      operands.append(lvalue.path);
      return builder.emit(Op::Resource, lvalue.type, operands);
    }
    case Root::Texel: {
      Value part = readTexel(builder, lvalue.base, lvalue.coordinate, lvalue.level);
      for (const Value index : lvalue.path) part = builder.extractDynamic(part, index);
      return part;
    }
    case Root::Aggregate: return lowerRValue(*lvalue.aggregate);
  }
  return {};
}

Value FunctionLowerer::extractBits(Value storage, const BitFieldExpr& field) {
  const Scalar result = getMachineScalar(types_[field.type].scalar);
  const uint32_t bits = getBitWidth(builder.getScalar(storage));
  Value raw = builder.emitBitcast(storage, getIntegerScalar(bits, isSigned(result)));
  // Vulkan has the bit-field instructions for 32 bits only.
  if (bits == 32) {
    raw = builder.emit(isSigned(result) ? Op::BitFieldSExtract : Op::BitFieldUExtract, builder.getType(raw),
                       {raw, builder.getUInt(field.offset), builder.getUInt(field.width)});
  } else {
    raw = builder.emitBinary(BinaryOp::ShiftLeft, raw, bits - field.offset - field.width);
    raw = builder.emitBinary(BinaryOp::ShiftRight, raw, bits - field.width);
  }
  return builder.emitCast(raw, result);
}

Value FunctionLowerer::insertBits(Value storage, const BitFieldExpr& field, Value bits) {
  const Scalar scalar = builder.getScalar(storage);
  bits = builder.emitCast(bits, scalar);
  if (getBitWidth(scalar) == 32) {
    return builder.emit(Op::BitFieldInsert, builder.getType(storage),
                        {storage, bits, builder.getUInt(field.offset), builder.getUInt(field.width)});
  }
  const auto mask = static_cast<int64_t>(~uint64_t{0} >> (64 - field.width) << field.offset);
  const Value preservedBits = builder.emitBinary(BinaryOp::BitAnd, storage, ~mask);
  const Value shiftedBits = builder.emitBinary(BinaryOp::ShiftLeft, bits, field.offset);
  return builder.emitBinary(BinaryOp::BitOr, preservedBits,
                            builder.emitBinary(BinaryOp::BitAnd, shiftedBits, mask));
}

void FunctionLowerer::storeLValue(const LValue& lvalue, Value value) {
  if (lvalue.precise) value = markPrecise(value);
  if (lvalue.root == Root::Texel) return storeTexel(lvalue, value);
  if (lvalue.root == Root::Aggregate) {
    for (uint32_t i = 0; i < lvalue.aggregate->operands.size(); ++i) {
      LValue part;
      buildAliasLValue(*lvalue.aggregate->operands[i], part);
      storeLValue(part, builder.extractElement(value, i));
    }
  }
  // The target of a copy-out may be a resource or an rvalue, and then nothing is stored.
  if (lvalue.root != Root::Memory) return;
  if (!lvalue.components.empty()) return storeComponents(lvalue, value);
  const Value pointer = getPointer(lvalue);
  if (lvalue.bitField != nullptr) value = insertBits(builder.emitLoad(pointer), *lvalue.bitField, value);
  builder.emitStore(pointer, value);
}

bool FunctionLowerer::mayBeShared(const LValue& lvalue) {
  if (lvalue.sharing != Sharing::Output) return lvalue.sharing != Sharing::Private;
  return moduleLowerer.receivesSharedMemory(getFunctionId()) ||
         moduleLowerer.getMemoryEffects(getFunctionId()).synchronizes;
}

void FunctionLowerer::storeComponents(const LValue& lvalue, Value value) {
  const Type shape = types_[lvalue.type];
  // Writing back the other components could overwrite another invocation's store.
  if (shape.kind != TypeKind::Vector || (lvalue.components.size() < shape.columns && mayBeShared(lvalue))) {
    for (uint32_t i = 0; i < lvalue.components.size(); ++i) {
      LValue part = lvalue;
      selectComponent(part, builder.getUInt(lvalue.components[i]));
      const Value component = builder.extractElement(value, i);
      builder.emitStore(getPointer(part), component);
    }
    return;
  }
  const Value pointer = getPointer(lvalue);
  SmallVector<Value> operands{lvalue.components.size() < shape.columns ? builder.emitLoad(pointer) : value,
                              value};
  const uint32_t firstNew = builder.getShape(operands[0]).columns;
  for (uint32_t i = 0; i < shape.columns; ++i) operands.push_back(Value::fromLiteral(i));
  for (uint32_t i = 0; i < lvalue.components.size(); ++i)
    operands[2 + lvalue.components[i]] = Value::fromLiteral(firstNew + i);
  builder.emitStore(pointer, builder.emit(Op::VectorShuffle, lvalue.type, operands));
}

// A texel can only be written whole, so a partial store is a read-modify-write through a temporary.
void FunctionLowerer::storeTexel(const LValue& lvalue, Value value) {
  if (!lvalue.path.empty() || !lvalue.components.empty() || lvalue.bitField != nullptr) {
    const Value old = readTexel(builder, lvalue.base, lvalue.coordinate, lvalue.level);
    LValue copy = lvalue;
    copy.root = Root::Memory;
    copy.sharing = Sharing::Private;
    copy.base = builder.createTemporary(builder.getType(old));
    builder.emitStore(copy.base, old);
    storeLValue(copy, value);
    value = builder.emitLoad(copy.base);
  }
  writeTexel(builder, lvalue.base, lvalue.coordinate, lvalue.level, value);
}

}  // namespace hlspv::lowering
