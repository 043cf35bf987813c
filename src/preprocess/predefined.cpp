#include "preprocess/predefined.h"

#include <algorithm>

#include "target/conventions.h"
#include "target/stages.h"

namespace hlspv::pp {
namespace {

// Appends `words` in upper case, with an underscore for each space or hyphen.
void appendMacroName(std::string& text, std::string_view words) {
  for (const char c : words) text += c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : '_';
}

void appendDefine(std::string& text, std::string_view name, std::string_view value) {
  text.append("#define ").append(name).append(" ").append(value).append("\n");
}

void addGlslangMacros(std::string& text, const Options& options) {
  text += R"(#define __VERSION__ 500
#define VULKAN 100
#define GL_core_profile 1
#define GL_GOOGLE_include_directive 1
#define GL_GOOGLE_cpp_style_line_directive 1
)";
  if (!options.stage || options.stage == Stage::Library) return;
  // Such as GL_TESSELLATION_CONTROL_SHADER or GL_ANY_HIT_SHADER_EXT.
  text += "#define GL_";
  appendMacroName(text, getStageInfo(*options.stage).glslangName);
  text += (kMeshPipelineStages | kRayTracingStages).has(*options.stage) ? "_SHADER_EXT 1\n" : "_SHADER 1\n";
}

void addDxcMacros(std::string& text, const Options& options) {
  text += R"(#define __hlsl_dx_compiler 1
#define __spirv__ 1
#define __DXC_VERSION_MAJOR 1
#define __DXC_VERSION_MINOR 9
#define __DXC_VERSION_RELEASE 2607
#define __DXC_VERSION_COMMITS 0
#define __SHADER_STAGE_PIXEL 0
#define __SHADER_STAGE_VERTEX 1
#define __SHADER_STAGE_GEOMETRY 2
#define __SHADER_STAGE_HULL 3
#define __SHADER_STAGE_DOMAIN 4
#define __SHADER_STAGE_COMPUTE 5
#define __SHADER_STAGE_LIBRARY 6
#define __SHADER_STAGE_MESH 13
#define __SHADER_STAGE_AMPLIFICATION 14
#define __SPIRV_MAJOR_VERSION__ 1
#define __SHADER_TARGET_STAGE __SHADER_STAGE_)";
  // DXC compiles the ray tracing stages as libraries.
  const Stage stage = options.stage.value_or(Stage::Library);
  const bool isLibrary = stage == Stage::Library || kRayTracingStages.has(stage);
  appendMacroName(text, isLibrary ? "library" : getStageInfo(stage).attributeName);
  text += '\n';
  appendDefine(text, "__SPIRV_MINOR_VERSION__", std::to_string(options.target.effectiveSpirvMinor()));
  appendDefine(text, "__HLSL_VERSION", std::to_string(options.language.version));
  if (options.language.version > 2021) appendDefine(text, "__cpp_variadic_templates", "200704");
  const uint32_t major = std::min(options.language.shaderModel / 10, 6U);  // 70 is 6.10.
  appendDefine(text, "__SHADER_TARGET_MAJOR", std::to_string(major));
  appendDefine(text, "__SHADER_TARGET_MINOR", std::to_string(options.language.shaderModel - major * 10));
  if (options.language.enable16BitTypes) appendDefine(text, "__HLSL_ENABLE_16_BIT", "1");
}

}  // namespace

std::string buildPredefinedMacros(const Options& options) {
  std::string text;
  text.reserve(1000);
  appendDefine(text, "__hlspv__", "1");
  (resolveConventions(options.conventions).predefinesDxcMacros ? addDxcMacros : addGlslangMacros)(text,
                                                                                                  options);

  for (const PreprocessOptions::Macro& macro : options.preprocess.macros) {
    const size_t start = text.size();
    text.append(macro.value ? "#define " : "#undef ").append(macro.name).append(" ");
    if (macro.value) text += *macro.value;
    // An option must yield exactly one directive: the empty line absorbs a trailing backslash.
    std::replace_if(
        text.begin() + static_cast<ptrdiff_t>(start), text.end(),
        [](char c) { return c == '\n' || c == '\r'; }, ' ');
    text += "\n\n";
  }
  return text;
}

}  // namespace hlspv::pp
