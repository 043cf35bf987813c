// Images, samplers, physical pointers and the types of inline SPIR-V.

#include "ast/texel_types.h"
#include "spirv/declarations.h"
#include "spirv/diagnostic_kinds.h"
#include "target/conventions.h"
#include "target/extensions.h"
#include "target/extra_enumerants.h"

namespace hlspv::spirv {
namespace {

using spv::Capability;
using spv::ImageFormat;

spv::Dim getImageDim(TextureShape shape) {
  switch (shape) {
    case TextureShape::D1: return spv::Dim::Dim1D;
    case TextureShape::D3: return spv::Dim::Dim3D;
    case TextureShape::Cube: return spv::Dim::Cube;
    case TextureShape::Buffer: return spv::Dim::Buffer;
    case TextureShape::Subpass: return spv::Dim::SubpassData;
    default: return spv::Dim::Dim2D;
  }
}

bool isExtendedFormat(ImageFormat format) {
  return (format >= ImageFormat::Rg32f && format <= ImageFormat::R8Snorm) ||
         (format >= ImageFormat::Rg32i && format <= ImageFormat::R8i) ||
         (format >= ImageFormat::Rgb10a2ui && format <= ImageFormat::R8ui);
}

void requireImageCapabilities(CapabilityTracker& capabilities, const ObjectType& image, ImageFormat format) {
  const auto require = [&](Capability sampled, Capability storage) {
    capabilities.require(image.isWritable() ? storage : sampled);
  };
  if (image.shape == TextureShape::D1) require(Capability::Sampled1D, Capability::Image1D);
  if (image.shape == TextureShape::Buffer) require(Capability::SampledBuffer, Capability::ImageBuffer);
  if (image.shape == TextureShape::Cube && image.isArrayed) {
    require(Capability::SampledCubeArray, Capability::ImageCubeArray);
  }
  if (image.shape == TextureShape::Subpass) capabilities.require(Capability::InputAttachment);
  if (image.isMultisampled && image.isWritable()) {
    capabilities.require(Capability::StorageImageMultisample);
    if (image.isArrayed) capabilities.require(Capability::ImageMSArray);
  }
  if (isExtendedFormat(format)) capabilities.require(Capability::StorageImageExtendedFormats);
}

}  // namespace

Id Declarations::declareObjectType(const ObjectType& object) {
  switch (object.kind) {
    case ObjectKind::RayQuery:
      capabilities_.require(Capability::RayQueryKHR);
      return writer_.getType(spv::Op::OpTypeRayQueryKHR);
    case ObjectKind::HitObject: return writer_.getType(extra_enumerants::kOpTypeHitObjectEXT);
    case ObjectKind::BufferPointer: return getBufferPointerType(object);
    case ObjectKind::SpirvType: return getInlineType(object);
    // A heap can be an argument of a function template, but has no run-time value.
    case ObjectKind::DescriptorHeap: return getValueType(kUIntType);
    default:
      if (object.isBuffer()) capabilities_.report(kOpaqueInMemory, getObjectName(object));
      return getDescriptorType(object, ImageFormat::Unknown, false);
  }
}

Id Declarations::getDescriptorType(const ObjectType& object, ImageFormat format, bool isDepth) {
  switch (object.kind) {
    case ObjectKind::Texture: return getImageType(object, format, isDepth);
    case ObjectKind::SampledTexture:
      return writer_.getType(spv::Op::OpTypeSampledImage, {getImageType(object, format, isDepth)});
    case ObjectKind::AccelerationStructure:
      if (!capabilities_.hasCapability(Capability::RayTracingKHR) &&
          !capabilities_.hasCapability(Capability::RayTracingNV)) {
        const bool isNvidia = usesNvRayTracing(context_.options.target);
        capabilities_.require(isNvidia ? Capability::RayTracingNV : Capability::RayQueryKHR);
      }
      return writer_.getType(spv::Op::OpTypeAccelerationStructureKHR);
    default: return writer_.getType(spv::Op::OpTypeSampler);
  }
}

Id Declarations::getImageType(const ObjectType& object, ImageFormat format, bool isDepth) {
  constexpr uint32_t kDepthUnknown = 2;
  const Scalar sampled = getSampledScalar(types_, object.element);
  if (getBitWidth(sampled) == 64) capabilities_.require(Capability::Int64ImageEXT);
  requireImageCapabilities(capabilities_, object, format);
  const bool hasDepthFlag = resolveConventions(context_.options.conventions).imageTypesHaveDepthFlag;
  const bool isStorage = object.isWritable() || object.shape == TextureShape::Subpass;
  return writer_.getType(spv::Op::OpTypeImage,
                         {getValueType(hlspv::getScalarType(sampled)), toWord(getImageDim(object.shape)),
                          hasDepthFlag ? uint32_t{isDepth} : kDepthUnknown, uint32_t{object.isArrayed},
                          uint32_t{object.isMultisampled}, isStorage ? 2U : 1U, toWord(format)});
}

Id Declarations::getInlineType(const ObjectType& object) {
  const auto op = static_cast<spv::Op>(object.count);
  WordList operands;
  for (const TypeId argument : object.arguments.subspan(2)) {
    if (types_[argument].kind != TypeKind::Constant) {
      operands.push_back(getValueType(argument));
      requireArithmetic(argument);
      continue;
    }
    const ConstantType& value = types_.getConstant(argument);
    const TypeId type = types_.getValueType(types_[argument].element);
    if (value.isLiteral) {
      operands.append(encodeLiteral(type, value.bits));
    } else {
      operands.push_back(getNumber(type, value.bits));
    }
  }
  if (op == spv::Op::OpTypeInt && !operands.empty() && operands[0] == 8)
    capabilities_.require(Capability::Int8);
  if (op == spv::Op::OpTypePointer && !operands.empty() &&
      operands[0] == toWord(spv::StorageClass::PhysicalStorageBuffer)) {
    capabilities_.require(Capability::PhysicalStorageBufferAddresses);
  }
  return writer_.getType(op, operands);
}

MemoryType Declarations::getPointeeMemoryType(const ObjectType& pointer) const {
  return {pointer.element, getStorageLayout(context_.options.conventions.layout), pointer.majorness};
}

// Only a struct's member can have a matrix stride, and only a struct can be declared after its pointer.
bool Declarations::isWrapped(TypeId pointee) const {
  const TypeKind kind = types_[pointee].kind;
  return kind == TypeKind::Matrix || kind == TypeKind::Array || kind == TypeKind::Object;
}

Id Declarations::getPointeeType(const ObjectType& pointer) {
  if (getTraits(pointer.element).has(Trait::SixteenBit))
    capabilities_.require(Capability::StorageBuffer16BitAccess);
  if (!isWrapped(pointer.element)) return getMemoryType(getPointeeMemoryType(pointer));
  BlockRequest wrapper{.contents = getPointeeMemoryType(pointer), .wrapsContents = true, .name = "pointee"};
  // Only a Block struct may contain a runtime array.
  const Type element = types_[pointer.element];
  if (element.isUnsizedArray()) wrapper.decoration = spv::Decoration::Block;
  return getBlockType(wrapper);
}

// Inside a struct the pointer is forward-declared, because the pointee may be the incomplete struct itself.
Id Declarations::getBufferPointerType(const ObjectType& pointer) {
  constexpr spv::StorageClass kStorage = spv::StorageClass::PhysicalStorageBuffer;
  capabilities_.require(Capability::PhysicalStorageBufferAddresses);
  const uint32_t keyWords[] = {0, kPointerKey, toIndex(pointer.element), toIndex(pointer.majorness)};
  const WordSpan key = std::span(keyWords);
  if (const Id cached = writer_.findMemoized(key)) return cached;
  if (structDepth_ > 0 && (isWrapped(pointer.element) || types_[pointer.element].kind == TypeKind::Struct)) {
    const Id id = writer_.allocateId();
    writer_.declarations.add(spv::Op::OpTypeForwardPointer, {id, toWord(kStorage)});
    forwardPointers_.push_back({id, &pointer});
    return writer_.addMemoized(key, id);
  }
  const Id target = getPointeeType(pointer);
  return writer_.memoize(key, [&] { return writer_.getPointerType(kStorage, target); });
}

void Declarations::defineForwardPointers() {
  while (!forwardPointers_.empty()) {
    const ForwardPointer pointer = forwardPointers_.back();
    forwardPointers_.pop_back();
    const Id target = getPointeeType(*pointer.object);
    writer_.declarations.add(spv::Op::OpTypePointer,
                             {pointer.id, toWord(spv::StorageClass::PhysicalStorageBuffer), target});
  }
}

}  // namespace hlspv::spirv
