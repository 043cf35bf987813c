#pragma once

// The reflection data that pipeline creation needs. It is parsed from the SPIR-V, so that tests do not depend
// on the compiler's own reflection.

#include <vulkan/vulkan_core.h>

#include <spirv/unified1/spirv.hpp11>

#include "gpu/gpu.h"

namespace hlspv::gpu {

inline constexpr auto kDescriptorHeapCapability = static_cast<spv::Capability>(5128);

enum class NumericType : uint8_t { Float, Signed, Unsigned };

struct ImageType {
  spv::Dim dimension = spv::Dim::Dim2D;
  bool arrayed = false;
  bool multisampled = false;
  spv::ImageFormat format = spv::ImageFormat::Unknown;
  NumericType numericType = NumericType::Float;
};

struct Descriptor {
  uint32_t id = 0;
  std::string name;
  VkDescriptorType type = VK_DESCRIPTOR_TYPE_SAMPLER;
  std::optional<uint32_t> arraySize;  // 0 if unbounded.
  ImageType image;
};

struct StageVariable {
  uint32_t id = 0;
  std::optional<uint32_t> location;
  bool position = false;
  NumericType numericType = NumericType::Float;
  uint32_t locationCount = 1;
  uint32_t bytes = 0;
};

struct EntryPoint {
  uint32_t id = 0;
  std::string name;
  VkShaderStageFlagBits stage = VK_SHADER_STAGE_COMPUTE_BIT;
};

struct Module {
  explicit Module(Words code);

  // Moves `descriptor` to `binding` in set 0.
  void rebind(const Descriptor& descriptor, uint32_t binding);
  // Adds transform feedback decorations that write `output` to the buffer with index `buffer`.
  void captureOutput(const StageVariable& output, uint32_t buffer);

  Words words;
  std::vector<spv::Capability> capabilities;
  std::vector<EntryPoint> entryPoints;
  std::vector<Descriptor> descriptors;
  std::vector<StageVariable> inputs;
  std::vector<StageVariable> outputs;
  // The literal strides of native descriptor heaps.
  std::optional<uint32_t> resourceHeapStride;
  std::optional<uint32_t> samplerHeapStride;
};

}  // namespace hlspv::gpu
