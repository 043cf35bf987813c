#pragma once

#include <spirv/unified1/spirv.hpp11>
#include <string_view>

#include "ast/types.h"

namespace hlspv {

struct ImageFormat {
  std::string_view name;  // As GLSL spells it.
  spv::ImageFormat format;
  Scalar sampledScalar;  // The type that a read returns: Float, Int, UInt, Int64 or UInt64.
};

// Accepts the spellings of [[vk::image_format]], [[spv::format_...]] and layout(...). Returns null if `name`
// is unknown.
const ImageFormat* findImageFormat(std::string_view name);
std::string_view getImageFormatName(spv::ImageFormat format);

}  // namespace hlspv
