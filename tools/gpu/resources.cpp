#include <algorithm>

#include "gpu/pipeline.h"

namespace hlspv::gpu {
namespace {

VkDescriptorImageInfo createImageOrSampler(CommandRecorder& recorder, const Descriptor& descriptor,
                                           const std::string& name) {
  const Input& input = recorder.getInput(name);
  VkDescriptorImageInfo info{
      recorder.create(vkCreateSampler, vkDestroySampler, makeSamplerCreateInfo(input.sampler)), nullptr,
      VK_IMAGE_LAYOUT_GENERAL};
  if (descriptor.type != VK_DESCRIPTOR_TYPE_SAMPLER)
    info.imageView =
        recorder.createNamedImage(name, input, descriptor.image, getImageUsage(descriptor.type)).view;
  return info;
}

// Creates the resource `name`, and completes and applies `write`, which specifies its destination.
void writeDescriptor(CommandRecorder& recorder, const Descriptor& descriptor, const std::string& name,
                     VkWriteDescriptorSet write) {
  VkDescriptorBufferInfo buffer{};
  VkBufferView view = nullptr;
  VkDescriptorImageInfo image{};
  VkAccelerationStructureKHR accelerationStructure = nullptr;
  const VkWriteDescriptorSetAccelerationStructureKHR accelerationStructureWrite{
      VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_ACCELERATION_STRUCTURE_KHR, nullptr, 1, &accelerationStructure};
  switch (descriptor.type) {
    case VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER:
    case VK_DESCRIPTOR_TYPE_STORAGE_BUFFER:
      buffer = {recorder.getNamedBuffer(name).handle, 0, VK_WHOLE_SIZE};
      break;
    case VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER:
    case VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER:
      view = recorder.create(vkCreateBufferView, vkDestroyBufferView,
                             {.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                              .buffer = recorder.getNamedBuffer(name).handle,
                              .format = getFormat(recorder.getInput(name).format, descriptor.image).vulkan,
                              .range = VK_WHOLE_SIZE});
      break;
    case VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR:
      accelerationStructure = buildTopLevel(recorder, recorder.getInput(name));
      write.pNext = &accelerationStructureWrite;
      break;
    default: image = createImageOrSampler(recorder, descriptor, name);
  }
  write.pBufferInfo = &buffer;
  write.pTexelBufferView = &view;
  write.pImageInfo = &image;
  vkUpdateDescriptorSets(recorder.driver.device, 1, &write, 0, nullptr);
}

// The descriptors of all modules, in the order of their new bindings.
std::vector<Descriptor> mergeDescriptors(std::span<Module> modules) {
  std::vector<Descriptor> merged;
  for (Module& module : modules) {
    for (const Descriptor& descriptor : module.descriptors) {
      const auto same = std::ranges::find_if(merged, [&](const Descriptor& other) {
        return other.name == descriptor.name && other.type == descriptor.type;
      });
      module.rebind(descriptor, static_cast<uint32_t>(same - merged.begin()));
      if (same == merged.end()) merged.push_back(descriptor);
    }
  }
  return merged;
}

VkDescriptorSet allocateSet(CommandRecorder& recorder, std::span<const VkDescriptorSetLayoutBinding> bindings,
                            VkDescriptorSetLayout layout) {
  std::vector<VkDescriptorPoolSize> sizes{{VK_DESCRIPTOR_TYPE_SAMPLER, 1}};  // A pool may not be empty.
  for (const auto& binding : bindings) sizes.push_back({binding.descriptorType, binding.descriptorCount});
  VkDescriptorPool pool = recorder.create(
      vkCreateDescriptorPool, vkDestroyDescriptorPool,
      {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, nullptr, 0, 1, getCount(sizes), sizes.data()});
  const VkDescriptorSetAllocateInfo info{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, pool, 1,
                                         &layout};
  VkDescriptorSet set = nullptr;
  checkResult(vkAllocateDescriptorSets(recorder.driver.device, &info, &set));
  return set;
}

}  // namespace

VkSamplerCreateInfo makeSamplerCreateInfo(const Sampler& sampler) {
  const VkFilter filter = parseFilter(sampler.filter);
  const VkSamplerAddressMode address = parseAddressMode(sampler.address);
  const bool compares = !sampler.compare.empty();
  return {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
          .magFilter = filter,
          .minFilter = filter,
          .mipmapMode =
              filter == VK_FILTER_LINEAR ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST,
          .addressModeU = address,
          .addressModeV = address,
          .addressModeW = address,
          .compareEnable = compares ? VK_TRUE : VK_FALSE,
          .compareOp = compares ? parseCompareOp(sampler.compare) : VK_COMPARE_OP_NEVER,
          .maxLod = VK_LOD_CLAMP_NONE};
}

VkImageUsageFlags getImageUsage(VkDescriptorType type) {
  return type == VK_DESCRIPTOR_TYPE_STORAGE_IMAGE ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_SAMPLED_BIT;
}

uint32_t getDescriptorCount(const Descriptor& descriptor) {
  return descriptor.arraySize == 0U ? kUnboundedArraySize : descriptor.arraySize.value_or(1);
}

std::string getElementName(const Descriptor& descriptor, uint32_t index) {
  return descriptor.arraySize ? descriptor.name + "[" + std::to_string(index) + "]" : descriptor.name;
}

VkPipelineLayout bindResources(CommandRecorder& recorder, std::span<Module> modules,
                               VkPipelineBindPoint bindPoint) {
  const std::vector<Descriptor> descriptors = mergeDescriptors(modules);
  std::vector<VkDescriptorSetLayoutBinding> bindings;
  bindings.reserve(descriptors.size());
  for (const Descriptor& descriptor : descriptors)
    bindings.push_back(
        {getCount(bindings), descriptor.type, getDescriptorCount(descriptor), VK_SHADER_STAGE_ALL});
  VkDescriptorSetLayout setLayout = recorder.create(
      vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
      {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, nullptr, 0, getCount(bindings), bindings.data()});
  VkDescriptorSet set = allocateSet(recorder, bindings, setLayout);
  for (const VkDescriptorSetLayoutBinding& binding : bindings) {
    const Descriptor& descriptor = descriptors[binding.binding];
    for (uint32_t i = 0; i < binding.descriptorCount; ++i) {
      writeDescriptor(
          recorder, descriptor, getElementName(descriptor, i),
          {VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, nullptr, set, binding.binding, i, 1, descriptor.type});
    }
  }

  const VkPushConstantRange range{VK_SHADER_STAGE_ALL, 0,
                                  recorder.driver.properties.limits.maxPushConstantsSize};
  VkPipelineLayout layout =
      recorder.create(vkCreatePipelineLayout, vkDestroyPipelineLayout,
                      {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0, 1, &setLayout, 1, &range});
  vkCmdBindDescriptorSets(recorder.commandBuffer, bindPoint, layout, 0, 1, &set, 0, nullptr);
  Bytes push = recorder.getInputData("push");
  if (push.size() > range.size) throw Unsupported("the input 'push' exceeds maxPushConstantsSize");
  push.resize(range.size);
  vkCmdPushConstants(recorder.commandBuffer, layout, range.stageFlags, 0, range.size, push.data());
  return layout;
}

}  // namespace hlspv::gpu
