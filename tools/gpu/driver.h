#pragma once

#include <functional>
#include <string_view>

#include "gpu/module.h"

namespace hlspv::gpu {

void checkResult(VkResult result);

// Destroys Vulkan objects in the reverse order of their creation.
class CleanupStack {
 public:
  CleanupStack() = default;
  CleanupStack(const CleanupStack&) = delete;
  CleanupStack& operator=(const CleanupStack&) = delete;
  ~CleanupStack() {
    for (; !actions_.empty(); actions_.pop_back()) actions_.back()();
  }

  void add(std::function<void()> action) { actions_.push_back(std::move(action)); }

 private:
  std::vector<std::function<void()>> actions_;
};

// A Vulkan 1.3 device with every available shader feature enabled.
class Driver {
 public:
  explicit Driver(Device::Preference choice);

  // Throws Unsupported if the device lacks a capability of `module`.
  void require(const Module& module) const;
  void require(std::string_view extension) const;
  bool hasExtension(std::string_view extension) const { return extensions_.contains(extension); }

  uint32_t findMemoryType(uint32_t allowedTypeBits, VkMemoryPropertyFlags requiredFlags) const;

  template <typename Function>
  Function getFunction(const char* name) const {
    return reinterpret_cast<Function>(vkGetDeviceProcAddr(device, name));
  }

  VkPhysicalDevice physicalDevice = nullptr;
  VkDevice device = nullptr;
  VkQueue queue = nullptr;
  uint32_t queueFamily = 0;
  VkPhysicalDeviceProperties properties{};

 private:
  void createDevice();
  bool supportsCapability(spv::Capability capability) const;

  CleanupStack cleanups_;
  std::set<std::string_view> extensions_;
  VkPhysicalDeviceFeatures2 features_{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2};
  VkPhysicalDeviceVulkan12Features features12_{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES};
  VkPhysicalDeviceSubgroupProperties subgroups_{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES};
};

// The loader does not export the functions of extensions.
#define HLSPV_VULKAN(driver, name) (driver).getFunction<PFN_##name>(#name)

}  // namespace hlspv::gpu
