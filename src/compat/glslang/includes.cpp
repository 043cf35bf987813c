#include "compat/glslang/includes.h"

#include <utility>

namespace hlspv::glslang_api {
namespace {

// Copies `result`, then releases it.
std::optional<IncludedFile> takeResult(TShader::Includer& includer,
                                       TShader::Includer::IncludeResult* result) {
  if (result == nullptr) return std::nullopt;
  IncludedFile file{.path = result->headerName};
  if (result->headerData != nullptr)
    (file.path.empty() ? file.error : file.text).assign(result->headerData, result->headerLength);
  includer.releaseInclude(result);
  if (file.path.empty() && file.error.empty()) return std::nullopt;
  return file;
}

}  // namespace

IncludeCallback adaptIncluder(TShader::Includer& includer, std::string rootName) {
  return [&includer, rootName = std::move(rootName)](const IncludeRequest& request) {
    const std::string name(request.name);
    const std::string includerName = request.depth == 1 ? rootName : std::string(request.includerPath);
    std::optional<IncludedFile> localFile;
    if (!request.angled)
      localFile =
          takeResult(includer, includer.includeLocal(name.c_str(), includerName.c_str(), request.depth));
    if (localFile && localFile->error.empty()) return localFile;
    std::optional<IncludedFile> systemFile =
        takeResult(includer, includer.includeSystem(name.c_str(), includerName.c_str(), request.depth));
    return systemFile ? std::move(systemFile) : std::move(localFile);
  };
}

IncludeCallback IncludeRecording::record(IncludeCallback includer) {
  files_.clear();
  return [this, includer = std::move(includer)](const IncludeRequest& request) {
    return files_.emplace_back(includer(request));
  };
}

IncludeCallback IncludeRecording::replay() const {
  return [this, index = size_t{0}](const IncludeRequest&) mutable {
    return index < files_.size() ? files_[index++] : std::nullopt;
  };
}

}  // namespace hlspv::glslang_api
