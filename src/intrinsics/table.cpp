#include "intrinsics/table.h"

#include <spirv/unified1/GLSL.std.450.h>

#include <algorithm>

#include "ir/ops.h"
#include "support/static_hash_index.h"

namespace hlspv::intrinsics {
namespace {

using enum ParameterType;
using ir::Op;
using Kind = LoweringKind;
using On = Receiver;

constexpr GenericConstraints kAny;
constexpr GenericConstraints kNumbers{ScalarSet::Numbers};
constexpr GenericConstraints kQuadValues{ScalarSet::QuadValues};
constexpr GenericConstraints kFloats{ScalarSet::Floats};
constexpr GenericConstraints kAnyFloats{ScalarSet::AnyFloats};
constexpr GenericConstraints kFloat32{ScalarSet::Float32};
constexpr GenericConstraints kIntegers{ScalarSet::Integers};
constexpr GenericConstraints kIntegers32{ScalarSet::Integers32};
constexpr GenericConstraints kIntegers64{ScalarSet::Integers64};
constexpr GenericConstraints k16Bit{ScalarSet::Only16Bit};
constexpr GenericConstraints k32Bit{ScalarSet::Only32Bit};
constexpr GenericConstraints kAtomic{ScalarSet::OnlyAtomic};
constexpr GenericConstraints kAtomicOrFloat{ScalarSet::OnlyAtomicOrFloat};
constexpr GenericConstraints kAtomicAddScalars{ScalarSet::OnlyAtomicAdd};
constexpr GenericConstraints kFloatVectors{ScalarSet::Floats, ShapeSet::Vectors};

constexpr Lowering useGlsl(GLSLstd450 floats, GLSLstd450 signedIntegers = GLSLstd450Bad,
                           GLSLstd450 unsignedIntegers = GLSLstd450Bad) {
  return {Kind::Glsl, floats, signedIntegers, unsignedIntegers};
}
constexpr Lowering useBuiltIn(spv::BuiltIn builtIn) {
  return {Kind::BuiltIn, builtIn};
}
constexpr Lowering useWaveOp(Op op) {
  return {Kind::Wave, op};
}
constexpr Lowering useBarrier(int memory, int semantics) {
  return {Kind::Barrier, memory, semantics};
}
constexpr Lowering useRayQuery(Op op, Intersection intersection = Intersection::None) {
  return {Kind::RayQuery, op, intersection};
}

// The opcodes for floats, signed and unsigned integers.
using Opcodes = std::array<Op, 3>;
constexpr Opcodes kSum{Op::GroupNonUniformFAdd, Op::GroupNonUniformIAdd, Op::GroupNonUniformIAdd};
constexpr Opcodes kProduct{Op::GroupNonUniformFMul, Op::GroupNonUniformIMul, Op::GroupNonUniformIMul};
constexpr Opcodes kMin{Op::GroupNonUniformFMin, Op::GroupNonUniformSMin, Op::GroupNonUniformUMin};
constexpr Opcodes kMax{Op::GroupNonUniformFMax, Op::GroupNonUniformSMax, Op::GroupNonUniformUMax};
constexpr Opcodes kAnd{Op::Nop, Op::GroupNonUniformBitwiseAnd, Op::GroupNonUniformBitwiseAnd};
constexpr Opcodes kOr{Op::Nop, Op::GroupNonUniformBitwiseOr, Op::GroupNonUniformBitwiseOr};
constexpr Opcodes kXor{Op::Nop, Op::GroupNonUniformBitwiseXor, Op::GroupNonUniformBitwiseXor};

constexpr Lowering useReduction(Opcodes ops) {
  return {Kind::WaveScan, ops[0], ops[1], ops[2], spv::GroupOperation::Reduce};
}
constexpr Lowering usePrefixScan(Opcodes ops, LoweringKind kind = Kind::WaveScan) {
  return {kind, ops[0], ops[1], ops[2], spv::GroupOperation::ExclusiveScan};
}
constexpr Lowering useLaneCount(LoweringKind kind, spv::GroupOperation operation) {
  return {kind, 0, 0, 0, operation};
}

constexpr Lowering kAtomicAdd{Kind::Atomic, Op::AtomicFAddEXT, Op::AtomicIAdd, Op::AtomicIAdd};
constexpr Lowering kAtomicMin{Kind::Atomic, 0, Op::AtomicSMin, Op::AtomicUMin};
constexpr Lowering kAtomicMax{Kind::Atomic, 0, Op::AtomicSMax, Op::AtomicUMax};
constexpr Lowering useAtomic(Op op) {
  return {Kind::Atomic, op, op, op};
}
constexpr Lowering kExchange = useAtomic(Op::AtomicExchange);
constexpr Lowering kCompareExchange = useAtomic(Op::AtomicCompareExchange);

// clang-format off
// The free function, and the RWByteAddressBuffer methods for 32 and 64 bits.
#define HLSPV_ATOMIC(name, lowering, generic, ...) \
  {name, Void, {AtomicT, __VA_ARGS__}, lowering, generic}, \
  {name, Void, {UInt, __VA_ARGS__}, lowering, kIntegers32, On::WritableByteBuffer}, \
  {name "64", Void, {UInt, __VA_ARGS__}, lowering, kIntegers64, On::WritableByteBuffer}

#define HLSPV_GATHER(channel, component) \
  {"Gather" channel, Texel4, {Sampler, Coordinate, Optional, Offset, Status}, {Kind::Gather, component}, kAny, On::Gathered}, \
  {"Gather" channel, Texel4, {Sampler, Coordinate, Offset, Offset, Offset, Offset, Optional, Status}, {Kind::Gather, component}, kAny, On::Planar}, \
  {"GatherCmp" channel, Texel4, {ComparisonSampler, Coordinate, Reference, Optional, Offset, Status}, {Kind::Gather, component}, kAny, On::Gathered}, \
  {"GatherCmp" channel, Texel4, {ComparisonSampler, Coordinate, Reference, Offset, Offset, Offset, Offset, Optional, Status}, {Kind::Gather, component}, kAny, On::Planar}

#define HLSPV_LEGACY(name, shape) \
  {name, Float4, {CombinedSampler, Coordinate}, {Kind::LegacySample, shape, LegacyMode::Plain}}, \
  {name, Float4, {CombinedSampler, Coordinate, Gradient, Gradient}, {Kind::LegacySample, shape, LegacyMode::Plain}}, \
  {name "grad", Float4, {CombinedSampler, Coordinate, Gradient, Gradient}, {Kind::LegacySample, shape, LegacyMode::Plain}}, \
  {name "bias", Float4, {CombinedSampler, Float4}, {Kind::LegacySample, shape, LegacyMode::Bias}}, \
  {name "lod", Float4, {CombinedSampler, Float4}, {Kind::LegacySample, shape, LegacyMode::Level}}, \
  {name "proj", Float4, {CombinedSampler, Float4}, {Kind::LegacySample, shape, LegacyMode::Project}}

#define HLSPV_TESS_FACTORS(name, ...) \
  {name "Avg", Void, {__VA_ARGS__}, {Kind::TessFactors, TessReduction::Average}}, \
  {name "Max", Void, {__VA_ARGS__}, {Kind::TessFactors, TessReduction::Maximum}}, \
  {name "Min", Void, {__VA_ARGS__}, {Kind::TessFactors, TessReduction::Minimum}}

#define HLSPV_HIT(name, result, op) \
  {"Candidate" name, result, {}, useRayQuery(Op::RayQueryGetIntersection##op##KHR, Intersection::Candidate), kAny, On::RayQuery}, \
  {"Committed" name, result, {}, useRayQuery(Op::RayQueryGetIntersection##op##KHR, Intersection::Committed), kAny, On::RayQuery}

#define HLSPV_HIT_PROPERTY(name, result, op, domain) \
  {"dx::HitObject::" name, result, {HitObject}, {Kind::HitObjectProperty, Op::HitObject##op##EXT, HitObjectDomain::domain}}

constexpr IntrinsicInfo kIntrinsicInfos[] = {
  // Arithmetic.
  {"abs", T, {T}, useGlsl(GLSLstd450FAbs, GLSLstd450SAbs), kNumbers},
  {"acos", T, {T}, useGlsl(GLSLstd450Acos), kFloats},
  {"asin", T, {T}, useGlsl(GLSLstd450Asin), kFloats},
  {"atan", T, {T}, useGlsl(GLSLstd450Atan), kFloats},
  {"atan2", T, {T, T}, useGlsl(GLSLstd450Atan2), kFloats},
  {"ceil", T, {T}, useGlsl(GLSLstd450Ceil), kFloats},
  {"clamp", T, {T, T, T}, useGlsl(GLSLstd450FClamp, GLSLstd450SClamp, GLSLstd450UClamp), kNumbers},
  {"cos", T, {T}, useGlsl(GLSLstd450Cos), kFloats},
  {"cosh", T, {T}, useGlsl(GLSLstd450Cosh), kFloats},
  {"degrees", T, {T}, useGlsl(GLSLstd450Degrees), kFloats},
  {"exp", T, {T}, useGlsl(GLSLstd450Exp), kFloats},
  {"exp2", T, {T}, useGlsl(GLSLstd450Exp2), kFloats},
  {"floor", T, {T}, useGlsl(GLSLstd450Floor), kFloats},
  {"fma", T, {T, T, T}, useGlsl(GLSLstd450Fma), kAnyFloats},
  {"fmod", T, {T, T}, {Kind::Instruction, Op::FRem}, kFloats},
  {"frac", T, {T}, useGlsl(GLSLstd450Fract), kFloats},
  {"frexp", T, {T, OutT}, Kind::Frexp, kFloat32},
  {"isfinite", BoolN, {T}, Kind::IsFinite, kFloats},
  {"isinf", BoolN, {T}, {Kind::Instruction, Op::IsInf}, kFloats},
  {"isnan", BoolN, {T}, {Kind::Instruction, Op::IsNan}, kFloats},
  {"isnormal", BoolN, {T}, Kind::IsNormal, kFloats},
  {"ldexp", T, {T, T}, Kind::Ldexp, kFloats},
  {"lerp", T, {T, T, T}, useGlsl(GLSLstd450FMix), kFloats},
  {"log", T, {T}, useGlsl(GLSLstd450Log), kFloats},
  {"log10", T, {T}, Kind::Log10, kFloats},
  {"log2", T, {T}, useGlsl(GLSLstd450Log2), kFloats},
  {"mad", T, {T, T, T}, Kind::MultiplyAdd, kNumbers},
  {"max", T, {T, T}, useGlsl(GLSLstd450FMax, GLSLstd450SMax, GLSLstd450UMax), kNumbers},
  {"min", T, {T, T}, useGlsl(GLSLstd450FMin, GLSLstd450SMin, GLSLstd450UMin), kNumbers},
  {"modf", T, {T, OutT}, Kind::Modf, kFloats},
  {"pow", T, {T, T}, useGlsl(GLSLstd450Pow), kFloats},
  {"radians", T, {T}, useGlsl(GLSLstd450Radians), kFloats},
  {"rcp", T, {T}, Kind::Reciprocal, kAnyFloats},
  {"round", T, {T}, useGlsl(GLSLstd450RoundEven), kFloats},
  {"rsqrt", T, {T}, useGlsl(GLSLstd450InverseSqrt), kFloats},
  {"saturate", T, {T}, Kind::Saturate, kAnyFloats},
  {"sign", IntN, {T}, Kind::Sign, kNumbers},
  {"sin", T, {T}, useGlsl(GLSLstd450Sin), kFloats},
  {"sincos", Void, {T, OutT, OutT}, Kind::SinCos, kFloats},
  {"sinh", T, {T}, useGlsl(GLSLstd450Sinh), kFloats},
  {"smoothstep", T, {T, T, T}, useGlsl(GLSLstd450SmoothStep), kFloats},
  {"sqrt", T, {T}, useGlsl(GLSLstd450Sqrt), kFloats},
  {"step", T, {T, T}, useGlsl(GLSLstd450Step), kFloats},
  {"tan", T, {T}, useGlsl(GLSLstd450Tan), kFloats},
  {"tanh", T, {T}, useGlsl(GLSLstd450Tanh), kFloats},
  {"trunc", T, {T}, useGlsl(GLSLstd450Trunc), kFloats},

  // Logic.
  {"all", Bool, {BoolN}, {Kind::Reduce, BinaryOp::LogicalAnd}},
  {"any", Bool, {BoolN}, {Kind::Reduce, BinaryOp::LogicalOr}},
  {"and", BoolN, {BoolN, BoolN}, {Kind::Logic, BinaryOp::LogicalAnd}},
  {"or", BoolN, {BoolN, BoolN}, {Kind::Logic, BinaryOp::LogicalOr}},
  {"select", T, {BoolN, T, T}, Kind::Select},
  {"select", Opaque, {Bool, Opaque, Opaque}, Kind::Select},

  // Vectors and matrices.
  {"cross", T3, {T3, T3}, useGlsl(GLSLstd450Cross), kFloats},
  {"D3DCOLORtoUBYTE4", Int4, {Float4}, Kind::ColorToBytes},
  {"determinant", T1, {T}, Kind::Determinant, {ScalarSet::Floats, ShapeSet::Squares}},
  {"distance", T1, {T, T}, useGlsl(GLSLstd450Distance), kFloatVectors},
  {"dot", T1, {T, T}, Kind::Dot, {ScalarSet::Numbers, ShapeSet::Vectors}},
  {"dot2add", Float, {Float2, Float2, Float}, Kind::DotAdd},
  {"dst", T4, {T4, T4}, Kind::DistanceVector, kNumbers},
  {"faceforward", T, {T, T, T}, useGlsl(GLSLstd450FaceForward), kFloatVectors},
  {"length", T1, {T}, useGlsl(GLSLstd450Length), kFloatVectors},
  {"lit", T4, {T1, T1, T1}, Kind::Lit, kFloats},
  {"mul", Product, {LeftFactor, RightFactor}, Kind::Multiply, kNumbers},
  {"normalize", T, {T}, useGlsl(GLSLstd450Normalize), kFloatVectors},
  {"reflect", T, {T, T}, useGlsl(GLSLstd450Reflect), kFloatVectors},
  {"refract", T, {T, T, T1}, useGlsl(GLSLstd450Refract), kFloatVectors},
  {"transpose", TransposedT, {T}, Kind::Transpose, {ScalarSet::Any, ShapeSet::Matrices}},

  // Bit operations.
  {"AddUint64", UIntN, {UIntN, UIntN}, Kind::AddPairs, {ScalarSet::Any, ShapeSet::Pairs}},
  {"asdouble", DoubleN, {UIntN, UIntN}, Kind::JoinDouble},
  {"asfloat", FloatN, {T}, Kind::Bitcast, k32Bit},
  {"asfloat16", HalfN, {T}, Kind::Bitcast, k16Bit},
  {"asint", IntN, {T}, Kind::Bitcast, k32Bit},
  {"asint16", ShortN, {T}, Kind::Bitcast, k16Bit},
  {"asuint", UIntN, {T}, Kind::Bitcast, k32Bit},
  {"asuint", Void, {DoubleN, OutUIntN, OutUIntN}, Kind::SplitDouble},
  {"asuint16", UShortN, {T}, Kind::Bitcast, k16Bit},
  {"countbits", UIntN, {T}, Kind::CountBits, kIntegers},
  {"dot4add_i8packed", Int, {UInt, UInt, Int}, {Kind::PackedDot, Op::SDot}},
  {"dot4add_u8packed", UInt, {UInt, UInt, UInt}, {Kind::PackedDot, Op::UDot}},
  {"f16tof32", FloatN, {UIntN}, Kind::HalfToFloat},
  {"f32tof16", UIntN, {FloatN}, Kind::FloatToHalf},
  {"firstbithigh", UIntN, {T}, Kind::FirstBitHigh, kIntegers},
  {"firstbitlow", UIntN, {T}, Kind::FirstBitLow, kIntegers},
  {"msad4", UInt4, {UInt, UInt2, UInt4}, Kind::MaskedDifferences},
  {"pack_clamp_s8", Int8x4, {Int4}, {Kind::Pack, BytePacking::ClampSigned}},
  {"pack_clamp_u8", UInt8x4, {Int4}, {Kind::Pack, BytePacking::ClampUnsigned}},
  {"pack_s8", Int8x4, {T4}, {Kind::Pack, BytePacking::Truncate}, kIntegers},
  {"pack_u8", UInt8x4, {T4}, {Kind::Pack, BytePacking::Truncate}, kIntegers},
  {"reversebits", T, {T}, Kind::ReverseBits, kIntegers},
  {"unpack_s8s16", Short4, {Int8x4}, Kind::Unpack},
  {"unpack_s8s32", Int4, {Int8x4}, Kind::Unpack},
  {"unpack_u8u16", UShort4, {UInt8x4}, Kind::Unpack},
  {"unpack_u8u32", UInt4, {UInt8x4}, Kind::Unpack},

  // Pixel shader operations.
  {"clip", Void, {T}, Kind::Clip, kAnyFloats},
  {"ddx", T, {T}, {Kind::Derivative, Op::DPdx}, kFloats},
  {"ddx_coarse", T, {T}, {Kind::Derivative, Op::DPdxCoarse}, kFloats},
  {"ddx_fine", T, {T}, {Kind::Derivative, Op::DPdxFine}, kFloats},
  {"ddy", T, {T}, {Kind::Derivative, Op::DPdy}, kFloats},
  {"ddy_coarse", T, {T}, {Kind::Derivative, Op::DPdyCoarse}, kFloats},
  {"ddy_fine", T, {T}, {Kind::Derivative, Op::DPdyFine}, kFloats},
  {"fwidth", T, {T}, {Kind::Derivative, Op::Fwidth}, kFloats},
  {"EvaluateAttributeAtCentroid", T, {T}, {Kind::Interpolate, GLSLstd450InterpolateAtCentroid}, kNumbers},
  {"EvaluateAttributeAtSample", T, {T, UInt}, {Kind::Interpolate, GLSLstd450InterpolateAtSample}, kNumbers},
  {"EvaluateAttributeCentroid", T, {T}, {Kind::Interpolate, GLSLstd450InterpolateAtCentroid}, kNumbers},
  {"EvaluateAttributeSnapped", T, {T, Int2}, {Kind::Interpolate, GLSLstd450InterpolateAtOffset}, kNumbers},
  {"GetAttributeAtVertex", T, {T, UInt}, Kind::Interpolate},
  {"GetRenderTargetSampleCount", UInt, {}, Kind::Unsupported},
  {"GetRenderTargetSamplePosition", Float2, {Int}, Kind::Unsupported},
  {"IsHelperLane", Bool, {}, Kind::IsHelperLane},

  // Textures.
  {"Sample", Element, {Sampler, Coordinate, Optional, Offset, MinLevel, Status}, Kind::Sample, kAny, On::Filtered},
  {"SampleBias", Element, {Sampler, Coordinate, Bias, Optional, Offset, MinLevel, Status}, Kind::Sample, kAny, On::Filtered},
  {"SampleGrad", Element, {Sampler, Coordinate, Gradient, Gradient, Optional, Offset, MinLevel, Status}, Kind::Sample, kAny, On::Filtered},
  {"SampleLevel", Element, {Sampler, Coordinate, Level, Optional, Offset, Status}, Kind::Sample, kAny, On::Filtered},
  {"SampleCmp", Float, {ComparisonSampler, Coordinate, Reference, Optional, Offset, MinLevel, Status}, Kind::Sample, kAny, On::Compared},
  {"SampleCmpBias", Float, {ComparisonSampler, Coordinate, Reference, Bias, Optional, Offset, MinLevel, Status}, Kind::Sample, kAny, On::Compared},
  {"SampleCmpGrad", Float, {ComparisonSampler, Coordinate, Reference, Gradient, Gradient, Optional, Offset, MinLevel, Status}, Kind::Sample, kAny, On::Compared},
  {"SampleCmpLevel", Float, {ComparisonSampler, Coordinate, Reference, Level, Optional, Offset, Status}, Kind::Sample, kAny, On::Compared},
  {"SampleCmpLevelZero", Float, {ComparisonSampler, Coordinate, Reference, Optional, Offset, Status}, Kind::SampleLevelZero, kAny, On::Compared},
  HLSPV_GATHER("", 0),
  HLSPV_GATHER("Red", 0),
  HLSPV_GATHER("Green", 1),
  HLSPV_GATHER("Blue", 2),
  HLSPV_GATHER("Alpha", 3),
  {"GatherRaw", Texel4, {Sampler, Coordinate, Optional, Offset, Status}, Kind::Unsupported, kAny, On::Planar},
  {"CalculateLevelOfDetail", Float, {AnySampler, LayerCoordinate}, {Kind::QueryLevel, 0}, kAny, On::Filtered},
  {"CalculateLevelOfDetailUnclamped", Float, {AnySampler, LayerCoordinate}, {Kind::QueryLevel, 1}, kAny, On::Filtered},
  {"CheckAccessFullyMapped", Bool, {UInt}, {Kind::Plain, Op::ImageSparseTexelsResident}},
  {"GetSamplePosition", Float2, {Int}, Kind::SamplePosition, kAny, On::Multisampled},
  {"SubpassLoad", Element, {SampleIndex}, Kind::SubpassLoad, kAny, On::Subpass},
  HLSPV_LEGACY("tex1D", TextureShape::D1),
  HLSPV_LEGACY("tex2D", TextureShape::D2),
  HLSPV_LEGACY("tex3D", TextureShape::D3),
  HLSPV_LEGACY("texCUBE", TextureShape::Cube),

  // Textures and buffers.
  {"GetDimensions", Void, {Width, Height, Depth, Layers, Samples}, Kind::TextureSize, kAny, On::Texture},
  {"GetDimensions", Void, {UInt, Width, Height, Depth, Layers, Levels}, Kind::TextureSize, kAny, On::Filtered},
  {"GetDimensions", Void, {OutUInt, Optional, OutUInt}, Kind::BufferSize, kAny, On::Structured},
  {"GetDimensions", Void, {OutUInt}, Kind::BufferSize, kAny, On::ByteBuffer},
  {"Load", Element, {TexelAddress, SampleIndex, Optional, Offset, Status}, Kind::Fetch, kAny, On::Fetched},
  {"Load", Element, {T1, Optional, Status}, Kind::LoadElement, kIntegers32, On::Indexed},
  {"Load", Template, {UInt, Optional, Status}, Kind::LoadBytes, kAny, On::ByteBuffer},
  {"Load2", UInt2, {UInt, Optional, Status}, Kind::LoadBytes, kAny, On::ByteBuffer},
  {"Load3", UInt3, {UInt, Optional, Status}, Kind::LoadBytes, kAny, On::ByteBuffer},
  {"Load4", UInt4, {UInt, Optional, Status}, Kind::LoadBytes, kAny, On::ByteBuffer},
  {"Store", Void, {UInt, Template}, Kind::StoreBytes, kAny, On::WritableByteBuffer},
  {"Store2", Void, {UInt, UInt2}, Kind::StoreBytes, kAny, On::WritableByteBuffer},
  {"Store3", Void, {UInt, UInt3}, Kind::StoreBytes, kAny, On::WritableByteBuffer},
  {"Store4", Void, {UInt, UInt4}, Kind::StoreBytes, kAny, On::WritableByteBuffer},
  {"IncrementCounter", UInt, {}, Kind::IncrementCounter, kAny, On::Counted},
  {"DecrementCounter", UInt, {}, Kind::DecrementCounter, kAny, On::Counted},
  {"Consume", Element, {}, Kind::ConsumeElement, kAny, On::Consume},
  {"Append", Void, {Element}, Kind::AppendElement, kAny, On::Append},
  {"Append", Void, {Element}, Kind::StreamAppend, kAny, On::Stream},
  {"RestartStrip", Void, {}, Kind::StreamRestart, kAny, On::Stream},
  {"NonUniformResourceIndex", T, {T}, {Kind::Instruction, Op::NonUniform}},

  // Atomics and barriers.
  HLSPV_ATOMIC("InterlockedAdd", kAtomicAdd, kAtomicAddScalars, T1, Optional, OutT1),
  HLSPV_ATOMIC("InterlockedMin", kAtomicMin, kAtomic, T1, Optional, OutT1),
  HLSPV_ATOMIC("InterlockedMax", kAtomicMax, kAtomic, T1, Optional, OutT1),
  HLSPV_ATOMIC("InterlockedAnd", useAtomic(Op::AtomicAnd), kAtomic, T1, Optional, OutT1),
  HLSPV_ATOMIC("InterlockedOr", useAtomic(Op::AtomicOr), kAtomic, T1, Optional, OutT1),
  HLSPV_ATOMIC("InterlockedXor", useAtomic(Op::AtomicXor), kAtomic, T1, Optional, OutT1),
  HLSPV_ATOMIC("InterlockedExchange", kExchange, kAtomicOrFloat, T1, OutT1),
  HLSPV_ATOMIC("InterlockedCompareStore", kCompareExchange, kAtomic, T1, T1),
  HLSPV_ATOMIC("InterlockedCompareExchange", kCompareExchange, kAtomic, T1, T1, OutT1),
  {"InterlockedExchangeFloat", Void, {UInt, T1, OutT1}, kExchange, kFloat32, On::WritableByteBuffer},
  {"InterlockedCompareStoreFloatBitwise", Void, {AtomicT, T1, T1}, kCompareExchange, kFloat32},
  {"InterlockedCompareStoreFloatBitwise", Void, {UInt, T1, T1}, kCompareExchange, kFloat32, On::WritableByteBuffer},
  {"InterlockedCompareExchangeFloatBitwise", Void, {AtomicT, T1, T1, OutT1}, kCompareExchange, kFloat32},
  {"InterlockedCompareExchangeFloatBitwise", Void, {UInt, T1, T1, OutT1}, kCompareExchange, kFloat32, On::WritableByteBuffer},
  {"AllMemoryBarrier", Void, {}, useBarrier(kUavMemory | kGroupSharedMemory, kDeviceScope)},
  {"AllMemoryBarrierWithGroupSync", Void, {}, useBarrier(kUavMemory | kGroupSharedMemory, kDeviceScope | kGroupSync)},
  {"DeviceMemoryBarrier", Void, {}, useBarrier(kUavMemory, kDeviceScope)},
  {"DeviceMemoryBarrierWithGroupSync", Void, {}, useBarrier(kUavMemory, kDeviceScope | kGroupSync)},
  {"GroupMemoryBarrier", Void, {}, useBarrier(kGroupSharedMemory, kGroupScope)},
  {"GroupMemoryBarrierWithGroupSync", Void, {}, useBarrier(kGroupSharedMemory, kGroupScope | kGroupSync)},
  {"Barrier", Void, {Constant, Constant}, Kind::GeneralBarrier},
  {"Barrier", Void, {WritableResource, Constant}, Kind::GeneralBarrier},

  // Waves and quads.
  {"WaveGetLaneIndex", UInt, {}, {Kind::WaveBuiltIn, spv::BuiltIn::SubgroupLocalInvocationId}},
  {"WaveGetLaneCount", UInt, {}, {Kind::WaveBuiltIn, spv::BuiltIn::SubgroupSize}},
  {"GetGroupWaveIndex", UInt, {}, useBuiltIn(spv::BuiltIn::SubgroupId)},
  {"GetGroupWaveCount", UInt, {}, useBuiltIn(spv::BuiltIn::NumSubgroups)},
  {"WaveIsFirstLane", Bool, {}, useWaveOp(Op::GroupNonUniformElect)},
  {"WaveActiveAnyTrue", Bool, {Bool}, useWaveOp(Op::GroupNonUniformAny)},
  {"WaveActiveAllTrue", Bool, {Bool}, useWaveOp(Op::GroupNonUniformAll)},
  {"WaveActiveAllEqual", BoolN, {T}, Kind::WaveAllEqual},
  {"WaveActiveAllEqualBool", Bool, {Bool}, Kind::WaveAllEqual},
  {"WaveActiveBallot", UInt4, {Bool}, useWaveOp(Op::GroupNonUniformBallot)},
  {"WaveReadLaneAt", T, {T, UInt}, Kind::WaveReadLane},
  {"WaveReadLaneFirst", T, {T}, useWaveOp(Op::GroupNonUniformBroadcastFirst)},
  {"WaveActiveCountBits", UInt, {Bool}, useLaneCount(Kind::WaveCountBits, spv::GroupOperation::Reduce)},
  {"WaveActiveSum", T, {T}, useReduction(kSum), kNumbers},
  {"WaveActiveProduct", T, {T}, useReduction(kProduct), kNumbers},
  {"WaveActiveMin", T, {T}, useReduction(kMin), kNumbers},
  {"WaveActiveMax", T, {T}, useReduction(kMax), kNumbers},
  {"WaveActiveBitAnd", T, {T}, useReduction(kAnd), kIntegers},
  {"WaveActiveBitOr", T, {T}, useReduction(kOr), kIntegers},
  {"WaveActiveBitXor", T, {T}, useReduction(kXor), kIntegers},
  {"WavePrefixCountBits", UInt, {Bool}, useLaneCount(Kind::WaveCountBits, spv::GroupOperation::ExclusiveScan)},
  {"WavePrefixSum", T, {T}, usePrefixScan(kSum), kNumbers},
  {"WavePrefixProduct", T, {T}, usePrefixScan(kProduct), kNumbers},
  {"WaveMatch", UInt4, {T}, Kind::WaveMatch, kNumbers},
  {"WaveMultiPrefixCountBits", UInt, {Bool, UInt4}, useLaneCount(Kind::WavePartitionCountBits, spv::GroupOperation::ExclusiveScan)},
  {"WaveMultiPrefixSum", T, {T, UInt4}, usePrefixScan(kSum, Kind::WavePartitionScan), kNumbers},
  {"WaveMultiPrefixProduct", T, {T, UInt4}, usePrefixScan(kProduct, Kind::WavePartitionScan), kNumbers},
  {"WaveMultiPrefixBitAnd", T, {T, UInt4}, usePrefixScan(kAnd, Kind::WavePartitionScan), kIntegers},
  {"WaveMultiPrefixBitOr", T, {T, UInt4}, usePrefixScan(kOr, Kind::WavePartitionScan), kIntegers},
  {"WaveMultiPrefixBitXor", T, {T, UInt4}, usePrefixScan(kXor, Kind::WavePartitionScan), kIntegers},
  {"QuadReadLaneAt", T, {T, UInt}, Kind::QuadReadLane, kQuadValues},
  {"QuadReadAcrossX", T, {T}, {Kind::QuadSwap, 0}, kQuadValues},
  {"QuadReadAcrossY", T, {T}, {Kind::QuadSwap, 1}, kQuadValues},
  {"QuadReadAcrossDiagonal", T, {T}, {Kind::QuadSwap, 2}, kQuadValues},
  {"QuadAny", Bool, {Bool}, {Kind::QuadVote, BinaryOp::LogicalOr}},
  {"QuadAll", Bool, {Bool}, {Kind::QuadVote, BinaryOp::LogicalAnd}},

  // Tessellation and meshes.
  HLSPV_TESS_FACTORS("ProcessTriTessFactors", Float3, Float, OutFloat3, OutFloat, OutFloat),
  HLSPV_TESS_FACTORS("ProcessQuadTessFactors", Float4, Float, OutFloat4, OutFloat2, OutFloat2),
  HLSPV_TESS_FACTORS("Process2DQuadTessFactors", Float4, Float2, OutFloat4, OutFloat2, OutFloat2),
  {"ProcessIsolineTessFactors", Void, {Float, Float, OutFloat, OutFloat}, Kind::IsolineTessFactors},
  {"SetMeshOutputCounts", Void, {UInt, UInt}, {Kind::Plain, Op::SetMeshOutputsEXT}},
  {"DispatchMesh", Void, {UInt, UInt, UInt, Record}, Kind::DispatchMesh},

  // Ray tracing.
  {"TraceRay", Void, {AccelerationStructure, UInt, UInt, UInt, UInt, UInt, RayDesc, Payload}, Kind::TraceRay},
  {"CallShader", Void, {UInt, Payload}, Kind::CallShader},
  {"ReportHit", Bool, {Float, UInt, Record}, Kind::ReportHit},
  {"IgnoreHit", Void, {}, {Kind::TerminateAnyHit, Op::IgnoreIntersectionKHR}},
  {"AcceptHitAndEndSearch", Void, {}, {Kind::TerminateAnyHit, Op::TerminateRayKHR}},
  {"DispatchRaysIndex", UInt3, {}, useBuiltIn(spv::BuiltIn::LaunchIdKHR)},
  {"DispatchRaysDimensions", UInt3, {}, useBuiltIn(spv::BuiltIn::LaunchSizeKHR)},
  {"ObjectRayOrigin", Float3, {}, useBuiltIn(spv::BuiltIn::ObjectRayOriginKHR)},
  {"ObjectRayDirection", Float3, {}, useBuiltIn(spv::BuiltIn::ObjectRayDirectionKHR)},
  {"RayTCurrent", Float, {}, useBuiltIn(spv::BuiltIn::RayTmaxKHR)},
  {"PrimitiveIndex", UInt, {}, useBuiltIn(spv::BuiltIn::PrimitiveId)},
  {"InstanceID", UInt, {}, useBuiltIn(spv::BuiltIn::InstanceCustomIndexKHR)},
  {"InstanceIndex", UInt, {}, useBuiltIn(spv::BuiltIn::InstanceId)},
  {"GeometryIndex", UInt, {}, useBuiltIn(spv::BuiltIn::RayGeometryIndexKHR)},
  {"HitKind", UInt, {}, useBuiltIn(spv::BuiltIn::HitKindKHR)},
  {"ObjectToWorld", Float3x4, {}, useBuiltIn(spv::BuiltIn::ObjectToWorldKHR)},
  {"ObjectToWorld3x4", Float3x4, {}, useBuiltIn(spv::BuiltIn::ObjectToWorldKHR)},
  {"ObjectToWorld4x3", Float4x3, {}, useBuiltIn(spv::BuiltIn::ObjectToWorldKHR)},
  {"WorldToObject", Float3x4, {}, useBuiltIn(spv::BuiltIn::WorldToObjectKHR)},
  {"WorldToObject3x4", Float3x4, {}, useBuiltIn(spv::BuiltIn::WorldToObjectKHR)},
  {"WorldToObject4x3", Float4x3, {}, useBuiltIn(spv::BuiltIn::WorldToObjectKHR)},
  {"WorldRayOrigin", Float3, {}, useBuiltIn(spv::BuiltIn::WorldRayOriginKHR)},
  {"WorldRayOrigin", Float3, {}, useRayQuery(Op::RayQueryGetWorldRayOriginKHR), kAny, On::RayQuery},
  {"WorldRayDirection", Float3, {}, useBuiltIn(spv::BuiltIn::WorldRayDirectionKHR)},
  {"WorldRayDirection", Float3, {}, useRayQuery(Op::RayQueryGetWorldRayDirectionKHR), kAny, On::RayQuery},
  {"RayTMin", Float, {}, useBuiltIn(spv::BuiltIn::RayTminKHR)},
  {"RayTMin", Float, {}, useRayQuery(Op::RayQueryGetRayTMinKHR), kAny, On::RayQuery},
  {"RayFlags", UInt, {}, useBuiltIn(spv::BuiltIn::IncomingRayFlagsKHR)},
  {"RayFlags", UInt, {}, useRayQuery(Op::RayQueryGetRayFlagsKHR), kAny, On::RayQuery},
  {"TraceRayInline", Void, {AccelerationStructure, UInt, UInt, RayDesc}, Kind::RayQueryInitialize, kAny, On::RayQuery},
  {"Proceed", Bool, {}, useRayQuery(Op::RayQueryProceedKHR), kAny, On::RayQuery},
  {"Abort", Void, {}, useRayQuery(Op::RayQueryTerminateKHR), kAny, On::RayQuery},
  {"CommitNonOpaqueTriangleHit", Void, {}, useRayQuery(Op::RayQueryConfirmIntersectionKHR), kAny, On::RayQuery},
  {"CommitProceduralPrimitiveHit", Void, {Float}, useRayQuery(Op::RayQueryGenerateIntersectionKHR), kAny, On::RayQuery},
  {"CandidateType", UInt, {}, useRayQuery(Op::RayQueryGetIntersectionTypeKHR, Intersection::Candidate), kAny, On::RayQuery},
  {"CommittedStatus", UInt, {}, useRayQuery(Op::RayQueryGetIntersectionTypeKHR, Intersection::Committed), kAny, On::RayQuery},
  {"CandidateTriangleRayT", Float, {}, useRayQuery(Op::RayQueryGetIntersectionTKHR, Intersection::Candidate), kAny, On::RayQuery},
  {"CommittedRayT", Float, {}, useRayQuery(Op::RayQueryGetIntersectionTKHR, Intersection::Committed), kAny, On::RayQuery},
  {"CandidateProceduralPrimitiveNonOpaque", Bool, {}, useRayQuery(Op::RayQueryGetIntersectionCandidateAABBOpaqueKHR), kAny, On::RayQuery},
  HLSPV_HIT("GeometryIndex", UInt, GeometryIndex),
  HLSPV_HIT("InstanceContributionToHitGroupIndex", UInt, InstanceShaderBindingTableRecordOffset),
  HLSPV_HIT("InstanceID", UInt, InstanceCustomIndex),
  HLSPV_HIT("InstanceIndex", UInt, InstanceId),
  HLSPV_HIT("ObjectRayDirection", Float3, ObjectRayDirection),
  HLSPV_HIT("ObjectRayOrigin", Float3, ObjectRayOrigin),
  HLSPV_HIT("ObjectToWorld3x4", Float3x4, ObjectToWorld),
  HLSPV_HIT("ObjectToWorld4x3", Float4x3, ObjectToWorld),
  HLSPV_HIT("PrimitiveIndex", UInt, PrimitiveIndex),
  HLSPV_HIT("TriangleBarycentrics", Float2, Barycentrics),
  HLSPV_HIT("TriangleFrontFace", Bool, FrontFace),
  HLSPV_HIT("TriangleObjectPositions", TrianglePositions, TriangleVertexPositions),
  HLSPV_HIT("WorldToObject3x4", Float3x4, WorldToObject),
  HLSPV_HIT("WorldToObject4x3", Float4x3, WorldToObject),
  {"TriangleObjectPositions", TrianglePositions, {}, Kind::TrianglePositions},
  {"ClusterID", UInt, {}, Kind::Unsupported},
  {"CandidateClusterID", UInt, {}, Kind::Unsupported, kAny, On::RayQuery},
  {"CommittedClusterID", UInt, {}, Kind::Unsupported, kAny, On::RayQuery},

  // Shader execution reordering. The first parameter of a method that is not static is its object.
  {"dx::MaybeReorderThread", Void, {HitObject}, Kind::HitObjectReorder},
  {"dx::MaybeReorderThread", Void, {UInt, UInt}, {Kind::Plain, Op::ReorderThreadWithHintEXT}},
  {"dx::MaybeReorderThread", Void, {HitObject, UInt, UInt}, Kind::HitObjectReorder},
  {"dx::HitObject::MakeNop", NewHitObject, {}, Kind::HitObjectMakeNop},
  {"dx::HitObject::MakeMiss", NewHitObject, {UInt, UInt, RayDesc}, Kind::HitObjectMakeMiss},
  {"dx::HitObject::FromRayQuery", NewHitObject, {Query}, Kind::HitObjectFromRayQuery},
  {"dx::HitObject::FromRayQuery", NewHitObject, {Query, UInt, Record}, Kind::HitObjectFromRayQuery},
  {"dx::HitObject::TraceRay", NewHitObject, {AccelerationStructure, UInt, UInt, UInt, UInt, UInt, RayDesc, Payload}, Kind::HitObjectTraceRay},
  {"dx::HitObject::Invoke", Void, {HitObject, Payload}, Kind::HitObjectInvoke},
  HLSPV_HIT_PROPERTY("IsHit", Bool, IsHit, All),
  HLSPV_HIT_PROPERTY("IsMiss", Bool, IsMiss, All),
  HLSPV_HIT_PROPERTY("IsNop", Bool, IsEmpty, All),
  HLSPV_HIT_PROPERTY("GetRayFlags", UInt, GetRayFlags, HitOrMiss),
  HLSPV_HIT_PROPERTY("GetRayTMin", Float, GetRayTMin, HitOrMiss),
  HLSPV_HIT_PROPERTY("GetRayTCurrent", Float, GetRayTMax, HitOrMiss),
  HLSPV_HIT_PROPERTY("GetWorldRayOrigin", Float3, GetWorldRayOrigin, HitOrMiss),
  HLSPV_HIT_PROPERTY("GetWorldRayDirection", Float3, GetWorldRayDirection, HitOrMiss),
  HLSPV_HIT_PROPERTY("GetObjectToWorld3x4", Float3x4, GetObjectToWorld, Hit),
  HLSPV_HIT_PROPERTY("GetObjectToWorld4x3", Float4x3, GetObjectToWorld, Hit),
  HLSPV_HIT_PROPERTY("GetWorldToObject3x4", Float3x4, GetWorldToObject, Hit),
  HLSPV_HIT_PROPERTY("GetWorldToObject4x3", Float4x3, GetWorldToObject, Hit),
  HLSPV_HIT_PROPERTY("GetGeometryIndex", UInt, GetGeometryIndex, Hit),
  HLSPV_HIT_PROPERTY("GetInstanceIndex", UInt, GetInstanceId, Hit),
  HLSPV_HIT_PROPERTY("GetInstanceID", UInt, GetInstanceCustomIndex, Hit),
  HLSPV_HIT_PROPERTY("GetPrimitiveIndex", UInt, GetPrimitiveIndex, Hit),
  HLSPV_HIT_PROPERTY("GetHitKind", UInt, GetHitKind, Hit),
  HLSPV_HIT_PROPERTY("TriangleObjectPositions", TrianglePositions, GetIntersectionTriangleVertexPositions, All),
  {"dx::HitObject::GetObjectRayOrigin", Float3, {HitObject}, {Kind::HitObjectObjectRay, Op::HitObjectGetObjectRayOriginEXT, Op::HitObjectGetWorldRayOriginEXT}},
  {"dx::HitObject::GetObjectRayDirection", Float3, {HitObject}, {Kind::HitObjectObjectRay, Op::HitObjectGetObjectRayDirectionEXT, Op::HitObjectGetWorldRayDirectionEXT}},
  {"dx::HitObject::GetAttributes", Void, {HitObject, OutRecord}, Kind::HitObjectAttributes},
  {"dx::HitObject::GetShaderTableIndex", UInt, {HitObject}, Kind::HitObjectGetTableIndex},
  {"dx::HitObject::SetShaderTableIndex", Void, {InOutHitObject, UInt}, Kind::HitObjectSetTableIndex},
  {"dx::HitObject::LoadLocalRootTableConstant", UInt, {HitObject, UInt}, Kind::HitObjectLoadConstant},
  {"dx::HitObject::GetClusterID", UInt, {HitObject}, Kind::Unsupported},

  // Debugging.
  {"DebugBreak", Void, {}, {Kind::Plain, Op::DebugBreak}},
  {"dx::IsDebuggingEnabled", Bool, {}, Kind::Unsupported},
  {"abort", Void, {}, Kind::Unsupported},
  {"printf", Void, {String, Rest}, Kind::Printf},
  {"source_mark", Void, {}, Kind::NoOp},

  // The vk namespace.
  {"vk::ReadClock", UInt64, {Constant}, Kind::ReadClock},
  {"vk::RawBufferLoad", Template, {UInt64, Optional, Constant}, Kind::LoadRaw},
  {"vk::RawBufferStore", Void, {UInt64, Template, Optional, Constant}, Kind::StoreRaw},
  {"vk::ext_execution_mode", Void, {Constant, Rest}, {Kind::ExecutionMode, 0}},
  {"vk::ext_execution_mode_id", Void, {Constant, Rest}, {Kind::ExecutionMode, 1}},
  {"vk::static_pointer_cast", Template, {Pointer}, Kind::StaticPointerCast},
  {"vk::reinterpret_pointer_cast", Template, {Pointer}, Kind::PointerCast},
  {"Get", Element, {}, Kind::Dereference, kAny, On::Pointer},
};
// clang-format on

constexpr StaticHashIndex kNameIndex(kIntrinsicInfos);
static_assert(std::ranges::all_of(kIntrinsicInfos,
                                  [](const IntrinsicInfo& info) {
                                    const std::span<const IntrinsicInfo> found =
                                        kNameIndex.findAll(info.name);
                                    return found.data() <= &info && &info < found.data() + found.size();
                                  }),
              "rows that share a name must be adjacent");

}  // namespace

std::span<const IntrinsicInfo> findIntrinsics(std::string_view name) {
  return kNameIndex.findAll(name);
}

std::span<const IntrinsicInfo> getAllIntrinsics() {
  return kIntrinsicInfos;
}

const IntrinsicInfo& getIntrinsicInfo(IntrinsicId id) {
  return kIntrinsicInfos[toIndex(id)];
}

IntrinsicId getIntrinsicId(const IntrinsicInfo& info) {
  return static_cast<IntrinsicId>(&info - kIntrinsicInfos);
}

}  // namespace hlspv::intrinsics
