#include "optimize/expand.h"

#include <spirv/unified1/GLSL.std.450.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

#include "ast/constant_fold.h"
#include "ir/constant_fold.h"
#include "optimize/rewriter.h"

namespace hlspv::ir {
namespace {

constexpr uint32_t kQuadLaneCount = 4;

// The operands of a gather that has four offsets, and so no other image operand.
constexpr size_t kGatherMaskIndex = 3;
constexpr size_t kGatherOffsetsIndex = 4;
constexpr uint32_t kGatherTexelCount = 4;

struct ClampInstructions {
  GLSLstd450 clamp;
  GLSLstd450 max;
  GLSLstd450 min;
  Op lessOrEqual;
};
constexpr ClampInstructions kClampInstructions[] = {
    {GLSLstd450FClamp, GLSLstd450FMax, GLSLstd450FMin, Op::FOrdLessThanEqual},
    {GLSLstd450NClamp, GLSLstd450NMax, GLSLstd450NMin, Op::FOrdLessThanEqual},
    {GLSLstd450SClamp, GLSLstd450SMax, GLSLstd450SMin, Op::SLessThanEqual},
    {GLSLstd450UClamp, GLSLstd450UMax, GLSLstd450UMin, Op::ULessThanEqual},
};

const ClampInstructions* findClampInstructions(uint32_t number) {
  const auto* found =
      std::ranges::find(kClampInstructions, static_cast<GLSLstd450>(number), &ClampInstructions::clamp);
  return found == std::end(kClampInstructions) ? nullptr : found;
}

// Whether `comparison` holds for every component of two constants.
bool isAlwaysTrue(Module& module, Op comparison, Value left, Value right) {
  if (!left.isConstant() || !right.isConstant()) return false;
  const TypeId type = replaceScalar(module.constants.getType(left), Scalar::Bool);
  return foldConstant(module, comparison, type, Values{left, right}) == module.constants.getNumber(type, 1);
}

// The exponent of a Pow that DXC's DirectX output computes by multiplying. That is 2, and for HLSL 2016 any
// integer for which FXC's products are no more instructions than its logarithm and exponential.
std::optional<int> getMultipliedExponent(const Options& options, Module& module, Value exponent) {
  if (!exponent.isConstant()) return std::nullopt;
  ConstantPool& constants = module.constants;
  const TypeId type = constants.getType(exponent);
  const Type shape = module.unit.types[type];
  const Constant first =
      constants[shape.kind == TypeKind::Scalar ? exponent : constants.getElement(exponent, 0)];
  if (first.kind != ConstantKind::Scalar || exponent != constants.getNumber(type, first.bits))
    return std::nullopt;
  const double number = toDouble(shape.scalar, first.bits);
  if (number == 2) return 2;
  constexpr double kMaxMagnitude = 512;  // Nine squarings, the limit for four components.
  if (options.language.version > 2016 || number != std::trunc(number) || std::abs(number) > kMaxMagnitude)
    return std::nullopt;
  const auto magnitude = static_cast<uint32_t>(std::abs(number));
  const int productCount = std::bit_width(magnitude) + std::popcount(magnitude) - 2;
  const int maxProductCount = (number < 0 ? 1 : 2) * shape.columns + 1;
  return productCount <= maxProductCount ? std::optional(static_cast<int>(number)) : std::nullopt;
}

bool needsExpansion(const Options& options, Module& module, const Function& function, const Inst& inst) {
  const std::span<const Value> operands = function.getOperands(inst);
  switch (inst.op) {
    case Op::SRem: return true;
    case Op::Select: {
      const ObjectType* object = module.unit.types.getObject(inst.type);
      return object != nullptr && object->kind == ObjectKind::SpirvType;
    }
    case Op::GroupNonUniformQuadBroadcast:
      return !operands[2].isConstant() || module.constants[operands[2]].kind != ConstantKind::Scalar ||
             module.constants[operands[2]].bits >= kQuadLaneCount;
    case Op::ImageGather:
    case Op::ImageDrefGather:
    case Op::ImageSparseGather:
    case Op::ImageSparseDrefGather:
      return operands.size() > kGatherOffsetsIndex &&
             operands[kGatherMaskIndex] == Value::fromLiteral(spv::ImageOperandsMask::ConstOffsets);
    case Op::GlslExtInst: break;
    default: return false;
  }
  const uint32_t number = operands[0].getIndex();
  if (number == GLSLstd450Pow) return getMultipliedExponent(options, module, operands[2]).has_value();
  if (number == GLSLstd450SmoothStep)
    return !isAlwaysTrue(module, Op::FOrdLessThan, operands[1], operands[2]);
  const ClampInstructions* clamp = findClampInstructions(number);
  return clamp != nullptr && !isAlwaysTrue(module, clamp->lessOrEqual, operands[2], operands[3]);
}

class InstructionExpander {
 public:
  InstructionExpander(const Options& options, Module& module, const Function& input)
      : options_(options),
        module_(module),
        types_(module.unit.types),
        constants_(module.constants),
        input_(input),
        rewriter_(input) {}

