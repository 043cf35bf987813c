// Binds resources through VK_EXT_descriptor_heap.

#include <algorithm>
#include <format>
#include <utility>

#include "gpu/pipeline.h"

namespace hlspv::gpu {
namespace {

// One heap. Shaders index its first kUnboundedArraySize descriptors, and those of bindings follow them.
class Heap {
 public:
  Heap(CommandRecorder& recorder, size_t stride, size_t descriptorCount, size_t alignment,
       size_t reservedSize)
      : stride_(stride) {
    const auto alignUp = [alignment](uint64_t value) {
      return (value + alignment - 1) / alignment * alignment;
    };
    const size_t reservedOffset = alignUp(stride * descriptorCount);
    const Buffer buffer = recorder.createBuffer(alignment + reservedOffset + reservedSize);
    const VkDeviceAddress address = alignUp(buffer.address);
    memory_ = buffer.memory.subspan(address - buffer.address);
    bindInfo_ = {.range = {address, reservedOffset + reservedSize},
                 .reservedOffset = reservedOffset,
                 .reservedSize = reservedSize};
  }

  heap_api::HostRange getDescriptor(uint32_t index) const { return {&memory_[index * stride_], stride_}; }

  // Returns the index of the first of `count` unused descriptors.
  uint32_t allocate(uint32_t count) { return std::exchange(nextIndex_, nextIndex_ + count); }

  heap_api::BindingMapping mapBinding(uint32_t binding, uint32_t index) const {
    const auto stride = static_cast<uint32_t>(stride_);
    return {.firstBinding = binding, .heapOffset = index * stride, .heapArrayStride = stride};
  }

  void bind(const CommandRecorder& recorder, const char* functionName) const {
    recorder.driver.getFunction<heap_api::BindHeap>(functionName)(recorder.commandBuffer, &bindInfo_);
  }

 private:
  size_t stride_;
  std::span<std::byte> memory_;
  heap_api::BindHeapInfo bindInfo_{};
  uint32_t nextIndex_ = kUnboundedArraySize;
};

void writeHeapDescriptor(CommandRecorder& recorder, const Descriptor& descriptor, const std::string& name,
                         const heap_api::HostRange& destination) {
  const Driver& driver = recorder.driver;
  const Input& input = recorder.getInput(name);
  const auto writeResource = [&](const auto& data) {
    const heap_api::ResourceInfo info{.descriptorType = descriptor.type, .data = &data};
    const auto write = driver.getFunction<heap_api::WriteResources>("vkWriteResourceDescriptorsEXT");
    checkResult(write(driver.device, 1, &info, &destination));
  };
  const auto getBufferRange = [&] {
    const Buffer buffer = recorder.getNamedBuffer(name);
    return heap_api::DeviceRange{buffer.address, buffer.memory.size()};
  };
  switch (descriptor.type) {
    case VK_DESCRIPTOR_TYPE_SAMPLER: {
      const VkSamplerCreateInfo info = makeSamplerCreateInfo(input.sampler);
      const auto write = driver.getFunction<heap_api::WriteSamplers>("vkWriteSamplerDescriptorsEXT");
      return checkResult(write(driver.device, 1, &info, &destination));
    }
    case VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER:
    case VK_DESCRIPTOR_TYPE_STORAGE_BUFFER: return writeResource(getBufferRange());
    case VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER:
    case VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER:
      return writeResource(heap_api::TexelBufferInfo{
          .format = getFormat(input.format, descriptor.image).vulkan, .range = getBufferRange()});
    case VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE:
    case VK_DESCRIPTOR_TYPE_STORAGE_IMAGE: {
      const Image image =
          recorder.createNamedImage(name, input, descriptor.image, getImageUsage(descriptor.type));
      return writeResource(heap_api::ImageInfo{.view = &image.viewInfo});
    }
    default: throw Error(std::format("the test harness cannot put '{}' in a native descriptor heap", name));
  }
}

// Writes the descriptors that the job names, such as ResourceDescriptorHeap[3].
void writeIndexedDescriptors(CommandRecorder& recorder, const Heap& resources, const Heap& samplers) {
  for (uint32_t index = 0; index < kUnboundedArraySize; ++index) {
    writeHeapDescriptor(recorder, {.type = VK_DESCRIPTOR_TYPE_SAMPLER},
                        std::format("SamplerDescriptorHeap[{}]", index), samplers.getDescriptor(index));
    const std::string name = std::format("ResourceDescriptorHeap[{}]", index);
    writeHeapDescriptor(recorder, {.type = parseDescriptorType(recorder.getInput(name).descriptorType)}, name,
                        resources.getDescriptor(index));
  }
}

size_t selectStride(std::optional<uint32_t> literalStride, size_t descriptorSize) {
  if (literalStride.value_or(descriptorSize) < descriptorSize)
    throw Unsupported(std::format("the heap's stride is less than the descriptor size {}", descriptorSize));
  return literalStride.value_or(descriptorSize);
}

}  // namespace

std::vector<heap_api::BindingMapping> bindDescriptorHeaps(CommandRecorder& recorder, Module& module) {
  heap_api::Properties properties{};
  VkPhysicalDeviceProperties2 allProperties{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &properties};
  vkGetPhysicalDeviceProperties2(recorder.driver.physicalDevice, &allProperties);
  size_t descriptorCount = kUnboundedArraySize;
  for (const Descriptor& descriptor : module.descriptors) descriptorCount += getDescriptorCount(descriptor);
  const size_t resourceSize = std::max(properties.imageDescriptorSize, properties.bufferDescriptorSize);
  Heap resources(recorder, selectStride(module.resourceHeapStride, resourceSize), descriptorCount,
                 properties.resourceHeapAlignment, properties.resourceReservedSize);
  Heap samplers(recorder, selectStride(module.samplerHeapStride, properties.samplerDescriptorSize),
                descriptorCount, properties.samplerHeapAlignment, properties.samplerReservedSize);
  writeIndexedDescriptors(recorder, resources, samplers);

  std::vector<heap_api::BindingMapping> mappings;
  for (const Descriptor& descriptor : module.descriptors) {
    Heap& heap = descriptor.type == VK_DESCRIPTOR_TYPE_SAMPLER ? samplers : resources;
    const uint32_t firstIndex = heap.allocate(getDescriptorCount(descriptor));
    for (uint32_t index = 0; index < getDescriptorCount(descriptor); ++index)
      writeHeapDescriptor(recorder, descriptor, getElementName(descriptor, index),
                          heap.getDescriptor(firstIndex + index));
    module.rebind(descriptor, getCount(mappings));
    mappings.push_back(heap.mapBinding(getCount(mappings), firstIndex));
  }
  resources.bind(recorder, "vkCmdBindResourceHeapEXT");
  samplers.bind(recorder, "vkCmdBindSamplerHeapEXT");

  const Bytes push = recorder.getInputData("push");
  const heap_api::PushDataInfo pushInfo{.data = {push.data(), push.size()}};
  if (!push.empty())
    recorder.driver.getFunction<heap_api::PushData>("vkCmdPushDataEXT")(recorder.commandBuffer, &pushInfo);
  return mappings;
}

}  // namespace hlspv::gpu
