// Wave and quad operations. A wave is a Vulkan subgroup.

#include <algorithm>

#include "lower/intrinsics/intrinsic_call.h"

namespace hlspv::lowering {
namespace {

using enum BinaryOp;

constexpr TypeId kBallotType = getVectorType(Scalar::UInt, 4);
constexpr int64_t kMaxWaveSize = 128;

Value emitSubgroupOp(ValueBuilder& builder, Op op, TypeId type, Values operands) {
  return builder.mapRows(type, operands, [&](TypeId row, Values parts) {
    ValueList allOperands{builder.getUInt(static_cast<uint32_t>(spv::Scope::Subgroup))};
    allOperands.append(parts);
    return builder.emit(op, row, allOperands);
  });
}

Value emitBallot(ValueBuilder& builder, Value condition) {
  return emitSubgroupOp(builder, Op::GroupNonUniformBallot, kBallotType, {condition});
}

Value emitScan(IntrinsicCall& call, Value operand) {
  const Op op = call.lowering.getCodeForScalar<Op>(call.builder.getScalar(operand));
  return emitSubgroupOp(call.builder, op, call.type, {Value::fromLiteral(call.lowering.codes[3]), operand});
}

Value emitBallotBitCount(IntrinsicCall& call, Value mask) {
  return emitSubgroupOp(call.builder, Op::GroupNonUniformBallotBitCount, kUIntType,
                        {Value::fromLiteral(call.lowering.codes[3]), mask});
}

Value emitQuadSwap(ValueBuilder& builder, Value operand, uint32_t direction) {
  return emitSubgroupOp(builder, Op::GroupNonUniformQuadSwap, builder.getType(operand),
                        {operand, builder.getUInt(direction)});
}

Value lowerQuadVote(IntrinsicCall& call) {
  Value vote = call[0];
  for (const uint32_t direction : {0U, 1U}) {
    vote = call.builder.emitBinary(call.lowering.getCode<BinaryOp>(), vote,
                                   emitQuadSwap(call.builder, vote, direction));
  }
  return vote;
}

bool mayHaveHelperLanes(const ShaderInterface& shaderInterface) {
  return !shaderInterface.exports.empty() ||
         std::ranges::contains(shaderInterface.entryPoints, Stage::Pixel, &EntryPoint::stage);
}

// Runs `compute(isMember)` once for each partition of the lanes by `key`, and returns to each lane the result
// for its partition. Only NVIDIA has instructions for this. All remaining lanes run `compute`, outside any
// branch, so that the result does not depend on reconvergence.
//
// A helper lane may be inactive for the broadcast, and then never matches. Each iteration retires at least
// one of the other lanes, so the size of the largest wave is a limit that only helper lanes reach.
template <typename Compute>
Value forEachPartition(IntrinsicCall& call, Value key, const Compute& compute) {
  ValueBuilder& builder = call.builder;
  const Value result = builder.createTemporary(call.type);
  const Value counter = mayHaveHelperLanes(call.function.moduleLowerer.shaderInterface)
                            ? builder.createTemporary(kUIntType)
                            : Value();
  if (counter) builder.emitStore(counter, builder.getUInt(0));
  const Value loop = builder.emitVoid(Op::Loop, {Value::fromLiteral(ControlHint::None)});
  const Value first = emitSubgroupOp(builder, Op::GroupNonUniformBroadcastFirst, builder.getType(key), {key});
  const Value isMember = builder.emitReduction(LogicalAnd, builder.emitBinary(Equal, key, first));
  builder.emitStore(result, compute(isMember));
  Value isFinished = isMember;
  if (counter) {
    const Value iterationCount = builder.emitBinary(Add, builder.emitLoad(counter), 1);
    builder.emitStore(counter, iterationCount);
    isFinished =
        builder.emitBinary(LogicalOr, isMember, builder.emitBinary(Equal, iterationCount, kMaxWaveSize));
  }
  builder.beginIf(isFinished);
  builder.emitVoid(Op::Exit, {loop});
  builder.endRegion();
  builder.emitVoid(Op::Continuing);
  builder.endRegion();
  return builder.emitLoad(result);
}

Value lowerWaveMatch(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  // Bits are compared, since a NaN would match nothing and never leave the loop.
  const Value key =
      builder.emitBitcast(call[0], getIntegerScalar(getBitWidth(builder.getScalar(call[0])), false));
  return forEachPartition(call, key, [&](Value isMember) { return emitBallot(builder, isMember); });
}

// Clears the bits of inactive lanes in `mask`, which HLSL ignores.
Value maskInactiveLanes(ValueBuilder& builder, Value mask) {
  return builder.emitBinary(BitAnd, mask, emitBallot(builder, builder.constants.getBool(true)));
}

Value lowerPartitionScan(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const Op op = call.lowering.getCode<Op>(2);
  int64_t identity = op == Op::GroupNonUniformIMul ? 1 : 0;
  if (op == Op::GroupNonUniformBitwiseAnd) identity = -1;
  return forEachPartition(call, maskInactiveLanes(builder, call[1]), [&](Value isMember) {
    return emitScan(call, builder.emitSelect(isMember, call[0], builder.getIntConstant(call.type, identity)));
  });
}

}  // namespace

Value lowerWave(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  switch (call.lowering.kind) {
    case LoweringKind::Wave:
      return emitSubgroupOp(builder, call.lowering.getCode<Op>(), call.type, call.getValues());
    case LoweringKind::WaveBuiltIn: return call.loadBuiltIn(call.lowering.getCode<spv::BuiltIn>(), call.type);
    case LoweringKind::WaveScan: return emitScan(call, call[0]);
    case LoweringKind::WaveAllEqual:
      return builder.mapComponents(call.type, call.getValues(), [&](TypeId type, Values scalar) {
        return emitSubgroupOp(builder, Op::GroupNonUniformAllEqual, type, scalar);
      });
    case LoweringKind::WaveCountBits: return emitBallotBitCount(call, emitBallot(builder, call[0]));
    case LoweringKind::WaveReadLane:
      return emitSubgroupOp(builder, Op::GroupNonUniformShuffle, call.type, call.getValues());
    case LoweringKind::WaveMatch: return lowerWaveMatch(call);
    case LoweringKind::WavePartitionScan: return lowerPartitionScan(call);
    case LoweringKind::WavePartitionCountBits:
      return emitBallotBitCount(call, builder.emitBinary(BitAnd, emitBallot(builder, call[0]), call[1]));
    case LoweringKind::QuadReadLane:
      return emitSubgroupOp(builder, Op::GroupNonUniformQuadBroadcast, call.type, call.getValues());
    case LoweringKind::QuadSwap: return emitQuadSwap(builder, call[0], call.lowering.getCode<uint32_t>());
    case LoweringKind::QuadVote: return lowerQuadVote(call);
    default: return call.reportUnhandledKind();
  }
}

}  // namespace hlspv::lowering
