#pragma once

#include "gpu/driver.h"
#include "gpu/vulkan_enums.h"

namespace hlspv::gpu {

struct Buffer {
  VkBuffer handle = nullptr;
  VkDeviceAddress address = 0;
  std::span<std::byte> memory;
};

struct Image {
  VkImage handle = nullptr;
  VkImageView view = nullptr;
  VkImageViewCreateInfo viewInfo{};
};

// Records one job's command buffer, and owns the Vulkan objects that must outlive its execution.
class CommandRecorder {
 public:
  CommandRecorder(const Driver& driver, const Job& job);

  // Calls `creator`, and registers `destroyer` to run when the recorder is destroyed.
  template <typename Info, typename Handle>
  Handle create(VkResult (*creator)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
                void (*destroyer)(VkDevice, Handle, const VkAllocationCallbacks*),
                const std::type_identity_t<Info>& info) {
    Handle handle = nullptr;
    checkResult(creator(driver.device, &info, nullptr, &handle));
    return takeOwnership(handle, destroyer);
  }

  template <typename Handle>
  Handle takeOwnership(Handle handle, void (*destroyer)(VkDevice, Handle, const VkAllocationCallbacks*)) {
    cleanups_.add([=, this] { destroyer(driver.device, handle, nullptr); });
    return handle;
  }

  // Returns the job's input `name`, or an empty one.
  const Input& getInput(const std::string& name);
  // Returns the data of the input `name`, with the addresses of other buffers filled in.
  Bytes getInputData(const std::string& name);

  // The contents are `data`, truncated or zero-padded to `size` bytes.
  Buffer createBuffer(size_t size, std::span<const std::byte> data = {});
  // These are initialized from the input `name`, and read back if the job has an output `name`.
  Buffer getNamedBuffer(const std::string& name, size_t minSize = 4096);
  Image createNamedImage(const std::string& name, const Input& input, const ImageType& type,
                         VkImageUsageFlags usage);

  // Makes later commands wait for all earlier ones.
  void recordBarrier() const;
  Results submitAndWait();

  const Driver& driver;
  const Job& job;
  VkCommandBuffer commandBuffer = nullptr;

 private:
  VkDeviceMemory allocate(const VkMemoryRequirements& requirements, VkMemoryPropertyFlags flags);

  CleanupStack cleanups_;
  std::map<std::string, Buffer> buffers_;
  std::vector<std::function<void()>> readbacks_;
  std::set<std::string> unusedInputs_;
};

}  // namespace hlspv::gpu
