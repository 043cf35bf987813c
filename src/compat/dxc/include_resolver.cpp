#include "compat/dxc/include_resolver.h"

#include <algorithm>
#include <ranges>

#include "compat/dxc/blob.h"
#include "compat/dxc/text.h"
#include "driver/strings.h"
#include "hlspv/hlspv.h"
#include "support/text.h"

namespace hlspv::compat::dxc {
namespace {

constexpr std::string_view kPathSeparators = "/\\";

bool isAbsolutePath(std::string_view path) {
  return path.find_first_of(kPathSeparators) == 0 ||
         (path.size() > 2 && path[1] == ':' && kPathSeparators.contains(path[2]));
}

// Returns the path as DXC spells it: with single slashes, `./` before a relative path, and each `..` kept.
std::string formatCandidatePath(std::string_view directory, std::string_view name) {
  std::string path;
  if (!isAbsolutePath(name)) {
    if (!isAbsolutePath(directory) && !directory.starts_with("./") && !directory.starts_with(".\\"))
      path = "./";
    path += directory;
    if (!kPathSeparators.contains(path.back())) path += '/';
  }
  path += name;
  std::ranges::replace(path, '\\', '/');
  // Two leading slashes start a network path.
  path.erase(std::unique(path.begin() + 1, path.end(),
                         [](char left, char right) { return left == '/' && right == '/'; }),
             path.end());
  return path;
}

std::string_view getDirectory(std::string_view path) {
  return path.substr(0, path.find_last_of(kPathSeparators) + 1);
}

std::string formatCandidatePath(std::string_view path) {
  const std::string_view directory = getDirectory(path);
  return formatCandidatePath(directory, path.substr(directory.size()));
}

// For a quoted name, the directories of the open files come first, from the innermost.
std::vector<std::string_view> getSearchDirectories(const IncludeRequest& request) {
  if (isAbsolutePath(request.name)) return {""};
  std::vector<std::string_view> directories;
  if (!request.angled) {
    for (const std::string_view includer : request.includeStack | std::views::reverse)
      directories.push_back(getDirectory(includer));
  }
  directories.insert(directories.end(), request.includeDirectories.begin(), request.includeDirectories.end());
  return directories;
}

// Resolves `.` and `..` without the file system, which the handler may not use.
std::string canonicalizePath(std::string_view path) {
  std::vector<std::string_view> components;
  for (const std::string_view component : driver::splitString(path, '/')) {
    if (component == ".." && !components.empty() && components.back() != "..") {
      components.pop_back();
    } else if (component != ".") {
      components.push_back(component);
    }
  }
  std::string canonical;
  for (const std::string_view component : components) canonical.append(component).append("/");
  return canonical;
}

}  // namespace

IncludeResolver::IncludeResolver(IDxcIncludeHandler* handler, uint32_t defaultCodePage,
                                 const IncludedFile& source)
    : handler_(handler), defaultCodePage_(defaultCodePage) {
  byCandidatePath_[formatCandidatePath(source.path)] = &source;
}

std::optional<IncludedFile> IncludeResolver::resolveInclude(const IncludeRequest& request) {
  const std::vector<std::string_view> directories = getSearchDirectories(request);
  for (const std::string_view directory : directories) {
    if (const IncludedFile* file = findFile(formatCandidatePath(directory, request.name))) return *file;
  }

  // Shaders written on Windows often spell a file name with the wrong letter case. The file system only
  // supplies the correct spelling, and the handler still decides whether that file is available.
  const std::optional<IncludedFile> onDisk = handler_ ? findIncludedFile(request) : std::nullopt;
  if (!onDisk || !onDisk->error.empty()) return std::nullopt;
  const std::string actualPath = formatCandidatePath(onDisk->path);
  const std::string actual = canonicalizePath(actualPath);
  const bool differsOnlyInCase = std::ranges::any_of(directories, [&](std::string_view directory) {
    const std::string candidate = canonicalizePath(formatCandidatePath(directory, request.name));
    return candidate != actual && equalsIgnoringCase(candidate, actual);
  });
  const IncludedFile* file = differsOnlyInCase ? findFile(actualPath) : nullptr;
  return file ? std::optional(*file) : std::nullopt;
}

const IncludedFile* IncludeResolver::findFile(const std::string& path) {
  const auto [entry, isNew] = byCandidatePath_.try_emplace(path);
  if (isNew) entry->second = loadFile(path);
  return entry->second;
}

const IncludedFile* IncludeResolver::loadFile(const std::string& path) {
  std::wstring widePath = convertToWide(path);
#ifdef _WIN32
  std::ranges::replace(widePath, L'/', L'\\');
#endif
  IDxcBlob* output = nullptr;
  if (!handler_ || handler_->LoadSource(widePath.c_str(), &output) < 0 || !output) return nullptr;
  ComPtr<IDxcBlob> blob;
  *blob.resetAndGetAddress() = output;
  loadedPaths_.push_back(path);
  std::optional<std::string> text = decodeBuffer(viewBlob(blob.get()), defaultCodePage_);
  return addFile({path, text ? std::move(*text) : "", text ? "" : "the text is not valid in its encoding"});
}

// Equivalent paths with equal text give one file, so that `#pragma once` holds however a path is spelled.
const IncludedFile* IncludeResolver::addFile(IncludedFile file) {
  std::string canonicalPath = canonicalizePath(file.path);
  for (auto [entry, end] = byCanonicalPath_.equal_range(canonicalPath); entry != end; ++entry) {
    if (entry->second.text == file.text && entry->second.error == file.error) return &entry->second;
  }
  return &byCanonicalPath_.emplace(std::move(canonicalPath), std::move(file))->second;
}

}  // namespace hlspv::compat::dxc
