#pragma once

// The parts of VK_EXT_descriptor_heap that the harness uses. The oldest supported Vulkan headers lack them.

#include <vulkan/vulkan_core.h>

#include <array>

namespace hlspv::gpu::heap_api {

inline constexpr const char* kExtensionName = "VK_EXT_descriptor_heap";
inline constexpr VkBufferUsageFlags kBufferUsage = 0x10000000;

struct HostRange {
  const void* address;
  size_t size;
};

struct DeviceRange {
  VkDeviceAddress address;
  VkDeviceSize size;
};

struct TexelBufferInfo {
  VkStructureType type = static_cast<VkStructureType>(1000135000);
  const void* next = nullptr;
  VkFormat format;
  DeviceRange range;
};

struct ImageInfo {
  VkStructureType type = static_cast<VkStructureType>(1000135001);
  const void* next = nullptr;
  const VkImageViewCreateInfo* view;
  VkImageLayout layout = VK_IMAGE_LAYOUT_GENERAL;
};

struct ResourceInfo {
  VkStructureType type = static_cast<VkStructureType>(1000135002);
  const void* next = nullptr;
  VkDescriptorType descriptorType;
  const void* data;  // An ImageInfo, a TexelBufferInfo or a DeviceRange.
};

struct BindHeapInfo {
  VkStructureType type = static_cast<VkStructureType>(1000135003);
  const void* next = nullptr;
  DeviceRange range;
  VkDeviceSize reservedOffset;
  VkDeviceSize reservedSize;
};

struct PushDataInfo {
  VkStructureType type = static_cast<VkStructureType>(1000135004);
  const void* next = nullptr;
  uint32_t offset = 0;
  HostRange data;
};

// Maps one binding to a constant offset in a heap.
struct BindingMapping {
  VkStructureType type = static_cast<VkStructureType>(1000135005);
  const void* next = nullptr;
  uint32_t set = 0;
  uint32_t firstBinding;
  uint32_t bindingCount = 1;
  VkFlags resourceMask = 0x7FFFFFFF;
  uint32_t source = 0;
  alignas(8) uint32_t heapOffset;  // The start of a union.
  uint32_t heapArrayStride;
  std::array<uint64_t, 6> otherSourceData{};
};

struct BindingMappingInfo {
  VkStructureType type = static_cast<VkStructureType>(1000135006);
  const void* next = nullptr;
  uint32_t mappingCount;
  const BindingMapping* mappings;
};

struct Properties {
  VkStructureType type = static_cast<VkStructureType>(1000135008);
  void* next = nullptr;
  VkDeviceSize samplerHeapAlignment;
  VkDeviceSize resourceHeapAlignment;
  std::array<VkDeviceSize, 2> maxHeapSizes;
  VkDeviceSize samplerReservedSize;
  VkDeviceSize samplerReservedSizeWithEmbedded;
  VkDeviceSize resourceReservedSize;
  VkDeviceSize samplerDescriptorSize;
  VkDeviceSize imageDescriptorSize;
  VkDeviceSize bufferDescriptorSize;
  std::array<uint64_t, 7> otherProperties;
};

// The VkPipelineCreateFlags2CreateInfo of a pipeline that uses heaps.
struct PipelineFlags {
  VkStructureType type = static_cast<VkStructureType>(1000470005);
  const void* next = nullptr;
  uint64_t flags = 0x1000000000;
};

using WriteSamplers = VkResult(VKAPI_PTR*)(VkDevice, uint32_t, const VkSamplerCreateInfo*, const HostRange*);
using WriteResources = VkResult(VKAPI_PTR*)(VkDevice, uint32_t, const ResourceInfo*, const HostRange*);
using BindHeap = void(VKAPI_PTR*)(VkCommandBuffer, const BindHeapInfo*);
using PushData = void(VKAPI_PTR*)(VkCommandBuffer, const PushDataInfo*);

}  // namespace hlspv::gpu::heap_api
