#include "runner/expected_diagnostics.h"

#include <algorithm>

#include "hlspv/hlspv.h"
#include "support/text.h"

namespace hlspv::test {
namespace {

constexpr std::string_view kSeverities[] = {"NOTE", "WARNING", "ERROR"};  // In the order of Severity.

std::optional<int64_t> getExpectedLine(const Directive& directive) {
  const std::string_view location = directive.argument;
  if (location.empty()) return directive.line;
  if (location == "@any") return {};
  const bool isRelative = location.starts_with("@+") || location.starts_with("@-");
  return parseInteger(location.substr(1)) + (isRelative ? directive.line : 0);
}

void flattenNotes(std::span<const Diagnostic> diagnostics, std::vector<const Diagnostic*>& flattened) {
  for (const Diagnostic& diagnostic : diagnostics) {
    flattened.push_back(&diagnostic);
    flattenNotes(diagnostic.notes, flattened);
  }
}

}  // namespace

std::vector<ExpectedDiagnostic> parseExpectedDiagnostics(std::span<const Directive> directives) {
  std::vector<ExpectedDiagnostic> expected;
  for (const Directive& directive : directives) {
    const auto* keyword = std::ranges::find(kSeverities, directive.keyword);
    if (keyword == std::end(kSeverities)) continue;
    if (directive.text.empty() || directive.text.starts_with('"')) {
      throw std::invalid_argument(
          formatText("the {} directive on line {} has no diagnostic code", *keyword, directive.line));
    }
    for (const std::string& word : splitWords(directive.text)) {
      if (word.starts_with('"')) {
        expected.back().excerpt = removeQuotes(word);
      } else {
        expected.push_back(
            {directive.line, getExpectedLine(directive), static_cast<Severity>(keyword - kSeverities), word});
      }
    }
  }
  return expected;
}

Failures compareDiagnostics(std::span<const ExpectedDiagnostic> expected,
                            std::span<const Diagnostic> reported, std::string_view path) {
  std::vector<const Diagnostic*> unmatched;
  flattenNotes(reported, unmatched);
  Failures failures;
  for (const ExpectedDiagnostic& expectation : expected) {
    const auto found = std::ranges::find_if(unmatched, [&](const Diagnostic* diagnostic) {
      return diagnostic->code == expectation.code && diagnostic->severity == expectation.severity &&
             (!expectation.line || (diagnostic->path == path && diagnostic->line == *expectation.line)) &&
             diagnostic->message.find(expectation.excerpt) != kNotFound;
    });
    if (found == unmatched.end()) {
      failures.push_back({expectation.directiveLine,
                          formatText("expected diagnostic '{}' was not reported", expectation.code)});
    } else {
      unmatched.erase(found);
    }
  }
  for (const Diagnostic* diagnostic : unmatched) {
    if (diagnostic->severity == Severity::Note) continue;
    failures.push_back(
        {diagnostic->path == path ? static_cast<int>(diagnostic->line) : 0,
         formatText("unexpected diagnostic '{}'\n{}", diagnostic->code, formatDiagnostics({diagnostic, 1}))});
  }
  return failures;
}

}  // namespace hlspv::test
