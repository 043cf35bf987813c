#pragma once

// Source paths and text as SPIR-V strings, for both debug information formats.

#include <string>
#include <string_view>

#include "spirv/writer.h"

namespace hlspv::spirv {

// Declares one OpString per path. A path from #line need not name a file.
class SourcePathStrings {
 public:
  explicit SourcePathStrings(Writer& writer) : writer_(writer) {}

  Id getPathString(std::string_view path);

 private:
  Writer& writer_;
  NameTable paths_;
  SideTable<Name, Id> strings_;
};

// Removes the longest prefix of `text` that fits in one instruction, and returns it as valid UTF-8 with no
// null characters.
std::string consumeStringChunk(std::string_view& text);

}  // namespace hlspv::spirv
