#pragma once

#include <cstdint>
#include <spirv/unified1/spirv.hpp11>

namespace hlspv::ir {

// The side effects of an instruction, which determine how the optimizer may transform it.
enum class Effect : uint8_t {
  Pure,        // Removable if unused. An equal dominating instruction can replace it.
  Reads,       // Removable if unused, but memory may change between two equal instructions.
  Derivative,  // As Pure, but never moved into or out of a branch.
  Convergent,  // Removable if unused. Never moved, merged or duplicated.
  Writes,      // Never removed.
  Terminates,  // Terminates the invocation, and therefore its region.
  Control,     // Construct markers and jumps.
};

// SPIR-V instructions, with SPIR-V's operands after the result type and id.
// clang-format off
#define HLSPV_SPIRV_OPS(X) \
  X(CopyObject, Pure) X(CompositeConstruct, Pure) X(CompositeExtract, Pure) X(CompositeInsert, Pure) \
  X(VectorShuffle, Pure) X(VectorExtractDynamic, Pure) X(VectorInsertDynamic, Pure) X(Select, Pure) \
  X(SNegate, Pure) X(FNegate, Pure) X(IAdd, Pure) X(FAdd, Pure) X(ISub, Pure) X(FSub, Pure) X(IMul, Pure) \
  X(FMul, Pure) X(UDiv, Pure) X(SDiv, Pure) X(FDiv, Pure) X(UMod, Pure) X(SRem, Pure) X(FRem, Pure) \
  X(VectorTimesScalar, Pure) X(MatrixTimesScalar, Pure) X(VectorTimesMatrix, Pure) \
  X(MatrixTimesVector, Pure) X(MatrixTimesMatrix, Pure) X(OuterProduct, Pure) X(Dot, Pure) \
  X(Transpose, Pure) X(IAddCarry, Pure) X(UMulExtended, Pure) X(SDot, Pure) X(UDot, Pure) \
  X(ShiftRightLogical, Pure) X(ShiftRightArithmetic, Pure) X(ShiftLeftLogical, Pure) X(BitwiseOr, Pure) \
  X(BitwiseXor, Pure) X(BitwiseAnd, Pure) X(Not, Pure) X(BitFieldInsert, Pure) X(BitFieldSExtract, Pure) \
  X(BitFieldUExtract, Pure) X(BitReverse, Pure) X(BitCount, Pure) X(Any, Pure) X(All, Pure) X(IsNan, Pure) \
  X(IsInf, Pure) X(LogicalEqual, Pure) X(LogicalNotEqual, Pure) X(LogicalOr, Pure) X(LogicalAnd, Pure) \
  X(LogicalNot, Pure) X(IEqual, Pure) X(INotEqual, Pure) X(UGreaterThan, Pure) X(SGreaterThan, Pure) \
  X(UGreaterThanEqual, Pure) X(SGreaterThanEqual, Pure) X(ULessThan, Pure) X(SLessThan, Pure) \
  X(ULessThanEqual, Pure) X(SLessThanEqual, Pure) X(FOrdEqual, Pure) X(FUnordNotEqual, Pure) \
  X(FOrdLessThan, Pure) X(FOrdGreaterThan, Pure) X(FOrdLessThanEqual, Pure) X(FOrdGreaterThanEqual, Pure) \
  X(ConvertFToU, Pure) X(ConvertFToS, Pure) X(ConvertSToF, Pure) X(ConvertUToF, Pure) X(UConvert, Pure) \
  X(SConvert, Pure) X(FConvert, Pure) X(Bitcast, Pure) X(ConvertPtrToU, Pure) X(ConvertUToPtr, Pure) \
  X(ArrayLength, Pure) X(ImageTexelPointer, Pure) X(ImageQuerySizeLod, Pure) X(ImageQuerySize, Pure) \
  X(ImageQueryLevels, Pure) X(ImageQuerySamples, Pure) X(ImageSparseTexelsResident, Pure) \
  X(ImageFetch, Pure) X(ImageSparseFetch, Pure) X(ImageSampleExplicitLod, Pure) \
  X(ImageSampleDrefExplicitLod, Pure) X(ImageSampleProjExplicitLod, Pure) \
  X(ImageSparseSampleExplicitLod, Pure) X(ImageSparseSampleDrefExplicitLod, Pure) X(ImageGather, Pure) \
  X(ImageDrefGather, Pure) X(ImageSparseGather, Pure) X(ImageSparseDrefGather, Pure) \
  X(GroupNonUniformBallotBitExtract, Pure) X(GroupNonUniformBallotFindLSB, Pure) \
  X(Load, Reads) X(ImageRead, Reads) X(ImageSparseRead, Reads) X(IsHelperInvocationEXT, Reads) \
  X(RayQueryGetRayTMinKHR, Reads) X(RayQueryGetRayFlagsKHR, Reads) \
  X(RayQueryGetWorldRayDirectionKHR, Reads) X(RayQueryGetWorldRayOriginKHR, Reads) \
  X(RayQueryGetIntersectionTypeKHR, Reads) X(RayQueryGetIntersectionTKHR, Reads) \
  X(RayQueryGetIntersectionInstanceCustomIndexKHR, Reads) X(RayQueryGetIntersectionInstanceIdKHR, Reads) \
  X(RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR, Reads) \
  X(RayQueryGetIntersectionGeometryIndexKHR, Reads) X(RayQueryGetIntersectionPrimitiveIndexKHR, Reads) \
  X(RayQueryGetIntersectionBarycentricsKHR, Reads) X(RayQueryGetIntersectionFrontFaceKHR, Reads) \
  X(RayQueryGetIntersectionCandidateAABBOpaqueKHR, Reads) \
  X(RayQueryGetIntersectionObjectRayDirectionKHR, Reads) \
  X(RayQueryGetIntersectionObjectRayOriginKHR, Reads) X(RayQueryGetIntersectionObjectToWorldKHR, Reads) \
  X(RayQueryGetIntersectionWorldToObjectKHR, Reads) \
  X(DPdx, Derivative) X(DPdy, Derivative) X(Fwidth, Derivative) X(DPdxFine, Derivative) \
  X(DPdyFine, Derivative) X(DPdxCoarse, Derivative) X(DPdyCoarse, Derivative) X(ImageQueryLod, Derivative) \
  X(ImageSampleImplicitLod, Derivative) X(ImageSampleDrefImplicitLod, Derivative) \
  X(ImageSampleProjImplicitLod, Derivative) X(ImageSparseSampleImplicitLod, Derivative) \
  X(ImageSparseSampleDrefImplicitLod, Derivative) \
  X(GroupNonUniformElect, Convergent) X(GroupNonUniformAll, Convergent) X(GroupNonUniformAny, Convergent) \
  X(GroupNonUniformAllEqual, Convergent) X(GroupNonUniformBroadcast, Convergent) \
  X(GroupNonUniformBroadcastFirst, Convergent) X(GroupNonUniformBallot, Convergent) \
  X(GroupNonUniformBallotBitCount, Convergent) X(GroupNonUniformShuffle, Convergent) \
  X(GroupNonUniformIAdd, Convergent) X(GroupNonUniformFAdd, Convergent) X(GroupNonUniformIMul, Convergent) \
  X(GroupNonUniformFMul, Convergent) X(GroupNonUniformSMin, Convergent) X(GroupNonUniformUMin, Convergent) \
  X(GroupNonUniformFMin, Convergent) X(GroupNonUniformSMax, Convergent) X(GroupNonUniformUMax, Convergent) \
  X(GroupNonUniformFMax, Convergent) X(GroupNonUniformBitwiseAnd, Convergent) \
  X(GroupNonUniformBitwiseOr, Convergent) X(GroupNonUniformBitwiseXor, Convergent) \
  X(GroupNonUniformLogicalAnd, Convergent) X(GroupNonUniformLogicalOr, Convergent) \
  X(GroupNonUniformLogicalXor, Convergent) X(GroupNonUniformQuadBroadcast, Convergent) \
  X(GroupNonUniformQuadSwap, Convergent) X(GroupNonUniformPartitionNV, Convergent) \
  X(Store, Writes) X(ImageWrite, Writes) X(AtomicExchange, Writes) X(AtomicCompareExchange, Writes) \
  X(AtomicIAdd, Writes) X(AtomicISub, Writes) X(AtomicSMin, Writes) X(AtomicUMin, Writes) \
  X(AtomicSMax, Writes) X(AtomicUMax, Writes) X(AtomicAnd, Writes) X(AtomicOr, Writes) \
  X(AtomicXor, Writes) X(AtomicFAddEXT, Writes) X(ControlBarrier, Writes) X(MemoryBarrier, Writes) \
  X(EmitVertex, Writes) X(EndPrimitive, Writes) X(EmitStreamVertex, Writes) X(EndStreamPrimitive, Writes) \
  X(DemoteToHelperInvocation, Writes) X(BeginInvocationInterlockEXT, Writes) \
  X(EndInvocationInterlockEXT, Writes) X(ReadClockKHR, Writes) X(SetMeshOutputsEXT, Writes) \
  X(TraceRayKHR, Writes) X(ExecuteCallableKHR, Writes) X(ReportIntersectionKHR, Writes) \
  X(RayQueryInitializeKHR, Writes) X(RayQueryTerminateKHR, Writes) \
  X(RayQueryGenerateIntersectionKHR, Writes) X(RayQueryConfirmIntersectionKHR, Writes) \
  X(RayQueryProceedKHR, Writes) \
  X(Kill, Terminates) X(Unreachable, Terminates) X(IgnoreIntersectionKHR, Terminates) X(TerminateRayKHR, Terminates) \
  X(EmitMeshTasksEXT, Terminates) \
  X(Return, Control) X(ReturnValue, Control) X(Label, Control) X(Branch, Control) \
  X(BranchConditional, Control) X(Switch, Control) X(SelectionMerge, Control) X(LoopMerge, Control) \
  X(Phi, Control)

// SPIR-V instructions that the oldest supported SPIRV-Headers lack, with their opcodes.
#define HLSPV_EXTRA_SPIRV_OPS(X) \
  X(RayQueryGetIntersectionTriangleVertexPositionsKHR, Reads, 5340) X(ReorderThreadWithHintEXT, Writes, 5314) \
  HLSPV_HIT_OBJECT_OPS(X)

// Those whose first operand is a hit object.
#define HLSPV_HIT_OBJECT_OPS(X) \
  X(HitObjectRecordFromQueryEXT, Writes, 5304) X(HitObjectRecordMissEXT, Writes, 5305) \
  X(HitObjectGetIntersectionTriangleVertexPositionsEXT, Reads, 5307) X(HitObjectGetRayFlagsEXT, Reads, 5308) \
  X(HitObjectSetShaderBindingTableRecordIndexEXT, Writes, 5309) X(ReorderThreadWithHitObjectEXT, Writes, 5315) \
  X(HitObjectTraceRayEXT, Writes, 5316) X(HitObjectRecordEmptyEXT, Writes, 5318) \
  X(HitObjectExecuteShaderEXT, Writes, 5319) X(HitObjectGetAttributesEXT, Writes, 5321) \
  X(HitObjectGetHitKindEXT, Reads, 5322) X(HitObjectGetPrimitiveIndexEXT, Reads, 5323) \
  X(HitObjectGetGeometryIndexEXT, Reads, 5324) X(HitObjectGetInstanceIdEXT, Reads, 5325) \
  X(HitObjectGetInstanceCustomIndexEXT, Reads, 5326) X(HitObjectGetObjectRayOriginEXT, Reads, 5327) \
  X(HitObjectGetObjectRayDirectionEXT, Reads, 5328) X(HitObjectGetWorldRayDirectionEXT, Reads, 5329) \
  X(HitObjectGetWorldRayOriginEXT, Reads, 5330) X(HitObjectGetObjectToWorldEXT, Reads, 5331) \
  X(HitObjectGetWorldToObjectEXT, Reads, 5332) X(HitObjectGetRayTMaxEXT, Reads, 5333) \
  X(HitObjectGetRayTMinEXT, Reads, 5347) X(HitObjectGetShaderBindingTableRecordIndexEXT, Reads, 5348) \
  X(HitObjectGetShaderRecordBufferHandleEXT, Reads, 5349) X(HitObjectIsEmptyEXT, Reads, 5350) \
  X(HitObjectIsHitEXT, Reads, 5351) X(HitObjectIsMissEXT, Reads, 5352)

// Pseudo-instructions, which SPIR-V does not have. ir.h describes them.
#define HLSPV_PSEUDO_OPS(X) \
  X(Nop, Pure) X(Parameter, Control) X(Variable, Reads) X(Access, Pure) X(Index, Pure) \
  X(Resource, Pure) X(Descriptor, Pure) X(SampledImage, Pure) X(Contents, Pure) X(Counter, Pure) \
  X(NonUniform, Pure) X(SpecConstant, Pure) X(GlslExtInst, Pure) X(Interpolate, Pure) X(Printf, Writes) \
  X(InlineSpirv, Writes) X(Call, Writes) X(If, Control) X(Else, Control) X(SwitchRegion, Control) X(Case, Control) \
  X(Loop, Control) X(Continuing, Control) X(Block, Control) X(End, Control) X(Result, Control) \
  X(Exit, Control) X(Continue, Control) X(Coherent, Writes) X(DebugBreak, Writes)
// clang-format on

// The value of a SPIR-V instruction's enumerator is its opcode.
enum class Op : uint16_t {
#define HLSPV_ENUMERATOR(name, effect) name = static_cast<uint16_t>(spv::Op::Op##name),
  HLSPV_SPIRV_OPS(HLSPV_ENUMERATOR)
#undef HLSPV_ENUMERATOR
#define HLSPV_ENUMERATOR(name, effect, opcode) name = (opcode),
      HLSPV_EXTRA_SPIRV_OPS(HLSPV_ENUMERATOR)
#undef HLSPV_ENUMERATOR
          LastSpirv = 0xEFFF,
#define HLSPV_ENUMERATOR(name, effect) name,
  HLSPV_PSEUDO_OPS(HLSPV_ENUMERATOR)
#undef HLSPV_ENUMERATOR
};

constexpr spv::Op toSpirvOp(Op op) {
  return static_cast<spv::Op>(op);
}

constexpr bool isHitObjectOp(Op op) {
  switch (op) {
#define HLSPV_CASE(name, ...) case Op::name:
    HLSPV_HIT_OBJECT_OPS(HLSPV_CASE) return true;
#undef HLSPV_CASE
    default: return false;
  }
}

Effect getEffect(Op op);
const char* getOpName(Op op);

}  // namespace hlspv::ir
