// Atomics, barriers and other instructions whose validity depends on the stage or the target.

#include "spirv/diagnostic_kinds.h"
#include "spirv/function_writer.h"

namespace hlspv::spirv {

using ir::Value;
using spv::Capability;

void FunctionWriter::writeWithCapabilities(spv::Op op, Operands operands) {
  capabilities_.useInstruction(op);
  if ((op >= spv::Op::OpAtomicLoad && op <= spv::Op::OpAtomicXor) || op == spv::Op::OpAtomicFAddEXT) {
    return writeAtomic(op, operands);
  }
  if (isHitObjectOp(getCurrentInst().op) || getCurrentInst().op == ir::Op::ReorderThreadWithHintEXT)
    return writeHitObjectInstruction(operands);
  if (op <= spv::Op::OpFwidthCoarse && !functionInfo_->derivativeLocation)
    functionInfo_->derivativeLocation = capabilities_.location;

  switch (op) {
    case spv::Op::OpControlBarrier:
    case spv::Op::OpMemoryBarrier: return writeBarrier(op, operands);
    case spv::Op::OpGroupNonUniformQuadBroadcast:
    case spv::Op::OpGroupNonUniformQuadSwap: functionInfo_->usesQuads = true; break;
    case spv::Op::OpSDot:
    case spv::Op::OpUDot:
      capabilities_.require(operands.size() > 2 ? Capability::DotProductInput4x8BitPacked
                                                : Capability::DotProductInputAll);
      break;
    case spv::Op::OpIsHelperInvocationEXT:
      capabilities_.requireExtension("SPV_EXT_demote_to_helper_invocation");
      break;
    case spv::Op::OpBeginInvocationInterlockEXT: functionInfo_->usesInterlock = true; break;
    case spv::Op::OpReadClockKHR: {
      const uint64_t scope = getConstantBits(operands[0]).value_or(toWord(spv::Scope::Max));
      if (scope != toWord(spv::Scope::Subgroup) && scope != toWord(spv::Scope::Device))
        capabilities_.report(kClockScope);
      break;
    }
    case spv::Op::OpSetMeshOutputsEXT:
      for (size_t i = 0; i < functionInfo_->meshCounts.size(); ++i) {
        const uint64_t count = getConstantBits(operands[i]).value_or(0);
        if (count > functionInfo_->meshCounts[i].count)
          functionInfo_->meshCounts[i] = {count, capabilities_.location};
      }
      break;
    case spv::Op::OpRayQueryInitializeKHR:
    case spv::Op::OpReportIntersectionKHR:
    case spv::Op::OpTraceRayKHR:
    case spv::Op::OpExecuteCallableKHR:
    case spv::Op::OpIgnoreIntersectionKHR:
    case spv::Op::OpTerminateRayKHR: return writeRayCall(op, operands);
    default: break;
  }
  copyInstruction(op, operands);
}

// Under the Vulkan memory model, Device scope requires a device feature, and QueueFamily scope is sufficient.
Id FunctionWriter::getMemoryScope(Value scope) {
  if (capabilities_.hasVulkanMemoryModel() && getConstantBits(scope) == toWord(spv::Scope::Device)) {
    return declarations_.getUInt(toWord(spv::Scope::QueueFamily));
  }
  return getOperandWord(scope);
}

void FunctionWriter::writeAtomic(spv::Op op, Operands operands) {
  const Scalar scalar = types_[getCurrentInst().type].scalar;
  if (op == spv::Op::OpAtomicFAddEXT) {
    capabilities_.require(scalar == Scalar::Double ? Capability::AtomicFloat64AddEXT
                                                   : Capability::AtomicFloat32AddEXT);
  } else if (getBitWidth(scalar) == 64) {
    capabilities_.require(Capability::Int64Atomics);
  }
  copyInstruction(op, operands.subspan(2), {getOperandWord(operands[0]), getMemoryScope(operands[1])});
}

void FunctionWriter::writeBarrier(spv::Op op, Operands operands) {
  using Semantics = spv::MemorySemanticsMask;
  auto semantics = static_cast<uint32_t>(getConstantBits(operands.back()).value_or(0));
  WordList words;
  for (const Value scope : operands.first(operands.size() - 1)) {
    // A hull shader's patch executes as a workgroup whose only shared memory is its outputs.
    const bool isExecution = op == spv::Op::OpControlBarrier && words.empty();
    const bool allowsHull = isExecution || (semantics & toWord(Semantics::OutputMemory)) != 0;
    if (getConstantBits(scope) == toWord(spv::Scope::Workgroup)) {
      capabilities_.restrictToStages(allowsHull ? kWorkgroupStages | Stage::Hull : kWorkgroupStages,
                                     "group barriers");
    }
    words.push_back(getMemoryScope(scope));
  }
  if (capabilities_.hasVulkanMemoryModel() && (semantics & toWord(Semantics::AcquireRelease)) != 0) {
    semantics |= toWord(Semantics::MakeAvailable | Semantics::MakeVisible);
  }
  code_.add(op, words, {declarations_.getUInt(semantics)});
}

}  // namespace hlspv::spirv
