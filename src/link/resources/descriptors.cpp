// Sets the image format, decorations and counter of each resource.

#include <bit>

#include "ast/texel_types.h"
#include "link/image_formats.h"
#include "link/resource_kinds.h"
#include "link/resources/resources.h"

namespace hlspv {
namespace {

// Returns the format of an image for which the source specifies none.
spv::ImageFormat inferImageFormat(const Linker& linker, const ObjectType& image) {
  using enum spv::ImageFormat;
  const Type texel = linker.types[image.element];
  if (!image.isWritable() && image.shape != TextureShape::Buffer) return Unknown;
  if (linker.options.stageInterface.unknownImageFormats || texel.getComponentCount() == 0) return Unknown;
  // A declared format must match the view's, and `unorm` and `snorm` do not specify the channel width.
  if (image.normalization != Normalization::None) return Unknown;
  if (!linker.conventions.infersThreeComponentFormats && texel.getComponentCount() == 3) return Unknown;
  if (getBitWidth(texel.scalar) == 64) {
    if (texel.getComponentCount() != 1 || isFloat(texel.scalar) || !image.isWritable()) return Unknown;
    return isSigned(texel.scalar) ? R64i : R64ui;
  }
  // Indexed by bit width (32, 16), scalar kind (signed, unsigned, float) and component count (1, 2, 4).
  constexpr spv::ImageFormat kFormats[2][3][3] = {
      {{R32i, Rg32i, Rgba32i}, {R32ui, Rg32ui, Rgba32ui}, {R32f, Rg32f, Rgba32f}},
      {{R16i, Rg16i, Rgba16i}, {R16ui, Rg16ui, Rgba16ui}, {R16f, Rg16f, Rgba16f}}};
  const bool is16Bit =
      linker.conventions.infers16BitFormats &&
      (getBitWidth(texel.scalar) == 16 || isMinPrecision(texel.scalar) || texel.scalar == Scalar::Half);
  const uint32_t kind = isFloat(texel.scalar) ? 2 : isSigned(texel.scalar) ? 0 : 1;
  return kFormats[is16Bit ? 1 : 0][kind][std::min(texel.getComponentCount(), 3U) - 1];
}

spv::ImageFormat resolveImageFormat(Linker& linker, const Annotations& annotations, const ObjectType& image,
                                    bool isUsed) {
  const Attribute* attribute = annotations.find(AttributeKind::ImageFormat);
  if (attribute == nullptr || image.shape == TextureShape::Subpass) return inferImageFormat(linker, image);
  const std::string_view name = linker.getText(attribute->getString(0));
  const ImageFormat* format = findImageFormat(name);
  if (format == nullptr) {
    linker.report(kUnknownImageFormat, attribute->location, name);
  } else if (format->format == spv::ImageFormat::Unknown ||
             format->sampledScalar == getSampledScalar(linker.types, image.element)) {
    return format->format;
  } else {
    linker.report(isUsed ? kImageFormatMismatch : kUnusedImageFormatMismatch, attribute->location, name,
                  linker.types.formatType(image.element));
  }
  return spv::ImageFormat::Unknown;
}

bool isCombined(const Linker& linker, const Annotations& annotations, const ObjectType& object) {
  const bool isSampled = object.kind == ObjectKind::Texture && !object.isWritable() &&
                         object.shape != TextureShape::Buffer && object.shape != TextureShape::Subpass;
  if (!isSampled && !object.isSampler()) return false;
  return linker.options.bindings.combineSamplers ||
         annotations.find(AttributeKind::CombinedImageSampler) != nullptr;
}

void initializeDescriptor(Linker& linker, VariableId id, const ObjectType& object, bool isUsed) {
  const Annotations& annotations = *linker.unit.variables[id].annotations;
  if (object.kind == ObjectKind::Texture)
    linker.shaderInterface.getOrCreateInterface(id).format =
        resolveImageFormat(linker, annotations, object, isUsed);
  linker.shaderInterface.getOrCreateInterface(id).isCombined = isCombined(linker, annotations, object);
  for (const Attribute& attribute : annotations.attributes) {
    if (attribute.kind == AttributeKind::InputAttachmentIndex && object.shape == TextureShape::Subpass) {
      linker.decorate(id, spv::Decoration::InputAttachmentIndex, {attribute.getInteger(0)});
    }
    if (!object.isWritable()) continue;
    if (attribute.kind == AttributeKind::NonWritable) linker.decorate(id, spv::Decoration::NonWritable);
    if (attribute.kind == AttributeKind::NonReadable) linker.decorate(id, spv::Decoration::NonReadable);
  }
}

TypeId replaceBaseElementType(TypeTable& types, TypeId arrayType, TypeId element) {
  const Type type = types[arrayType];
  return type.kind == TypeKind::Array
             ? types.getArrayType(replaceBaseElementType(types, type.element, element), type.length,
                                  types.getSpecializedLength(arrayType))
             : element;
}

void addCounter(Linker& linker, VariableId id) {
  const Variable buffer = linker.unit.variables[id];
  const VariableInterface bufferInterface = *linker.shaderInterface.findInterface(id);
  if (bufferInterface.counter != VariableId::None) return;
  const ResolvedConventions& conventions = linker.conventions;
  const std::string_view bufferName = linker.getText(bufferInterface.name);
  const Name name = linker.intern(
      formatText("{}{}{}", conventions.counterNamePrefix, bufferName, conventions.counterNameSuffix));
  const TypeId type =
      linker.types.getObjectType({.kind = ObjectKind::StructuredBuffer,
                                  .access = ObjectAccess::ReadWrite,
                                  .element = conventions.signedCounters ? kIntType : kUIntType});
  const VariableId counter =
      linker.unit.addVariable({.name = name,
                               .type = replaceBaseElementType(linker.types, buffer.type, type),
                               .location = buffer.location,
                               .storage = Storage::Resource,
                               .origin = Origin::Generated});
  linker.shaderInterface.getOrCreateInterface(counter) = {.storageClass = spv::StorageClass::StorageBuffer,
                                                          .layout = bufferInterface.layout,
                                                          .name = name,
                                                          .keepIfUnused = linker.options.bindings.keepUnused,
                                                          .isCounter = true};
  linker.shaderInterface.getOrCreateInterface(id).counter = counter;
}

void checkHeapStride(Linker& linker, std::string_view heapName, std::optional<uint32_t> stride) {
  if (!stride) return;
  if (!linker.options.bindings.useDescriptorHeap) {
    linker.report(kStrideNeedsNativeHeap, SourceLocation::None, heapName);
  } else if (!std::has_single_bit(*stride) || *stride < 8 || *stride > 256) {
    linker.report(kBadHeapStride, SourceLocation::None, heapName, *stride);
  }
}

}  // namespace

void initializeDescriptors(Linker& linker, std::span<const BindableResource> resources, const Usage& usage) {
  checkHeapStride(linker, "resource", linker.options.bindings.resourceHeapStride);
  checkHeapStride(linker, "sampler", linker.options.bindings.samplerHeapStride);
  const bool declaresUnused = linker.conventions.declaresUnusedCounters;
  for (const BindableResource& resource : resources) {
    const ObjectType& object = getResourceType(linker.unit, resource.variable);
    initializeDescriptor(linker, resource.variable, object,
                         usage.variables.get(resource.variable) != Liveness::Unused);
    if (declaresUnused && isAppendOrConsumeBuffer(object)) addCounter(linker, resource.variable);
  }
  for (const VariableId buffer : usage.counterCandidates) {
    const ObjectType& object = getResourceType(linker.unit, buffer);
    const bool canHaveCounter = isAppendOrConsumeBuffer(object) ||
                                (object.kind == ObjectKind::StructuredBuffer && object.isWritable());
    // DXC reserves a counter binding for every buffer that is copied, even if no copy uses the counter.
    if (canHaveCounter &&
        (declaresUnused || usage.hasIndirectCounterUse || usage.counters.get(buffer) != Liveness::Unused)) {
      addCounter(linker, buffer);
    }
  }
}

}  // namespace hlspv