  Function run() {
    return rewriter_.run([&](uint32_t position) {
      inst_ = input_.insts[position];
      return needsExpansion(options_, module_, input_, inst_)
                 ? expandInstruction(rewriter_.mapOperands(position))
                 : rewriter_.copyInstruction(position);
    });
  }

 private:
  Value expandInstruction(const Values& operands) {
    if (inst_.op == Op::Select) return expandSelect(operands[0], operands[1], operands[2]);
    if (inst_.op == Op::SRem) return expandRemainder(operands[0], operands[1]);
    if (inst_.op == Op::GroupNonUniformQuadBroadcast)
      return expandQuadBroadcast(operands[0], operands[1], operands[2]);
    if (inst_.op != Op::GlslExtInst) return expandGather(operands);
    const uint32_t number = operands[0].getIndex();
    if (number == GLSLstd450Pow)
      return expandPower(operands[1], *getMultipliedExponent(options_, module_, operands[2]));
    if (number == GLSLstd450SmoothStep) return expandSmoothStep(operands[1], operands[2], operands[3]);
    const ClampInstructions& clamp = *findClampInstructions(number);
    return addGlsl(clamp.min, {addGlsl(clamp.max, {operands[1], operands[2]}), operands[3]});
  }

  TypeId getType(Value value) const { return module_.getType(rewriter_.getOutput(), value); }
  Value getFloat(double number) {
    return constants_.getNumber(inst_.type, fromDouble(types_[inst_.type].scalar, number));
  }

  // These two emit instructions with the type and precision of the one that is being expanded.
  Value addBinary(Op op, Value left, Value right) {
    if (const Value folded = foldConstant(module_, op, inst_.type, Values{left, right})) return folded;
    return rewriter_.add(op, inst_.type, {left, right}, inst_.flags);
  }
  Value addGlsl(GLSLstd450 number, std::initializer_list<Value> arguments) {
    Values operands{Value::fromLiteral(number)};
    operands.append(std::span(arguments));
    return rewriter_.add(Op::GlslExtInst, inst_.type, operands, inst_.flags);
  }

  Value extractChild(Value composite, uint32_t index) {
    if (composite.isConstant()) return constants_.getElement(composite, index);
    const Function& output = rewriter_.getOutput();
    const TypeId type = output[composite].type;
    if (output[composite].op == Op::CompositeConstruct &&
        output[composite].operandCount == types_.getChildCount(type))
      return output.getOperands(output[composite])[index];
    return rewriter_.add(Op::CompositeExtract, types_.getValueType(types_.getChildType(type, index)),
                         {composite, Value::fromLiteral(index)});
  }

  Value expandSelect(Value condition, Value whenTrue, Value whenFalse) {
    const Value branch = rewriter_.addVoid(Op::If, {condition, Value::fromLiteral(ControlHint::None)});
    rewriter_.addVoid(Op::Exit, {branch, Value::fromLiteral(0U)});
    rewriter_.addVoid(Op::Else);
    rewriter_.addVoid(Op::Exit, {branch, Value::fromLiteral(1U)});
    rewriter_.addVoid(Op::End);
    return rewriter_.add(Op::Result, inst_.type, {whenTrue, whenFalse}, inst_.flags);
  }

  Value expandRemainder(Value dividend, Value divisor) {
    const Value quotient = addBinary(Op::SDiv, dividend, divisor);
    return addBinary(Op::ISub, dividend, addBinary(Op::IMul, divisor, quotient));
  }

  Value expandPower(Value base, int exponent) {
    if (exponent == 0) return getFloat(1);
    Value product;
    for (auto bits = static_cast<uint32_t>(std::abs(exponent)); bits != 0; bits >>= 1) {
      if ((bits & 1) != 0) product = product ? addBinary(Op::FMul, product, base) : base;
      if (bits > 1) base = addBinary(Op::FMul, base, base);
    }
    return exponent < 0 ? addBinary(Op::FDiv, getFloat(1), product) : product;
  }

  Value expandSmoothStep(Value start, Value end, Value x) {
    const Value distance = addBinary(Op::FSub, x, start);
    const Value ratio = addBinary(Op::FDiv, distance, addBinary(Op::FSub, end, start));
    // Equal edges can produce 0 / 0, which Direct3D saturates to 0.
    const Value t = addGlsl(GLSLstd450NClamp, {ratio, getFloat(0), getFloat(1)});
    const Value factor = addBinary(Op::FSub, getFloat(3), addBinary(Op::FMul, t, getFloat(2)));
    return addBinary(Op::FMul, t, addBinary(Op::FMul, t, factor));
  }

