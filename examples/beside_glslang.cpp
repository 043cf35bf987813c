// One program with two compilers: glslang for a GLSL vertex shader, and hlspv for an HLSL pixel shader.

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <cstdio>

#include "gpu/gpu.h"
#include "hlspv/hlspv.h"

namespace {

constexpr const char* kVertexShader = R"(#version 450
layout(location = 0) out vec2 tint;
void main() {
  gl_Position = vec4(gl_VertexIndex == 1 ? 3 : -1, gl_VertexIndex == 2 ? 3 : -1, 0, 1);
  tint = vec2(0.25, 0.5);
})";

constexpr std::string_view kPixelShader = R"(
float4 main([[vk::location(0)]] float2 tint : COLOR) : SV_Target { return float4(tint, tint * 4); })";

std::vector<uint32_t> compileGlsl(const char* source) {
  glslang::TShader shader(EShLangVertex);
  shader.setStrings(&source, 1);
  shader.setEnvInput(glslang::EShSourceGlsl, EShLangVertex, glslang::EShClientVulkan, 100);
  shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_0);
  shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
  glslang::TProgram program;
  program.addShader(&shader);
  std::vector<uint32_t> module;
  if (shader.parse(GetDefaultResources(), 100, false, EShMsgDefault) && program.link(EShMsgDefault)) {
    glslang::GlslangToSpv(*program.getIntermediate(EShLangVertex), module);
  }
  std::fputs(shader.getInfoLog(), stderr);
  return module;
}

std::vector<uint32_t> compileHlsl(std::string_view source) {
  hlspv::Result result = hlspv::compile({"tint.frag.hlsl", source});
  // Code that parses glslang's log can read these messages too.
  std::fputs(hlspv::formatDiagnostics(result.diagnostics, hlspv::DiagnosticStyle::Glslang).c_str(), stderr);
  return std::move(result.module);
}

}  // namespace

int main() {
  glslang::InitializeProcess();
  const hlspv::gpu::Job job{.modules = {compileGlsl(kVertexShader), compileHlsl(kPixelShader)},
                            .outputs = {"target0"}};
  glslang::FinalizeProcess();
  const auto pixel = hlspv::gpu::fromBytes<float>(hlspv::gpu::Device().run(job).outputs.at("target0"));
  std::printf("%g %g %g %g\n", pixel[0], pixel[1], pixel[2], pixel[3]);
}
