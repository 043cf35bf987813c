#include "link/resource_kinds.h"

namespace hlspv {

const ObjectType& getResourceType(const TranslationUnit& unit, VariableId resource) {
  return *unit.types.getObject(unit.types.getBaseElementType(unit.variables[resource].type));
}

ResourceKind getResourceKind(const ObjectType& object, const VariableInterface& variableInterface) {
  using enum ResourceKind;
  if (variableInterface.storageClass == spv::StorageClass::PushConstant) return PushConstants;
  if (variableInterface.storageClass == spv::StorageClass::ShaderRecordBufferKHR) return ShaderRecord;
  if (object.isSampler()) return Sampler;
  if (object.isBuffer()) return object.kind == ObjectKind::ConstantBuffer ? UniformBuffer : StorageBuffer;
  if (object.kind == ObjectKind::AccelerationStructure) return AccelerationStructure;
  if (object.kind == ObjectKind::SampledTexture || variableInterface.isCombined) return CombinedImageSampler;
  if (object.shape == TextureShape::Subpass) return InputAttachment;
  if (object.shape == TextureShape::Buffer)
    return object.isWritable() ? StorageTexelBuffer : UniformTexelBuffer;
  return object.isWritable() ? StorageImage : SampledImage;
}

}  // namespace hlspv
