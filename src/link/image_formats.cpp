#include "link/image_formats.h"

#include <algorithm>

#include "support/text.h"

namespace hlspv {
namespace {

using enum spv::ImageFormat;

constexpr ImageFormat kFormats[] = {
    {"unknown", Unknown, Scalar::Float},
    {"rgba32f", Rgba32f, Scalar::Float},
    {"rgba16f", Rgba16f, Scalar::Float},
    {"r32f", R32f, Scalar::Float},
    {"rgba8", Rgba8, Scalar::Float},
    {"rgba8_snorm", Rgba8Snorm, Scalar::Float},
    {"rg32f", Rg32f, Scalar::Float},
    {"rg16f", Rg16f, Scalar::Float},
    {"r11f_g11f_b10f", R11fG11fB10f, Scalar::Float},
    {"r16f", R16f, Scalar::Float},
    {"rgba16", Rgba16, Scalar::Float},
    {"rgb10_a2", Rgb10A2, Scalar::Float},
    {"rg16", Rg16, Scalar::Float},
    {"rg8", Rg8, Scalar::Float},
    {"r16", R16, Scalar::Float},
    {"r8", R8, Scalar::Float},
    {"rgba16_snorm", Rgba16Snorm, Scalar::Float},
    {"rg16_snorm", Rg16Snorm, Scalar::Float},
    {"rg8_snorm", Rg8Snorm, Scalar::Float},
    {"r16_snorm", R16Snorm, Scalar::Float},
    {"r8_snorm", R8Snorm, Scalar::Float},
    {"rgba32i", Rgba32i, Scalar::Int},
    {"rgba16i", Rgba16i, Scalar::Int},
    {"rgba8i", Rgba8i, Scalar::Int},
    {"r32i", R32i, Scalar::Int},
    {"rg32i", Rg32i, Scalar::Int},
    {"rg16i", Rg16i, Scalar::Int},
    {"rg8i", Rg8i, Scalar::Int},
    {"r16i", R16i, Scalar::Int},
    {"r8i", R8i, Scalar::Int},
    {"rgba32ui", Rgba32ui, Scalar::UInt},
    {"rgba16ui", Rgba16ui, Scalar::UInt},
    {"rgba8ui", Rgba8ui, Scalar::UInt},
    {"r32ui", R32ui, Scalar::UInt},
    {"rgb10_a2ui", Rgb10a2ui, Scalar::UInt},
    {"rg32ui", Rg32ui, Scalar::UInt},
    {"rg16ui", Rg16ui, Scalar::UInt},
    {"rg8ui", Rg8ui, Scalar::UInt},
    {"r16ui", R16ui, Scalar::UInt},
    {"r8ui", R8ui, Scalar::UInt},
    {"r64ui", R64ui, Scalar::UInt64},
    {"r64i", R64i, Scalar::Int64},
    {"r11g11b10f", R11fG11fB10f, Scalar::Float},
};

std::string normalizeFormatName(std::string_view name) {
  std::string normalized = toLower(name);
  std::erase(normalized, '_');
  return normalized;
}

}  // namespace

const ImageFormat* findImageFormat(std::string_view name) {
  const auto* found = std::ranges::find(kFormats, normalizeFormatName(name), [](const ImageFormat& format) {
    return normalizeFormatName(format.name);
  });
  return found == std::end(kFormats) ? nullptr : found;
}

std::string_view getImageFormatName(spv::ImageFormat format) {
  return std::ranges::find(kFormats, format, &ImageFormat::format)->name;
}

}  // namespace hlspv
