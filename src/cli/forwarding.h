#pragma once

// Passes a request for DXIL or GLSL to the real dxc or glslc that HLSPV_FALLBACK names.

#include <span>
#include <string>
#include <string_view>

#include "cli/expected.h"
#include "hlspv/arguments.h"

namespace hlspv::cli {

// If `parsed` is a request for DXIL or GLSL, runs the dialect's real compiler with `arguments` and exits with
// its status. Fails if that compiler cannot be started. Otherwise returns a note that tells how to set
// HLSPV_FALLBACK, or an empty string if that would not help.
Expected<std::string> forwardForeignRequest(Dialect dialect, const ParsedArguments& parsed,
                                            std::span<const std::string_view> arguments);

}  // namespace hlspv::cli
