// Which methods each kind of object has, and which of their parameters apply to it.

#include "intrinsics/table.h"

namespace hlspv::intrinsics {
namespace {

bool isTexture(const ObjectType& object) {
  return object.kind == ObjectKind::Texture || object.kind == ObjectKind::SampledTexture;
}

bool isParameterApplicable(ParameterType type, const ObjectType& object) {
  switch (type) {
    case ParameterType::Sampler:
    case ParameterType::ComparisonSampler:
    case ParameterType::AnySampler: return object.kind != ObjectKind::SampledTexture;
    case ParameterType::Offset:
      return !object.isWritable() && object.shape != TextureShape::Cube &&
             object.shape != TextureShape::Buffer;
    case ParameterType::SampleIndex:
    case ParameterType::Samples: return object.isMultisampled;
    case ParameterType::Height: return object.getDimensionCount() > 1;
    case ParameterType::Depth: return object.shape == TextureShape::D3;
    case ParameterType::Layers: return object.isArrayed;
    default: return true;
  }
}

}  // namespace

bool hasMipLevels(const ObjectType& texture) {
  return isTexture(texture) && !texture.isWritable() && !texture.isMultisampled &&
         texture.shape != TextureShape::Buffer && texture.shape != TextureShape::Subpass;
}

bool acceptsReceiver(Receiver receiver, const ObjectType* object) {
  if (object == nullptr) return receiver == Receiver::None;
  const ObjectKind kind = object->kind;
  const TextureShape shape = object->shape;
  switch (receiver) {
    case Receiver::None: return false;
    case Receiver::Filtered: return hasMipLevels(*object);
    case Receiver::Compared: return hasMipLevels(*object) && shape != TextureShape::D3;
    case Receiver::Gathered:
      return hasMipLevels(*object) && (shape == TextureShape::D2 || shape == TextureShape::Cube);
    case Receiver::Planar: return hasMipLevels(*object) && shape == TextureShape::D2;
    case Receiver::Fetched: return acceptsReceiver(Receiver::Texture, object) && shape != TextureShape::Cube;
    case Receiver::Texture: return isTexture(*object) && shape != TextureShape::Subpass;
    case Receiver::Multisampled: return acceptsReceiver(Receiver::Texture, object) && object->isMultisampled;
    case Receiver::Subpass: return shape == TextureShape::Subpass;
    case Receiver::Structured:
      return kind == ObjectKind::StructuredBuffer || kind == ObjectKind::AppendBuffer ||
             kind == ObjectKind::ConsumeBuffer;
    case Receiver::Indexed: return kind == ObjectKind::StructuredBuffer;
    case Receiver::Counted: return kind == ObjectKind::StructuredBuffer && object->isWritable();
    case Receiver::Append: return kind == ObjectKind::AppendBuffer;
    case Receiver::Consume: return kind == ObjectKind::ConsumeBuffer;
    case Receiver::ByteBuffer: return kind == ObjectKind::ByteBuffer;
    case Receiver::WritableByteBuffer: return kind == ObjectKind::ByteBuffer && object->isWritable();
    case Receiver::Stream: return object->isStream();
    case Receiver::RayQuery: return kind == ObjectKind::RayQuery;
    case Receiver::Pointer: return kind == ObjectKind::BufferPointer;
  }
  return false;
}

Signature getSignature(const IntrinsicInfo& info, const ObjectType* object) {
  Signature signature;
  bool optional = false;
  for (const ParameterType type : info.parameters) {
    if (type == ParameterType::Void) break;
    if (type == ParameterType::Optional) {
      optional = true;
    } else if (type == ParameterType::Rest) {
      signature.variadic = true;
    } else if (object == nullptr || isParameterApplicable(type, *object)) {
      signature.parameters.push_back(type);
      if (!optional) ++signature.requiredCount;
    }
  }
  return signature;
}

}  // namespace hlspv::intrinsics
