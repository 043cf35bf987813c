#pragma once

// Maps the names in a job to Vulkan enumerants. An unknown name throws Error.

#include <string_view>

#include "gpu/module.h"

namespace hlspv::gpu {

struct Format {
  std::string_view name;
  spv::ImageFormat declared;
  VkFormat vulkan;
  uint32_t bytes;
};

// Returns the format `name`. If `name` is empty, returns the format of `image`, or else four 32-bit channels.
const Format& getFormat(std::string_view name, const ImageType& image = {});

VkDescriptorType parseDescriptorType(std::string_view name);
VkFilter parseFilter(std::string_view name);
VkSamplerAddressMode parseAddressMode(std::string_view name);
VkCompareOp parseCompareOp(std::string_view name);
VkPrimitiveTopology parseTopology(std::string_view name);

}  // namespace hlspv::gpu
