#include "spirv/debug_info/sources.h"

#include <algorithm>
#include <iterator>

#include <utf8/unchecked.h>

namespace hlspv::spirv {

Id SourcePathStrings::getPathString(std::string_view path) {
  Id& id = strings_[paths_.intern(path)];
  if (id == 0) id = writer_.addString(consumeStringChunk(path));
  return id;
}

std::string consumeStringChunk(std::string_view& text) {
  // An invalid byte expands to a three-byte replacement character, and the instruction has other operands.
  size_t size = std::min(text.size(), (kMaxInstructionWords - 8) * 4 / 3);
  const auto isContinuationByte = [&](size_t offset) {
    return offset < text.size() && (text[offset] & 0xC0) == 0x80;
  };
  for (int step = 0; step < 3 && isContinuationByte(size); ++step) --size;
  std::string chunk;
  utf8::unchecked::replace_invalid(text.begin(), text.begin() + size, std::back_inserter(chunk));
  std::ranges::replace(chunk, '\0', ' ');
  text.remove_prefix(size);
  return chunk;
}

}  // namespace hlspv::spirv
