#pragma once

#include <cstdint>

// These bound the preprocessor's time, memory and stack on any input.
namespace hlspv::pp {

inline constexpr uint32_t kMaxIncludeDepth = 200;
inline constexpr uint32_t kMaxIncludeCount = 200'000;
inline constexpr uint32_t kMaxSourceBytes = 128U << 20;  // A file counts each time it is included.
inline constexpr uint32_t kMaxTokenCount = 1U << 23;
inline constexpr uint32_t kMaxExpansionSteps = 1U << 25;  // Tokens copied and characters pasted.
inline constexpr uint32_t kMaxMacroCallDepth = 256;       // Calls inside the arguments of calls.
inline constexpr uint32_t kMaxParameterCount = 1024;
inline constexpr uint32_t kMaxConditionDepth = 256;

}  // namespace hlspv::pp
