#pragma once

// The steps of running a job, in order.

#include "gpu/command_recorder.h"
#include "gpu/descriptor_heap_api.h"

namespace hlspv::gpu {

using Stages = std::vector<VkPipelineShaderStageCreateInfo>;

inline constexpr uint32_t kUnboundedArraySize = 16;

// Patches the last pre-rasterization stage to capture the vertex outputs that the job requests, and returns
// their transform feedback buffers.
std::vector<Buffer> captureVertices(CommandRecorder& recorder, std::span<Module> modules);

// Creates and binds every resource. Each name is assigned its own binding, so the stages of a pipeline may
// use inconsistent bindings, and `t0` and `u0` may both be 0.
VkPipelineLayout bindResources(CommandRecorder& recorder, std::span<Module> modules,
                               VkPipelineBindPoint bindPoint);
// As bindResources(), for a module that uses SPV_EXT_descriptor_heap. Returns the location of each of its
// bindings in the heaps.
std::vector<heap_api::BindingMapping> bindDescriptorHeaps(CommandRecorder& recorder, Module& module);
VkSamplerCreateInfo makeSamplerCreateInfo(const Sampler& sampler);
VkImageUsageFlags getImageUsage(VkDescriptorType type);
uint32_t getDescriptorCount(const Descriptor& descriptor);
// Returns the name of the input for element `index` of `descriptor`, which need not be an array.
std::string getElementName(const Descriptor& descriptor, uint32_t index);
VkAccelerationStructureKHR buildTopLevel(CommandRecorder& recorder, const Input& input);

void recordDraw(CommandRecorder& recorder, std::span<const Module> modules, const Stages& stages,
                VkPipelineLayout layout, std::span<const Buffer> captures);
void traceRays(CommandRecorder& recorder, const Stages& stages, VkPipelineLayout layout);

template <typename Range>
uint32_t getCount(const Range& range) {
  return static_cast<uint32_t>(std::size(range));
}

}  // namespace hlspv::gpu
