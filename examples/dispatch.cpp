// Compiles a compute shader from memory at run time, and dispatches it.

#include <cstdio>

#include "gpu/gpu.h"
#include "hlspv/hlspv.h"

constexpr std::string_view kSource = R"(
#include "curve.hlsli"

RWStructuredBuffer<float> values;

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) { values[id.x] = GAIN * curve(values[id.x]); }
)";

int main() {
  hlspv::Options options;
  options.stage = hlspv::Stage::Compute;
  options.preprocess.macros.push_back({"GAIN", "10"});
  options.preprocess.includer =
      [](const hlspv::IncludeRequest& request) -> std::optional<hlspv::IncludedFile> {
    if (request.name != "curve.hlsli") return std::nullopt;
    return hlspv::IncludedFile{"curve.hlsli", "float curve(float x) { return x * x; }"};
  };
  const hlspv::Result result = hlspv::compile({"gain.hlsl", kSource}, options);
  std::fputs(hlspv::formatDiagnostics(result.diagnostics).c_str(), stderr);
  if (!result.succeeded) return 1;

  // An engine would pass result.module to vkCreateShaderModule here.
  const float values[] = {1, 2, 3, 4};
  hlspv::gpu::Job job{.modules = {result.module}, .outputs = {"values"}};
  job.inputs["values"].data = hlspv::gpu::toBytes(values);
  const auto computed = hlspv::gpu::fromBytes<float>(hlspv::gpu::Device().run(job).outputs.at("values"));
  std::printf("%g %g %g %g\n", computed[0], computed[1], computed[2], computed[3]);
}
