// hlspv with SPIRV-Tools linked in: see cli/spirv_tools.h.

#include <algorithm>
#include <spirv-tools/libspirv.hpp>

#include "cli/program.h"
#include "driver/strings.h"

namespace hlspv::cli {
namespace {

// Returns the oldest Vulkan environment that is at least `target` and supports the module's SPIR-V version.
spv_target_env selectEnvironment(std::span<const uint32_t> module, const TargetOptions& target) {
  constexpr uint32_t kVulkanMinorShift = 12;
  constexpr uint32_t kVulkanMajorOne = 1U << 22U;
  constexpr uint32_t kMaxVulkanMinor = 3;
  if (target.universal) return SPV_ENV_UNIVERSAL_1_5;
  spv_target_env environment = SPV_ENV_VULKAN_1_3;
  const uint32_t vulkan = kVulkanMajorOne | std::min<uint32_t>(target.vulkanMinor, kMaxVulkanMinor)
                                                << kVulkanMinorShift;
  spvParseVulkanEnv(vulkan, module[1], &environment);
  return environment;
}

// If `operation` returns false, returns the first error that SPIRV-Tools reported.
template <typename Operation>
Expected<> runSpirvTools(spv_target_env environment, const Operation& operation) {
  std::string firstError;
  spvtools::SpirvTools tools(environment);
  tools.SetMessageConsumer(
      [&](spv_message_level_t level, const char*, const spv_position_t&, const char* message) {
        if (level <= SPV_MSG_ERROR && firstError.empty()) firstError = message;
      });
  if (operation(tools)) return {};
  firstError.erase(firstError.find_last_not_of(" \n") + 1);
  return std::unexpected(firstError.empty() ? "unknown error" : driver::replaceAll(firstError, "\n", " "));
}

Expected<> validateModule(std::span<const uint32_t> module, const Options& options) {
  const LayoutRules layout = options.conventions.layout;
  spvtools::ValidatorOptions rules;
  rules.SetRelaxBlockLayout(layout != LayoutRules::OpenGl);
  rules.SetScalarBlockLayout(layout == LayoutRules::Scalar || layout == LayoutRules::DirectX);
  return runSpirvTools(selectEnvironment(module, options.target), [&](const spvtools::SpirvTools& tools) {
    return tools.Validate(module.data(), module.size(), rules);
  });
}

Expected<std::string> disassembleModule(std::span<const uint32_t> module) {
  constexpr uint32_t kTextOptions =
      SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES;
  std::string text;
  const auto disassemble = [&](const spvtools::SpirvTools& tools) {
    return tools.Disassemble(module.data(), module.size(), &text, kTextOptions);
  };
  return runSpirvTools(SPV_ENV_UNIVERSAL_1_6, disassemble).transform([&] { return std::move(text); });
}

constexpr SpirvTools kTools{validateModule, disassembleModule};

}  // namespace
}  // namespace hlspv::cli

int HLSPV_MAIN(count, arguments) {
  return hlspv::cli::runProgram(count, arguments, &hlspv::cli::kTools);
}
