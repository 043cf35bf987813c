#pragma once

#include <optional>
#include <span>

#include "hlspv/diagnostic.h"
#include "runner/directives.h"

namespace hlspv::test {

struct ExpectedDiagnostic {
  int directiveLine = 0;
  std::optional<int64_t> line;  // nullopt matches any location.
  Severity severity = Severity::Error;
  std::string code;
  std::string excerpt;
};

// Parses the ERROR, WARNING and NOTE directives.
std::vector<ExpectedDiagnostic> parseExpectedDiagnostics(std::span<const Directive> directives);

// Returns a failure for each missing diagnostic and each unexpected error or warning.
// `path` is the test file.
Failures compareDiagnostics(std::span<const ExpectedDiagnostic> expected,
                            std::span<const Diagnostic> reported, std::string_view path);

}  // namespace hlspv::test
