#include <algorithm>

#include "gpu/pipeline.h"

namespace hlspv::gpu {
namespace {

// Specialization constants, from the inputs named spec0, spec1 and so on.
class Specialization {
 public:
  explicit Specialization(CommandRecorder& recorder) {
    constexpr std::string_view kPrefix = "spec";
    for (const auto& [name, input] : recorder.job.inputs) {
      if (!name.starts_with(kPrefix) || name.find_last_not_of("0123456789") != kPrefix.size() - 1 ||
          name == kPrefix)
        continue;
      const Bytes value = recorder.getInputData(name);
      const auto id = static_cast<uint32_t>(std::stoul(name.substr(kPrefix.size())));
      entries_.push_back({id, getCount(data_), value.size()});
      data_.insert(data_.end(), value.begin(), value.end());
    }
  }

  VkSpecializationInfo getInfo() const {
    return {getCount(entries_), entries_.data(), data_.size(), data_.data()};
  }

 private:
  std::vector<VkSpecializationMapEntry> entries_;
  Bytes data_;
};

VkPipelineBindPoint getBindPoint(std::span<const Module> modules) {
  for (const Module& module : modules) {
    for (const EntryPoint& entryPoint : module.entryPoints) {
      if (entryPoint.stage == VK_SHADER_STAGE_RAYGEN_BIT_KHR) return VK_PIPELINE_BIND_POINT_RAY_TRACING_KHR;
      if (entryPoint.stage == VK_SHADER_STAGE_COMPUTE_BIT) return VK_PIPELINE_BIND_POINT_COMPUTE;
    }
  }
  return VK_PIPELINE_BIND_POINT_GRAPHICS;
}

Stages createStages(CommandRecorder& recorder, std::span<const Module> modules,
                    const VkSpecializationInfo& constants) {
  Stages stages;
  for (const Module& module : modules) {
    VkShaderModule shader = recorder.create(vkCreateShaderModule, vkDestroyShaderModule,
                                            {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                             .codeSize = std::span(module.words).size_bytes(),
                                             .pCode = module.words.data()});
    for (const EntryPoint& entryPoint : module.entryPoints) {
      stages.push_back({VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, nullptr, 0, entryPoint.stage,
                        shader, entryPoint.name.c_str(), &constants});
    }
  }
  return stages;
}

// `layout` is null for a pipeline that uses native descriptor heaps.
void recordDispatch(CommandRecorder& recorder, const Stages& stages, VkPipelineLayout layout) {
  const heap_api::PipelineFlags heapFlags;
  const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                         .pNext = layout == nullptr ? &heapFlags : nullptr,
                                         .stage = *std::ranges::find(stages, VK_SHADER_STAGE_COMPUTE_BIT,
                                                                     &VkPipelineShaderStageCreateInfo::stage),
                                         .layout = layout};
  VkPipeline pipeline = nullptr;
  checkResult(vkCreateComputePipelines(recorder.driver.device, nullptr, 1, &info, nullptr, &pipeline));
  vkCmdBindPipeline(recorder.commandBuffer, VK_PIPELINE_BIND_POINT_COMPUTE,
                    recorder.takeOwnership(pipeline, vkDestroyPipeline));
  recorder.recordBarrier();
  const auto [x, y, z] = recorder.job.groupCounts;
  vkCmdDispatch(recorder.commandBuffer, x, y, z);
}

bool usesDescriptorHeaps(const Module& module) {
  return std::ranges::contains(module.capabilities, kDescriptorHeapCapability);
}

void recordHeapDispatch(CommandRecorder& recorder, std::span<Module> modules,
                        const VkSpecializationInfo& constants) {
  if (getBindPoint(modules) != VK_PIPELINE_BIND_POINT_COMPUTE)
    throw Error("the test harness supports native descriptor heaps only in compute shaders");
  const std::vector<heap_api::BindingMapping> mappings = bindDescriptorHeaps(recorder, modules[0]);
  const heap_api::BindingMappingInfo mappingInfo{.mappingCount = getCount(mappings),
                                                 .mappings = mappings.data()};
  Stages stages = createStages(recorder, modules, constants);
  for (VkPipelineShaderStageCreateInfo& stage : stages) stage.pNext = &mappingInfo;
  recordDispatch(recorder, stages, nullptr);
}

}  // namespace

Device::Device(Preference choice) : driver_(std::make_unique<Driver>(choice)) {}

Device::~Device() = default;

std::string Device::getName() const {
  return driver_->properties.deviceName;
}

Results Device::run(const Job& job) const {
  std::vector<Module> modules(job.modules.begin(), job.modules.end());
  for (const Module& module : modules) driver_->require(module);
  CommandRecorder recorder(*driver_, job);
  const Specialization specialization(recorder);
  const VkSpecializationInfo constants = specialization.getInfo();
  if (std::ranges::any_of(modules, usesDescriptorHeaps)) {
    recordHeapDispatch(recorder, modules, constants);
    return recorder.submitAndWait();
  }
  const VkPipelineBindPoint bindPoint = getBindPoint(modules);
  const std::vector<Buffer> captures = captureVertices(recorder, modules);
  if (!captures.empty()) driver_->require("VK_EXT_transform_feedback");
  VkPipelineLayout layout = bindResources(recorder, modules, bindPoint);
  const Stages stages = createStages(recorder, modules, constants);
  switch (bindPoint) {
    case VK_PIPELINE_BIND_POINT_COMPUTE: recordDispatch(recorder, stages, layout); break;
    case VK_PIPELINE_BIND_POINT_GRAPHICS: recordDraw(recorder, modules, stages, layout, captures); break;
    default: traceRays(recorder, stages, layout);
  }
  return recorder.submitAndWait();
}

}  // namespace hlspv::gpu
