#pragma once

// The interface of a module. It requires no extension and no debug information in the module.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hlspv/options.h"

namespace hlspv {

enum class BaseType : uint8_t {
  Bool,  // Stored as a 32-bit integer.
  Int16,
  UInt16,
  Int,
  UInt,
  Int64,
  UInt64,
  Float16,
  Float,
  Double,
  Struct,
  Other,  // A buffer pointer, or a type of inline SPIR-V.
};

// A member of a buffer, or any other value with a type. Offsets, sizes and strides are in bytes, and are
// zero outside buffers.
struct ReflectedValue {
  std::string name;
  std::string type;  // As HLSL spells it, such as "float4x4[3]".
  BaseType baseType = BaseType::Other;
  uint32_t rows = 1;                 // 1 for scalars and vectors.
  uint32_t columns = 1;              // For a vector, the component count.
  std::vector<uint32_t> dimensions;  // Array lengths, outermost first.
  uint32_t offset = 0;               // From the start of the enclosing struct.
  uint32_t size = 0;
  uint32_t arrayStride = 0;  // Of the outermost dimension.
  uint32_t matrixStride = 0;
  bool rowMajor = false;  // In HLSL's sense: SPIR-V calls this ColMajor.
  std::vector<ReflectedValue> members;
  std::vector<double> defaultValue;  // Each scalar of a constant initializer, row by row; or empty.
  // False only for a constant buffer's own member that the emitted module never reads.
  bool used = true;
};

// The Vulkan descriptor type, except for the last two.
enum class ResourceKind : uint8_t {
  Sampler,
  CombinedImageSampler,
  SampledImage,
  StorageImage,
  UniformTexelBuffer,
  StorageTexelBuffer,
  UniformBuffer,
  StorageBuffer,
  InputAttachment,
  AccelerationStructure,
  PushConstants,  // These two have no binding.
  ShaderRecord,
};

enum class TextureDimension : uint8_t { None, Texture1D, Texture2D, Texture3D, Cube, Buffer, SubpassInput };

struct ReflectedResource {
  std::string name;
  std::string type;  // As HLSL spells one element, such as "RWTexture2D<float4>".
  ResourceKind kind = ResourceKind::Sampler;
  std::optional<Binding> binding;
  uint32_t count = 1;  // The descriptor count; 0 for an unbounded array.
  bool used = false;   // Whether the module's code accesses it.
  bool writable = false;
  std::string format;  // Of a storage image or texel buffer, such as "rgba8". Empty if it has none.
  std::optional<uint32_t> inputAttachmentIndex;
  std::string counter;  // The name of the resource that holds this buffer's counter, if there is one.
  // A constant buffer's struct, or one element of a structured buffer.
  std::optional<ReflectedValue> contents;
  uint32_t stride = 0;  // Between the elements of a structured or byte buffer.
  // The rest describe a texture, texel buffer or subpass input. For other resources, `dimension` is None.
  TextureDimension dimension = TextureDimension::None;
  bool arrayed = false;  // Whether it has layers, as Texture2DArray does.
  bool multisampled = false;
  BaseType texelType = BaseType::Other;  // UInt for Texture2D<uint2>.
  uint32_t texelComponentCount = 0;      // 2 for Texture2D<uint2>.
};

struct ReflectedConstant {
  uint32_t id = 0;
  ReflectedValue value;
  bool used = false;
};

struct ReflectedStageVariable {
  ReflectedValue value;  // With the name and the type that it has in the module.
  std::string semantic;  // As written, such as "TEXCOORD1".
  std::optional<uint32_t> location;
  std::optional<uint32_t> builtIn;  // A SPIR-V BuiltIn.
  bool used = false;
  uint32_t component = 0;  // Its first component within its location.
};

struct ReflectedEntryPoint {
  std::string name;
  Stage stage = Stage::Vertex;
  std::vector<ReflectedStageVariable> inputs;
  std::vector<ReflectedStageVariable> outputs;
  std::array<uint32_t, 3> groupSize{};  // Zeros in a stage that has no workgroups.
  // The specialization constant, if any, that sets each component of `groupSize`.
  std::array<std::optional<uint32_t>, 3> groupSizeIds;
};

struct Reflection {
  std::vector<ReflectedEntryPoint> entryPoints;
  std::vector<ReflectedResource> resources;  // Every one that the source declares, used or not.
  std::vector<ReflectedConstant> specializationConstants;
};

}  // namespace hlspv
