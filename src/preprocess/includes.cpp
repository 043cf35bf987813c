#include "preprocess/includes.h"

#include <algorithm>

#include "preprocess/bundled_headers.h"
#include "preprocess/diagnostic_kinds.h"
#include "preprocess/header_cache.h"
#include "support/encoding.h"
#include "support/hash.h"
#include "support/small_vector.h"
#include "support/typo_correction.h"

namespace hlspv::pp {
namespace {

using DirectoryList = SmallVector<std::string_view, 16>;

#ifdef _WIN32
constexpr std::string_view kSeparators = "/\\";
#else
constexpr std::string_view kSeparators = "/";
#endif

bool isAbsolute(std::string_view path) {
  return path.starts_with('/') || (path.size() > 2 && path[1] == ':' && path[2] == '/');
}

// Includes the trailing separator. Empty for the current directory.
std::string_view getParentDirectory(std::string_view path) {
  return path.substr(0, path.find_last_of(kSeparators) + 1);
}

std::string_view consumeFirstComponent(std::string_view& path) {
  const std::string_view component = path.substr(0, path.find('/'));
  path.remove_prefix(std::min(path.find_first_not_of('/', component.size()), path.size()));
  return component;
}

void joinPath(std::string& path, std::string_view directory, std::string_view relative) {
  path = directory;
  if (!path.empty() && !kSeparators.contains(path.back())) path += '/';
  path += relative;
}

// As in DXC and glslang, a quoted name is first searched for in the directory of each includer, innermost
// first.
DirectoryList getSearchDirectories(bool angled, std::string_view relative,
                                   std::span<const std::string_view> includers,
                                   std::span<const std::string> includeDirectories) {
  if (isAbsolute(relative)) return {""};
  DirectoryList directories;
  for (auto includer = includers.rbegin(); !angled && includer != includers.rend(); ++includer) {
    const std::string_view directory = getParentDirectory(*includer);
    if (std::find(directories.begin(), directories.end(), directory) == directories.end())
      directories.push_back(directory);
  }
  for (const std::string& directory : includeDirectories) directories.push_back(directory);
  return directories;
}

std::string normalizeSeparators(std::string_view name) {
  std::string path(name);
  std::ranges::replace(path, '\\', '/');
  return path;
}

bool isNotFoundError(std::error_code error) {
  return error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory ||
         error == std::errc::is_a_directory;
}

void appendToList(std::string& list, std::string_view item) {
  appendText(list, "{}'{}'", list.empty() ? "" : ", ", item);
}

}  // namespace

size_t HeaderFinder::Hash::operator()(std::string_view path) const {
  return hashText(path);
}

size_t HeaderFinder::Hash::operator()(const FileIdentity& identity) const {
  return static_cast<size_t>(mixHash(identity.device, identity.inode));
}

Header& HeaderFinder::addHeader(std::string_view path, std::string_view bytes) {
  Header* header =
      context_.arena.make(Header{context_.arena.copyText(path), copyPadded(bytes, context_.arena)});
  byPath_.insert({header->path, {header}});
  return *header;
}

Header* HeaderFinder::findHeader(const HeaderName& name, std::span<const std::string_view> includers,
                                 bool required) {
  const PreprocessOptions& options = context_.options.preprocess;
  if (options.includer) return invokeIncluder(name, includers, required);

  const std::string relative = normalizeSeparators(name.name);
  const DirectoryList directories =
      getSearchDirectories(name.angled, relative, includers, options.includeFolders);
  const SearchResult result = searchDirectories(name.angled, relative, directories);
  if (result.header != nullptr || !required) return result.header;
  if (result.error) {
    context_.diagnostics.report(kIncludeUnreadable, name.location, path_, result.error.message());
  } else if (!result.ambiguousPaths.empty()) {
    context_.diagnostics.report(kIncludeAmbiguous, name.location, name.name, result.ambiguousPaths);
  } else {
    reportMissing(name, relative, directories);
  }
  return nullptr;
}

std::optional<IncludedFile> HeaderFinder::findIncludedFile(const IncludeRequest& request) {
  const std::string relative = normalizeSeparators(request.name);
  const auto includers =
      request.includeStack.empty() ? std::span(&request.includerPath, 1) : request.includeStack;
  const DirectoryList directories =
      getSearchDirectories(request.angled, relative, includers, request.includeDirectories);
  const SearchResult result = searchDirectories(request.angled, relative, directories);
  if (result.header != nullptr)
    return IncludedFile{std::string(result.header->path), std::string(result.header->bytes)};
  if (result.error) return IncludedFile{.path = path_, .error = result.error.message()};
  if (result.ambiguousPaths.empty()) return std::nullopt;
  return IncludedFile{.error = "several files match it case-insensitively: " + result.ambiguousPaths};
}

HeaderFinder::SearchResult HeaderFinder::searchDirectories(bool angled, std::string_view relative,
                                                           std::span<const std::string_view> directories) {
  for (const std::string_view directory : directories) {
    resolvePath(directory, relative);
    const LookupResult lookup = openFile(path_);
    if (lookup.header != nullptr || !isNotFoundError(lookup.error)) return {lookup.header, lookup.error};
  }
  if (Header* header = findBundled(angled, relative)) return {header};
  return findIgnoringCase(relative, directories);
}

// A quoted name without a directory, such as "type_traits", is more likely a missing file of the user's.
Header* HeaderFinder::findBundled(bool angled, std::string_view relative) {
  const auto text = angled || relative.contains('/') ? findBundledHeader(relative) : std::nullopt;
  if (!text) return nullptr;
  const std::string path = std::string("<built-in>/").append(relative);
  const auto cached = byPath_.find(path);
  return cached != byPath_.end() && cached->second.header != nullptr ? cached->second.header
                                                                     : &addHeader(path, *text);
}

// Sets path_. Resolves leading `.` and `..`, which would accumulate over nested includes and defeat byPath_.
void HeaderFinder::resolvePath(std::string_view directory, std::string_view relative) {
  joinPath(path_, directory, "");
  while (relative.starts_with("./") || relative.starts_with("../")) {
    if (consumeFirstComponent(relative) == ".." && !removeLastDirectory()) path_ += "../";
  }
  path_ += relative;
}

bool HeaderFinder::removeLastDirectory() {
  if (path_.empty()) return false;
  const std::string directory = path_.substr(0, path_.size() - 1);
  const size_t start = getParentDirectory(directory).size();
  const std::string_view last = std::string_view(directory).substr(start);
  if (last.empty() || last == "." || last == "..") return false;
  const auto [cached, isNew] = isLink_.try_emplace(directory);
  if (isNew) cached.value() = isSymbolicLink(directory);
  if (cached->second) return false;
  path_.resize(start);
  return true;
}

Header* HeaderFinder::invokeIncluder(const HeaderName& name, std::span<const std::string_view> includers,
                                     bool required) {
  const PreprocessOptions& options = context_.options.preprocess;
  const auto included =
      options.includer({name.name, includers.back(), name.angled, static_cast<uint32_t>(includers.size()),
                        includers, options.includeFolders, this});
  if (!included) {
    Header* bundled = findBundled(name.angled, normalizeSeparators(name.name));
    if (bundled == nullptr && required)
      context_.diagnostics.report(kIncludeNotFound, name.location, name.name, "");
    return bundled;
  }
  if (!included->error.empty()) {
    if (required) context_.diagnostics.report(kIncludeUnreadable, name.location, name.name, included->error);
    return nullptr;
  }
  const std::string_view path = included->path.empty() ? name.name : included->path;
  // The same path and text are the same file, for `#pragma once` and for the header cache.
  const auto hasSameText = [&](const Header* header) {
    return header != nullptr && header->bytes == included->text;
  };
  if (const auto opened = byPath_.find(path); opened != byPath_.end() && hasSameText(opened->second.header))
    return opened->second.header;
  Header*& header = fromIncluder_[context_.arena.copyText(path)];
  if (!hasSameText(header))
    header = context_.arena.make(
        Header{context_.arena.copyText(path), copyPadded(included->text, context_.arena)});
  return header;
}

HeaderFinder::LookupResult HeaderFinder::openFile(const std::string& path) {
  if (const auto cached = byPath_.find(path); cached != byPath_.end()) return cached->second;
  const std::string_view ownedPath = context_.arena.copyText(path);
  HeaderCache* cache = context_.options.preprocess.headerCache;
  auto [contents, cachedTokens, storage] =
      cache != nullptr ? cache->get(path) : CachedFile{readFile(path, context_.arena)};
  if (storage != nullptr) context_.sharedArenas.push_back(std::move(storage));
  LookupResult lookup{.error = contents.error};
  if (!contents.error) {
    Header*& header = byIdentity_[contents.identity];
    // Some network file systems report the same identity for every file.
    if (header == nullptr || header->bytes != contents.bytes) {
      header = context_.arena.make(Header{ownedPath, contents.bytes, cachedTokens});
    }
    lookup.header = header;
  }
  byPath_.insert({ownedPath, lookup});
  return lookup;
}

// The paths under `directory` that match `relative` case-insensitively.
std::vector<std::string> HeaderFinder::findPathsIgnoringCase(std::string_view directory,
                                                             std::string_view relative) {
  constexpr size_t kMaxPathCount = 16;
  std::vector<std::string> paths{std::string(relative.starts_with('/') ? "/" : directory)};
  while (!relative.empty() && !paths.empty()) {
    const std::string component = toLower(consumeFirstComponent(relative));
    if (component.empty()) continue;
    std::vector<std::string> extendedPaths;
    for (const std::string& path : paths) {
      const auto [listed, isNew] = directoryEntries_.try_emplace(path);
      if (isNew) {
        for (const std::string& entry : listDirectory(path)) listed->second.emplace(toLower(entry), entry);
      }
      for (auto [entry, end] = listed->second.equal_range(component);
           entry != end && extendedPaths.size() < kMaxPathCount; ++entry) {
        joinPath(extendedPaths.emplace_back(), path, entry->second);
      }
    }
    paths = std::move(extendedPaths);
  }
  return paths;
}

// Shaders written on Windows often spell a file name with the wrong letter case.
HeaderFinder::SearchResult HeaderFinder::findIgnoringCase(std::string_view relative,
                                                          std::span<const std::string_view> directories) {
  for (const std::string_view directory : directories) {
    SmallVector<Header*, 4> matches;
    std::string list;
    for (const std::string& path : findPathsIgnoringCase(directory, relative)) {
      Header* header = openFile(path).header;
      if (header == nullptr || std::find(matches.begin(), matches.end(), header) != matches.end()) continue;
      matches.push_back(header);
      appendToList(list, path);
    }
    if (matches.size() == 1) {
      resolvePath(directory, relative);
      byPath_[context_.arena.copyText(path_)] = {matches[0]};
      return {matches[0]};
    }
    if (matches.size() > 1) return {.ambiguousPaths = std::move(list)};
  }
  return {};
}

void HeaderFinder::reportMissing(const HeaderName& name, std::string_view relative,
                                 std::span<const std::string_view> directories) {
  const std::string_view subdirectory = getParentDirectory(relative);
  TypoCorrector corrector(relative.substr(subdirectory.size()));
  for (const std::string_view directory : directories) {
    resolvePath(directory, subdirectory);
    for (const std::string& entry : listDirectory(path_)) {
      if (corrector.isCloser(entry) && !entry.starts_with('.'))
        corrector.addCandidate(context_.arena.copyText(entry));
    }
  }
  std::string hint;
  if (!corrector.getCorrection().empty()) {
    hint = formatText("; did you mean '{}{}'?", subdirectory, corrector.getCorrection());
  } else if (directories.empty()) {
    hint = "; a name in angle brackets is searched for only in the directories specified with -I";
  } else if (!isAbsolute(name.name)) {
    for (const std::string_view directory : directories)
      appendToList(hint, directory.empty() ? "." : directory);
    hint = " in " + hint + "; add its directory with -I";
  }
  context_.diagnostics.report(kIncludeNotFound, name.location, name.name, hint);
}

}  // namespace hlspv::pp
