#include "spirv/arithmetic_capabilities.h"

namespace hlspv::spirv {
namespace {

bool hasStorageCapability(const CapabilityTracker& capabilities) {
  using enum spv::Capability;
  return capabilities.hasCapability(StorageBuffer16BitAccess) ||
         capabilities.hasCapability(UniformAndStorageBuffer16BitAccess) ||
         capabilities.hasCapability(StoragePushConstant16) ||
         capabilities.hasCapability(StorageInputOutput16);
}

void requireInstructionArithmetic(ModuleState& state, const ir::Function& function, const ir::Inst& inst) {
  std::span<const ir::Value> operands = function.getOperands(inst);
  const auto requireUnlessVector = [&](TypeId type) {
    const TypeKind kind = state.module.unit.types[type].kind;
    if (kind != TypeKind::Scalar && kind != TypeKind::Vector) state.declarations.requireArithmetic(type);
  };
  switch (inst.op) {
    case ir::Op::Nop:
    case ir::Op::Contents:
    case ir::Op::ArrayLength:
    case ir::Op::FConvert:
    case ir::Op::SConvert:
    case ir::Op::UConvert: return;
    case ir::Op::Load: return requireUnlessVector(inst.type);
    case ir::Op::Store:
      if (!operands[1].isConstant()) return requireUnlessVector(state.module.getType(function, operands[1]));
      [[fallthrough]];
    case ir::Op::Access: operands = operands.subspan(1); break;
    default: state.declarations.requireArithmetic(inst.type); break;
  }
  for (const ir::Value operand : operands) {
    if (!operand.isLiteral()) state.declarations.requireArithmetic(state.module.getType(function, operand));
  }
}

}  // namespace

void requireArithmeticCapabilities(ModuleState& state) {
  const Traits declaredTypes = state.declarations.getDeclaredNarrowTypes();
  if (declaredTypes.empty()) return;
  if (!hasStorageCapability(state.capabilities)) return state.declarations.requireArithmetic(declaredTypes);
  for (const ir::Function& function : state.module.functions) {
    state.declarations.requireArithmetic(function.returnType);
    for (const ir::Inst& inst : function.insts) requireInstructionArithmetic(state, function, inst);
  }
}

}  // namespace hlspv::spirv
