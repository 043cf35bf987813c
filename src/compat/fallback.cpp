#include "compat/fallback.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <memory>
#include <ranges>
#include <span>
#include <vector>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#endif

namespace hlspv::compat {
namespace {

struct FileNamePattern {
  std::string_view prefix;
  std::string_view suffix;
};

#if defined(_WIN32)
constexpr FileNamePattern kLibraryPatterns[] = {{"", ".dll"}, {"lib", ".dll"}};
#elif defined(__APPLE__)
constexpr FileNamePattern kLibraryPatterns[] = {{"lib", ".dylib"}, {"lib", ".1.dylib"}};
#else
constexpr FileNamePattern kLibraryPatterns[] = {{"lib", ".so"}, {"lib", ".so.1"}};
#endif

#ifdef _WIN32

constexpr FileNamePattern kProgramPatterns[] = {{"", ".exe"}};
constexpr char kListSeparator = ';';
constexpr std::string_view kDirectorySeparators = "/\\";

std::FILE* openBinaryFile(const std::string& path) {
  return _wfopen(convertToUtf16(path).c_str(), L"rb");
}

#else

constexpr FileNamePattern kProgramPatterns[] = {{"", ""}};
constexpr char kListSeparator = ':';
constexpr std::string_view kDirectorySeparators = "/";

std::FILE* openBinaryFile(const std::string& path) {
  return std::fopen(path.c_str(), "rb");
}

#endif

// Every binary that can forward contains this string. Comparing paths would let two copies of hlspv forward
// to each other forever. The pointer is volatile so that the optimizer keeps the string in one piece.
const char* const volatile kForwarderMarker = "hlspv: this binary forwards to HLSPV_FALLBACK";

enum class CandidateKind : uint8_t { Unreadable, Hlspv, Real };

CandidateKind classifyCandidate(const std::string& path) {
  constexpr size_t kChunkSize = size_t{1} << 16;
  const std::unique_ptr<std::FILE, decltype([](std::FILE* file) { std::fclose(file); })> file(
      openBinaryFile(path));
  if (!file) return CandidateKind::Unreadable;

  // Each chunk follows the tail of the previous one, since the marker may span both.
  const std::string_view marker = kForwarderMarker;
  const std::boyer_moore_horspool_searcher searcher(marker.begin(), marker.end());
  std::string buffer(marker.size() + kChunkSize, '\0');
  while (!std::feof(file.get())) {
    const size_t size = marker.size() + std::fread(&buffer[marker.size()], 1, kChunkSize, file.get());
    if (std::ferror(file.get())) return CandidateKind::Unreadable;  // As for a directory.
    const std::string_view bytes(buffer.data(), size);
    if (std::search(bytes.begin(), bytes.end(), searcher) != bytes.end()) return CandidateKind::Hlspv;
    buffer.replace(0, marker.size(), bytes.substr(size - marker.size()));
  }
  return CandidateKind::Real;
}

bool matchesFileName(std::string_view path, std::string_view stem) {
  const std::string_view fileName = path.substr(path.find_last_of(kDirectorySeparators) + 1);
  if (!fileName.starts_with(stem)) return false;
  return fileName.size() == stem.size() || fileName[stem.size()] == '.' || fileName[stem.size()] == '-';
}

// Returns the paths that `entry` may stand for, as a file or as a directory.
std::vector<std::string> listCandidates(const std::string& entry, FallbackNames names,
                                        std::span<const FileNamePattern> patterns) {
  std::vector<std::string> paths;
  bool isMatch = false;
  for (const std::string_view name : names) {
    for (const FileNamePattern& pattern : patterns) {
      const std::string stem = std::string(pattern.prefix).append(name);
      isMatch |= matchesFileName(entry, stem);
      paths.push_back(std::string(entry).append("/").append(stem).append(pattern.suffix));
    }
  }
  // Without a directory, the loader would search its own path and could find hlspv.
  if (isMatch)
    paths.push_back(entry.find_first_of(kDirectorySeparators) == entry.npos ? "./" + entry : entry);
  return paths;
}

}  // namespace

std::string readFallbackVariable() {
#if defined(_WIN32)
  const wchar_t* value = _wgetenv(L"HLSPV_FALLBACK");
  if (!value) return {};
  std::string text(WideCharToMultiByte(CP_UTF8, 0, value, -1, nullptr, 0, nullptr, nullptr), '\0');
  WideCharToMultiByte(CP_UTF8, 0, value, -1, text.data(), static_cast<int>(text.size()), nullptr, nullptr);
  text.pop_back();
  return text;
#elif defined(__GLIBC__)
  const char* value = secure_getenv("HLSPV_FALLBACK");  // A setuid program must not load its caller's code.
  return value ? value : "";
#else
  const char* value = std::getenv("HLSPV_FALLBACK");
  return value ? value : "";
#endif
}

std::expected<std::string, std::string> findFallback(FallbackKind kind, FallbackNames names) {
  std::span<const FileNamePattern> patterns = kLibraryPatterns;
  if (kind == FallbackKind::Program) patterns = kProgramPatterns;

  const std::string variable = readFallbackVariable();
  std::string ownPath;
  for (const auto entry : std::views::split(variable, kListSeparator)) {
    if (entry.empty()) continue;
    for (const std::string& path : listCandidates({entry.begin(), entry.end()}, names, patterns)) {
      const CandidateKind candidate = classifyCandidate(path);
      if (candidate == CandidateKind::Real) return path;
      if (candidate == CandidateKind::Hlspv) ownPath = path;
    }
  }

  std::string error = "to forward it, set HLSPV_FALLBACK to the path of the real ";
  error.append(patterns[0].prefix).append(*names.begin()).append(patterns[0].suffix);
  error += " or of its directory";
  if (!ownPath.empty()) {
    error += " ('" + ownPath + "' is hlspv's own)";
  } else if (!variable.empty()) {
    error += " (it is not in '" + variable + "')";
  }
  return std::unexpected(error);
}

std::string formatFallbackError(std::string_view feature, std::string_view error) {
  return std::string("hlspv does not support ").append(feature).append("; ").append(error);
}

#ifdef _WIN32
std::wstring convertToUtf16(const std::string& text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}
#endif

}  // namespace hlspv::compat
