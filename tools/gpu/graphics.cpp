#include <algorithm>

#include "gpu/pipeline.h"

namespace hlspv::gpu {
namespace {

constexpr uint32_t kAttributeBytes = 16;
constexpr size_t kCaptureBytes = 1 << 16;

template <typename M>
M* findModule(std::span<M> modules, VkShaderStageFlagBits stage) {
  const auto found = std::ranges::find_if(
      modules, [stage](const Module& module) { return module.entryPoints[0].stage == stage; });
  return found == modules.end() ? nullptr : &*found;
}

std::map<uint32_t, NumericType> getNumericTypesByLocation(std::span<const StageVariable> variables) {
  std::map<uint32_t, NumericType> numericTypes;
  for (const StageVariable& variable : variables) {
    if (!variable.location) continue;
    for (uint32_t i = 0; i < variable.locationCount; ++i)
      numericTypes[*variable.location + i] = variable.numericType;
  }
  return numericTypes;
}

// Each location has its own vertex buffer.
struct VertexInputs {
  VertexInputs(CommandRecorder& recorder, const Module* shader) {
    if (shader == nullptr) return;
    const Draw& draw = recorder.job.draw;
    for (const auto& [location, numericType] : getNumericTypesByLocation(shader->inputs)) {
      bindings.push_back({location, kAttributeBytes, VK_VERTEX_INPUT_RATE_VERTEX});
      attributes.push_back({location, location, getFormat("", {.numericType = numericType}).vulkan, 0});
      const Buffer buffer = recorder.getNamedBuffer("vertex" + std::to_string(location),
                                                    (draw.firstVertex + draw.vertexCount) * kAttributeBytes);
      const VkDeviceSize offset = 0;
      vkCmdBindVertexBuffers(recorder.commandBuffer, location, 1, &buffer.handle, &offset);
    }
  }

  std::vector<VkVertexInputBindingDescription> bindings;
  std::vector<VkVertexInputAttributeDescription> attributes;
};

struct RenderTargets {
  RenderTargets(CommandRecorder& recorder, const Module* shader) {
    const Extent size = recorder.job.draw.size;
    depth.imageView = recorder
                          .createNamedImage("depth", {.size = size, .format = "d32f"}, {},
                                            VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT)
                          .view;
    depth.clearValue.depthStencil.depth = 1;
    if (shader == nullptr) return;
    for (const auto& [location, numericType] : getNumericTypesByLocation(shader->outputs)) {
      colors.resize(location + 1, kCleared);
      formats.resize(location + 1, VK_FORMAT_UNDEFINED);
      formats[location] = getFormat("", {.numericType = numericType}).vulkan;
      colors[location].imageView =
          recorder
              .createNamedImage("target" + std::to_string(location), {.size = size},
                                {.numericType = numericType}, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT)
              .view;
    }
  }

