// Checks that the disassembler returns text or an error for any input.

#include "spirv/disassembler/disassembler.h"

#include <cstring>
#include <vector>

#include "fuzz.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  std::vector<uint32_t> words(size / sizeof(uint32_t));
  if (!words.empty()) std::memcpy(words.data(), data, words.size() * sizeof(uint32_t));
  const hlspv::Disassembly disassembly = hlspv::disassembleModule(words);
  hlspv::fuzz::require(disassembly.text.empty() != disassembly.error.empty(),
                       "exactly one of text and error must be set");
  return 0;
}
