#pragma once

#include "GlslangToSpv.h"

// This is inline so that only the programs that call it need to link SPIRV-Tools.
#if defined(ENABLE_OPT) && ENABLE_OPT
#include <spirv-tools/libspirv.hpp>

#include <ostream>

// NOLINTBEGIN(readability-identifier-naming): the names are glslang's.
namespace hlspv::glslang_api {

inline void SpirvToolsDisassemble(std::ostream& out, const std::vector<unsigned>& spirv,
                                  spv_target_env environment = SPV_ENV_UNIVERSAL_1_6) {
  spvtools::SpirvTools tools(environment);
  tools.SetMessageConsumer([&out](spv_message_level_t, const char*, const spv_position_t&,
                                  const char* message) { out << "error: " << message << '\n'; });
  std::string text;
  if (tools.Disassemble(spirv, &text,
                        SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES | SPV_BINARY_TO_TEXT_OPTION_INDENT))
    out << text;
}

}  // namespace hlspv::glslang_api
// NOLINTEND(readability-identifier-naming)
#endif
