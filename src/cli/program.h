#pragma once

#include "cli/spirv_tools.h"

namespace hlspv::cli {

// Returns the exit status. If `tools` is null and a job requires them, executes kSpirvToolsProgram instead.
int runProgram(int count, const char* const* arguments, const SpirvTools* tools);

#ifdef _WIN32
int runProgram(int count, const wchar_t* const* arguments, const SpirvTools* tools);
#endif

}  // namespace hlspv::cli

// On Windows, only wmain() receives non-ASCII arguments intact.
#ifdef _WIN32
#define HLSPV_MAIN(count, arguments) wmain(int count, wchar_t** arguments)
#else
#define HLSPV_MAIN(count, arguments) main(int count, char** arguments)  // NOLINT(bugprone-macro-parentheses)
#endif
