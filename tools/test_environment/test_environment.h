#pragma once

// SPIRV-Tools and lavapipe for tests: those in $HLSPV_TOOLS or ~/.cache/hlspv/tools if that directory exists,
// and otherwise the system's.

#include <cstdint>
#include <span>
#include <string>

#include "gpu/gpu.h"
#include "hlspv/options.h"

namespace hlspv::test_environment {

bool hasNewTools();

// Returns the validation error of `module` for the target and layout of `options`, or an empty string. Throws
// gpu::Unsupported if the module is newer than the system's validator.
std::string validate(std::span<const uint32_t> module, const Options& options = {});

std::string disassemble(std::span<const uint32_t> module);

// The device is created on first use.
const gpu::Device& getLavapipeDevice();

}  // namespace hlspv::test_environment
