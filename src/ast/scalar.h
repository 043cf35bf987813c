#pragma once

#include <cstdint>
#include <string_view>

#include "support/ids.h"

namespace hlspv {

enum class Scalar : uint8_t {
  // The machine scalars, which SPIR-V has.
  Bool,
  Int16,
  UInt16,
  Int,
  UInt,
  Int64,
  UInt64,
  Float16,
  Float,
  Double,
  // Distinct only in overload resolution: getMachineScalar() returns the storage type of each.
  Half,  // With 16-bit types enabled, `half` is Float16 instead.
  Min10Float,
  Min16Float,
  Min12Int,
  Min16Int,
  Min16UInt,
  // The same five types with 16-bit types enabled.
  NarrowMin10Float,
  NarrowMin16Float,
  NarrowMin12Int,
  NarrowMin16Int,
  NarrowMin16UInt,
  Int8x4,
  UInt8x4,
  // Unsuffixed literals, whose type is inferred from their use. None remains in a checked AST.
  LiteralInt,
  LiteralFloat,
};

enum class ScalarClass : uint8_t { Bool, Signed, Unsigned, Float };

// How the HLSL type specifies its width.
enum class ScalarWidth : uint8_t {
  Exact,
  Minimum,        // A minimum-precision type, stored in 32 bits.
  NarrowMinimum,  // A minimum-precision type, stored in 16 bits.
  Packed,         // Four 8-bit integers.
  Literal,
};

struct ScalarInfo {
  Scalar scalar;
  ScalarClass scalarClass;
  ScalarWidth width;
  uint8_t bits;  // The storage width, which is 32 for a bool.
  Scalar machine;
  std::string_view name;
};

inline constexpr ScalarInfo kScalarInfos[] = {
    {Scalar::Bool, ScalarClass::Bool, ScalarWidth::Exact, 32, Scalar::Bool, "bool"},
    {Scalar::Int16, ScalarClass::Signed, ScalarWidth::Exact, 16, Scalar::Int16, "int16_t"},
    {Scalar::UInt16, ScalarClass::Unsigned, ScalarWidth::Exact, 16, Scalar::UInt16, "uint16_t"},
    {Scalar::Int, ScalarClass::Signed, ScalarWidth::Exact, 32, Scalar::Int, "int"},
    {Scalar::UInt, ScalarClass::Unsigned, ScalarWidth::Exact, 32, Scalar::UInt, "uint"},
    {Scalar::Int64, ScalarClass::Signed, ScalarWidth::Exact, 64, Scalar::Int64, "int64_t"},
    {Scalar::UInt64, ScalarClass::Unsigned, ScalarWidth::Exact, 64, Scalar::UInt64, "uint64_t"},
    {Scalar::Float16, ScalarClass::Float, ScalarWidth::Exact, 16, Scalar::Float16, "float16_t"},
    {Scalar::Float, ScalarClass::Float, ScalarWidth::Exact, 32, Scalar::Float, "float"},
    {Scalar::Double, ScalarClass::Float, ScalarWidth::Exact, 64, Scalar::Double, "double"},
    {Scalar::Half, ScalarClass::Float, ScalarWidth::Exact, 32, Scalar::Float, "half"},
    {Scalar::Min10Float, ScalarClass::Float, ScalarWidth::Minimum, 32, Scalar::Float, "min10float"},
    {Scalar::Min16Float, ScalarClass::Float, ScalarWidth::Minimum, 32, Scalar::Float, "min16float"},
    {Scalar::Min12Int, ScalarClass::Signed, ScalarWidth::Minimum, 32, Scalar::Int, "min12int"},
    {Scalar::Min16Int, ScalarClass::Signed, ScalarWidth::Minimum, 32, Scalar::Int, "min16int"},
    {Scalar::Min16UInt, ScalarClass::Unsigned, ScalarWidth::Minimum, 32, Scalar::UInt, "min16uint"},
    {Scalar::NarrowMin10Float, ScalarClass::Float, ScalarWidth::NarrowMinimum, 16, Scalar::Float16,
     "min10float"},
    {Scalar::NarrowMin16Float, ScalarClass::Float, ScalarWidth::NarrowMinimum, 16, Scalar::Float16,
     "min16float"},
    {Scalar::NarrowMin12Int, ScalarClass::Signed, ScalarWidth::NarrowMinimum, 16, Scalar::Int16, "min12int"},
    {Scalar::NarrowMin16Int, ScalarClass::Signed, ScalarWidth::NarrowMinimum, 16, Scalar::Int16, "min16int"},
    {Scalar::NarrowMin16UInt, ScalarClass::Unsigned, ScalarWidth::NarrowMinimum, 16, Scalar::UInt16,
     "min16uint"},
    {Scalar::Int8x4, ScalarClass::Unsigned, ScalarWidth::Packed, 32, Scalar::UInt, "int8_t4_packed"},
    {Scalar::UInt8x4, ScalarClass::Unsigned, ScalarWidth::Packed, 32, Scalar::UInt, "uint8_t4_packed"},
    {Scalar::LiteralInt, ScalarClass::Signed, ScalarWidth::Literal, 64, Scalar::Int64, "literal int"},
    {Scalar::LiteralFloat, ScalarClass::Float, ScalarWidth::Literal, 64, Scalar::Double, "literal float"},
};
static_assert(isIndexedBy(kScalarInfos, &ScalarInfo::scalar));
inline constexpr uint32_t kScalarCount = std::size(kScalarInfos);

constexpr const ScalarInfo& getScalarInfo(Scalar scalar) {
  return kScalarInfos[toIndex(scalar)];
}
constexpr Scalar getMachineScalar(Scalar scalar) {
  return getScalarInfo(scalar).machine;
}
constexpr uint32_t getBitWidth(Scalar scalar) {
  return getScalarInfo(scalar).bits;
}
constexpr bool isFloat(Scalar scalar) {
  return getScalarInfo(scalar).scalarClass == ScalarClass::Float;
}
constexpr bool isSigned(Scalar scalar) {
  return getScalarInfo(scalar).scalarClass == ScalarClass::Signed;
}
constexpr bool isUnsigned(Scalar scalar) {
  return getScalarInfo(scalar).scalarClass == ScalarClass::Unsigned;
}
constexpr bool isInteger(Scalar scalar) {
  return isSigned(scalar) || isUnsigned(scalar);
}
constexpr bool isMinPrecision(Scalar scalar) {
  return getScalarInfo(scalar).width == ScalarWidth::Minimum;
}
constexpr bool isLiteral(Scalar scalar) {
  return scalar == Scalar::LiteralInt || scalar == Scalar::LiteralFloat;
}

constexpr Scalar getIntegerScalar(uint32_t bits, bool isSigned) {
  if (bits == 16) return isSigned ? Scalar::Int16 : Scalar::UInt16;
  if (bits == 64) return isSigned ? Scalar::Int64 : Scalar::UInt64;
  return isSigned ? Scalar::Int : Scalar::UInt;
}

}  // namespace hlspv
