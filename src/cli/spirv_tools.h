#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "cli/expected.h"
#include "hlspv/options.h"

namespace hlspv::cli {

// Linking SPIRV-Tools increases the start-up time, so `hlspv` does not. For a command that requires it,
// `hlspv` executes this program, which differs only in that it implements SpirvTools.
inline constexpr std::string_view kSpirvToolsProgram = "hlspv-spirv-tools";

struct SpirvTools {
  Expected<> (*validate)(std::span<const uint32_t> module, const Options& options);
  Expected<std::string> (*disassemble)(std::span<const uint32_t> module);
};

}  // namespace hlspv::cli
