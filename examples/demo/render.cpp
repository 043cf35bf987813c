// Draws the knot with the given vertex and pixel modules, and saves it as a PNG.

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <iterator>

#include "gpu/gpu.h"

namespace {

namespace gpu = hlspv::gpu;

constexpr uint32_t kWidth = 1200;
constexpr uint32_t kHeight = 675;
constexpr uint32_t kSupersampling = 2;

// The cbuffer of knot.hlsli.
struct Scene {
  uint32_t segments = 720;
  uint32_t sides = 48;
  float aspect = static_cast<float>(kWidth) / kHeight;
};

gpu::Words readModule(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw gpu::Error("cannot read " + path);
  return gpu::fromBytes<uint32_t>(gpu::toBytes(std::string(std::istreambuf_iterator<char>(file), {})));
}

// Averages the samples of each pixel, and gamma-encodes the result as 8-bit RGB.
std::vector<uint8_t> resolveSamples(const std::vector<float>& samples) {
  std::vector<uint8_t> pixels(kWidth * kHeight * 3);
  for (size_t i = 0; i < pixels.size(); ++i) {
    const size_t left = i / 3 % kWidth * kSupersampling;
    const size_t top = i / 3 / kWidth * kSupersampling;
    float sum = 0;
    for (size_t y = top; y < top + kSupersampling; ++y) {
      for (size_t x = left; x < left + kSupersampling; ++x)
        sum += samples[(y * kWidth * kSupersampling + x) * 4 + i % 3];
    }
    const float linear = std::clamp(sum / (kSupersampling * kSupersampling), 0.0F, 1.0F);
    pixels[i] = static_cast<uint8_t>(std::lround(255 * std::pow(linear, 1 / 2.2F)));
  }
  return pixels;
}

void renderImage(const char* vertexPath, const char* pixelPath, const char* imagePath) {
  const Scene scene[1];
  gpu::Job job{.modules = {readModule(vertexPath), readModule(pixelPath)}, .outputs = {"target0"}};
  job.inputs["Scene"].data = gpu::toBytes(scene);
  job.draw.vertexCount = 3 + scene->segments * scene->sides * 6;
  job.draw.size = {kWidth * kSupersampling, kHeight * kSupersampling, 1};
  job.draw.depthTestLess = true;

  const gpu::Device device;
  const std::vector<uint8_t> pixels =
      resolveSamples(gpu::fromBytes<float>(device.run(job).outputs.at("target0")));
  if (stbi_write_png(imagePath, kWidth, kHeight, 3, pixels.data(), 0) == 0) {
    throw gpu::Error(std::string("cannot write ") + imagePath);
  }
  std::printf("Rendered %s on %s\n", imagePath, device.getName().c_str());
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 4) throw gpu::Error("usage: example_render vertex.spv pixel.spv image.png");
    renderImage(argv[1], argv[2], argv[3]);
  } catch (const gpu::Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