  // A shuffle would be shorter, but Vulkan keeps helper lanes active only for quad operations.
  Value expandQuadBroadcast(Value scope, Value value, Value index) {
    const auto broadcast = [&](uint32_t lane) {
      return rewriter_.add(inst_.op, inst_.type, {scope, value, constants_.getUInt(lane)}, inst_.flags);
    };
    if (index.isConstant()) return broadcast(static_cast<uint32_t>(constants_[index].bits % kQuadLaneCount));
    Value result = broadcast(0);
    for (uint32_t lane = 1; lane < kQuadLaneCount; ++lane) {
      const Value laneValue = broadcast(lane);
      const Value isLane =
          rewriter_.add(Op::IEqual, kBoolType, {index, constants_.getNumber(getType(index), lane)});
      result = rewriter_.add(Op::Select, inst_.type, {isLane, laneValue, result}, inst_.flags);
    }
    return result;
  }

  // Direct3D takes component i from corner i of the footprint at offset i, and ConstOffsets always takes the
  // upper left texel, so the corner is added to each offset. Returns null if an offset is not constant,
  // or if the sum would cross a maxTexelGatherOffset that the offset itself is within.
  Value addFootprintCorners(Value offsets) {
    constexpr int64_t kCorners[kGatherTexelCount][2] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    constexpr int64_t kVulkanMaxOffset = 7;
    constexpr int64_t kDirect3DMaxOffset = 31;
    if (!offsets.isConstant()) return {};
    Values sums;
    for (uint32_t texel = 0; texel < kGatherTexelCount; ++texel) {
      const Value offset = constants_.getElement(offsets, texel);
      Values components;
      for (uint32_t axis = 0; axis < 2; ++axis) {
        const Constant component = constants_[constants_.getElement(offset, axis)];
        const int64_t sum = toInteger(Scalar::Int, component.bits) + kCorners[texel][axis];
        if (kCorners[texel][axis] != 0 && (sum == kVulkanMaxOffset + 1 || sum > kDirect3DMaxOffset))
          return {};
        components.push_back(
            constants_.getNumber(component.type, wrapInteger(Scalar::Int, static_cast<uint64_t>(sum))));
      }
      sums.push_back(constants_.getComposite(constants_.getType(offset), components));
    }
    return constants_.getComposite(constants_.getType(offsets), sums);
  }

  Value expandGather(Values operands) {
    const auto gather = [&](spv::ImageOperandsMask mask, Value offset) {
      operands[kGatherMaskIndex] = Value::fromLiteral(mask);
      operands[kGatherOffsetsIndex] = offset;
      return rewriter_.add(inst_.op, inst_.type, operands, inst_.flags);
    };
    const Value array = operands[kGatherOffsetsIndex];
    Values offsets;
    for (uint32_t texel = 0; texel < kGatherTexelCount; ++texel)
      offsets.push_back(extractChild(array, texel));
    if (std::ranges::count(offsets, offsets[0]) == kGatherTexelCount)
      return gather(spv::ImageOperandsMask::Offset, offsets[0]);
    if (const Value sums = addFootprintCorners(array))
      return gather(spv::ImageOperandsMask::ConstOffsets, sums);

    const bool isSparse = inst_.op == Op::ImageSparseGather || inst_.op == Op::ImageSparseDrefGather;
    const TypeId texelsType = isSparse ? types_.getValueType(types_.getChildType(inst_.type, 1)) : inst_.type;
    Values components;
    Value status;
    for (uint32_t texel = 0; texel < kGatherTexelCount; ++texel) {
      const Value result = gather(spv::ImageOperandsMask::Offset, offsets[texel]);
      components.push_back(extractChild(isSparse ? extractChild(result, 1) : result, texel));
      if (isSparse) status = combineResidency(status, extractChild(result, 0));
    }
    const Value texels = rewriter_.add(Op::CompositeConstruct, texelsType, components);
    return isSparse ? rewriter_.add(Op::CompositeConstruct, inst_.type, {status, texels}) : texels;
  }

  // A residency code is opaque, so this keeps the first that reports a missing texel.
  Value combineResidency(Value earlier, Value later) {
    if (!earlier) return later;
    const Value isResident = rewriter_.add(Op::ImageSparseTexelsResident, kBoolType, {earlier});
    return rewriter_.add(Op::Select, getType(later), {isResident, later, earlier});
  }

  const Options& options_;
  Module& module_;
  const TypeTable& types_;
  ConstantPool& constants_;
  const Function& input_;
  FunctionRewriter rewriter_;
  Inst inst_;  // The input instruction that is being rewritten.
};

}  // namespace

void expandUndefinedInstructions(const Options& options, Module& module) {
  for (Function& function : module.functions) {
    const auto isExpanded = [&](const Inst& inst) { return needsExpansion(options, module, function, inst); };
    if (std::ranges::any_of(function.insts, isExpanded))
      function = InstructionExpander(options, module, function).run();
  }
}

}  // namespace hlspv::ir
