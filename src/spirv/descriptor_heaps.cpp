#include "spirv/descriptor_heaps.h"

#include <algorithm>

#include "spirv/diagnostic_kinds.h"
#include "target/extra_enumerants.h"

namespace hlspv::spirv {

Id DescriptorHeaps::getUntypedPointerType(spv::StorageClass storage) {
  return writer_.getType(extra_enumerants::kOpTypeUntypedPointerKHR, {toWord(storage)});
}

Id DescriptorHeaps::getVariable(Origin heap) {
  constexpr spv::StorageClass kStorage = spv::StorageClass::UniformConstant;
  Id& variable = getHeap(heap).variable;
  if (variable != 0) return variable;
  capabilities_.require(extra_enumerants::kCapabilityDescriptorHeapEXT);
  capabilities_.require(extra_enumerants::kCapabilityUntypedPointersKHR);
  variable = writer_.declare(extra_enumerants::kOpUntypedVariableKHR, getUntypedPointerType(kStorage),
                             {toWord(kStorage)});
  const bool holdsSamplers = heap == Origin::SamplerHeap;
  writer_.addName(variable, holdsSamplers ? "SamplerDescriptorHeap" : "ResourceDescriptorHeap");
  writer_.decorate(variable, spv::Decoration::BuiltIn,
                   {toWord(holdsSamplers ? extra_enumerants::kBuiltInSamplerHeapEXT
                                         : extra_enumerants::kBuiltInResourceHeapEXT)});
  return variable;
}

Id DescriptorHeaps::getArrayType(Origin heap, Id descriptorType) {
  const std::optional<uint32_t> stride = heap == Origin::SamplerHeap ? options_.bindings.samplerHeapStride
                                                                     : options_.bindings.resourceHeapStride;
  if (stride) return declarations_.getArrayType(descriptorType, 0, *stride);
  // The operand of a decoration must be declared before its target.
  const Id strideId = getDefaultStride(heap);
  return writer_.memoize({toWord(spv::Op::OpDecorateId), descriptorType, strideId}, [&] {
    const Id array = writer_.declareDistinctType(spv::Op::OpTypeRuntimeArray, {descriptorType});
    writer_.decorations.add(spv::Op::OpDecorateId,
                            {array, toWord(extra_enumerants::kDecorationArrayStrideIdEXT), strideId});
    return array;
  });
}

// The application lays out one heap for all its shaders, so whether the stride covers acceleration structures
// must not depend on the code. As in DXC, the stages and the listed extensions determine it.
std::optional<spv::Capability> DescriptorHeaps::findAccelerationStructureCapability() const {
  const auto isListed = [&](std::string_view name) {
    return std::ranges::contains(options_.target.extensions, name);
  };
  const bool tracesRays = std::ranges::any_of(shaderInterface_.entryPoints, [](const EntryPoint& entry) {
    return kRayTracingStages.has(entry.stage);
  });
  if (!tracesRays && isListed("SPV_KHR_ray_query")) return spv::Capability::RayQueryKHR;
  if (isListed("SPV_NV_ray_tracing")) return spv::Capability::RayTracingNV;
  if (tracesRays || isListed("SPV_KHR_ray_tracing")) return spv::Capability::RayTracingKHR;
  return std::nullopt;
}

void DescriptorHeaps::checkAccelerationStructureStride() {
  if (!options_.bindings.resourceHeapStride && !findAccelerationStructureCapability())
    capabilities_.report(kHeapStrideTooSmall);
}

// Returns the size of the largest descriptor that `heap` may hold. Only the driver knows its value.
Id DescriptorHeaps::getDefaultStride(Origin heap) {
  Id& stride = getHeap(heap).stride;
  if (stride != 0) return stride;
  if (heap == Origin::SamplerHeap) return stride = declareSize(writer_.getType(spv::Op::OpTypeSampler));
  // All image descriptors have one size, and so have all buffer descriptors.
  const Id imageSize = declareSize(declarations_.getDescriptorType(
      {.kind = ObjectKind::Texture, .shape = TextureShape::D2, .element = kFloatType},
      spv::ImageFormat::Unknown, false));
  const Id bufferSize =
      declareSize(writer_.getType(extra_enumerants::kOpTypeBufferEXT, {toWord(spv::StorageClass::Uniform)}));
  stride = declareMaximum(imageSize, bufferSize);
  if (const std::optional<spv::Capability> capability = findAccelerationStructureCapability()) {
    capabilities_.require(*capability);
    stride = declareMaximum(stride, declareSize(writer_.getType(spv::Op::OpTypeAccelerationStructureKHR)));
  }
  return stride;
}

Id DescriptorHeaps::declareSize(Id descriptorType) {
  return writer_.declare(extra_enumerants::kOpConstantSizeOfEXT, declarations_.getValueType(kUIntType),
                         {descriptorType});
}

Id DescriptorHeaps::declareMaximum(Id left, Id right) {
  const Id isGreater = writer_.declare(spv::Op::OpSpecConstantOp, declarations_.getValueType(kBoolType),
                                       {toWord(spv::Op::OpUGreaterThan), left, right});
  return writer_.declare(spv::Op::OpSpecConstantOp, declarations_.getValueType(kUIntType),
                         {toWord(spv::Op::OpSelect), isGreater, left, right});
}

}  // namespace hlspv::spirv
