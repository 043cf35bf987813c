#include "reflect/gl_types.h"

#include <algorithm>
#include <array>

namespace hlspv {
namespace {

// The vectors of a type are consecutive, from two components up.
struct GlNumericTypes {
  uint16_t scalar;
  uint16_t vector2;
};

// In the order of BaseType.
constexpr GlNumericTypes kGlNumericTypes[] = {
    {0x8B56, 0x8B57}, {0x8FE4, 0x8FE5}, {0x8FF0, 0x8FF1}, {0x1404, 0x8B53}, {0x1405, 0x8DC6},
    {0x140E, 0x8FE9}, {0x140F, 0x8FF5}, {0x8FF8, 0x8FF9}, {0x1406, 0x8B50}, {0x140A, 0x8FFC}};

// The square matrices of a type are consecutive from 2x2, and the others from 2x3.
struct GlMatrixTypes {
  uint16_t square;
  uint16_t nonSquare;
};

// For Float16, Float and Double.
constexpr GlMatrixTypes kGlMatrixTypes[] = {{0x91C5, 0x91C8}, {0x8B5A, 0x8B65}, {0x8F46, 0x8F49}};

constexpr BaseType kGlTexelTypes[] = {BaseType::Float, BaseType::Int, BaseType::UInt, BaseType::Float16};

struct GlTextureTypes {
  TextureDimension dimension;
  bool isArrayed;
  bool isMultisampled;
  std::array<uint16_t, 4> samplers;  // Both are in the order of kGlTexelTypes.
  std::array<uint16_t, 4> images;
};

constexpr GlTextureTypes kGlTextureTypes[] = {
    {TextureDimension::Texture1D,
     false,
     false,
     {0x8B5D, 0x8DC9, 0x8DD1, 0x91CE},
     {0x904C, 0x9057, 0x9062, 0x91E0}},
    {TextureDimension::Texture1D,
     true,
     false,
     {0x8DC0, 0x8DCE, 0x8DD6, 0x91D3},
     {0x9052, 0x905D, 0x9068, 0x91E5}},
    {TextureDimension::Texture2D,
     false,
     false,
     {0x8B5E, 0x8DCA, 0x8DD2, 0x91CF},
     {0x904D, 0x9058, 0x9063, 0x91E1}},
    {TextureDimension::Texture2D,
     true,
     false,
     {0x8DC1, 0x8DCF, 0x8DD7, 0x91D4},
     {0x9053, 0x905E, 0x9069, 0x91E6}},
    {TextureDimension::Texture2D,
     false,
     true,
     {0x9108, 0x9109, 0x910A, 0x91D7},
     {0x9055, 0x9060, 0x906B, 0x91E9}},
    {TextureDimension::Texture2D,
     true,
     true,
     {0x910B, 0x910C, 0x910D, 0x91D8},
     {0x9056, 0x9061, 0x906C, 0x91EA}},
    {TextureDimension::Texture3D,
     false,
     false,
     {0x8B5F, 0x8DCB, 0x8DD3, 0x91D0},
     {0x904E, 0x9059, 0x9064, 0x91E2}},
    {TextureDimension::Cube,
     false,
     false,
     {0x8B60, 0x8DCC, 0x8DD4, 0x91D1},
     {0x9050, 0x905B, 0x9066, 0x91E4}},
    {TextureDimension::Cube, true, false, {0x900C, 0x900E, 0x900F, 0x91D5}, {0x9054, 0x905F, 0x906A, 0x91E7}},
    {TextureDimension::Buffer,
     false,
     false,
     {0x8DC2, 0x8DD0, 0x8DD8, 0x91D6},
     {0x9051, 0x905C, 0x9067, 0x91E8}},
};

uint32_t getGlMatrixType(const ReflectedValue& value) {
  if (value.baseType < BaseType::Float16 || value.columns == 1) return 0;
  const GlMatrixTypes types =
      kGlMatrixTypes[static_cast<size_t>(value.baseType) - static_cast<size_t>(BaseType::Float16)];
  const uint32_t row = value.rows - 2;
  const uint32_t column = value.columns - 2;
  if (row == column) return types.square + row;
  return types.nonSquare + 2 * row + (column > row ? column - 1 : column);
}

}  // namespace

uint32_t getGlType(const ReflectedValue& value) {
  if (value.baseType >= BaseType::Struct || value.columns > 4) return 0;
  if (value.rows > 1) return getGlMatrixType(value);
  const GlNumericTypes types = kGlNumericTypes[static_cast<size_t>(value.baseType)];
  return value.columns == 1 ? types.scalar : types.vector2 + value.columns - 2;
}

uint32_t getGlType(const ReflectedResource& resource) {
  const size_t texelIndex = std::ranges::find(kGlTexelTypes, resource.texelType) - std::begin(kGlTexelTypes);
  if (texelIndex == std::size(kGlTexelTypes)) return 0;
  for (const GlTextureTypes& types : kGlTextureTypes) {
    if (types.dimension == resource.dimension && types.isArrayed == resource.arrayed &&
        types.isMultisampled == resource.multisampled)
      return (resource.writable ? types.images : types.samplers)[texelIndex];
  }
  return 0;
}

}  // namespace hlspv
