#pragma once

// The ways to lower an intrinsic call, with the properties of each. No code depends on their order.

#include <array>
#include <cstdint>

#include "support/ids.h"

namespace hlspv::intrinsics {

// Selects the function in lower/intrinsics/ that handles a kind: lowerMath(), lowerBits() and so on.
enum class LoweringGroup : uint8_t {
  Rewritten,  // Semantic analysis builds other AST nodes, so lowering never sees the call.
  Math,
  Bits,
  MathWithOutputs,
  Texture,
  Buffer,
  Synchronization,
  Wave,
  RayTracing,
  Stage,
};

enum class LoweringFlag : uint8_t {
  Arithmetic,          // A pure function of its arguments, so it may be speculated or constant-evaluated.
  ChangesState,        // Has a side effect even if it returns a value and has no output parameter.
  UsesCounter,         // Needs the associated counter of its buffer.
  NeedsEntryPoint,     // Depends on the stage, built-ins or streams of an entry point.
  ExposesMemory,       // Can make earlier stores visible to other invocations or shaders.
  AccessesRawAddress,  // Loads or stores through a device address.
  AllowsUnusedResult,  // DXC treats it as having side effects, and does not warn of an unused result.
};
using LoweringFlags = EnumSet<LoweringFlag, uint8_t>;

// X(kind, group, flags...). A comment after a row lists the kind's Lowering::codes.
// clang-format off
#define HLSPV_LOWERING_KINDS(X) \
  X(Select, Rewritten, Arithmetic) \
  X(Logic, Rewritten, Arithmetic) /* The BinaryOp. */ \
  X(Dereference, Rewritten, Arithmetic) \
  X(StaticPointerCast, Rewritten, Arithmetic) \
  X(PointerCast, Rewritten, Arithmetic) \
  \
  /* Component-wise arithmetic. */ \
  X(Glsl, Math, Arithmetic) /* The instructions for float, signed and unsigned. Zero is the identity. */ \
  X(Instruction, Math, Arithmetic) /* The opcode. */ \
  X(Saturate, Math, Arithmetic) \
  X(Sign, Math, Arithmetic) \
  X(Reciprocal, Math, Arithmetic) \
  X(Log10, Math, Arithmetic) \
  X(Ldexp, Math, Arithmetic) \
  X(MultiplyAdd, Math, Arithmetic) \
  X(IsFinite, Math, Arithmetic) \
  X(IsNormal, Math, Arithmetic) \
  /* Arithmetic on whole vectors and matrices. */ \
  X(Reduce, Math, Arithmetic) /* The BinaryOp. */ \
  X(Dot, Math, Arithmetic) \
  X(Multiply, Math, Arithmetic) \
  X(Transpose, Math, Arithmetic) \
  X(Determinant, Math, Arithmetic) \
  X(Lit, Math, Arithmetic) \
  X(DistanceVector, Math, Arithmetic) \
  X(ColorToBytes, Math, Arithmetic) \
  X(DotAdd, Math, Arithmetic) \
  \
  /* Component-wise bit operations. */ \
  X(Bitcast, Bits, Arithmetic) \
  X(JoinDouble, Bits, Arithmetic) \
  X(HalfToFloat, Bits, Arithmetic) \
  X(FloatToHalf, Bits, Arithmetic) \
  X(CountBits, Bits, Arithmetic) \
  X(ReverseBits, Bits, Arithmetic) \
  X(FirstBitLow, Bits, Arithmetic) \
  X(FirstBitHigh, Bits, Arithmetic) \
  /* Bit operations on whole vectors. */ \
  X(Pack, Bits, Arithmetic) /* The BytePacking. */ \
  X(Unpack, Bits, Arithmetic) \
  X(MaskedDifferences, Bits, Arithmetic) \
  X(AddPairs, Bits, Arithmetic) \
  X(PackedDot, Bits, Arithmetic) /* The opcode. */ \
  \
  X(SinCos, MathWithOutputs) \
  X(Modf, MathWithOutputs) \
  X(Frexp, MathWithOutputs) \
  X(SplitDouble, MathWithOutputs) \
  \
  X(Sample, Texture) \
  X(SampleLevelZero, Texture) \
  X(LegacySample, Texture) /* The TextureShape and the LegacyMode. */ \
  X(Gather, Texture) /* The component index. */ \
  X(Fetch, Texture) \
  X(SubpassLoad, Texture, AllowsUnusedResult) \
  X(QueryLevel, Texture) /* 0 if clamped, else 1. */ \
  X(TextureSize, Texture) \
  X(SamplePosition, Texture) \
  \
  X(BufferSize, Buffer) \
  X(LoadElement, Buffer) \
  X(AppendElement, Buffer, ChangesState, UsesCounter) \
  X(ConsumeElement, Buffer, ChangesState, UsesCounter) \
  X(IncrementCounter, Buffer, ChangesState, UsesCounter) \
  X(DecrementCounter, Buffer, ChangesState, UsesCounter) \
  X(LoadBytes, Buffer) \
  X(StoreBytes, Buffer) \
  X(LoadRaw, Buffer, AccessesRawAddress, AllowsUnusedResult) \
  X(StoreRaw, Buffer, AccessesRawAddress) \
  \
  X(Atomic, Synchronization, ExposesMemory) /* The opcodes for float, signed and unsigned. */ \
  X(Barrier, Synchronization, ExposesMemory) /* MEMORY_TYPE_FLAG and BARRIER_SEMANTIC_FLAG bits. */ \
  X(GeneralBarrier, Synchronization, ExposesMemory) /* None: the call's arguments hold those bits. */ \
  \
  X(Wave, Wave, AllowsUnusedResult) /* The opcode. */ \
  X(WaveBuiltIn, Wave, AllowsUnusedResult, NeedsEntryPoint) /* The spv::BuiltIn. */ \
  X(WaveScan, Wave, AllowsUnusedResult) /* The opcodes for float, signed and unsigned; the GroupOperation. */ \
  X(WaveAllEqual, Wave, AllowsUnusedResult) \
  X(WaveCountBits, Wave, AllowsUnusedResult) /* The GroupOperation, at index 3. */ \
  X(WaveReadLane, Wave, AllowsUnusedResult) \
  X(WaveMatch, Wave, AllowsUnusedResult) \
  X(WavePartitionScan, Wave, AllowsUnusedResult) /* As for WaveScan. */ \
  X(WavePartitionCountBits, Wave, AllowsUnusedResult) /* As for WaveCountBits. */ \
  X(QuadReadLane, Wave, AllowsUnusedResult) \
  X(QuadSwap, Wave, AllowsUnusedResult) /* The direction. */ \
  X(QuadVote, Wave, AllowsUnusedResult) /* The BinaryOp. */ \
  \
  X(TraceRay, RayTracing, NeedsEntryPoint) \
  X(CallShader, RayTracing, NeedsEntryPoint) \
  X(ReportHit, RayTracing, NeedsEntryPoint, ChangesState) \
  X(TerminateAnyHit, RayTracing, NeedsEntryPoint, ExposesMemory) /* The opcode. */ \
  X(RayQueryInitialize, RayTracing) \
  X(RayQuery, RayTracing, ChangesState) /* The opcode and the Intersection. */ \
  X(TrianglePositions, RayTracing, NeedsEntryPoint) \
  X(HitObjectMakeNop, RayTracing) \
  X(HitObjectMakeMiss, RayTracing, NeedsEntryPoint) \
  X(HitObjectFromRayQuery, RayTracing, NeedsEntryPoint) \
  X(HitObjectTraceRay, RayTracing, NeedsEntryPoint, ChangesState) \
  X(HitObjectInvoke, RayTracing, NeedsEntryPoint) \
  X(HitObjectProperty, RayTracing, NeedsEntryPoint) /* The opcode and the HitObjectDomain. */ \
  X(HitObjectObjectRay, RayTracing, NeedsEntryPoint) /* The opcodes for object space and world space. */ \
  X(HitObjectAttributes, RayTracing, NeedsEntryPoint) \
  X(HitObjectGetTableIndex, RayTracing, NeedsEntryPoint) \
  X(HitObjectSetTableIndex, RayTracing) \
  X(HitObjectLoadConstant, RayTracing, NeedsEntryPoint) \
  X(HitObjectReorder, RayTracing, NeedsEntryPoint) \
  \
  X(BuiltIn, Stage, NeedsEntryPoint) /* The spv::BuiltIn. */ \
  X(Plain, Stage, NeedsEntryPoint) /* The opcode. Its operands are the call's arguments. */ \
  X(ReadClock, Stage, NeedsEntryPoint, AllowsUnusedResult) \
  X(Derivative, Stage) /* The opcode. */ \
  X(Interpolate, Stage) /* The GLSL.std.450 instruction, or zero for a per-vertex value. */ \
  X(Clip, Stage) \
  X(IsHelperLane, Stage) \
  X(Printf, Stage) \
  X(StreamAppend, Stage, NeedsEntryPoint) \
  X(StreamRestart, Stage, NeedsEntryPoint) \
  X(DispatchMesh, Stage, NeedsEntryPoint) \
  X(TessFactors, Stage, NeedsEntryPoint) /* The TessReduction. */ \
  X(IsolineTessFactors, Stage, NeedsEntryPoint) \
  X(ExecutionMode, Stage, NeedsEntryPoint) /* 1 if the operands are ids, 0 if they are literals. */ \
  X(NoOp, Stage) \
  X(Unsupported, Stage)
// clang-format on

enum class LoweringKind : uint8_t {
#define HLSPV_ENUMERATOR(kind, ...) kind,
  HLSPV_LOWERING_KINDS(HLSPV_ENUMERATOR)
#undef HLSPV_ENUMERATOR
};

struct LoweringKindInfo {
  LoweringGroup group;
  LoweringFlags flags;
};

inline constexpr auto kLoweringKindInfos = [] {
  using enum LoweringFlag;
#define HLSPV_ROW(kind, group, ...) LoweringKindInfo{LoweringGroup::group, {__VA_ARGS__}},
  return std::array{HLSPV_LOWERING_KINDS(HLSPV_ROW)};
#undef HLSPV_ROW
}();

constexpr LoweringGroup getLoweringGroup(LoweringKind kind) {
  return kLoweringKindInfos[toIndex(kind)].group;
}

constexpr bool hasFlag(LoweringKind kind, LoweringFlag flag) {
  return kLoweringKindInfos[toIndex(kind)].flags.has(flag);
}

}  // namespace hlspv::intrinsics
