#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace hlspv::generator {

inline constexpr uint32_t kInvocationCount = 8;
inline constexpr uint32_t kInputCount = 3;
inline constexpr uint32_t kInputLength = 16;

// A compute shader in HLSL 2021 whose behavior is fully defined, and the words that it must write to `Out`.
struct Program {
  std::string source;
  bool needsScalarLayout = false;  // If false, the results do not depend on the buffer layout.
  bool needs16BitTypes = false;
  bool needsLongVectors = false;
  std::map<std::string, std::vector<uint32_t>> inputs;
  std::vector<uint32_t> expected;
};

Program generateControlFlowProgram(uint32_t seed);
Program generateNameLookupProgram(uint32_t seed);
Program generateMixedWidthProgram(uint32_t seed);
Program generateLongVectorProgram(uint32_t seed);
Program generateResourceSelectionProgram(uint32_t seed);

}  // namespace hlspv::generator
