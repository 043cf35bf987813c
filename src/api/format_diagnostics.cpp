#include <algorithm>

#include "hlspv/hlspv.h"
#include "support/text.h"

namespace hlspv {
namespace {

struct SeverityStyle {
  std::string_view label;
  std::string_view glslangLabel;
  std::string_view color;
};

constexpr SeverityStyle kSeverityStyles[] = {
    {"note", "NOTE", "\x1b[1;36m"}, {"warning", "WARNING", "\x1b[1;35m"}, {"error", "ERROR", "\x1b[1;31m"}};
constexpr std::string_view kBold = "\x1b[1m";
constexpr std::string_view kCaretColor = "\x1b[1;32m";

// The number of bytes of a long line that are printed on each side of the caret.
constexpr size_t kExcerptRadius = 100;

bool isUtf8Continuation(char byte) {
  return (static_cast<uint8_t>(byte) & 0xC0U) == 0x80U;
}

// A source file must not be able to send commands to a terminal, or forge a line of the log.
std::string replaceControlCharacters(std::string_view text) {
  std::string out(text);
  std::ranges::replace_if(
      out, [](uint8_t byte) { return (byte < ' ' && byte != '\t') || byte == 0x7F; }, '?');
  return out;
}

std::string applyColor(std::string_view text, std::string_view color, DiagnosticStyle style) {
  return style == DiagnosticStyle::Colour ? formatText("{}{}\x1b[0m", color, text) : std::string(text);
}

std::string formatLocation(const Diagnostic& diagnostic) {
  std::string location = diagnostic.path.empty() ? "hlspv" : replaceControlCharacters(diagnostic.path);
  if (diagnostic.line != 0) appendText(location, ":{}", diagnostic.line);
  if (diagnostic.column != 0) appendText(location, ":{}", diagnostic.column);
  return location + ':';
}

void appendExcerpt(std::string& out, const Diagnostic& diagnostic, DiagnosticStyle style) {
  const std::string_view line = diagnostic.sourceLine;
  const size_t caret = std::min<size_t>(diagnostic.column - 1, line.size());
  size_t begin = caret - std::min(caret, kExcerptRadius);
  size_t end = std::min(line.size(), begin + 2 * kExcerptRadius);
  while (begin > 0 && isUtf8Continuation(line[begin])) --begin;
  while (end < line.size() && isUtf8Continuation(line[end])) ++end;

  const std::string prefix =
      (begin > 0 ? "..." : "") + replaceControlCharacters(line.substr(begin, caret - begin));
  appendText(out, "{}{}{}\n", prefix, replaceControlCharacters(line.substr(caret, end - caret)),
             end < line.size() ? "..." : "");
  for (const char byte : prefix) {
    if (!isUtf8Continuation(byte)) out += byte == '\t' ? '\t' : ' ';
  }
  appendText(out, "{}\n", applyColor("^", kCaretColor, style));
}

void appendDiagnostic(std::string& out, const Diagnostic& diagnostic, DiagnosticStyle style) {
  const SeverityStyle& severity = kSeverityStyles[static_cast<size_t>(diagnostic.severity)];
  const std::string message = replaceControlCharacters(diagnostic.message);
  if (style == DiagnosticStyle::Glslang) {
    // glslang numbers a source that has no name.
    const std::string path = diagnostic.path.empty() ? "0" : replaceControlCharacters(diagnostic.path);
    appendText(out, "{}: ", severity.glslangLabel);
    if (diagnostic.line != 0) appendText(out, "{}:{}: '' : ", path, diagnostic.line);
    appendText(out, "{}\n", message);
    return;
  }
  appendText(out, "{} {} {}", applyColor(formatLocation(diagnostic), kBold, style),
             applyColor(formatText("{}:", severity.label), severity.color, style),
             applyColor(message, kBold, style));
  if (diagnostic.severity == Severity::Warning && !diagnostic.code.empty())
    appendText(out, " [-W{}]", diagnostic.code);
  out += '\n';
  if (diagnostic.column != 0 && !diagnostic.sourceLine.empty()) appendExcerpt(out, diagnostic, style);
}

}  // namespace

std::string formatDiagnostics(std::span<const Diagnostic> diagnostics, DiagnosticStyle style) {
  std::string out;
  for (const Diagnostic& diagnostic : diagnostics) {
    appendDiagnostic(out, diagnostic, style);
    for (const Diagnostic& note : diagnostic.notes) appendDiagnostic(out, note, style);
  }
  return out;
}

}  // namespace hlspv
