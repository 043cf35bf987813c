#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace hlspv {

struct Disassembly {
  std::string text;
  std::string error;  // Empty unless the input is malformed.
};

// Returns the output of -H. Accepts arbitrary `words`, from any producer.
Disassembly disassembleModule(std::span<const uint32_t> words);

}  // namespace hlspv
