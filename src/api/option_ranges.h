#pragma once

#include <algorithm>
#include <cstdint>

#include "support/context.h"

namespace hlspv {

inline constexpr uint32_t kMinShaderModel = 40;
inline constexpr uint32_t kMaxShaderModel = 70;
inline constexpr uint8_t kMaxVulkanMinor = 4;
inline constexpr uint8_t kMaxSpirvMinor = 6;
inline constexpr uint32_t kLanguageVersions[] = {2016, 2017, 2018, 2021, 2029};

constexpr bool isLanguageVersion(int64_t version) {
  return std::ranges::contains(kLanguageVersions, version);
}

constexpr bool isRegisterLetter(char letter) {
  return std::string_view("bstu").contains(toLower(letter));
}

// Reports each option that is out of range. Later stages index tables with these values.
void checkOptionRanges(Context& context);

}  // namespace hlspv
