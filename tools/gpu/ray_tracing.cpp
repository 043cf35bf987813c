#include <algorithm>

#include "gpu/pipeline.h"

namespace hlspv::gpu {
namespace {

constexpr float kDefaultTriangle[] = {-1, -1, 1, 3, -1, 1, -1, 3, 1};
constexpr size_t kPointBytes = 3 * sizeof(float);

VkAccelerationStructureKHR buildAccelerationStructure(CommandRecorder& recorder,
                                                      VkAccelerationStructureTypeKHR type,
                                                      const VkAccelerationStructureGeometryKHR& geometry,
                                                      uint32_t primitives) {
  constexpr VkBuildAccelerationStructureFlagsKHR kAllowDataAccess = 0x800;
  const Driver& driver = recorder.driver;
  VkAccelerationStructureBuildGeometryInfoKHR info{
      .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_GEOMETRY_INFO_KHR,
      .type = type,
      .flags = driver.hasExtension("VK_KHR_ray_tracing_position_fetch") ? kAllowDataAccess : 0,
      .geometryCount = 1,
      .pGeometries = &geometry};
  VkAccelerationStructureBuildSizesInfoKHR sizes{
      VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_SIZES_INFO_KHR};
  const auto getBuildSizes = HLSPV_VULKAN(driver, vkGetAccelerationStructureBuildSizesKHR);
  getBuildSizes(driver.device, VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR, &info, &primitives, &sizes);
  info.scratchData.deviceAddress = recorder.createBuffer(std::max<size_t>(sizes.buildScratchSize, 1)).address;
  info.dstAccelerationStructure =
      recorder.create(HLSPV_VULKAN(driver, vkCreateAccelerationStructureKHR),
                      HLSPV_VULKAN(driver, vkDestroyAccelerationStructureKHR),
                      {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_CREATE_INFO_KHR,
                       .buffer = recorder.createBuffer(sizes.accelerationStructureSize).handle,
                       .size = sizes.accelerationStructureSize,
                       .type = type});
  const VkAccelerationStructureBuildRangeInfoKHR range{.primitiveCount = primitives};
  const auto* ranges = &range;
  HLSPV_VULKAN(driver, vkCmdBuildAccelerationStructuresKHR)(recorder.commandBuffer, 1, &info, &ranges);
  recorder.recordBarrier();
  return info.dstAccelerationStructure;
}

VkAccelerationStructureKHR buildBottomLevel(CommandRecorder& recorder, const Input& input) {
  const Bytes data = input.data.empty() ? toBytes(kDefaultTriangle) : input.data;
  const VkDeviceAddress address = recorder.createBuffer(data.size(), data).address;
  const auto points = static_cast<uint32_t>(data.size() / kPointBytes);
  VkAccelerationStructureGeometryKHR geometry{
      .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_KHR,
      .geometryType = input.instance.boxes ? VK_GEOMETRY_TYPE_AABBS_KHR : VK_GEOMETRY_TYPE_TRIANGLES_KHR,
      .flags = input.instance.opaque ? VK_GEOMETRY_OPAQUE_BIT_KHR
                                     : VK_GEOMETRY_NO_DUPLICATE_ANY_HIT_INVOCATION_BIT_KHR};
  if (input.instance.boxes) {
    geometry.geometry.aabbs = {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_AABBS_DATA_KHR,
                               .data = {address},
                               .stride = 2 * kPointBytes};
  } else {
    geometry.geometry.triangles = {
        .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_TRIANGLES_DATA_KHR,
        .vertexFormat = VK_FORMAT_R32G32B32_SFLOAT,
        .vertexData = {address},
        .vertexStride = kPointBytes,
        .maxVertex = points - 1,
        .indexType = VK_INDEX_TYPE_NONE_KHR};
  }
  return buildAccelerationStructure(recorder, VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR, geometry,
                                    points / (input.instance.boxes ? 2 : 3));
}

using Group = VkRayTracingShaderGroupCreateInfoKHR;

// In the order that vkCmdTraceRaysKHR takes them.
enum Table : uint8_t { RayGeneration, Miss, Hit, Callable, TableCount };

std::array<std::vector<Group>, TableCount> groupStages(const Stages& stages) {
  constexpr Group kEmpty{.sType = VK_STRUCTURE_TYPE_RAY_TRACING_SHADER_GROUP_CREATE_INFO_KHR,
                         .type = VK_RAY_TRACING_SHADER_GROUP_TYPE_GENERAL_KHR,
                         .generalShader = VK_SHADER_UNUSED_KHR,
                         .closestHitShader = VK_SHADER_UNUSED_KHR,
                         .anyHitShader = VK_SHADER_UNUSED_KHR,
                         .intersectionShader = VK_SHADER_UNUSED_KHR};
  constexpr struct {
    VkShaderStageFlagBits stage;
    Table table;
    uint32_t Group::* slot;
  } kGroupSlots[] = {
      {VK_SHADER_STAGE_RAYGEN_BIT_KHR, RayGeneration, &Group::generalShader},
      {VK_SHADER_STAGE_MISS_BIT_KHR, Miss, &Group::generalShader},
      {VK_SHADER_STAGE_CALLABLE_BIT_KHR, Callable, &Group::generalShader},
      {VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR, Hit, &Group::closestHitShader},
      {VK_SHADER_STAGE_ANY_HIT_BIT_KHR, Hit, &Group::anyHitShader},
      {VK_SHADER_STAGE_INTERSECTION_BIT_KHR, Hit, &Group::intersectionShader},
  };
  std::array<std::vector<Group>, TableCount> tables;
  for (const auto& groupSlot : kGroupSlots) {
    std::vector<Group>& table = tables[groupSlot.table];
    size_t next = 0;
    for (uint32_t i = 0; i < stages.size(); ++i) {
      if (stages[i].stage != groupSlot.stage) continue;
      if (next == table.size()) table.push_back(kEmpty);
      table[next++].*groupSlot.slot = i;
    }
  }
  for (Group& group : tables[Hit]) {
    group.type = group.intersectionShader == VK_SHADER_UNUSED_KHR
                     ? VK_RAY_TRACING_SHADER_GROUP_TYPE_TRIANGLES_HIT_GROUP_KHR
                     : VK_RAY_TRACING_SHADER_GROUP_TYPE_PROCEDURAL_HIT_GROUP_KHR;
  }
  return tables;
}

}  // namespace

VkAccelerationStructureKHR buildTopLevel(CommandRecorder& recorder, const Input& input) {
  const Driver& driver = recorder.driver;
  driver.require("VK_KHR_acceleration_structure");
  const VkAccelerationStructureDeviceAddressInfoKHR bottomLevel{
      VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_DEVICE_ADDRESS_INFO_KHR, nullptr,
      buildBottomLevel(recorder, input)};
  const auto [x, y, z] = input.instance.translation;
  const VkAccelerationStructureInstanceKHR instances[] = {
      {.transform = {{{1, 0, 0, x}, {0, 1, 0, y}, {0, 0, 1, z}}},
       .instanceCustomIndex = input.instance.id,
       .mask = input.instance.mask,
       .accelerationStructureReference =
           HLSPV_VULKAN(driver, vkGetAccelerationStructureDeviceAddressKHR)(driver.device, &bottomLevel)}};
  VkAccelerationStructureGeometryKHR geometry{.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_KHR,
                                              .geometryType = VK_GEOMETRY_TYPE_INSTANCES_KHR};
  geometry.geometry.instances = {
      .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_INSTANCES_DATA_KHR,
      .data = {recorder.createBuffer(sizeof instances, toBytes(instances)).address}};
  return buildAccelerationStructure(recorder, VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR, geometry, 1);
}

void traceRays(CommandRecorder& recorder, const Stages& stages, VkPipelineLayout layout) {
  const Driver& driver = recorder.driver;
  VkPhysicalDeviceRayTracingPipelinePropertiesKHR limits{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_PROPERTIES_KHR};
  VkPhysicalDeviceProperties2 properties{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &limits};
  vkGetPhysicalDeviceProperties2(driver.physicalDevice, &properties);

  const auto tables = groupStages(stages);
  std::vector<Group> groups;
  for (const auto& table : tables) groups.insert(groups.end(), table.begin(), table.end());
  const VkRayTracingPipelineCreateInfoKHR info{
      .sType = VK_STRUCTURE_TYPE_RAY_TRACING_PIPELINE_CREATE_INFO_KHR,
      .stageCount = getCount(stages),
      .pStages = stages.data(),
      .groupCount = getCount(groups),
      .pGroups = groups.data(),
      .maxPipelineRayRecursionDepth = std::min(limits.maxRayRecursionDepth, 4U),
      .layout = layout};
  VkPipeline pipeline = nullptr;
  checkResult(HLSPV_VULKAN(driver, vkCreateRayTracingPipelinesKHR)(driver.device, nullptr, nullptr, 1, &info,
                                                                   nullptr, &pipeline));
  vkCmdBindPipeline(recorder.commandBuffer, VK_PIPELINE_BIND_POINT_RAY_TRACING_KHR,
                    recorder.takeOwnership(pipeline, vkDestroyPipeline));

  // A shader record is a group handle followed by the input named "record". Each table ends with a null
  // record.
  constexpr size_t kRecordBytes = 256;
  const Bytes payload = recorder.getInputData("record");
  if (payload.size() > kRecordBytes - limits.shaderGroupHandleSize)
    throw Error("the shader record is too large");
  const auto copyHandle = HLSPV_VULKAN(driver, vkGetRayTracingShaderGroupHandlesKHR);
  std::array<VkStridedDeviceAddressRegionKHR, TableCount> regions{};
  uint32_t group = 0;
  for (size_t table = 0; table < TableCount; ++table) {
    const Buffer records = recorder.createBuffer((tables[table].size() + 1) * kRecordBytes);
    for (size_t i = 0; i < tables[table].size(); ++i) {
      std::byte* record = &records.memory[i * kRecordBytes];
      checkResult(copyHandle(driver.device, pipeline, group++, 1, limits.shaderGroupHandleSize, record));
      std::ranges::copy(payload, record + limits.shaderGroupHandleSize);
    }
    regions[table] = {records.address, kRecordBytes,
                      table == RayGeneration ? kRecordBytes : records.memory.size()};
  }
  recorder.recordBarrier();
  const auto [width, height, depth] = recorder.job.groupCounts;
  const auto trace = HLSPV_VULKAN(driver, vkCmdTraceRaysKHR);
  trace(recorder.commandBuffer, &regions[RayGeneration], &regions[Miss], &regions[Hit], &regions[Callable],
        width, height, depth);
}

}  // namespace hlspv::gpu
