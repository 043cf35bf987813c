#include "lower/texels.h"

#include "ast/texel_types.h"
#include "intrinsics/table.h"

namespace hlspv::lowering {
namespace {

Op getSparseOp(Op op) {
  switch (op) {
    case Op::ImageFetch: return Op::ImageSparseFetch;
    case Op::ImageRead: return Op::ImageSparseRead;
    case Op::ImageGather: return Op::ImageSparseGather;
    case Op::ImageDrefGather: return Op::ImageSparseDrefGather;
    case Op::ImageSampleExplicitLod: return Op::ImageSparseSampleExplicitLod;
    case Op::ImageSampleDrefExplicitLod: return Op::ImageSparseSampleDrefExplicitLod;
    case Op::ImageSampleDrefImplicitLod: return Op::ImageSparseSampleDrefImplicitLod;
    default: return Op::ImageSparseSampleImplicitLod;
  }
}

Value getIndexOrZero(ValueBuilder& builder, Value index) {
  return index ? index : builder.getIntConstant(kIntType, 0);
}

// Whether each scalar of `element` occupies two components of the image.
bool usesComponentPairs(const TypeTable& types, TypeId element, Scalar component) {
  return getBitWidth(getTexelScalar(types, element)) > getBitWidth(component);
}

}  // namespace

const ObjectType& getTextureType(const ValueBuilder& builder, Value handle) {
  return *builder.types.getObject(builder.getType(handle));
}

Scalar getImageScalar(const ValueBuilder& builder, Value handle) {
  return getSampledScalar(builder.types, getTextureType(builder, handle).element);
}

Value loadImage(ValueBuilder& builder, Value handle) {
  return builder.emit(Op::Descriptor, builder.getType(handle), {handle});
}

ImageResult emitImage(ValueBuilder& builder, Op op, TypeId type, Values operands,
                      const ImageOperands& imageOperands, bool needsStatus) {
  using Mask = spv::ImageOperandsMask;
  const std::pair<Mask, Value> operandsByMaskBit[] = {
      {Mask::Bias, imageOperands.bias},      {Mask::Lod, imageOperands.level},
      {Mask::Grad, imageOperands.gradientX}, {Mask::Grad, imageOperands.gradientY},
      {Mask::Offset, imageOperands.offset},  {Mask::ConstOffsets, imageOperands.offsets},
      {Mask::Sample, imageOperands.sample},  {Mask::MinLod, imageOperands.minLevel}};
  ValueList allOperands(operands);
  allOperands.push_back({});
  uint32_t mask = 0;
  for (const auto& [bit, value] : operandsByMaskBit) {
    if (!value) continue;
    mask |= static_cast<uint32_t>(bit);
    allOperands.push_back(value);
  }
  allOperands[operands.size()] = Value::fromLiteral(mask);
  if (mask == 0) allOperands.pop_back();
  if (!needsStatus) return {builder.emit(op, type, allOperands), {}};
  const TypeId members[] = {kUIntType, type};
  const Value sparseResult = builder.emit(getSparseOp(op), builder.types.getTupleType(members), allOperands);
  return {builder.extractElement(sparseResult, 1), builder.extractElement(sparseResult, 0)};
}

Value convertToElement(ValueBuilder& builder, Value components, TypeId type) {
  if (usesComponentPairs(builder.types, type, builder.getScalar(components))) {
    components =
        builder.emit(Op::Bitcast, getVectorType(getTexelScalar(builder.types, type), 2), {components});
  }
  const Type shape = builder.types[type];
  if (shape.isNumeric() && shape.rows == 1 && shape.columns <= builder.getShape(components).columns)
    return builder.emitCast(builder.truncateVector(components, shape.columns), shape.scalar);
  ValueList scalars;
  builder.appendScalars(components, scalars);
  return builder.buildFromScalars(type, scalars);
}

ImageResult fetchTexel(ValueBuilder& builder, Value handle, Value coordinate, Value level, Value offset,
                       bool needsStatus) {
  const ObjectType& texture = getTextureType(builder, handle);
  ImageOperands imageOperands{.offset = offset};
  if (texture.isMultisampled) imageOperands.sample = getIndexOrZero(builder, level);
  if (intrinsics::hasMipLevels(texture)) imageOperands.level = getIndexOrZero(builder, level);
  const bool isStorage = texture.isWritable() || texture.shape == TextureShape::Subpass;
  ImageResult result = emitImage(builder, isStorage ? Op::ImageRead : Op::ImageFetch,
                                 getVectorType(getImageScalar(builder, handle), 4),
                                 {loadImage(builder, handle), coordinate}, imageOperands, needsStatus);
  result.value = convertToElement(builder, result.value, texture.element);
  return result;
}

void writeTexel(ValueBuilder& builder, Value handle, Value coordinate, Value level, Value element) {
  const Scalar scalar = getImageScalar(builder, handle);
  const Type shape = builder.getShape(element);
  Value texel;
  const bool isPaired = usesComponentPairs(builder.types, builder.getType(element), scalar);
  if (shape.isNumeric() && shape.rows == 1 && !isPaired) {
    // A texel needs at least as many components as its format, and few formats have three.
    constexpr uint8_t kPadded[] = {0, 1, 2, 2};
    texel = builder.emitCast(shape.columns == 3 ? builder.emitSwizzle(element, kPadded) : element, scalar);
  } else {
    ValueList scalars;
    builder.appendScalars(element, scalars);
    const TypeId type = getVectorType(scalar, 4);
    texel = builder.buildFromScalars(
        isPaired ? getVectorType(getTexelScalar(builder.types, builder.getType(element)), 2) : type, scalars);
    if (isPaired) texel = builder.emit(Op::Bitcast, type, {texel});
  }
  const Value sample =
      getTextureType(builder, handle).isMultisampled ? getIndexOrZero(builder, level) : Value();
  emitImage(builder, Op::ImageWrite, TypeId::Void, {loadImage(builder, handle), coordinate, texel},
            {.sample = sample});
}

}  // namespace hlspv::lowering
