// Constants and specialization constants.

#include "ast/constant_fold.h"
#include "spirv/declarations.h"
#include "spirv/diagnostic_kinds.h"

namespace hlspv::spirv {

WordList Declarations::encodeLiteral(TypeId type, uint64_t bits) const {
  const Scalar scalar = types_[type].scalar;
  if (getBitWidth(scalar) == 64) return {static_cast<uint32_t>(bits), static_cast<uint32_t>(bits >> 32)};
  return {static_cast<uint32_t>(isSigned(scalar) ? toInteger(scalar, bits) : static_cast<int64_t>(bits))};
}

Id Declarations::declareConstant(ir::Value value) {
  const ir::Constant constant = module_.constants[value];
  const Id type = getValueType(constant.type);
  requireArithmetic(constant.type);
  const bool isZero = constant.kind == ir::ConstantKind::Zero;
  Id id = 0;
  if (constant.kind == ir::ConstantKind::Scalar) {
    id = constant.type == kBoolType
             ? writer_.declare(constant.bits != 0 ? spv::Op::OpConstantTrue : spv::Op::OpConstantFalse, type)
             : writer_.declare(spv::Op::OpConstant, type, encodeLiteral(constant.type, constant.bits));
  } else if (isZero && !getTraits(constant.type).has(Trait::NotNullable)) {
    id = writer_.declare(spv::Op::OpConstantNull, type);
  } else if (constant.kind == ir::ConstantKind::Undefined || types_[constant.type].kind == TypeKind::Object) {
    id = writer_.declare(spv::Op::OpUndef, type);
  } else {
    id = declareCompositeConstant(value);
  }
  if (value.getIndex() >= constants_.size()) constants_.resize(module_.constants.getIdBound() + 32);
  constants_[value.getIndex()] = id;
  return id;
}

// Undefined elements are emitted as zero, because not every consumer accepts OpUndef in a composite.
Id Declarations::declareCompositeConstant(ir::Value value) {
  const TypeId type = module_.constants.getType(value);
  requireFixedLength(type);
  const uint32_t count = types_.getChildCount(type);
  WordList elements;
  if (count > kMaxInstructionWords - 3) capabilities_.report(kInstructionTooLong);
  for (uint32_t index = 0; index < count && count <= kMaxInstructionWords - 3; ++index) {
    ir::Value element = module_.constants.getElement(value, index);
    if (module_.constants[element].kind == ir::ConstantKind::Undefined) {
      element = module_.constants.getZero(module_.constants.getType(element));
    }
    elements.push_back(getConstant(element));
  }
  return writer_.declare(spv::Op::OpConstantComposite, getValueType(type), elements);
}

Id Declarations::getSpecConstant(VariableId variableId) {
  if (const Id cached = specConstants_.get(variableId)) return cached;
  const Variable& variable = module_.unit.variables[variableId];
  const TypeId type = types_.getValueType(variable.type);
  const uint64_t bits = variable.constant != nullptr ? variable.constant->getScalar(0) : 0;
  const Id id = type == kBoolType
                    ? writer_.declare(bits != 0 ? spv::Op::OpSpecConstantTrue : spv::Op::OpSpecConstantFalse,
                                      getValueType(type))
                    : writer_.declare(spv::Op::OpSpecConstant, getValueType(type), encodeLiteral(type, bits));
  specConstants_[variableId] = id;
  requireArithmetic(type);
  writer_.addName(id, context_.names[variable.name]);
  for (const Decoration& decoration : shaderInterface_.findInterface(variableId)->decorations)
    decorate(id, decoration);
  return id;
}

Id Declarations::getConstant(const Expr& expr) {
  if (const auto* convert = expr.as<ConvertExpr>()) return getConstant(*convert->operand);
  if (const auto* reference = expr.as<VariableExpr>()) return getSpecConstant(reference->variable);
  return getNumber(types_.getValueType(expr.type), expr.to<ConstantExpr>().getScalar(0));
}

}  // namespace hlspv::spirv
