// Process*TessFactors: clamps and rounds raw factors for the hull shader's partitioning, and derives the
// inside factors from the edge factors.

#include "lower/diagnostic_kinds.h"
#include "lower/intrinsics/intrinsic_call.h"

namespace hlspv::lowering {
namespace {

using intrinsics::TessReduction;

class Partitioning {
 public:
  Partitioning(ValueBuilder& builder, std::string_view name) : builder_(builder), name_(name) {}

  bool isOdd() const { return hasName("fractional_odd"); }

  Value clampFactors(Value factors) {
    return clampFactors(factors, hasName("fractional_even") ? 2 : 1, isOdd() ? 63 : 64);
  }
  Value clampFactors(Value factors, double minimum, double maximum) {
    const TypeId type = builder_.getType(factors);
    return builder_.emitGlsl(
        GLSLstd450NClamp, type,
        {factors, builder_.getFloatConstant(type, minimum), builder_.getFloatConstant(type, maximum)});
  }

  Value roundUp(Value factors) {
    const TypeId type = builder_.getType(factors);
    if (hasName("integer")) return builder_.emitGlsl(GLSLstd450Ceil, type, {factors});
    if (!hasName("pow2")) return factors;
    // Any bit of the mantissa carries into the exponent.
    constexpr int64_t kMantissa = 0x007FFFFF;
    const Value raised =
        builder_.emitBinary(BinaryOp::Add, builder_.emitBitcast(factors, Scalar::UInt), kMantissa);
    return builder_.emitBitcast(builder_.emitBinary(BinaryOp::BitAnd, raised, ~kMantissa), Scalar::Float);
  }

 private:
  bool hasName(std::string_view name) const { return equalsIgnoringCase(name_, name); }

  ValueBuilder& builder_;
  std::string_view name_;
};

// A function is lowered once for all entry points, so returns null unless their [partitioning] attributes
// match.
const Attribute* findPartitioning(const ModuleLowerer& moduleLowerer) {
  const Attribute* found = nullptr;
  for (const EntryPoint& entry : moduleLowerer.shaderInterface.entryPoints) {
    const Attribute* attribute =
        moduleLowerer.unit.functions[entry.source].annotations->find(AttributeKind::Partitioning);
    if (attribute == nullptr) continue;
    if (found != nullptr && found->getString(0) != attribute->getString(0)) return nullptr;
    found = attribute;
  }
  return found;
}

Value reduceEdgeFactors(ValueBuilder& builder, TessReduction reduction, Value edges) {
  const uint32_t count = builder.getShape(edges).columns;
  if (reduction == TessReduction::Average) {
    return builder.emitScale(builder.emitReduction(BinaryOp::Add, edges),
                             builder.getFloatConstant(kFloatType, 1.0 / count));
  }
  const GLSLstd450 instruction = reduction == TessReduction::Maximum ? GLSLstd450NMax : GLSLstd450NMin;
  Value result = builder.extractElement(edges, 0);
  for (uint32_t i = 1; i < count; ++i)
    result = builder.emitGlsl(instruction, kFloatType, {result, builder.extractElement(edges, i)});
  return result;
}

// Returns one factor for all `edges` or, if the call has two scales, one for each pair of opposite edges.
Value computeInsideFactors(IntrinsicCall& call, Value edges) {
  ValueBuilder& builder = call.builder;
  const auto reduction = call.lowering.getCode<TessReduction>();
  if (call.getParameterType(1) == ParameterType::Float) return reduceEdgeFactors(builder, reduction, edges);
  constexpr uint8_t kHorizontal[] = {1, 3};
  constexpr uint8_t kVertical[] = {0, 2};
  return builder.emitComposite(
      builder.getType(call[1]),
      {reduceEdgeFactors(builder, reduction, builder.emitSwizzle(edges, kHorizontal)),
       reduceEdgeFactors(builder, reduction, builder.emitSwizzle(edges, kVertical))});
}

}  // namespace

Value lowerTessFactors(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const Attribute* attribute = findPartitioning(call.function.moduleLowerer);
  if (attribute == nullptr) return call.reportError(kNeedsHullShader, call.info.name);
  Partitioning partitioning(builder, call.function.moduleLowerer.context.names[attribute->getString(0)]);
  if (call.lowering.kind == LoweringKind::IsolineTessFactors) {
    for (size_t i = 0; i < 2; ++i)
      call.storeOutput(i + 2, partitioning.roundUp(partitioning.clampFactors(call[i])));
    return {};
  }
  const Value edges = partitioning.clampFactors(call[0]);
  const Value unscaled = computeInsideFactors(call, edges);
  Value inside = partitioning.clampFactors(
      builder.emitBinary(BinaryOp::Multiply, unscaled, partitioning.clampFactors(call[1], 0, 1)));
  if (partitioning.isOdd()) {
    // Below 3, odd partitioning has no inner ring, so scaling alone must not reduce a factor below 3.
    const Value lowerBound = partitioning.clampFactors(unscaled, 1, 3);
    inside = builder.emitGlsl(GLSLstd450NMax, builder.getType(inside), {inside, lowerBound});
  }
  call.storeOutput(2, partitioning.roundUp(edges));
  call.storeOutput(3, partitioning.roundUp(inside));
  call.storeOutput(4, inside);
  return {};
}

}  // namespace hlspv::lowering
