#include "glslang_library.h"

#ifdef HLSPV_GLSLANG_LIBRARY

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include "hlspv/hlspv.h"
#include "support/test_files.h"
#include "support/text.h"

namespace hlspv::bench {
namespace {

class Includer : public glslang::TShader::Includer {
 public:
  IncludeResult* includeLocal(const char* name, const char* /*includer*/, size_t /*depth*/) override {
    auto* text = new std::string(test::readFile(std::string(HLSPV_SHADERS "/") + name));
    return new IncludeResult(name, text->data(), text->size(), text);
  }

  void releaseInclude(IncludeResult* result) override {
    if (result != nullptr) delete static_cast<std::string*>(result->userData);
    delete result;
  }
};

}  // namespace

std::string getGlslangLibraryVersion() {
  const glslang::Version version = glslang::GetVersion();
  return formatText("{}.{}.{}", version.major, version.minor, version.patch);
}

bool compileWithGlslang(const std::string& path, const std::string& text) {
  static const bool initialized = glslang::InitializeProcess();
  const EShLanguage stage = stageOfFile(path) == Stage::Vertex  ? EShLangVertex
                            : stageOfFile(path) == Stage::Pixel ? EShLangFragment
                                                                : EShLangCompute;
  const auto rules =
      static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules | EShMsgReadHlsl | EShMsgHlslLegalization);
  const char* source = text.c_str();
  glslang::TShader shader(stage);
  shader.setStrings(&source, 1);
  shader.setEntryPoint("main");
  shader.setEnvInput(glslang::EShSourceHlsl, stage, glslang::EShClientVulkan, 100);
  shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_0);
  shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
  glslang::TProgram program;
  program.addShader(&shader);
  Includer includer;
  if (!initialized || !shader.parse(GetDefaultResources(), 100, false, rules, includer) ||
      !program.link(rules))
    return false;
  glslang::SpvOptions options;
  options.disableOptimizer = false;
  std::vector<uint32_t> module;
  glslang::GlslangToSpv(*program.getIntermediate(stage), module, &options);
  return !module.empty();
}

}  // namespace hlspv::bench

#else

std::string hlspv::bench::getGlslangLibraryVersion() {
  return {};
}

bool hlspv::bench::compileWithGlslang(const std::string& /*path*/, const std::string& /*text*/) {
  return false;
}

#endif
