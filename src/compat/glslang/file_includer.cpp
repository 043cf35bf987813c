#include "hlspv/compat/glslang_api/file_includer.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <utility>

namespace hlspv::glslang_api {
namespace {

std::string getParentDirectory(std::string_view path) {
  const size_t separator = path.find_last_of("/\\");
  return std::string(separator == std::string_view::npos ? "." : path.substr(0, separator));
}

}  // namespace

using IncludeResult = TShader::Includer::IncludeResult;

IncludeResult* DirStackFileIncluder::includeLocal(const char* headerName, const char* includerName,
                                                  size_t inclusionDepth) {
  return readLocalPath(headerName, includerName, static_cast<int>(inclusionDepth));
}

IncludeResult* DirStackFileIncluder::includeSystem(const char* headerName, const char* includerName,
                                                   size_t inclusionDepth) {
  recordLocalPath(includerName, inclusionDepth);
  return readSystemPath(headerName);
}

void DirStackFileIncluder::releaseInclude(IncludeResult* result) {
  if (result == nullptr) return;
  delete[] static_cast<char*>(result->userData);
  delete result;
}

void DirStackFileIncluder::pushExternalLocalDirectory(const std::string& directory) {
  localDirectories_.insert(localDirectories_.begin(), directory);
}

void DirStackFileIncluder::pushExternalDirectory(const std::string& directory) {
  systemDirectories_.push_back(directory);
}

std::set<std::string> DirStackFileIncluder::getIncludedFiles() {
  return includedFiles_;
}

void DirStackFileIncluder::recordLocalPath(const char* includerName, size_t depth) {
  openFileDirectories_.resize(std::max<size_t>(depth, 1), ".");
  openFileDirectories_.back() = getParentDirectory(includerName);
}

IncludeResult* DirStackFileIncluder::readLocalPath(const char* headerName) {
  if (std::filesystem::path(headerName).is_absolute()) return readFile(headerName);
  IncludeResult* result =
      searchDirectories(headerName, {openFileDirectories_.rbegin(), openFileDirectories_.rend()});
  return result != nullptr ? result : searchDirectories(headerName, localDirectories_);
}

IncludeResult* DirStackFileIncluder::readLocalPath(const char* headerName, const char* includerName,
                                                   int depth) {
  recordLocalPath(includerName, static_cast<size_t>(depth));
  return readLocalPath(headerName);
}

IncludeResult* DirStackFileIncluder::readSystemPath(const char* headerName) {
  return searchDirectories(headerName, systemDirectories_);
}

IncludeResult* DirStackFileIncluder::searchDirectories(const char* headerName,
                                                       const std::vector<std::string>& directories) {
  for (const std::string& directory : directories) {
    if (IncludeResult* result = readFile(directory + '/' + headerName)) return result;
  }
  return nullptr;
}

IncludeResult* DirStackFileIncluder::readFile(std::string path) {
  std::ranges::replace(path, '\\', '/');
  std::error_code error;
  const auto size = static_cast<size_t>(std::filesystem::file_size(path, error));
  if (error) return nullptr;
  auto text = std::make_unique_for_overwrite<char[]>(size);
  if (!std::ifstream(path, std::ios::binary).read(text.get(), static_cast<std::streamsize>(size)))
    return nullptr;
  includedFiles_.insert(path);
  char* data = text.release();
  return new IncludeResult(std::move(path), data, size, data);
}

}  // namespace hlspv::glslang_api
