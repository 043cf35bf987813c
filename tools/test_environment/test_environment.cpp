#include "test_environment/test_environment.h"

#include <dlfcn.h>
#include <spirv-tools/libspirv.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace hlspv::test_environment {
namespace {

std::string findToolsDirectory() {
  if (const char* configured = std::getenv("HLSPV_TOOLS")) return configured;
  const char* home = std::getenv("HOME");
  const std::string directory = std::string(home != nullptr ? home : "") + "/.cache/hlspv/tools";
  return access(directory.c_str(), F_OK) == 0 ? directory : "";
}

void* openToolsLibrary() {
  void* library = dlopen((findToolsDirectory() + "/lib/libSPIRV-Tools-shared.so").c_str(), RTLD_NOW);
  if (library == nullptr) throw gpu::Error(dlerror());
  return library;
}

template <typename Function>
Function* resolveFunction(Function* linked, const char* name) {
  if (!hasNewTools()) return linked;
  static void* const library = openToolsLibrary();
  return reinterpret_cast<Function*>(dlsym(library, name));
}

#define SPIRV_TOOLS(function) resolveFunction(function, #function)

template <typename T>
std::unique_ptr<T, void (*)(T*)> makeUnique(T* object, void (*destroy)(T*)) {
  return {object, destroy};
}

// Returns the oldest environment that supports both the Vulkan and the SPIR-V version of `target`.
std::string getEnvironmentName(const TargetOptions& target) {
  const int spirv = target.effectiveSpirvMinor();
  if (target.universal) return "spv1." + std::to_string(spirv);
  if (spirv == 4 && target.vulkanMinor < 2) return "vulkan1.1spv1.4";
  constexpr uint8_t kMinVulkanMinor[] = {0, 1, 1, 1, 2, 2, 3};
  return "vulkan1." + std::to_string(std::max(target.vulkanMinor, kMinVulkanMinor[spirv]));
}

auto createContext(const std::string& name) {
  spv_target_env environment{};
  if (!SPIRV_TOOLS(spvParseTargetEnv)(name.c_str(), &environment)) {
    throw gpu::Unsupported("the validator does not know " + name);
  }
  return makeUnique(SPIRV_TOOLS(spvContextCreate)(environment), SPIRV_TOOLS(spvContextDestroy));
}

std::string takeMessage(spv_diagnostic diagnostic) {
  const auto owner = makeUnique(diagnostic, SPIRV_TOOLS(spvDiagnosticDestroy));
  std::string message = diagnostic != nullptr ? diagnostic->error : "the module is not valid";
  const bool isUnknownEnumerant = message.starts_with("Invalid ") &&
                                  (message.contains(" operand: ") || message.starts_with("Invalid opcode"));
  if (isUnknownEnumerant && !hasNewTools()) throw gpu::Unsupported("the validator is too old: " + message);
  return message;
}

gpu::Device openLavapipe() {
  if (hasNewTools()) setenv("VK_ICD_FILENAMES", (findToolsDirectory() + "/share/vulkan/icd.d").c_str(), 1);
  // Fixes the subgroup size at 8 on every CPU.
  setenv("LP_NATIVE_VECTOR_WIDTH", "256", 1);
  setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
  setenv("XDG_RUNTIME_DIR", "/tmp", 0);
  return gpu::Device(gpu::Device::Preference::Software);
}

}  // namespace

bool hasNewTools() {
  static const bool found = !findToolsDirectory().empty();
  return found;
}

std::string validate(std::span<const uint32_t> module, const Options& options) {
  const auto context = createContext(getEnvironmentName(options.target));
  const auto validatorOptions =
      makeUnique(SPIRV_TOOLS(spvValidatorOptionsCreate)(), SPIRV_TOOLS(spvValidatorOptionsDestroy));
  const LayoutRules layout = options.conventions.layout;
  SPIRV_TOOLS(spvValidatorOptionsSetRelaxBlockLayout)(validatorOptions.get(), layout != LayoutRules::OpenGl);
  const bool usesScalarLayout = layout == LayoutRules::DirectX || layout == LayoutRules::Scalar;
  SPIRV_TOOLS(spvValidatorOptionsSetScalarBlockLayout)(validatorOptions.get(), usesScalarLayout);
  spv_const_binary_t binary{module.data(), module.size()};
  spv_diagnostic diagnostic = nullptr;
  const spv_result_t result =
      SPIRV_TOOLS(spvValidateWithOptions)(context.get(), validatorOptions.get(), &binary, &diagnostic);
  return result == SPV_SUCCESS ? "" : takeMessage(diagnostic);
}

std::string disassemble(std::span<const uint32_t> module) {
  spv_text text = nullptr;
  spv_diagnostic diagnostic = nullptr;
  if (SPIRV_TOOLS(spvBinaryToText)(createContext("spv1.6").get(), module.data(), module.size(),
                                   SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES, &text,
                                   &diagnostic) != SPV_SUCCESS) {
    return takeMessage(diagnostic);
  }
  return makeUnique(text, SPIRV_TOOLS(spvTextDestroy))->str;
}

const gpu::Device& getLavapipeDevice() {
  // Intentionally leaked: at exit, the driver's static objects may already be destroyed.
  static const auto* const device = new gpu::Device(openLavapipe());
  return *device;
}

}  // namespace hlspv::test_environment
