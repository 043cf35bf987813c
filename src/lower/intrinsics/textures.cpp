// The methods of textures, and DirectX 9's sampling functions.

#include "lower/diagnostic_kinds.h"
#include "lower/intrinsics/intrinsic_call.h"
#include "lower/texels.h"

namespace hlspv::lowering {
namespace {

// DirectX's standard patterns for 1, 2, 4, 8 and 16 samples, in sixteenths of a pixel from its center. The
// pattern for n samples begins at index n.
constexpr int8_t kSamplePositions[32][2] = {
    {0, 0},   {0, 0},  {4, 4},   {-4, -4}, {-2, -6}, {6, -2}, {-6, 2},  {2, 6},  {1, -3}, {-1, 3},  {5, 1},
    {-3, -5}, {-5, 5}, {-7, -1}, {3, 7},   {7, -7},  {1, 1},  {-1, -3}, {-3, 2}, {4, -1}, {-5, -2}, {2, 5},
    {5, 3},   {3, -5}, {-2, 6},  {0, -7},  {-4, -6}, {-6, 4}, {-8, 0},  {7, -4}, {6, 7},  {-7, -8}};

Value emitSampledImage(IntrinsicCall& call) {
  const bool isCombined = call.object->kind == ObjectKind::SampledTexture;
  const TypeId type = call.builder.getType(call.receiver);
  if (isCombined) return call.builder.emit(Op::SampledImage, type, {call.receiver});
  return call.builder.emit(Op::SampledImage, type, {call.receiver, call[0]});
}

void setGradients(const IntrinsicCall& call, ImageOperands& imageOperands) {
  if (const std::optional<size_t> first = call.findIndex(ParameterType::Gradient)) {
    imageOperands.gradientX = call[*first];
    imageOperands.gradientY = call[*first + 1];
  }
}

// Returns null for an offset of zero, which shaders pass as a placeholder before a later argument.
Value getTexelOffset(const IntrinsicCall& call) {
  const Value offset = call.findValue(ParameterType::Offset);
  return offset && offset == call.builder.constants.getZero(call.builder.getType(offset)) ? Value() : offset;
}

bool hasStatusArgument(const IntrinsicCall& call) {
  return call.findIndex(ParameterType::Status).has_value();
}

Value storeStatus(IntrinsicCall& call, ImageResult result) {
  if (result.status) call.storeOutput(*call.findIndex(ParameterType::Status), result.status);
  return result.value;
}

Value lowerSample(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  ImageOperands imageOperands{.bias = call.findValue(ParameterType::Bias),
                              .level = call.findValue(ParameterType::Level),
                              .offset = getTexelOffset(call),
                              .minLevel = call.findValue(ParameterType::MinLevel)};
  setGradients(call, imageOperands);
  if (call.lowering.kind == LoweringKind::SampleLevelZero)
    imageOperands.level = builder.getFloatConstant(kFloatType, 0);
  const bool isExplicit = imageOperands.level || imageOperands.gradientX;
  const Scalar scalar = getImageScalar(builder, call.receiver);
  const Value image = emitSampledImage(call);
  const Value coordinate = call.findValue(ParameterType::Coordinate);
  if (const Value reference = call.findValue(ParameterType::Reference)) {
    const Op op = isExplicit ? Op::ImageSampleDrefExplicitLod : Op::ImageSampleDrefImplicitLod;
    const ImageResult result = emitImage(builder, op, getScalarType(scalar), {image, coordinate, reference},
                                         imageOperands, hasStatusArgument(call));
    return builder.emitCast(storeStatus(call, result), Scalar::Float);
  }
  const Op op = isExplicit ? Op::ImageSampleExplicitLod : Op::ImageSampleImplicitLod;
  const ImageResult result = emitImage(builder, op, getVectorType(scalar, 4), {image, coordinate},
                                       imageOperands, hasStatusArgument(call));
  return convertToElement(builder, storeStatus(call, result), call.type);
}

// The bias, level and projection forms take their extra operand from the coordinate's w component.
Value lowerLegacySample(IntrinsicCall& call) {
  using intrinsics::LegacyMode;
  ValueBuilder& builder = call.builder;
  const auto mode = call.lowering.getCode<LegacyMode>(1);
  Value coordinate = builder.truncateVector(call[1], getTextureType(builder, call[0]).getDimensionCount());
  ImageOperands imageOperands;
  setGradients(call, imageOperands);
  const Value extra = mode == LegacyMode::Plain ? Value() : builder.extractElement(call[1], 3);
  if (mode == LegacyMode::Bias) imageOperands.bias = extra;
  if (mode == LegacyMode::Level) imageOperands.level = extra;
  if (mode == LegacyMode::Project) {
    coordinate = builder.emitBinary(BinaryOp::Divide, coordinate,
                                    builder.emitSplat(builder.getType(coordinate), extra));
  }
  const Op op = imageOperands.level || imageOperands.gradientX ? Op::ImageSampleExplicitLod
                                                               : Op::ImageSampleImplicitLod;
  const Value image = builder.emit(Op::SampledImage, builder.getType(call[0]), {call[0]});
  const TypeId type = getVectorType(getImageScalar(builder, call[0]), 4);
  return convertToElement(builder, emitImage(builder, op, type, {image, coordinate}, imageOperands).value,
                          call.type);
}

Value lowerGather(IntrinsicCall& call) {
  // Vulkan compares only the first component.
  if (call.findValue(ParameterType::Reference) && call.lowering.getCode<int>() != 0)
    return call.reportError(kNoEquivalent, call.info.name);
  ValueBuilder& builder = call.builder;
  ImageOperands imageOperands;
  if (call.info.receiver == intrinsics::Receiver::Planar) {
    const Values offsets = call.getValues().subspan(*call.findIndex(ParameterType::Offset), 4);
    imageOperands.offsets =
        builder.emitComposite(builder.types.getArrayType(builder.getType(offsets[0]), 4), offsets);
  } else {
    imageOperands.offset = getTexelOffset(call);
  }
  const Value reference = call.findValue(ParameterType::Reference);
  const Value last = reference ? reference : builder.getIntConstant(kIntType, call.lowering.getCode<int>());
  const ImageResult result =
      emitImage(builder, reference ? Op::ImageDrefGather : Op::ImageGather,
                getVectorType(getImageScalar(builder, call.receiver), 4),
                {emitSampledImage(call), call.findValue(ParameterType::Coordinate), last}, imageOperands,
                hasStatusArgument(call));
  return convertToElement(call.builder, storeStatus(call, result), call.type);
}

Value lowerFetch(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const ObjectType& texture = *call.object;
  Value coordinate = call.findValue(ParameterType::TexelAddress);
  Value level = call.findValue(ParameterType::SampleIndex);
  if (texture.shape == TextureShape::Subpass)
    coordinate = builder.constants.getZero(getVectorType(Scalar::Int, 2));
  Value offset = getTexelOffset(call);
  if (!offset) coordinate = builder.stripSignCast(coordinate);
  if (intrinsics::hasMipLevels(texture)) {
    const uint32_t size = builder.getShape(coordinate).columns - 1U;
    level = builder.extractElement(coordinate, size);
    coordinate = builder.truncateVector(coordinate, size);
  }
  // Vulkan requires a constant offset here, but adding the offset to an integer coordinate is equivalent.
  if (offset && !offset.isConstant()) {
    if (texture.isArrayed)
      offset =
          builder.emitComposite(builder.getType(coordinate), {offset, builder.getIntConstant(kIntType, 0)});
    coordinate = builder.emitBinary(BinaryOp::Add, coordinate, std::exchange(offset, {}));
  }
  return storeStatus(call,
                     fetchTexel(builder, call.receiver, coordinate, level, offset, hasStatusArgument(call)));
}

Value lowerLevelQuery(IntrinsicCall& call) {
  const Value levels =
      call.builder.emit(Op::ImageQueryLod, getVectorType(Scalar::Float, 2),
                        {emitSampledImage(call), call.findValue(ParameterType::LayerCoordinate)});
  return call.builder.extractElement(levels, call.lowering.getCode<uint32_t>());
}

void lowerTextureSize(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const ObjectType& texture = *call.object;
  const uint32_t sizeComponentCount = texture.shape == TextureShape::Cube ? 2 : texture.getDimensionCount();
  const TypeId type = getNumericType(Scalar::UInt, sizeComponentCount + (texture.isArrayed ? 1 : 0));
  const Value image = loadImage(builder, call.receiver);
  const Value level = call.findValue(ParameterType::UInt);
  const Value size =
      intrinsics::hasMipLevels(texture)
          ? builder.emit(Op::ImageQuerySizeLod, type, {image, level ? level : builder.getUInt(0)})
          : builder.emit(Op::ImageQuerySize, type, {image});
  uint32_t next = 0;
  for (size_t i = level ? 1 : 0; i < call.getArgumentCount(); ++i) {
    switch (call.getParameterType(i)) {
      case ParameterType::Levels:
        call.storeOutput(i, builder.emit(Op::ImageQueryLevels, kUIntType, {image}));
        break;
      case ParameterType::Samples:
        call.storeOutput(i, builder.emit(Op::ImageQuerySamples, kUIntType, {image}));
        break;
      default: call.storeOutput(i, builder.extractComponent(size, next++)); break;
    }
  }
}

Value lowerSamplePosition(IntrinsicCall& call) {
  using enum BinaryOp;
  ValueBuilder& builder = call.builder;
  ValueList positions;
  for (const auto& [x, y] : kSamplePositions) {
    positions.push_back(builder.emitComposite(call.type, {builder.getFloatConstant(kFloatType, x / 16.0),
                                                          builder.getFloatConstant(kFloatType, y / 16.0)}));
  }
  const Value table =
      builder.emitComposite(builder.types.getArrayType(call.type, std::size(kSamplePositions)), positions);
  const Value count = builder.emit(Op::ImageQuerySamples, kUIntType, {loadImage(builder, call.receiver)});
  const Value sample = builder.emitCast(call[0], Scalar::UInt);
  const Value exists = builder.emitBinary(Less, sample, count);
  const Value hasStandardPosition =
      builder.emitBinary(LogicalAnd, exists, builder.emitBinary(LessEqual, count, 16));
  const Value entry = builder.emitBinary(Add, count, sample);
  return builder.extractDynamic(table, builder.emitSelect(hasStandardPosition, entry, builder.getUInt(0)));
}

}  // namespace

Value lowerTexture(IntrinsicCall& call) {
  switch (call.lowering.kind) {
    case LoweringKind::Sample:
    case LoweringKind::SampleLevelZero: return lowerSample(call);
    case LoweringKind::LegacySample: return lowerLegacySample(call);
    case LoweringKind::Gather: return lowerGather(call);
    case LoweringKind::Fetch:
    case LoweringKind::SubpassLoad: return lowerFetch(call);
    case LoweringKind::QueryLevel: return lowerLevelQuery(call);
    case LoweringKind::TextureSize: lowerTextureSize(call); return {};
    case LoweringKind::SamplePosition: return lowerSamplePosition(call);
    default: return call.reportUnhandledKind();
  }
}

}  // namespace hlspv::lowering
