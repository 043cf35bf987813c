#include "gpu/vulkan_enums.h"

#include <initializer_list>
#include <utility>

namespace hlspv::gpu {
namespace {

using spv::ImageFormat;

constexpr Format kFormats[] = {
    {"rgba32f", ImageFormat::Rgba32f, VK_FORMAT_R32G32B32A32_SFLOAT, 16},
    {"rgba32i", ImageFormat::Rgba32i, VK_FORMAT_R32G32B32A32_SINT, 16},
    {"rgba32ui", ImageFormat::Rgba32ui, VK_FORMAT_R32G32B32A32_UINT, 16},
    {"rg32f", ImageFormat::Rg32f, VK_FORMAT_R32G32_SFLOAT, 8},
    {"rg32i", ImageFormat::Rg32i, VK_FORMAT_R32G32_SINT, 8},
    {"rg32ui", ImageFormat::Rg32ui, VK_FORMAT_R32G32_UINT, 8},
    {"r32f", ImageFormat::R32f, VK_FORMAT_R32_SFLOAT, 4},
    {"r32i", ImageFormat::R32i, VK_FORMAT_R32_SINT, 4},
    {"r32ui", ImageFormat::R32ui, VK_FORMAT_R32_UINT, 4},
    {"rgba16f", ImageFormat::Rgba16f, VK_FORMAT_R16G16B16A16_SFLOAT, 8},
    {"rgba16i", ImageFormat::Rgba16i, VK_FORMAT_R16G16B16A16_SINT, 8},
    {"rgba16ui", ImageFormat::Rgba16ui, VK_FORMAT_R16G16B16A16_UINT, 8},
    {"rg16f", ImageFormat::Rg16f, VK_FORMAT_R16G16_SFLOAT, 4},
    {"rg16i", ImageFormat::Rg16i, VK_FORMAT_R16G16_SINT, 4},
    {"rg16ui", ImageFormat::Rg16ui, VK_FORMAT_R16G16_UINT, 4},
    {"r16f", ImageFormat::R16f, VK_FORMAT_R16_SFLOAT, 2},
    {"r16i", ImageFormat::R16i, VK_FORMAT_R16_SINT, 2},
    {"r16ui", ImageFormat::R16ui, VK_FORMAT_R16_UINT, 2},
    {"rgba8", ImageFormat::Rgba8, VK_FORMAT_R8G8B8A8_UNORM, 4},
    {"rgba8_snorm", ImageFormat::Rgba8Snorm, VK_FORMAT_R8G8B8A8_SNORM, 4},
    {"rgba8i", ImageFormat::Rgba8i, VK_FORMAT_R8G8B8A8_SINT, 4},
    {"rgba8ui", ImageFormat::Rgba8ui, VK_FORMAT_R8G8B8A8_UINT, 4},
    {"r8", ImageFormat::R8, VK_FORMAT_R8_UNORM, 1},
    {"r64i", ImageFormat::R64i, VK_FORMAT_R64_SINT, 8},
    {"r64ui", ImageFormat::R64ui, VK_FORMAT_R64_UINT, 8},
    {"d32f", ImageFormat::Unknown, VK_FORMAT_D32_SFLOAT, 4},
};

template <typename T>
T lookUpName(std::string_view name, std::initializer_list<std::pair<std::string_view, T>> choices) {
  std::string validNames;
  for (const auto& [choice, value] : choices) {
    if (choice == name) return value;
    validNames.append(" ").append(choice);
  }
  throw Error("'" + std::string(name) + "' is not one of" + validNames);
}

}  // namespace

const Format& getFormat(std::string_view name, const ImageType& image) {
  // kFormats starts with one row for each NumericType.
  if (name.empty() && image.format == ImageFormat::Unknown)
    return kFormats[static_cast<size_t>(image.numericType)];
  for (const Format& format : kFormats) {
    if (name.empty() ? format.declared == image.format : format.name == name) return format;
  }
  throw Error("unknown image format '" + std::string(name) + "'");
}

VkDescriptorType parseDescriptorType(std::string_view name) {
  return lookUpName<VkDescriptorType>(name,
                                      {{"storage_buffer", VK_DESCRIPTOR_TYPE_STORAGE_BUFFER},
                                       {"uniform_buffer", VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER},
                                       {"storage_texel_buffer", VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER},
                                       {"uniform_texel_buffer", VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER},
                                       {"storage_image", VK_DESCRIPTOR_TYPE_STORAGE_IMAGE},
                                       {"sampled_image", VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE}});
}

VkFilter parseFilter(std::string_view name) {
  return lookUpName<VkFilter>(name, {{"nearest", VK_FILTER_NEAREST}, {"linear", VK_FILTER_LINEAR}});
}

VkSamplerAddressMode parseAddressMode(std::string_view name) {
  return lookUpName<VkSamplerAddressMode>(name, {{"clamp", VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE},
                                                 {"repeat", VK_SAMPLER_ADDRESS_MODE_REPEAT},
                                                 {"mirror", VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT},
                                                 {"border", VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER}});
}

VkCompareOp parseCompareOp(std::string_view name) {
  return lookUpName<VkCompareOp>(name, {{"less", VK_COMPARE_OP_LESS},
                                        {"less_equal", VK_COMPARE_OP_LESS_OR_EQUAL},
                                        {"greater", VK_COMPARE_OP_GREATER},
                                        {"greater_equal", VK_COMPARE_OP_GREATER_OR_EQUAL},
                                        {"equal", VK_COMPARE_OP_EQUAL}});
}

VkPrimitiveTopology parseTopology(std::string_view name) {
  return lookUpName<VkPrimitiveTopology>(
      name, {{"triangles", VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST},
             {"strip", VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP},
             {"lines", VK_PRIMITIVE_TOPOLOGY_LINE_LIST},
             {"points", VK_PRIMITIVE_TOPOLOGY_POINT_LIST},
             {"lines_adjacency", VK_PRIMITIVE_TOPOLOGY_LINE_LIST_WITH_ADJACENCY},
             {"triangles_adjacency", VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST_WITH_ADJACENCY}});
}

}  // namespace hlspv::gpu
