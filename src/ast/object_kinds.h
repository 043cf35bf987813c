#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "support/ids.h"

namespace hlspv {

enum class ObjectKind : uint8_t {
  Sampler,
  ComparisonSampler,
  Texture,         // Also Buffer<T> and SubpassInput, which TextureShape distinguishes.
  SampledTexture,  // vk::SampledTexture2D and DX9's sampler2D: a combined image sampler.
  ConstantBuffer,  // Also the implicit block of a cbuffer, and $Global.
  TextureBuffer,   // Likewise for tbuffer.
  StructuredBuffer,
  AppendBuffer,
  ConsumeBuffer,
  ByteBuffer,
  AccelerationStructure,
  RayQuery,
  HitObject,  // The opaque member of the built-in struct dx::HitObject.
  BufferPointer,
  SpirvType,
  InputPatch,  // The value type of either patch is an array of `count` elements.
  OutputPatch,
  PointStream,  // A stream's value type is uint: its index among the entry point's streams.
  LineStream,
  TriangleStream,
  DescriptorHeap,  // ResourceDescriptorHeap, or SamplerDescriptorHeap if `count` is 1. Only in sema.
  HeapDescriptor,  // An element of either, until it is converted to a resource.
};

enum class ObjectTrait : uint8_t {
  Resource,  // A value of the type is a handle to a descriptor.
  Sampler,
  Buffer,       // A uniform or storage buffer. Buffer<T> is a texture.
  ArrayBuffer,  // A buffer whose contents are an unsized array of its element type.
  Patch,
  Stream,
  Heap,             // A descriptor heap, or an element of one.
  HasAccessPrefix,  // Has `RW` and `RasterizerOrdered` variants.
};

struct ObjectKindInfo {
  ObjectKind kind;
  std::string_view name;  // The name of a texture's shape follows this.
  EnumSet<ObjectTrait, uint8_t> traits;

  constexpr bool has(ObjectTrait trait) const { return traits.has(trait); }
};

inline constexpr auto kObjectKindInfos = [] {
  using enum ObjectTrait;
  return std::to_array<ObjectKindInfo>({
      {ObjectKind::Sampler, "SamplerState", {Resource, Sampler}},
      {ObjectKind::ComparisonSampler, "SamplerComparisonState", {Resource, Sampler}},
      {ObjectKind::Texture, "", {Resource, HasAccessPrefix}},
      {ObjectKind::SampledTexture, "Sampled", {Resource}},
      {ObjectKind::ConstantBuffer, "ConstantBuffer", {Resource, Buffer}},
      {ObjectKind::TextureBuffer, "TextureBuffer", {Resource, Buffer}},
      {ObjectKind::StructuredBuffer, "StructuredBuffer", {Resource, Buffer, ArrayBuffer, HasAccessPrefix}},
      {ObjectKind::AppendBuffer, "AppendStructuredBuffer", {Resource, Buffer, ArrayBuffer}},
      {ObjectKind::ConsumeBuffer, "ConsumeStructuredBuffer", {Resource, Buffer, ArrayBuffer}},
      {ObjectKind::ByteBuffer, "ByteAddressBuffer", {Resource, Buffer, ArrayBuffer, HasAccessPrefix}},
      {ObjectKind::AccelerationStructure, "RaytracingAccelerationStructure", {Resource}},
      {ObjectKind::RayQuery, "RayQuery", {}},
      {ObjectKind::HitObject, "dx::HitObject", {}},
      {ObjectKind::BufferPointer, "BufferPointer", {}},
      {ObjectKind::SpirvType, "SpirvType", {}},
      {ObjectKind::InputPatch, "InputPatch", {Patch}},
      {ObjectKind::OutputPatch, "OutputPatch", {Patch}},
      {ObjectKind::PointStream, "PointStream", {Stream}},
      {ObjectKind::LineStream, "LineStream", {Stream}},
      {ObjectKind::TriangleStream, "TriangleStream", {Stream}},
      {ObjectKind::DescriptorHeap, "descriptor heap", {Heap}},
      {ObjectKind::HeapDescriptor, "heap descriptor", {Heap}},
  });
}();
static_assert(isIndexedBy(kObjectKindInfos, &ObjectKindInfo::kind));

}  // namespace hlspv
