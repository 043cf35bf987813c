#pragma once

#include <tsl/robin_map.h>

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "preprocess/lexer.h"
#include "support/files.h"

namespace hlspv::pp {

// One for each file, even if several paths refer to it.
struct Header {
  std::string_view path;  // The first path that resolved to the file.
  std::string_view bytes;
  const CachedTokens* cachedTokens = nullptr;  // From a HeaderCache.
  Name* names = nullptr;                       // Maps cachedTokens->names to this compilation's names.
  FileId file = FileId::None;                  // Set when it is first entered.
  Name guard = Name::None;                     // The include guard: the file is skipped while it is defined.
  bool once = false;
};

// Finds and reads included files, and queries the file system only once for each path.
class HeaderFinder {
 public:
  explicit HeaderFinder(Context& context) : context_(context) {}

  // Adds a header whose `bytes` are already in memory.
  Header& addHeader(std::string_view path, std::string_view bytes);

  // `includers` are the paths of the open files, innermost last. Returns null on failure, and reports an
  // error if `required` is set.
  Header* findHeader(const HeaderName& name, std::span<const std::string_view> includers, bool required);

  // The file system search for an includer's `request`.
  std::optional<IncludedFile> findIncludedFile(const IncludeRequest& request);

 private:
  struct SearchResult {
    Header* header = nullptr;
    std::error_code error;       // Why the file at path_ cannot be read.
    std::string ambiguousPaths;  // The files that match case-insensitively, if there are several.
  };
  struct LookupResult {
    Header* header = nullptr;
    std::error_code error;
  };
  struct Hash {
    size_t operator()(std::string_view path) const;
    size_t operator()(const FileIdentity& identity) const;
  };

  Header* invokeIncluder(const HeaderName& name, std::span<const std::string_view> includers, bool required);
  SearchResult searchDirectories(bool angled, std::string_view relative,
                                 std::span<const std::string_view> directories);
  Header* findBundled(bool angled, std::string_view relative);
  void resolvePath(std::string_view directory, std::string_view relative);
  bool removeLastDirectory();
  LookupResult openFile(const std::string& path);
  std::vector<std::string> findPathsIgnoringCase(std::string_view directory, std::string_view relative);
  SearchResult findIgnoringCase(std::string_view relative, std::span<const std::string_view> directories);
  void reportMissing(const HeaderName& name, std::string_view relative,
                     std::span<const std::string_view> directories);

  Context& context_;
  tsl::robin_map<std::string_view, LookupResult, Hash> byPath_;
  tsl::robin_map<std::string_view, Header*, Hash> fromIncluder_;  // By path. The file system may differ.
  tsl::robin_map<FileIdentity, Header*, Hash> byIdentity_;
  // The entries of each directory, keyed by lower-case name.
  std::map<std::string, std::multimap<std::string, std::string>> directoryEntries_;
  tsl::robin_map<std::string, bool, Hash> isLink_;
  std::string path_;  // The candidate path.
};

}  // namespace hlspv::pp
