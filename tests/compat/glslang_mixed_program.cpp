// Compiles GLSL with the real glslang and HLSL with hlspv, in one source file. Prints each module's
// generator.

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <cstdio>
#include <vector>

#include "hlspv/compat/glslang_api.h"

namespace {

namespace hlsl = hlspv::glslang_api;

std::vector<unsigned> compileGlsl(const char* source) {
  const auto messages = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);
  glslang::TShader shader(EShLangCompute);
  shader.setStrings(&source, 1);
  glslang::TProgram program;
  program.addShader(&shader);
  std::vector<unsigned> module;
  if (shader.parse(GetDefaultResources(), 450, false, messages) && program.link(messages))
    glslang::GlslangToSpv(*program.getIntermediate(EShLangCompute), module);
  return module;
}

std::vector<unsigned> compileHlsl(const char* source) {
  hlsl::TShader shader(hlsl::EShLangCompute);
  shader.setStrings(&source, 1);
  hlsl::TProgram program;
  program.addShader(&shader);
  std::vector<unsigned> module;
  if (shader.parse(hlsl::GetDefaultResources(), 100, false, hlsl::EShMsgReadHlsl) &&
      program.link(hlsl::EShMsgDefault))
    hlsl::GlslangToSpv(*program.getIntermediate(hlsl::EShLangCompute), module);
  return module;
}

}  // namespace

int main() {
  glslang::InitializeProcess();
  const std::vector<unsigned> glslModule = compileGlsl("#version 450\nvoid main() {}");
  const std::vector<unsigned> hlslModule = compileHlsl("[numthreads(1, 1, 1)] void main() {}");
  glslang::FinalizeProcess();
  if (glslModule.empty() || hlslModule.empty()) return 1;
  std::printf("GLSL: %u, HLSL: %u\n", glslModule[2] >> 16, hlslModule[2] >> 16);
}
