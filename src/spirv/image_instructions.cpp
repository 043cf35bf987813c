// Instructions that take an image or a sampled image.

#include <algorithm>
#include <array>

#include "ast/constant_fold.h"
#include "spirv/diagnostic_kinds.h"
#include "spirv/function_writer.h"
#include "target/extra_enumerants.h"

namespace hlspv::spirv {
namespace {

using ir::Value;
using spv::Capability;
using Operand = spv::ImageOperandsShift;

// The optional operands of an image instruction, which SPIR-V orders by their bits in a mask.
class ImageOperands {
 public:
  // `operands` is empty, or the mask followed by its operands.
  explicit ImageOperands(std::span<const Value> operands) {
    if (operands.empty()) return;
    mask_ = operands[0].getIndex();
    size_t next = 1;
    for (uint32_t bit = 0; bit < values_.size(); ++bit) {
      if ((mask_ >> bit & 1) == 0) continue;
      values_[bit] = operands[next++];
      if (bit == toWord(Operand::Grad)) secondGradient_ = operands[next++];
    }
  }

  Value operator[](Operand operand) const { return values_[toWord(operand)]; }
  void add(Operand operand) { mask_ |= 1U << toWord(operand); }
  void set(Operand operand, Value value) {
    add(operand);
    values_[toWord(operand)] = value;
  }
  Value take(Operand operand) {
    mask_ &= ~(1U << toWord(operand));
    return std::exchange(values_[toWord(operand)], {});
  }

  void appendTo(SmallVector<Value>& operands) const {
    if (mask_ != 0) operands.push_back(Value::fromLiteral(mask_));
    for (uint32_t bit = 0; bit < values_.size(); ++bit) {
      if (values_[bit]) operands.push_back(values_[bit]);
      if (values_[bit] && bit == toWord(Operand::Grad)) operands.push_back(secondGradient_);
    }
  }

