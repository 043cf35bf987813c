#include "gpu/command_recorder.h"

#include <algorithm>

#include "gpu/descriptor_heap_api.h"

namespace hlspv::gpu {
namespace {

constexpr VkImageLayout kLayout = VK_IMAGE_LAYOUT_GENERAL;

VkBufferUsageFlags getAllBufferUsageFlags(const Driver& driver) {
  VkBufferUsageFlags usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                             VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT |
                             VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                             VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT |
                             VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
  if (driver.hasExtension("VK_EXT_transform_feedback"))
    usage |= VK_BUFFER_USAGE_TRANSFORM_FEEDBACK_BUFFER_BIT_EXT;
  if (driver.hasExtension("VK_KHR_ray_tracing_pipeline"))
    usage |= VK_BUFFER_USAGE_SHADER_BINDING_TABLE_BIT_KHR;
  if (driver.hasExtension("VK_KHR_acceleration_structure")) {
    usage |= VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_STORAGE_BIT_KHR |
             VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR;
  }
  if (driver.hasExtension(heap_api::kExtensionName)) usage |= heap_api::kBufferUsage;
  return usage;
}

VkImageViewType getViewType(const ImageType& type) {
  switch (type.dimension) {
    case spv::Dim::Dim1D: return type.arrayed ? VK_IMAGE_VIEW_TYPE_1D_ARRAY : VK_IMAGE_VIEW_TYPE_1D;
    case spv::Dim::Dim3D: return VK_IMAGE_VIEW_TYPE_3D;
    case spv::Dim::Cube: return type.arrayed ? VK_IMAGE_VIEW_TYPE_CUBE_ARRAY : VK_IMAGE_VIEW_TYPE_CUBE;
    default: return type.arrayed ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D;
  }
}

VkImageCreateInfo makeImageCreateInfo(const Input& input, const ImageType& type, VkImageUsageFlags usage) {
  const Extent size = input.size.value_or(Extent{1, 1, 1});
  const bool cube = type.dimension == spv::Dim::Cube;
  return {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
          .flags = cube ? VkImageCreateFlags{VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT} : 0,
          .imageType = type.dimension == spv::Dim::Dim1D   ? VK_IMAGE_TYPE_1D
                       : type.dimension == spv::Dim::Dim3D ? VK_IMAGE_TYPE_3D
                                                           : VK_IMAGE_TYPE_2D,
          .format = getFormat(input.format, type).vulkan,
          .extent = {size[0], size[1], size[2]},
          .mipLevels = input.mipCount,
          .arrayLayers = cube ? std::max(input.layerCount, 6U) : input.layerCount,
          .samples = static_cast<VkSampleCountFlagBits>(type.multisampled ? input.sampleCount : 1),
          .usage = usage | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT};
}

// The offset of each mip level in a tightly packed buffer.
struct MipLayout {
  std::vector<VkBufferImageCopy> levels;
  size_t bytes = 0;
};

MipLayout computeMipLayout(const VkImageCreateInfo& image, VkImageAspectFlags aspect, size_t texelBytes) {
  MipLayout mipLayout;
  for (uint32_t mip = 0; mip < image.mipLevels; ++mip) {
    const auto getMipLength = [mip](uint32_t length) { return std::max(length >> mip, 1U); };
    const VkExtent3D extent{getMipLength(image.extent.width), getMipLength(image.extent.height),
                            getMipLength(image.extent.depth)};
    mipLayout.levels.push_back({.bufferOffset = mipLayout.bytes,
                                .imageSubresource = {aspect, mip, 0, image.arrayLayers},
                                .imageExtent = extent});
    mipLayout.bytes += texelBytes * extent.width * extent.height * extent.depth * image.arrayLayers;
  }
  return mipLayout;
}

}  // namespace

CommandRecorder::CommandRecorder(const Driver& driver, const Job& job) : driver(driver), job(job) {
  for (const auto& [name, input] : job.inputs) unusedInputs_.insert(name);
  const VkCommandBufferAllocateInfo info{
      .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
      .commandPool = create(
          vkCreateCommandPool, vkDestroyCommandPool,
          {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = driver.queueFamily}),
      .commandBufferCount = 1};
  checkResult(vkAllocateCommandBuffers(driver.device, &info, &commandBuffer));
  const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  checkResult(vkBeginCommandBuffer(commandBuffer, &begin));
}

const Input& CommandRecorder::getInput(const std::string& name) {
  static const Input empty;
  unusedInputs_.erase(name);
  const auto found = job.inputs.find(name);
  return found == job.inputs.end() ? empty : found->second;
}

Bytes CommandRecorder::getInputData(const std::string& name) {
  Bytes data = getInput(name).data;
  for (const auto& [offset, target] : getInput(name).addresses) {
    const VkDeviceAddress address = getNamedBuffer(target).address;
    std::memcpy(&data[offset], &address, sizeof address);
  }
  return data;
}

VkDeviceMemory CommandRecorder::allocate(const VkMemoryRequirements& requirements,
                                         VkMemoryPropertyFlags flags) {
  const VkMemoryAllocateFlagsInfo addressable{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                              .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
  return create(vkAllocateMemory, vkFreeMemory,
                {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, &addressable, requirements.size,
                 driver.findMemoryType(requirements.memoryTypeBits, flags)});
}

Buffer CommandRecorder::createBuffer(size_t size, std::span<const std::byte> data) {
  Buffer result{create(vkCreateBuffer, vkDestroyBuffer,
                       {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                        .size = size,
                        .usage = getAllBufferUsageFlags(driver)})};
  VkMemoryRequirements requirements;
  vkGetBufferMemoryRequirements(driver.device, result.handle, &requirements);
  VkDeviceMemory memory =
      allocate(requirements, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
  checkResult(vkBindBufferMemory(driver.device, result.handle, memory, 0));
  void* mapped = nullptr;
  checkResult(vkMapMemory(driver.device, memory, 0, VK_WHOLE_SIZE, 0, &mapped));
  result.memory = {static_cast<std::byte*>(mapped), size};
  std::ranges::fill(result.memory, std::byte{0});
  std::copy_n(data.begin(), std::min(size, data.size()), result.memory.begin());
  const VkBufferDeviceAddressInfo info{VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, nullptr, result.handle};
  result.address = vkGetBufferDeviceAddress(driver.device, &info);
  return result;
}

Buffer CommandRecorder::getNamedBuffer(const std::string& name, size_t minSize) {
  if (buffers_.contains(name)) return buffers_[name];
  const Input& source = getInput(name);
  // Registered before it is filled, so that buffers can contain each other's addresses.
  const Buffer result = buffers_[name] =
      createBuffer(source.size ? (*source.size)[0] : std::max(minSize, source.data.size()));
  const Bytes data = getInputData(name);
  std::copy_n(data.begin(), std::min(result.memory.size(), data.size()), result.memory.begin());
  return result;
}

Image CommandRecorder::createNamedImage(const std::string& name, const Input& input, const ImageType& type,
                                        VkImageUsageFlags usage) {
  const VkImageCreateInfo info = makeImageCreateInfo(input, type, usage);
  VkImageFormatProperties limits;
  if (vkGetPhysicalDeviceImageFormatProperties(driver.physicalDevice, info.format, info.imageType,
                                               info.tiling, info.usage, info.flags, &limits) != VK_SUCCESS) {
    throw Unsupported("the driver lacks the format of '" + name + "'");
  }
  VkImage image = create(vkCreateImage, vkDestroyImage, info);
  VkMemoryRequirements requirements;
  vkGetImageMemoryRequirements(driver.device, image, &requirements);
  checkResult(vkBindImageMemory(driver.device, image, allocate(requirements, 0), 0));

  const VkImageAspectFlags aspect =
      info.format == VK_FORMAT_D32_SFLOAT ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
  const VkImageSubresourceRange fullRange{aspect, 0, info.mipLevels, 0, info.arrayLayers};
  const VkImageMemoryBarrier transition{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                        .dstAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                        .newLayout = kLayout,
                                        .image = image,
                                        .subresourceRange = fullRange};
  vkCmdPipelineBarrier(commandBuffer, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 0,
                       nullptr, 0, nullptr, 1, &transition);
  if (type.multisampled) {
    VkClearColorValue texel{};
    std::copy_n(input.data.begin(), std::min(sizeof texel, input.data.size()),
                reinterpret_cast<std::byte*>(&texel));
    vkCmdClearColorImage(commandBuffer, image, kLayout, &texel, 1, &fullRange);
  } else {
    const MipLayout mipLayout = computeMipLayout(info, aspect, getFormat(input.format, type).bytes);
    const Buffer staging = createBuffer(mipLayout.bytes, input.data);
    vkCmdCopyBufferToImage(commandBuffer, staging.handle, image, kLayout, info.mipLevels,
                           mipLayout.levels.data());
    if (job.outputs.contains(name) && buffers_.emplace(name, staging).second) {
      readbacks_.emplace_back([=, this] {
        vkCmdCopyImageToBuffer(commandBuffer, image, kLayout, staging.handle, info.mipLevels,
                               mipLayout.levels.data());
      });
    }
  }
  const VkImageViewCreateInfo viewInfo{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                       .image = image,
                                       .viewType = getViewType(type),
                                       .format = info.format,
                                       .subresourceRange = fullRange};
  return {image, create(vkCreateImageView, vkDestroyImageView, viewInfo), viewInfo};
}

void CommandRecorder::recordBarrier() const {
  const VkMemoryBarrier all{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_MEMORY_WRITE_BIT,
                            VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT | VK_ACCESS_HOST_READ_BIT};
  vkCmdPipelineBarrier(commandBuffer, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &all, 0,
                       nullptr, 0, nullptr);
}

Results CommandRecorder::submitAndWait() {
  recordBarrier();
  for (const auto& readback : readbacks_) readback();
  recordBarrier();
  checkResult(vkEndCommandBuffer(commandBuffer));
  const VkSubmitInfo submit{
      .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commandBuffer};
  checkResult(vkQueueSubmit(driver.queue, 1, &submit, nullptr));
  checkResult(vkQueueWaitIdle(driver.queue));

  Results results{.unusedInputs = unusedInputs_};
  for (const std::string& name : job.outputs) {
    if (!buffers_.contains(name)) throw Error("the shaders have nothing named '" + name + "' to read back");
    results.outputs[name] = toBytes(buffers_[name].memory);
  }
  return results;
}

}  // namespace hlspv::gpu
