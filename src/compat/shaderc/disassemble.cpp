#include "compat/shaderc/disassemble.h"

#ifdef HLSPV_HAS_SPIRV_TOOLS
#include <spirv-tools/libspirv.h>

#include <memory>
#endif

namespace hlspv::compat::shaderc {

#ifdef HLSPV_HAS_SPIRV_TOOLS

// The C interface links only the disassembler. The C++ one would add the validator and its static
// initializers.
std::expected<std::string, std::string> disassembleWithSpirvTools(std::span<const uint32_t> module) {
  constexpr uint32_t kStyle = SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES;
  const std::unique_ptr<spv_context_t, decltype(&spvContextDestroy)> context(
      spvContextCreate(SPV_ENV_UNIVERSAL_1_6), spvContextDestroy);
  spv_text text = nullptr;
  spv_diagnostic diagnostic = nullptr;
  std::expected<std::string, std::string> result;
  if (spvBinaryToText(context.get(), module.data(), module.size(), kStyle, &text, &diagnostic) ==
      SPV_SUCCESS) {
    result = std::string(text->str, text->length);
  } else {
    result = std::unexpected(std::string("SPIRV-Tools cannot disassemble the module: ") +
                             (diagnostic ? diagnostic->error : "no diagnostic"));
  }
  spvTextDestroy(text);
  spvDiagnosticDestroy(diagnostic);
  return result;
}

#else

std::expected<std::string, std::string> disassembleWithSpirvTools(std::span<const uint32_t>) {
  return std::unexpected("assembly output requires SPIRV-Tools, and this build of hlspv does not include it");
}

#endif

}  // namespace hlspv::compat::shaderc
