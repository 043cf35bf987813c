#pragma once

// Runs SPIR-V modules on Vulkan with no window, and reads back their output:
//
//   gpu::Job job{.modules = {words}, .outputs = {"Out"}};
//   job.inputs["In"].data = gpu::toBytes(values);
//   const gpu::Bytes out = gpu::Device().run(job).outputs.at("Out");
//
// Resources are matched by name, so a job specifies only values that differ from zero or the default.
// docs/testing.md lists the names and defaults.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace hlspv::gpu {

using Bytes = std::vector<std::byte>;
using Words = std::vector<uint32_t>;
using Extent = std::array<uint32_t, 3>;

struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The job is valid, but the driver lacks a feature that it requires.
struct Unsupported : Error {
  using Error::Error;
};

struct Sampler {
  std::string filter = "nearest";
  std::string address = "clamp";
  std::string compare;
};

// An acceleration structure holds one instance of one geometry.
struct Instance {
  bool boxes = false;
  bool opaque = true;
  uint32_t id = 0;
  uint32_t mask = 0xff;
  std::array<float, 3> translation{};
};

struct Input {
  Bytes data;
  std::map<size_t, std::string> addresses;  // Offsets in `data` that receive the address of the named input.
  std::optional<Extent> size;               // In texels, or a buffer's bytes.
  std::string format;
  std::string descriptorType = "storage_buffer";  // Of an element of a native resource heap.
  uint32_t layerCount = 1;
  uint32_t mipCount = 1;
  uint32_t sampleCount = 4;  // If the image is multisampled.
  Sampler sampler;
  Instance instance;
};

struct Draw {
  uint32_t vertexCount = 3;
  uint32_t instanceCount = 1;
  uint32_t firstVertex = 0;
  uint32_t firstInstance = 0;
  uint32_t patchSize = 3;
  std::string topology = "triangles";
  Extent size = {1, 1, 1};
  bool depthTestLess = false;  // Otherwise the depth test always passes.
};

// One dispatch, draw or ray launch, as determined by the modules' stages.
struct Job {
  std::vector<Words> modules;
  std::map<std::string, Input> inputs;
  std::set<std::string> outputs;
  Extent groupCounts = {1, 1, 1};
  Draw draw;
};

struct Results {
  std::map<std::string, Bytes> outputs;
  std::set<std::string> unusedInputs;
};

class Driver;

class Device {
 public:
  enum class Preference : uint8_t { Fastest, Software };

  explicit Device(Preference choice = Preference::Fastest);
  ~Device();

  std::string getName() const;
  Results run(const Job& job) const;

 private:
  std::unique_ptr<Driver> driver_;
};

template <typename Range>
Bytes toBytes(const Range& values) {
  const auto bytes = std::as_bytes(std::span(values));
  return {bytes.begin(), bytes.end()};
}

template <typename T>
std::vector<T> fromBytes(const Bytes& bytes) {
  std::vector<T> values(bytes.size() / sizeof(T));
  if (!values.empty()) std::memcpy(values.data(), bytes.data(), values.size() * sizeof(T));
  return values;
}

}  // namespace hlspv::gpu
