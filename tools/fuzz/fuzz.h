#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "hlspv/hlspv.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data,
                                      size_t size);  // NOLINT(readability-identifier-naming)

namespace hlspv::fuzz {

inline std::string_view asStringView(const uint8_t* data, size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool condition, std::string_view message) {
  if (condition) return;
  std::fprintf(stderr, "FINDING: %.*s\n", static_cast<int>(message.size()), message.data());
  std::abort();
}

// Avoids file system access: every #include resolves to the text after the first form feed in `source`.
inline void includeFromSource(Options& options, std::string_view source) {
  options.preprocess.includer = [source](const IncludeRequest& request) -> std::optional<IncludedFile> {
    const size_t separator = source.find('\f');
    if (separator == std::string_view::npos) return std::nullopt;
    return IncludedFile{std::string(request.name), std::string(source.substr(separator + 1))};
  };
}

inline void requireConsistentDiagnostics(const Outcome& outcome) {
  bool hasError = false;
  for (const Diagnostic& diagnostic : outcome.diagnostics) {
    hasError |= diagnostic.severity == Severity::Error;
  }
  require(hasError != outcome.succeeded, "succeeded must be true exactly when there is no error diagnostic");
  formatDiagnostics(outcome.diagnostics, DiagnosticStyle::Colour);
}

}  // namespace hlspv::fuzz
