#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hlspv {

enum class Severity : uint8_t { Note, Warning, Error };

struct Diagnostic {
  Severity severity = Severity::Error;
  std::string code;  // A stable name for this kind of diagnostic.
  std::string message;
  std::string path;  // Empty if the diagnostic has no source location.
  uint32_t line = 0;
  uint32_t column = 0;
  std::string sourceLine;
  std::vector<Diagnostic> notes;
};

}  // namespace hlspv