 private:
  uint32_t mask_ = 0;
  std::array<Value, toWord(Operand::MakeTexelVisible) + 1> values_;
  Value secondGradient_;
};

bool isGather(spv::Op op) {
  return op == spv::Op::OpImageGather || op == spv::Op::OpImageDrefGather ||
         op == spv::Op::OpImageSparseGather || op == spv::Op::OpImageSparseDrefGather;
}

void checkOffsetRange(CapabilityTracker& capabilities, ir::Module& module, Value offset) {
  constexpr int64_t kMinTexelOffset = -8;
  constexpr int64_t kMaxTexelOffset = 7;
  const TypeId type = module.constants.getType(offset);
  const uint32_t componentCount = module.unit.types.getChildCount(type);
  for (uint32_t index = 0; index < componentCount; ++index)
    checkOffsetRange(capabilities, module, module.constants.getElement(offset, index));
  if (module.constants[offset].kind != ir::ConstantKind::Scalar) return;
  const int64_t value = toInteger(module.unit.types[type].scalar, module.constants[offset].bits);
  if (value < kMinTexelOffset || value > kMaxTexelOffset) capabilities.report(kTexelOffsetRange, value);
}

void legalizeTexelOffsets(CapabilityTracker& capabilities, ir::Module& module, spv::Op op,
                          ImageOperands& imageOperands) {
  // OpUndef is not a valid constant offset, and an undefined offset may be treated as zero.
  const Value offset = imageOperands[Operand::Offset];
  if (offset.isConstant() && module.constants[offset].kind == ir::ConstantKind::Undefined)
    imageOperands.take(Operand::Offset);
  if (imageOperands[Operand::Offset].isConstant())
    imageOperands.set(Operand::ConstOffset, imageOperands.take(Operand::Offset));
  if (imageOperands[Operand::ConstOffset] && !isGather(op))
    checkOffsetRange(capabilities, module, imageOperands[Operand::ConstOffset]);
  const Value constOffsets = imageOperands[Operand::ConstOffsets];
  if ((imageOperands[Operand::Offset] && !isGather(op)) || (constOffsets && !constOffsets.isConstant())) {
    capabilities.report(kVariableOffset);
  }
  if (imageOperands[Operand::Offset] || constOffsets) capabilities.require(Capability::ImageGatherExtended);
}

// Without derivatives the level of detail is 0 plus any Bias. MinLod applies only if there is no Bias.
void convertToExplicitLod(ImageOperands& imageOperands, Value zero) {
  const Value bias = imageOperands.take(Operand::Bias);
  const Value clamp = imageOperands.take(Operand::MinLod);
  imageOperands.set(Operand::Lod, bias ? bias : clamp ? clamp : zero);
}

// With no format in the shader, the bound image view may have four channels.
uint32_t getMaxChannelCount(spv::ImageFormat format) {
  using enum spv::ImageFormat;
  constexpr spv::ImageFormat kOneChannel[] = {R32f, R16f, R16,   R8,    R16Snorm, R8Snorm, R32i,
                                              R16i, R8i,  R32ui, R16ui, R8ui,     R64ui,   R64i};
  constexpr spv::ImageFormat kTwoChannels[] = {Rg32f, Rg16f, Rg16, Rg8,    Rg16Snorm, Rg8Snorm,
                                               Rg32i, Rg16i, Rg8i, Rg32ui, Rg16ui,    Rg8ui};
  if (std::ranges::contains(kOneChannel, format)) return 1;
  return std::ranges::contains(kTwoChannels, format) ? 2 : 4;
}

}  // namespace

// Vulkan requires a component for each channel of `format`. Padding repeats the first component, as in DXIL.
Id FunctionWriter::padTexel(Value texel, spv::ImageFormat format) {
  const Type type = types_[getIrType(texel)];
  const Id id = getOperandWord(texel);
  if (getBitWidth(type.scalar) == 64 || type.columns >= getMaxChannelCount(format)) return id;
  const Id padded = declarations_.getValueType(getVectorType(type.scalar, 4));
  if (type.kind == TypeKind::Scalar)
    return emitInstruction(spv::Op::OpCompositeConstruct, padded, {id, id, id, id});
  return emitInstruction(spv::Op::OpVectorShuffle, padded, {id, id, 0, 1, type.columns > 2 ? 2U : 0U, 0});
}

void FunctionWriter::writeTexelPointer(Operands operands) {
  using spv::ImageFormat;
  const Pointer binding = getBinding(operands[0]);
  Pointer texel{.representation = getValueRepresentation(getCurrentInst().type),
                .storage = spv::StorageClass::Image};
  if (binding.variable != VariableId::None) {
    const Global& image = useGlobal(binding.variable);
    constexpr ImageFormat kAtomic[] = {ImageFormat::R32i, ImageFormat::R32ui, ImageFormat::R32f,
                                       ImageFormat::R64i, ImageFormat::R64ui};
    if (!std::ranges::contains(kAtomic, image.format)) {
      capabilities_.report(kAtomicImageFormat,
                           state_.context.names[state_.module.unit.variables[binding.variable].name]);
    }
    const Id type = image.isInNativeHeap() ? state_.globals.getHeaps().getUntypedPointerType(texel.storage)
                                           : writer_.getPointerType(texel.storage, getResultType());
    const WordList words{emitDescriptorPointer(binding), getOperandWord(operands[1]),
                         getOperandWord(operands[2])};
    texel.base = image.isInNativeHeap() ? emitInstruction(extra_enumerants::kOpUntypedImageTexelPointerEXT,
                                                          type, {image.imageType}, words)
                                        : emitInstruction(spv::Op::OpImageTexelPointer, type, words);
    if (binding.isNonUniform) markNonUniform(texel.base, image);
  }
  definePointer(texel);
}

void FunctionWriter::writeImageInstruction(spv::Op op, Operands operands) {
  const Global* image = findImageGlobal(operands[0]);
  if (image == nullptr) return;
  const size_t requiredCount =
      static_cast<size_t>(std::ranges::find_if(operands, &Value::isLiteral) - operands.begin());
  ImageOperands imageOperands(operands.subspan(requiredCount));
  legalizeTexelOffsets(capabilities_, state_.module, op, imageOperands);

  if (getCurrentInst().effect == ir::Effect::Derivative) {
    Stages unsupportedStages = capabilities_.stages;
    unsupportedStages.remove(options_.language.lenient ? Stages(Stage::Pixel)
                                                       : kWorkgroupStages | Stage::Pixel);
    if (op == spv::Op::OpImageQueryLod || unsupportedStages.empty()) {
      if (!functionInfo_->derivativeLocation) functionInfo_->derivativeLocation = capabilities_.location;
    } else if (options_.language.lenient) {
      convertToExplicitLod(imageOperands, state_.module.constants.getZero(kFloatType));
      op = static_cast<spv::Op>(toWord(op) + 1);
    } else {
      capabilities_.report(kNoDerivatives, getFirstStageName(unsupportedStages));
    }
  }
  if (imageOperands[Operand::MinLod]) capabilities_.require(Capability::MinLod);

  const bool isWrite = op == spv::Op::OpImageWrite;
  const bool isRead = op == spv::Op::OpImageRead || op == spv::Op::OpImageSparseRead;
  if ((isWrite || isRead) && image->resource->isWritable()) {
    if (image->format == spv::ImageFormat::Unknown) {
      capabilities_.require(isWrite ? Capability::StorageImageWriteWithoutFormat
                                    : Capability::StorageImageReadWithoutFormat);
    }
    if (capabilities_.hasVulkanMemoryModel()) imageOperands.add(Operand::NonPrivateTexel);
    if (capabilities_.hasVulkanMemoryModel() && image->isCoherent) {
      imageOperands.set(isWrite ? Operand::MakeTexelAvailable : Operand::MakeTexelVisible,
                        state_.module.constants.getUInt(toWord(spv::Scope::QueueFamily)));
    }
  }

  capabilities_.useInstruction(op);
  const bool usesDepthView = image->hasDepthView && getImageUses(getCurrentInst().op).has(ImageUse::Compare);
  WordList leading{getImageOperand(operands[0], usesDepthView)};
  if (isWrite) {
    leading.push_back(getOperandWord(operands[1]));
    leading.push_back(padTexel(operands[2], image->format));
  }
  SmallVector<Value> trailing(operands.subspan(leading.size(), requiredCount - leading.size()));
  imageOperands.appendTo(trailing);
  copyInstruction(op, trailing, leading);
  const bool returnsTexel = isRead || getImageUses(getCurrentInst().op).has(ImageUse::Sample);
  if (image->isRelaxed && returnsTexel && types_[getCurrentInst().type].isNumeric())
    markRelaxed(instStates_[index_].id);
}

}  // namespace hlspv::spirv
