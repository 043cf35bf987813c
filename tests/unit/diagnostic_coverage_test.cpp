#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <set>

#include "runner/expected_diagnostics.h"
#include "support/test_files.h"

namespace hlspv::test {
namespace {

struct DeclaredDiagnostic {
  std::string severity;
  std::string code;
  std::string format;
};

// Reads the next string literal, and any that are concatenated with it.
std::string consumeStringLiterals(std::string_view& text) {
  std::string value;
  for (text.remove_prefix(text.find('"')); text[0] == '"';
       text.remove_prefix(text.find_first_not_of(" \n", 1))) {
    for (text.remove_prefix(1); text[0] != '"'; text.remove_prefix(1)) {
      if (text[0] == '\\') text.remove_prefix(1);
      value += text[0];
    }
  }
  return value;
}

// Parses the initializers in each diagnostic_kinds.h.
std::vector<DeclaredDiagnostic> collectDeclaredDiagnostics() {
  constexpr std::string_view kPrefix = "Severity::";
  std::vector<DeclaredDiagnostic> diagnostics;
  for (const std::string& path : findFiles(HLSPV_SOURCE_DIR "/src", "diagnostic_kinds.h")) {
    const std::string contents = readFile(path);
    for (std::string_view text = contents; text.contains(kPrefix);) {
      text.remove_prefix(text.find(kPrefix) + kPrefix.size());
      diagnostics.push_back({std::string(text.substr(0, text.find(','))), consumeStringLiterals(text),
                             consumeStringLiterals(text)});
    }
  }
  std::ranges::sort(diagnostics, {}, &DeclaredDiagnostic::code);
  return diagnostics;
}

std::string formatDiagnosticsPage() {
  std::string page =
      "# Diagnostic codes\n\nEach diagnostic has a stable code. [Warnings](language.md#warnings) says how to "
      "disable or promote one.\n`{}` stands for a name, type or number. This page is generated from the "
      "source.\n";
  const std::vector<DeclaredDiagnostic> diagnostics = collectDeclaredDiagnostics();
  for (const std::string severity : {"Warning", "Error", "Note"}) {
    page += "\n## " + severity + "s\n\n| Code | Message |\n| --- | --- |\n";
    for (const DeclaredDiagnostic& diagnostic : diagnostics) {
      if (diagnostic.severity != severity) continue;
      page += "| `" + diagnostic.code + "` | ";
      for (const char character : diagnostic.format) {
        if (std::string_view("|<*_\\").contains(character)) page += '\\';
        page += character;
      }
      page += " |\n";
    }
  }
  return page;
}

TEST(DiagnosticCodes, EachHasATest) {
  std::set<std::string> expected;
  for (const std::string& path : findFiles(HLSPV_SOURCE_DIR "/tests/shaders", ".hlsl")) {
    for (const auto& diagnostic : parseExpectedDiagnostics(parseDirectives(readFile(path))))
      expected.insert(diagnostic.code);
  }
  std::string testSources;
  for (const std::string& path : findFiles(HLSPV_SOURCE_DIR "/tests", ".cpp")) testSources += readFile(path);

  const std::vector<DeclaredDiagnostic> diagnostics = collectDeclaredDiagnostics();
  EXPECT_FALSE(diagnostics.empty());
  for (const DeclaredDiagnostic& diagnostic : diagnostics) {
    EXPECT_TRUE(expected.contains(diagnostic.code) || testSources.contains('"' + diagnostic.code + '"'))
        << "no test expects " << diagnostic.code;
  }
}

TEST(DiagnosticCodes, EachIsDeclaredOnce) {
  std::set<std::string> codes;
  for (const DeclaredDiagnostic& diagnostic : collectDeclaredDiagnostics())
    EXPECT_TRUE(codes.insert(diagnostic.code).second) << diagnostic.code;
}

TEST(DiagnosticCodes, EachIsDocumented) {
  const std::string path = HLSPV_SOURCE_DIR "/docs/diagnostics.md";
  const std::string page = formatDiagnosticsPage();
  if (std::getenv("HLSPV_UPDATE_DOCS") != nullptr) std::ofstream(path) << page;
  EXPECT_TRUE(readFile(path) == page) << "run this test with HLSPV_UPDATE_DOCS=1 to regenerate " << path;
}

}  // namespace
}  // namespace hlspv::test
