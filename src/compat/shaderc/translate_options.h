#pragma once

#include <expected>

#include "compat/shaderc/request.h"
#include "hlspv/options.h"

namespace hlspv::compat::shaderc {

struct StageSelection {
  std::optional<Stage> stage;
  bool isForced = false;  // Otherwise, #pragma shader_stage overrides `stage`.
};

StageSelection translateShaderKind(shaderc_shader_kind kind);

// Returns hlspv's options without the stage, the entry point and the includer, or an error message.
std::expected<Options, std::string> translateOptions(const CompileOptions& options);

}  // namespace hlspv::compat::shaderc
