#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hlspv/compat/glslang_api/shader.h"
#include "hlspv/options.h"

namespace hlspv::glslang_api {

using IncludeCallback = decltype(PreprocessOptions::includer);

// `rootName` is the includerName for directives in the shader's own strings.
IncludeCallback adaptIncluder(TShader::Includer& includer, std::string rootName);

// The includes of one compilation, in order. A program's includer may have state, and is valid only during
// parse(), so a later compilation of the same source reads these instead.
class IncludeRecording {
 public:
  // Discards the earlier recording, and returns a callback that records the results of `includer`.
  IncludeCallback record(IncludeCallback includer);
  IncludeCallback replay() const;

 private:
  std::vector<std::optional<IncludedFile>> files_;
};

}  // namespace hlspv::glslang_api
