#include "gpu/driver.h"

#include <algorithm>
#include <list>

namespace hlspv::gpu {
namespace {

using spv::Capability;

constexpr VkStructureType kNoFeatures = VK_STRUCTURE_TYPE_MAX_ENUM;
constexpr Capability kNoCapability = Capability::Max;

struct Extension {
  const char* name;
  Capability capability;
  VkStructureType features;
};

// Enumerants that the oldest supported Vulkan and SPIR-V headers lack are written as numbers.
constexpr Extension kExtensions[] = {
    {"VK_KHR_deferred_host_operations", kNoCapability, kNoFeatures},
    {"VK_KHR_acceleration_structure", kNoCapability,
     VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ACCELERATION_STRUCTURE_FEATURES_KHR},
    {"VK_KHR_ray_query", Capability::RayQueryKHR, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_QUERY_FEATURES_KHR},
    {"VK_KHR_ray_tracing_pipeline", Capability::RayTracingKHR,
     VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_FEATURES_KHR},
    {"VK_EXT_mesh_shader", Capability::MeshShadingEXT,
     VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MESH_SHADER_FEATURES_EXT},
    {"VK_EXT_transform_feedback", Capability::TransformFeedback,
     VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TRANSFORM_FEEDBACK_FEATURES_EXT},
    {"VK_EXT_shader_atomic_float", Capability::AtomicFloat32AddEXT,
     VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT},
    {"VK_EXT_shader_image_atomic_int64", Capability::Int64ImageEXT,
     VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT},
    {"VK_EXT_fragment_shader_interlock", Capability::FragmentShaderPixelInterlockEXT,
     VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_SHADER_INTERLOCK_FEATURES_EXT},
    {"VK_KHR_fragment_shader_barycentric", Capability::FragmentBarycentricKHR,
     VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_SHADER_BARYCENTRIC_FEATURES_KHR},
    {"VK_KHR_fragment_shading_rate", Capability::FragmentShadingRateKHR,
     VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_SHADING_RATE_FEATURES_KHR},
    {"VK_KHR_shader_clock", Capability::ShaderClockKHR,
     VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_CLOCK_FEATURES_KHR},
    {"VK_KHR_compute_shader_derivatives", Capability::ComputeDerivativeGroupQuadsNV,
     VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_NV},
    {"VK_KHR_compute_shader_derivatives", Capability::ComputeDerivativeGroupLinearNV, kNoFeatures},
    {"VK_KHR_shader_quad_control", Capability{5087}, static_cast<VkStructureType>(1000235000)},
    {"VK_KHR_shader_maximal_reconvergence", kNoCapability, static_cast<VkStructureType>(1000434000)},
    {"VK_KHR_cooperative_matrix", Capability{6022}, static_cast<VkStructureType>(1000506000)},
    {"VK_KHR_maintenance5", kNoCapability, static_cast<VkStructureType>(1000470000)},
    {"VK_KHR_shader_untyped_pointers", Capability{4473}, static_cast<VkStructureType>(1000387000)},
    {"VK_EXT_descriptor_heap", kDescriptorHeapCapability, static_cast<VkStructureType>(1000135009)},
    {"VK_KHR_ray_tracing_position_fetch", Capability{5336}, static_cast<VkStructureType>(1000481000)},
    {"VK_KHR_ray_tracing_position_fetch", Capability{5391}, kNoFeatures},
    {"VK_EXT_ray_tracing_invocation_reorder", Capability{5388}, static_cast<VkStructureType>(1000581000)},
    {"VK_NV_shader_subgroup_partitioned", Capability::GroupNonUniformPartitionedNV, kNoFeatures},
    {"VK_EXT_shader_stencil_export", Capability::StencilExportEXT, kNoFeatures},
    {"VK_EXT_shader_viewport_index_layer", Capability::ShaderViewportIndexLayerEXT, kNoFeatures},
};

// Storage for any feature structure: the driver fills it in, and it is then passed to vkCreateDevice.
struct AnyFeatures {
  VkStructureType type;
  void* next;
  std::array<VkBool32, 64> flags{};
};

template <typename T, typename Query>
std::vector<T> enumerateItems(const Query& query) {
  uint32_t count = 0;
  query(&count, nullptr);
  std::vector<T> items(count);
  query(&count, items.data());
  return items;
}

// A higher rank is preferred; 0 means unusable.
int rankDevice(VkPhysicalDevice device, Device::Preference choice) {
  VkPhysicalDeviceProperties properties;
  vkGetPhysicalDeviceProperties(device, &properties);
  if (properties.apiVersion < VK_API_VERSION_1_3) return 0;
  const bool software = properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU;
  return software == (choice == Device::Preference::Software) ? 2 : 1;
}

}  // namespace

void checkResult(VkResult result) {
  if (result != VK_SUCCESS) throw Error("a Vulkan call failed with VkResult " + std::to_string(result));
}

Driver::Driver(Device::Preference choice) {
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                      .apiVersion = VK_API_VERSION_1_3};
  const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                  .pApplicationInfo = &application};
  VkInstance instance = nullptr;
  if (vkCreateInstance(&info, nullptr, &instance) != VK_SUCCESS) throw Error("no Vulkan driver is installed");
  cleanups_.add([instance] { vkDestroyInstance(instance, nullptr); });

  int best = 0;
  for (VkPhysicalDevice candidate :
       enumerateItems<VkPhysicalDevice>(std::bind_front(vkEnumeratePhysicalDevices, instance))) {
    if (rankDevice(candidate, choice) <= best) continue;
    best = rankDevice(candidate, choice);
    physicalDevice = candidate;
  }
  if (physicalDevice == nullptr) throw Error("no device supports Vulkan 1.3");

  VkPhysicalDeviceProperties2 all{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &subgroups_};
  vkGetPhysicalDeviceProperties2(physicalDevice, &all);
  properties = all.properties;
  createDevice();
}

