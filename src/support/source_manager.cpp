#include "support/source_manager.h"

#include <algorithm>
#include <cassert>

#include "support/ids.h"
#include "support/small_vector.h"

namespace hlspv {
namespace {

// Returns the last of `ranges` that starts at or before `location`.
template <typename Ranges>
auto& findContainingRange(Ranges& ranges, SourceLocation location) {
  return *std::prev(std::ranges::partition_point(
      ranges, [&](const auto& range) { return range.start <= toIndex(location); }));
}

}  // namespace

FileId SourceManager::addFile(std::string_view path, std::string_view text, bool isGenerated) {
  files_.push_back({path, text, isGenerated});
  return static_cast<FileId>(files_.size());
}

SourceLocation SourceManager::addFileInclusion(FileId file, SourceLocation includedFrom) {
  inclusions_.push_back({nextInclusion_, file, includedFrom});
  // The end of the file has a location too.
  nextInclusion_ += static_cast<uint32_t>(getText(file).size()) + 1;
  assert(nextInclusion_ < kFirstExpansion);
  return static_cast<SourceLocation>(inclusions_.back().start);
}

void SourceManager::addLineDirective(SourceLocation end, uint32_t line, std::string_view path) {
  FileInclusion& inclusion = findContainingRange(inclusions_, end);
  if (path.empty())
    path = inclusion.lineDirectives.empty() ? getFile(inclusion.file).path
                                            : inclusion.lineDirectives.back().path;
  inclusion.lineDirectives.push_back({toIndex(end) - inclusion.start, line, path});
}

std::optional<MacroExpansion> SourceManager::getMacroExpansion(SourceLocation location) const {
  if (toIndex(location) < kFirstExpansion) return std::nullopt;
  const Expansion& expansion = findContainingRange(expansions_, location);
  const auto spelling =
      static_cast<SourceLocation>(toIndex(expansion.name) + toIndex(location) - expansion.start);
  return MacroExpansion{spelling, expansion.use, expansion.name};
}

// Returns the outermost macro invocation that contains `location`. Path compression keeps repeated queries
// fast.
SourceLocation SourceManager::getFileLocation(SourceLocation location) const {
  SmallVector<const Expansion*> visited;
  while (toIndex(location) >= kFirstExpansion) {
    const Expansion& expansion = findContainingRange(expansions_, location);
    visited.push_back(&expansion);
    location = expansion.outermostUse != SourceLocation::None ? expansion.outermostUse : expansion.use;
  }
  for (const Expansion* expansion : visited) expansion->outermostUse = location;
  return location;
}

SourceManager::DecomposedLocation SourceManager::decomposeLocation(SourceLocation location) const {
  location = getFileLocation(location);
  const FileInclusion& inclusion = findContainingRange(inclusions_, location);
  return {inclusion, getFile(inclusion.file), toIndex(location) - inclusion.start};
}

uint32_t SourceManager::findLineIndex(const File& file, uint32_t offset) {
  std::vector<uint32_t>& starts = file.lineStarts;
  if (starts.empty()) {
    size_t start = 0;
    do {
      starts.push_back(static_cast<uint32_t>(start));
      start = file.text.find('\n', start) + 1;
    } while (start != 0);
  }
  return static_cast<uint32_t>(std::ranges::upper_bound(starts, offset) - starts.begin() - 1);
}

PresumedLocation SourceManager::getPresumedLocation(SourceLocation location) const {
  if (location == SourceLocation::None) return {};
  const DecomposedLocation decomposed = decomposeLocation(location);
  const uint32_t index = findLineIndex(decomposed.file, decomposed.offset);
  PresumedLocation presumed{decomposed.inclusion.file, decomposed.file.path, index + 1,
                            decomposed.offset - decomposed.file.lineStarts[index] + 1};

  const std::vector<LineDirective>& lineDirectives = decomposed.inclusion.lineDirectives;
  const auto after = std::ranges::partition_point(
      lineDirectives, [&](const LineDirective& directive) { return directive.offset < decomposed.offset; });
  if (after != lineDirectives.begin()) {
    const LineDirective& directive = *std::prev(after);
    presumed.path = directive.path;
    presumed.line = directive.line + (index - findLineIndex(decomposed.file, directive.offset) - 1);
  }
  return presumed;
}

std::string_view SourceManager::getLineText(SourceLocation location) const {
  if (location == SourceLocation::None) return {};
  const DecomposedLocation decomposed = decomposeLocation(location);
  const uint32_t index = findLineIndex(decomposed.file, decomposed.offset);
  const std::vector<uint32_t>& starts = decomposed.file.lineStarts;
  const size_t end = index + 1 < starts.size() ? starts[index + 1] - 1 : decomposed.file.text.size();
  std::string_view line = decomposed.file.text.substr(starts[index], end - starts[index]);
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

std::string_view SourceManager::getTextFrom(SourceLocation location) const {
  const DecomposedLocation decomposed = decomposeLocation(location);
  return decomposed.file.text.substr(decomposed.offset);
}

SourceLocation SourceManager::getIncludeLocation(SourceLocation location) const {
  return location == SourceLocation::None ? SourceLocation::None
                                          : decomposeLocation(location).inclusion.includedFrom;
}

bool SourceManager::isBefore(SourceLocation first, SourceLocation second) const {
  const auto getIncludeStack = [&](SourceLocation location) {
    SmallVector<SourceLocation, 16> stack;
    for (; location != SourceLocation::None; location = getIncludeLocation(location))
      stack.push_back(getFileLocation(location));
    std::ranges::reverse(stack);
    return stack;
  };
  return std::ranges::lexicographical_compare(getIncludeStack(first), getIncludeStack(second));
}

}  // namespace hlspv
