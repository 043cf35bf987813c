#include "optimize/gradients.h"

#include <spirv/unified1/GLSL.std.450.h>

#include <algorithm>
#include <utility>

namespace hlspv::ir {

bool isImplicitLodSample(Op op) {
  return op == Op::ImageSampleImplicitLod || op == Op::ImageSampleDrefImplicitLod ||
         op == Op::ImageSparseSampleImplicitLod || op == Op::ImageSparseSampleDrefImplicitLod;
}

void convertToExplicitGradients(FunctionRewriter& rewriter, const ObjectType& texture, TypeId coordinateType,
                                Operation& sample) {
  constexpr auto kBias = std::to_underlying(spv::ImageOperandsMask::Bias);
  constexpr auto kGrad = std::to_underlying(spv::ImageOperandsMask::Grad);

  const std::span<const Value> operands = sample.operands;
  const auto requiredCount =
      static_cast<size_t>(std::ranges::find_if(operands, &Value::isLiteral) - operands.begin());
  const uint32_t mask = requiredCount < operands.size() ? operands[requiredCount].getIndex() : 0;
  std::span<const Value> optional = operands.subspan(std::min(requiredCount + 1, operands.size()));

  // The array layer has no gradient.
  const uint32_t dimensions = texture.getDimensionCount();
  const TypeId type = dimensions == 1 ? kFloatType : getVectorType(Scalar::Float, dimensions);
  Value position = operands[1];
  if (coordinateType != type) {
    Values shuffle{position};
    if (dimensions > 1) shuffle.push_back(position);
    for (uint32_t i = 0; i < dimensions; ++i) shuffle.push_back(Value::fromLiteral(i));
    position = rewriter.add(dimensions > 1 ? Op::VectorShuffle : Op::CompositeExtract, type, shuffle);
  }
  // The level of detail is the base-2 logarithm of the gradients' length, so a bias scales them.
  Value scale;
  if ((mask & kBias) != 0) {
    scale = rewriter.add(Op::GlslExtInst, kFloatType, {Value::fromLiteral(GLSLstd450Exp2), optional[0]});
    optional = optional.subspan(1);
  }

  Values converted(operands.first(requiredCount));
  converted.push_back(Value::fromLiteral((mask & ~kBias) | kGrad));
  for (const Op derivative : {Op::DPdx, Op::DPdy}) {
    const Value gradient = rewriter.add(derivative, type, {position});
    converted.push_back(
        scale ? rewriter.add(dimensions > 1 ? Op::VectorTimesScalar : Op::FMul, type, {gradient, scale})
              : gradient);
  }
  converted.append(optional);
  // Each explicit-LOD opcode follows its implicit-LOD one.
  sample = {static_cast<Op>(std::to_underlying(sample.op) + 1), converted};
}

}  // namespace hlspv::ir
