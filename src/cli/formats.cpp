#include "cli/formats.h"
#include "support/text.h"

#include <algorithm>

namespace hlspv::cli {
namespace {

template <typename Unit>
std::string formatHexList(std::span<const Unit> units, size_t unitsPerLine, std::string_view indent) {
  std::string out;
  for (size_t index = 0; index < units.size(); ++index) {
    if (index > 0) out += index % unitsPerLine == 0 ? ",\n" : ",";
    if (index % unitsPerLine == 0) out += indent;
    appendText(out, "0x{:0{}x}", uint32_t{static_cast<std::make_unsigned_t<Unit>>(units[index])},
               2 * sizeof(Unit));
  }
  return out;
}

#ifdef _WIN32
constexpr bool kHasDriveLetters = true;
#else
constexpr bool kHasDriveLetters = false;
#endif

// Make and Ninja both accept these escapes.
void appendMakePath(std::string& out, std::string_view path) {
  size_t backslashCount = 0;
  for (size_t index = 0; index < path.size(); ++index) {
    const char c = path[index];
    const bool followsDriveLetter = kHasDriveLetters && index == 1;
    if (c == ' ' || c == '\t') out.append(backslashCount + 1, '\\');
    if (c == '#' || (c == ':' && !followsDriveLetter)) out += '\\';
    if (c == '$') out += '$';
    backslashCount = c == '\\' ? backslashCount + 1 : 0;
    out += c;
  }
}

}  // namespace

std::string_view asBytes(std::span<const uint32_t> module) {
  return {reinterpret_cast<const char*>(module.data()), module.size_bytes()};
}

std::string formatHexWords(std::span<const uint32_t> module) {
  return formatHexList(module, 8, "");
}

std::string formatWordArrayHeader(std::span<const uint32_t> module, std::string_view name) {
  return formatText("#pragma once\n#include <stdint.h>\n\nconst uint32_t {}[] = {{\n{}\n}};\n", name,
                    formatHexList(module, 8, "  "));
}

std::string formatByteArrayHeader(std::span<const uint32_t> module, std::string_view name) {
  return formatText("const unsigned char {}[] = {{\n{}\n}};\n", name,
                    formatHexList<char>(asBytes(module), 16, "  "));
}

std::optional<std::string> formatDependencyRule(std::string_view target, std::span<const std::string> files) {
  std::string rule;
  appendMakePath(rule, target);
  rule += ':';
  for (const std::string& file : files) appendMakePath(rule += ' ', file);
  if (rule.find_first_of("\r\n") != std::string::npos) return std::nullopt;
  return rule + '\n';
}

std::string formatIncludeList(std::span<const std::string> files, std::string_view input) {
  std::string out;
  size_t includeCount = 0;
  for (const std::string& file : files) {
    if (file == input) continue;
    // Build tools such as ShaderMake find the end of the path by the text that DXC prints after it.
    appendText(out, "; Opening file [{}], stack top [{}]\n", file, includeCount++);
  }
  return out;
}

std::string formatEntryPoints(std::span<const EntryPointCandidate> entryPoints) {
  std::string out;
  for (const auto& [name, stage] : entryPoints)
    appendText(out, "{} {}\n", name, stage ? suffixOf(*stage) : "?");
  return out;
}

std::string formatTimeReport(std::span<const Timing> timings) {
  double total = 0;
  for (const Timing& timing : timings) total += timing.seconds;
  std::string out;
  const auto addLine = [&](const Timing& timing) {
    const auto microseconds = static_cast<uint64_t>(timing.seconds * 1e6);
    const auto percent = static_cast<unsigned>(total > 0 ? 100 * timing.seconds / total : 0);
    appendText(out, "{:9} us{:5}%  {}\n", microseconds, percent, timing.step);
  };
  std::ranges::for_each(timings, addLine);
  addLine({"total", total});
  return out;
}

}  // namespace hlspv::cli
