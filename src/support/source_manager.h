#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "support/source_location.h"

namespace hlspv {

// 1-based. The main file is the first.
enum class FileId : uint32_t { None };

// A path, line and column with #line directives applied. Inside a macro expansion, it is the location of the
// outermost macro invocation.
struct PresumedLocation {
  FileId file = FileId::None;
  std::string_view path;
  uint32_t line = 0;
  uint32_t column = 0;  // In bytes, 1-based.
};

// One level of a macro backtrace.
struct MacroExpansion {
  SourceLocation spelling;  // In the macro's definition.
  SourceLocation use;       // The macro's name at the invocation, which may be in another expansion.
  SourceLocation name;      // The macro's name in its definition.
};

// Records the text of every file in one compilation, and decodes each SourceLocation.
//
// Each inclusion of a file allocates a range of locations, one for each byte, and each macro expansion
// allocates a range that mirrors the macro's definition. A location is thus four bytes, made by one addition,
// and lines and columns are computed only on demand.
class SourceManager {
 public:
  PresumedLocation getPresumedLocation(SourceLocation location) const;
  // Returns the line that getPresumedLocation() points into, without its line ending.
  std::string_view getLineText(SourceLocation location) const;
  // Returns the text from `location` to the end of its file.
  std::string_view getTextFrom(SourceLocation location) const;

  // Returns nullopt unless `location` is in a macro expansion.
  std::optional<MacroExpansion> getMacroExpansion(SourceLocation location) const;
  // Returns the location of the #include of the file that contains `location`, or None.
  SourceLocation getIncludeLocation(SourceLocation location) const;
  // Whether `first` precedes `second` in the translation unit.
  bool isBefore(SourceLocation first, SourceLocation second) const;

  uint32_t getFileCount() const { return static_cast<uint32_t>(files_.size()); }
  std::string_view getPath(FileId file) const { return getFile(file).path; }
  std::string_view getText(FileId file) const { return getFile(file).text; }
  // True for text that the compiler generated from its options, such as the predefined macros.
  bool isGenerated(FileId file) const { return getFile(file).isGenerated; }

  // `path` and `text` must outlive this object.
  FileId addFile(std::string_view path, std::string_view text, bool isGenerated = false);
  // Returns the location of the file's first byte.
  SourceLocation addFileInclusion(FileId file, SourceLocation includedFrom);
  // Returns the offset that maps a location in the macro's definition, which starts at `name`, to the
  // corresponding location in this expansion.
  uint32_t addExpansion(SourceLocation name, uint32_t definitionSize, SourceLocation use) {
    if (definitionSize > UINT32_MAX - nextExpansion_) return 0;
    expansions_.push_back({nextExpansion_, name, use});
    nextExpansion_ += definitionSize;
    return expansions_.back().start - static_cast<uint32_t>(name);
  }
  // Assigns `line` and, unless it is empty, `path` to the line after the one that contains `end`.
  void addLineDirective(SourceLocation end, uint32_t line, std::string_view path);

 private:
  static constexpr uint32_t kFirstExpansion = uint32_t{1} << 28;

  struct File {
    std::string_view path;
    std::string_view text;
    bool isGenerated = false;
    mutable std::vector<uint32_t> lineStarts;  // Computed lazily.
  };
  struct LineDirective {
    uint32_t offset;
    uint32_t line;
    std::string_view path;
  };
  struct FileInclusion {
    uint32_t start;
    FileId file;
    SourceLocation includedFrom;
    std::vector<LineDirective> lineDirectives;
  };
  struct Expansion {
    uint32_t start;
    SourceLocation name;
    SourceLocation use;
    mutable SourceLocation outermostUse = SourceLocation::None;  // Computed lazily.
  };
  struct DecomposedLocation {
    const FileInclusion& inclusion;
    const File& file;
    uint32_t offset;
  };

  const File& getFile(FileId file) const { return files_[static_cast<uint32_t>(file) - 1]; }
  SourceLocation getFileLocation(SourceLocation location) const;
  DecomposedLocation decomposeLocation(SourceLocation location) const;
  static uint32_t findLineIndex(const File& file, uint32_t offset);

  std::vector<File> files_;
  std::vector<FileInclusion> inclusions_;
  std::vector<Expansion> expansions_;
  uint32_t nextInclusion_ = 1;
  uint32_t nextExpansion_ = kFirstExpansion;
};

}  // namespace hlspv
