#include "spirv/ray_flags.h"

#include <vector>

namespace hlspv::spirv {
namespace {

using ir::Op;
using ir::Value;

// A forward data-flow analysis: the bits that constants can set in each scalar value and variable.
class ConstantBitAnalysis {
 public:
  explicit ConstantBitAnalysis(const ir::Module& module)
      : module_(module), instBits_(module.functions.size()), returnBits_(module.functions.size()) {
    for (size_t index = 0; index < instBits_.size(); ++index)
      instBits_[index].resize(module.functions[index].insts.size());
    do {
      hasChanged_ = false;
      for (uint32_t index = 0; index < instBits_.size(); ++index) propagateBits(index);
    } while (hasChanged_);
  }

  uint32_t getBits(uint32_t function, Value value) const {
    if (value.isInst()) return instBits_[function][value.getIndex()];
    if (value.isGlobal()) return globalBits_.get(value.getVariable());
    const bool isScalar = value.isConstant() && module_.constants[value].kind == ir::ConstantKind::Scalar;
    return isScalar ? static_cast<uint32_t>(module_.constants[value].bits) : 0;
  }

 private:
  // Tracking only the flags that require a capability bounds the number of iterations.
  void mergeBits(uint32_t& target, uint32_t bits) {
    bits &= kRayFlagsWithCapabilities;
    hasChanged_ = hasChanged_ || (bits & ~target) != 0;
    target |= bits;
  }

  void propagateBits(uint32_t function) {
    const ir::Function& body = module_.functions[function];
    for (uint32_t index = 1; index < body.insts.size(); ++index) {
      const ir::Inst& inst = body.insts[index];
      mergeBits(instBits_[function][index], evaluateInstruction(function, inst.op, body.getOperands(inst)));
    }
  }

  uint32_t evaluateInstruction(uint32_t function, Op op, std::span<const Value> operands) {
    switch (op) {
      case Op::Store: storeBits(function, operands[0], getBits(function, operands[1])); return 0;
      case Op::ReturnValue: mergeBits(returnBits_[function], getBits(function, operands[0])); return 0;
      case Op::Call: return evaluateCall(function, operands[0].getIndex(), operands.subspan(1));
      case Op::SpecConstant: {
        const ConstantExpr* initial = module_.unit.variables[operands[0].getVariable()].constant;
        return initial != nullptr ? static_cast<uint32_t>(initial->getScalar(0)) : 0;
      }
      case Op::BitwiseAnd:
        if (operands[0].isConstant() || operands[1].isConstant())
          return getBits(function, operands[0]) & getBits(function, operands[1]);
        [[fallthrough]];
      case Op::BitwiseOr:
      case Op::BitwiseXor:
      case Op::Bitcast:
      case Op::CopyObject:
      case Op::Load:
      case Op::Phi:
      case Op::Select: {
        uint32_t bits = 0;
        for (const Value operand : operands) bits |= getBits(function, operand);
        return bits;
      }
      default: return 0;
    }
  }

  void storeBits(uint32_t function, Value pointer, uint32_t bits) {
    if (pointer.isInst()) mergeBits(instBits_[function][pointer.getIndex()], bits);
    if (pointer.isGlobal()) mergeBits(globalBits_[pointer.getVariable()], bits);
  }

  uint32_t evaluateCall(uint32_t caller, uint32_t callee, std::span<const Value> arguments) {
    const std::vector<ir::Inst>& insts = module_.functions[callee].insts;
    uint32_t parameter = 0;
    for (const Value argument : arguments) {
      while (insts[++parameter].op != Op::Parameter) continue;
      mergeBits(instBits_[callee][parameter], getBits(caller, argument));
      if (insts[parameter].flags.has(ir::InstFlag::IsPointer))
        storeBits(caller, argument, instBits_[callee][parameter]);
    }
    return returnBits_[callee];
  }

  const ir::Module& module_;
  std::vector<std::vector<uint32_t>> instBits_;  // By function, then by instruction.
  std::vector<uint32_t> returnBits_;
  SideTable<VariableId, uint32_t> globalBits_;
  bool hasChanged_ = false;
};

}  // namespace

void requireRayFlagCapabilities(ModuleState& state) {
  std::optional<ConstantBitAnalysis> analysis;
  for (uint32_t function = 0; function < state.analysis.functions.size(); ++function) {
    for (const auto& [flags, location] : state.analysis.functions[function].computedRayFlags) {
      if (!analysis) analysis.emplace(state.module);
      state.capabilities.location = location;
      state.capabilities.useRayFlags(analysis->getBits(function, flags));
    }
  }
}

}  // namespace hlspv::spirv
