#include "compat/glslang/info_log.h"

#include <algorithm>
#include <filesystem>
#include <utility>
#include <vector>

#include "hlspv/hlspv.h"

namespace hlspv::glslang_api {
namespace {

// A string that has no name is identified by its index.
bool isStringIndex(std::string_view path) {
  return path.find_first_not_of("0123456789") == std::string_view::npos;
}

void formatLocation(Diagnostic& diagnostic, EShMessages messages) {
  if ((messages & EShMsgAbsolutePath) != 0 && !isStringIndex(diagnostic.path)) {
    std::error_code error;
    const std::filesystem::path path = std::filesystem::absolute(diagnostic.path, error);
    if (!error) diagnostic.path = path.string();
  }
  // DiagnosticStyle::Glslang prints `path:line`, so this gives `path:line:column`.
  if ((messages & EShMsgDisplayErrorColumn) != 0 && diagnostic.column != 0) {
    diagnostic.path += ':' + std::to_string(diagnostic.line);
    diagnostic.line = diagnostic.column;
  }
}

// Programs parse each line of the log as an error or a warning, so a note is appended to its diagnostic's
// line.
void inlineNotes(Diagnostic& diagnostic, EShMessages messages) {
  for (Diagnostic& note : std::exchange(diagnostic.notes, {})) {
    formatLocation(note, messages);
    const std::string location = note.line == 0 ? "" : note.path + ':' + std::to_string(note.line) + ": ";
    diagnostic.message += " (" + location + note.message + ')';
  }
}

}  // namespace

std::string formatInfoLog(std::span<const Diagnostic> diagnostics, EShMessages messages) {
  std::vector<Diagnostic> located(diagnostics.begin(), diagnostics.end());
  for (Diagnostic& diagnostic : located) {
    formatLocation(diagnostic, messages);
    inlineNotes(diagnostic, messages);
  }
  std::string log = formatDiagnostics(located, DiagnosticStyle::Glslang);
  if (const auto errorCount = std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity))
    log += "ERROR: " + std::to_string(errorCount) + " compilation errors.  No code generated.\n\n";
  return log;
}

}  // namespace hlspv::glslang_api