void Driver::createDevice() {
  std::list<AnyFeatures> chain;
  features_.pNext = &features12_;
  const auto chainFeatures = [&](VkStructureType type) {
    features_.pNext = &chain.emplace_back(AnyFeatures{type, features_.pNext});
  };
  chainFeatures(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES);
  chainFeatures(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES);

  std::vector<const char*> names;
  for (const VkExtensionProperties& available : enumerateItems<VkExtensionProperties>(
           std::bind_front(vkEnumerateDeviceExtensionProperties, physicalDevice, nullptr))) {
    for (const Extension& extension : kExtensions) {
      if (std::string_view(extension.name) != available.extensionName) continue;
      if (extensions_.insert(extension.name).second) names.push_back(extension.name);
      if (extension.features != kNoFeatures) chainFeatures(extension.features);
    }
  }
  vkGetPhysicalDeviceFeatures2(physicalDevice, &features_);

  const auto families = enumerateItems<VkQueueFamilyProperties>(
      std::bind_front(vkGetPhysicalDeviceQueueFamilyProperties, physicalDevice));
  while ((families.at(queueFamily).queueFlags & VK_QUEUE_GRAPHICS_BIT) == 0) ++queueFamily;
  const float priority = 1;
  const VkDeviceQueueCreateInfo queueInfo{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                          .queueFamilyIndex = queueFamily,
                                          .queueCount = 1,
                                          .pQueuePriorities = &priority};
  const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                .pNext = &features_,
                                .queueCreateInfoCount = 1,
                                .pQueueCreateInfos = &queueInfo,
                                .enabledExtensionCount = static_cast<uint32_t>(names.size()),
                                .ppEnabledExtensionNames = names.data()};
  checkResult(vkCreateDevice(physicalDevice, &info, nullptr, &device));
  features_.pNext = nullptr;
  cleanups_.add([this] { vkDestroyDevice(device, nullptr); });
  vkGetDeviceQueue(device, queueFamily, 0, &queue);
}

bool Driver::supportsCapability(Capability capability) const {
  const VkPhysicalDeviceFeatures& core = features_.features;
  const VkSubgroupFeatureFlags waves = subgroups_.supportedOperations;
  const std::pair<Capability, uint32_t> features[] = {
      {Capability::Float64, core.shaderFloat64},
      {Capability::Int64, core.shaderInt64},
      {Capability::Int16, core.shaderInt16},
      {Capability::SparseResidency, core.shaderResourceResidency},
      {Capability::MinLod, core.shaderResourceMinLod},
      {Capability::StorageImageMultisample, core.shaderStorageImageMultisample},
      {Capability::Float16, features12_.shaderFloat16},
      {Capability::Int64Atomics, features12_.shaderBufferInt64Atomics},
      {Capability::RuntimeDescriptorArray, features12_.runtimeDescriptorArray},
      {Capability::ShaderNonUniform, features12_.descriptorIndexing},
      {Capability::VulkanMemoryModel, features12_.vulkanMemoryModel},
      {Capability::GroupNonUniformClustered, waves & VK_SUBGROUP_FEATURE_CLUSTERED_BIT},
      {Capability::GroupNonUniformShuffle, waves & VK_SUBGROUP_FEATURE_SHUFFLE_BIT},
      {Capability::GroupNonUniformQuad, waves & VK_SUBGROUP_FEATURE_QUAD_BIT},
  };
  return !std::ranges::contains(features, std::pair(capability, 0U));
}

void Driver::require(const Module& module) const {
  for (const Capability capability : module.capabilities) {
    const auto* extension = std::ranges::find(kExtensions, capability, &Extension::capability);
    if (extension != std::end(kExtensions)) require(extension->name);
    if (!supportsCapability(capability)) {
      throw Unsupported("the driver lacks SPIR-V capability " + std::to_string(static_cast<int>(capability)));
    }
  }
}

void Driver::require(std::string_view extension) const {
  if (!hasExtension(extension)) throw Unsupported("the driver lacks " + std::string(extension));
}

uint32_t Driver::findMemoryType(uint32_t allowedTypeBits, VkMemoryPropertyFlags requiredFlags) const {
  VkPhysicalDeviceMemoryProperties memory;
  vkGetPhysicalDeviceMemoryProperties(physicalDevice, &memory);
  for (uint32_t i = 0; i < memory.memoryTypeCount; ++i) {
    if ((allowedTypeBits >> i & 1) != 0 &&
        (memory.memoryTypes[i].propertyFlags & requiredFlags) == requiredFlags)
      return i;
  }
  throw Error("the device has no suitable memory type");
}

}  // namespace hlspv::gpu
