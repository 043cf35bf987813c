#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "preprocess/token.h"
#include "support/context.h"

namespace hlspv {

struct PreprocessedSource {
  // Macros are expanded and directives are removed. The last token is EndOfFile, and no token is Invalid.
  std::vector<Token> tokens;
  std::optional<Stage> stage;  // From `#pragma shader_stage`.
};

// `source` is the file's raw bytes, before decoding.
PreprocessedSource preprocess(Context& context, std::string_view path, std::string_view source);

// The output of -E: text that compiles to the same module, with #line directives and the pragmas.
std::string preprocessToText(Context& context, std::string_view path, std::string_view source);

// The paths for a depfile: the main file, then each included file, without duplicates.
std::vector<std::string> collectDependencies(const Context& context);

}  // namespace hlspv
