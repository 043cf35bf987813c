// Ray-tracing and ray-query instructions.

#include "spirv/function_writer.h"
#include "target/extensions.h"
#include "target/extra_enumerants.h"

namespace hlspv::spirv {

using ir::Value;

void FunctionWriter::writeRayCall(spv::Op op, Operands operands) {
  switch (op) {
    case spv::Op::OpRayQueryInitializeKHR: recordRayFlags(operands[2]); break;
    case spv::Op::OpReportIntersectionKHR: functionInfo_->callsShaders = true; break;
    case spv::Op::OpTraceRayKHR:
    case spv::Op::OpExecuteCallableKHR: functionInfo_->callsShaders = true; [[fallthrough]];
    default:
      if (usesNvRayTracing(options_.target)) return writeNvRayCall(op, operands);
      if (op == spv::Op::OpTraceRayKHR) recordRayFlags(operands[1]);
      break;
  }
  copyInstruction(op, operands);
}

void FunctionWriter::writeHitObjectInstruction(Operands operands) {
  using ir::Op;
  const Op op = getCurrentInst().op;
  capabilities_.require(extra_enumerants::kCapabilityShaderInvocationReorderEXT);
  const bool reorders = op == Op::ReorderThreadWithHintEXT || op == Op::ReorderThreadWithHitObjectEXT;
  if (reorders) {
    capabilities_.restrictToStages(Stage::RayGeneration, "'MaybeReorderThread'");
  } else {
    capabilities_.restrictToStages(kTracingStages, "hit objects");
  }
  functionInfo_->callsShaders |=
      reorders || op == Op::HitObjectTraceRayEXT || op == Op::HitObjectExecuteShaderEXT;
  if (op == Op::HitObjectTraceRayEXT) recordRayFlags(operands[2]);
  if (op == Op::HitObjectRecordMissEXT) recordRayFlags(operands[1]);
  if (op == Op::HitObjectGetIntersectionTriangleVertexPositionsEXT)
    capabilities_.require(extra_enumerants::kCapabilityRayTracingPositionFetchKHR);
  copyInstruction(toSpirvOp(op), operands);
}

// In SPV_NV_ray_tracing a payload is identified by its location, and OpIgnoreIntersectionNV and
// OpTerminateRayNV are not block terminators.
void FunctionWriter::writeNvRayCall(spv::Op op, Operands operands) {
  if (op == spv::Op::OpIgnoreIntersectionKHR || op == spv::Op::OpTerminateRayKHR) {
    code_.add(op == spv::Op::OpTerminateRayKHR ? spv::Op::OpTerminateRayNV : spv::Op::OpIgnoreIntersectionNV);
    return code_.add(function_->returnType == TypeId::Void ? spv::Op::OpReturn : spv::Op::OpUnreachable);
  }
  const VariableId payload = operands.back().getVariable();
  useGlobal(payload);
  SmallVector<Value, 12> rest(operands);
  rest.back() = state_.module.constants.getUInt(state_.globals.getPayloadLocation(payload));
  copyInstruction(op == spv::Op::OpTraceRayKHR ? spv::Op::OpTraceNV : spv::Op::OpExecuteCallableNV, rest);
}

void FunctionWriter::recordRayFlags(Value flags) {
  if (const std::optional<uint64_t> bits = getConstantBits(flags)) {
    capabilities_.useRayFlags(*bits);
    capabilities_.checkRayFlags(*bits);
  } else {
    functionInfo_->computedRayFlags.emplace_back(flags, capabilities_.location);
  }
}

}  // namespace hlspv::spirv
