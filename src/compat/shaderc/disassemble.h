#pragma once

#include <cstdint>
#include <expected>
#include <span>
#include <string>

namespace hlspv::compat::shaderc {

// Returns `module` in the syntax of SPIRV-Tools' assembler, or an error message.
std::expected<std::string, std::string> disassembleWithSpirvTools(std::span<const uint32_t> module);

}  // namespace hlspv::compat::shaderc