  static constexpr VkRenderingAttachmentInfo kCleared{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                                      .imageLayout = VK_IMAGE_LAYOUT_GENERAL,
                                                      .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                                      .storeOp = VK_ATTACHMENT_STORE_OP_STORE};
  VkRenderingAttachmentInfo depth = kCleared;
  std::vector<VkRenderingAttachmentInfo> colors;
  std::vector<VkFormat> formats;
};

VkPipeline createPipeline(CommandRecorder& recorder, const Stages& stages, VkPipelineLayout layout,
                          const VertexInputs& inputs, const RenderTargets& targets) {
  const Draw& draw = recorder.job.draw;
  const bool tessellates = std::ranges::contains(stages, VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT,
                                                 &VkPipelineShaderStageCreateInfo::stage);
  const VkPipelineVertexInputStateCreateInfo vertices{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
      .vertexBindingDescriptionCount = getCount(inputs.bindings),
      .pVertexBindingDescriptions = inputs.bindings.data(),
      .vertexAttributeDescriptionCount = getCount(inputs.attributes),
      .pVertexAttributeDescriptions = inputs.attributes.data()};
  const VkPipelineInputAssemblyStateCreateInfo assembly{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
      .topology = tessellates ? VK_PRIMITIVE_TOPOLOGY_PATCH_LIST : parseTopology(draw.topology)};
  const VkPipelineTessellationStateCreateInfo patches{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_STATE_CREATE_INFO,
      .patchControlPoints = draw.patchSize};
  const VkViewport viewport{0, 0, static_cast<float>(draw.size[0]), static_cast<float>(draw.size[1]), 0, 1};
  const VkRect2D scissor{{}, {draw.size[0], draw.size[1]}};
  const VkPipelineViewportStateCreateInfo view{
      VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, nullptr, 0, 1, &viewport, 1, &scissor};
  const VkPipelineRasterizationStateCreateInfo rasterizer{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
      .frontFace = VK_FRONT_FACE_CLOCKWISE,
      .lineWidth = 1};
  const VkPipelineMultisampleStateCreateInfo samples{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
      .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
  const VkPipelineDepthStencilStateCreateInfo depth{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
      .depthTestEnable = VK_TRUE,
      .depthWriteEnable = VK_TRUE,
      .depthCompareOp = draw.depthTestLess ? VK_COMPARE_OP_LESS_OR_EQUAL : VK_COMPARE_OP_ALWAYS};
  const std::vector<VkPipelineColorBlendAttachmentState> writes(targets.colors.size(),
                                                                {.colorWriteMask = 0xf});
  const VkPipelineColorBlendStateCreateInfo blend{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
      .attachmentCount = getCount(writes),
      .pAttachments = writes.data()};
  const VkPipelineRenderingCreateInfo formats{.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                              .colorAttachmentCount = getCount(targets.formats),
                                              .pColorAttachmentFormats = targets.formats.data(),
                                              .depthAttachmentFormat = VK_FORMAT_D32_SFLOAT};
  const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                          .pNext = &formats,
                                          .stageCount = getCount(stages),
                                          .pStages = stages.data(),
                                          .pVertexInputState = &vertices,
                                          .pInputAssemblyState = &assembly,
                                          .pTessellationState = &patches,
                                          .pViewportState = &view,
                                          .pRasterizationState = &rasterizer,
                                          .pMultisampleState = &samples,
                                          .pDepthStencilState = &depth,
                                          .pColorBlendState = &blend,
                                          .layout = layout};
  VkPipeline pipeline = nullptr;
  checkResult(vkCreateGraphicsPipelines(recorder.driver.device, nullptr, 1, &info, nullptr, &pipeline));
  return recorder.takeOwnership(pipeline, vkDestroyPipeline);
}

void drawVertices(CommandRecorder& recorder, std::span<const Buffer> captures) {
  const Driver& driver = recorder.driver;
  const Draw& draw = recorder.job.draw;
  for (uint32_t i = 0; i < captures.size(); ++i) {
    const VkDeviceSize offset = 0;
    const VkDeviceSize size = captures[i].memory.size();
    HLSPV_VULKAN(driver, vkCmdBindTransformFeedbackBuffersEXT)
    (recorder.commandBuffer, i, 1, &captures[i].handle, &offset, &size);
  }
  if (!captures.empty())
    HLSPV_VULKAN(driver, vkCmdBeginTransformFeedbackEXT)(recorder.commandBuffer, 0, 0, nullptr, nullptr);
  vkCmdDraw(recorder.commandBuffer, draw.vertexCount, draw.instanceCount, draw.firstVertex,
            draw.firstInstance);
  if (!captures.empty())
    HLSPV_VULKAN(driver, vkCmdEndTransformFeedbackEXT)(recorder.commandBuffer, 0, 0, nullptr, nullptr);
}

}  // namespace

std::vector<Buffer> captureVertices(CommandRecorder& recorder, std::span<Module> modules) {
  std::vector<Buffer> buffers;
  for (const auto stage : {VK_SHADER_STAGE_GEOMETRY_BIT, VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT,
                           VK_SHADER_STAGE_VERTEX_BIT}) {
    Module* module = findModule(modules, stage);
    if (module == nullptr) continue;
    for (const StageVariable& output : module->outputs) {
      if (!output.position && !output.location) continue;
      const std::string name = output.position ? "position" : "location" + std::to_string(*output.location);
      if (!recorder.job.outputs.contains(name)) continue;
      if (buffers.size() == 4) throw Error("at most four vertex outputs can be read back at once");
      module->captureOutput(output, getCount(buffers));
      buffers.push_back(recorder.getNamedBuffer(name, kCaptureBytes));
    }
    break;
  }
  return buffers;
}

void recordDraw(CommandRecorder& recorder, std::span<const Module> modules, const Stages& stages,
                VkPipelineLayout layout, std::span<const Buffer> captures) {
  const Module* vertexShader = findModule(modules, VK_SHADER_STAGE_VERTEX_BIT);
  if (vertexShader == nullptr && findModule(modules, VK_SHADER_STAGE_MESH_BIT_EXT) == nullptr) {
    throw Error("a draw needs a vertex or mesh shader");
  }
  const VertexInputs inputs(recorder, vertexShader);
  const RenderTargets targets(recorder, findModule(modules, VK_SHADER_STAGE_FRAGMENT_BIT));
  vkCmdBindPipeline(recorder.commandBuffer, VK_PIPELINE_BIND_POINT_GRAPHICS,
                    createPipeline(recorder, stages, layout, inputs, targets));
  recorder.recordBarrier();

  const Job& job = recorder.job;
  const VkRenderingInfo rendering{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                                  .renderArea = {{}, {job.draw.size[0], job.draw.size[1]}},
                                  .layerCount = 1,
                                  .colorAttachmentCount = getCount(targets.colors),
                                  .pColorAttachments = targets.colors.data(),
                                  .pDepthAttachment = &targets.depth};
  vkCmdBeginRendering(recorder.commandBuffer, &rendering);
  if (vertexShader != nullptr) {
    drawVertices(recorder, captures);
  } else {
    HLSPV_VULKAN(recorder.driver, vkCmdDrawMeshTasksEXT)
    (recorder.commandBuffer, job.groupCounts[0], job.groupCounts[1], job.groupCounts[2]);
  }
  vkCmdEndRendering(recorder.commandBuffer);
}

}  // namespace hlspv::gpu
