// Runs a small neural network that is written with long vectors, and compares its output with the host's.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <random>

#include "gpu/gpu.h"
#include "network.comp.h"

namespace {

// In a buffer, a long vector has the layout of an array.
template <size_t Size>
using Vector = std::array<float, Size>;

template <size_t InputCount, size_t OutputCount>
struct Layer {
  std::array<Vector<InputCount>, OutputCount> weights;
  Vector<OutputCount> biases;

  Vector<OutputCount> apply(const Vector<InputCount>& input) const {
    Vector<OutputCount> sums;
    for (size_t i = 0; i < OutputCount; ++i)
      sums[i] = std::inner_product(input.begin(), input.end(), weights[i].begin(), biases[i]);
    return sums;
  }
};

struct Network {
  Layer<12, 32> first;
  Layer<32, 16> second;
  Layer<16, 10> last;

  Vector<10> classify(const Vector<12>& sample) const {
    Vector<32> features = first.apply(sample);
    for (float& value : features) value = std::max(value, 0.0F);
    Vector<16> hidden = second.apply(features);
    for (float& value : hidden) value = std::tanh(value);
    Vector<10> scores = last.apply(hidden);
    for (float& value : scores) value = std::exp(value);
    const float total = std::reduce(scores.begin(), scores.end());
    for (float& value : scores) value /= total;
    return scores;
  }
};

hlspv::gpu::Bytes makeRandomFloats(size_t byteCount, std::mt19937& engine) {
  std::uniform_real_distribution<float> distribution(-0.5F, 0.5F);
  std::vector<float> values(byteCount / sizeof(float));
  std::ranges::generate(values, [&] { return distribution(engine); });
  return hlspv::gpu::toBytes(values);
}

}  // namespace

int main() {
  constexpr uint32_t kGroupSize = 8;
  constexpr uint32_t kSampleCount = 64;
  constexpr float kTolerance = 1e-3F;

  // With DXC's flags, the embedded module is an array of bytes.
  hlspv::gpu::Job job{.modules = {hlspv::gpu::fromBytes<uint32_t>(hlspv::gpu::toBytes(network_comp))},
                      .outputs = {"probabilities"},
                      .groupCounts = {kSampleCount / kGroupSize, 1, 1}};
  std::mt19937 engine;
  job.inputs["network"].data = makeRandomFloats(sizeof(Network), engine);
  job.inputs["samples"].data = makeRandomFloats(kSampleCount * sizeof(Vector<12>), engine);
  const auto actual =
      hlspv::gpu::fromBytes<Vector<10>>(hlspv::gpu::Device().run(job).outputs.at("probabilities"));

  const Network network = hlspv::gpu::fromBytes<Network>(job.inputs["network"].data)[0];
  const auto samples = hlspv::gpu::fromBytes<Vector<12>>(job.inputs["samples"].data);
  const auto isClose = [&](float left, float right) { return std::abs(left - right) <= kTolerance; };
  uint32_t matchCount = 0;
  for (size_t i = 0; i < kSampleCount; ++i) {
    if (std::ranges::equal(actual[i], network.classify(samples[i]), isClose)) ++matchCount;
  }
  std::printf("%u of %u samples match the host\n", matchCount, kSampleCount);
  return matchCount == kSampleCount ? 0 : 1;
}
