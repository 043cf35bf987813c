#pragma once

// The parameter and result types of intrinsics. A signature has at most one generic type, T, whose scalar and
// shape are deduced from the arguments.

#include "ast/types.h"

namespace hlspv::intrinsics {

// The source of a parameter's type, or of its scalar.
enum class TypeSource : uint8_t {
  Void,
  Fixed,     // ParameterTypeInfo::scalar.
  Generic,   // T's scalar.
  Texel,     // The scalar of the object's element.
  Element,   // The object's element type.
  Template,  // The template argument, or else the argument's own type, or else uint.
  Argument,  // The argument's own type, if the parameter accepts it.
  Builtin,   // IntrinsicCallSite::builtinResult.
};

enum class Shape : uint8_t {
  None,
  One,
  Two,
  Three,
  Four,
  ThreeByFour,
  FourByThree,
  Generic,
  Transposed,
  LeftFactor,
  RightFactor,
  Product,
  Spatial,       // One component for each dimension of the texture.
  Layered,       // Spatial, plus the array layer if the texture is arrayed.
  WithMipLevel,  // Layered, plus the mip level if the texture has mip levels.
};

enum class Direction : uint8_t { In, Out, InOut };

// clang-format off
#define HLSPV_PARAMETER_TYPES(X) \
  X(Void, Void, Bool, None, In) \
  /* Markers in a parameter list. */ \
  X(Optional, Void, Bool, None, In) X(Rest, Argument, Bool, None, In) \
  /* T's scalar. */ \
  X(T, Generic, Bool, Generic, In) X(OutT, Generic, Bool, Generic, Out) \
  X(T1, Generic, Bool, One, In) X(OutT1, Generic, Bool, One, Out) \
  X(T3, Generic, Bool, Three, In) X(T4, Generic, Bool, Four, In) \
  X(TransposedT, Generic, Bool, Transposed, In) X(AtomicT, Generic, Bool, One, InOut) \
  X(LeftFactor, Generic, Bool, LeftFactor, In) X(RightFactor, Generic, Bool, RightFactor, In) \
  X(Product, Generic, Bool, Product, In) \
  /* T's shape. */ \
  X(BoolN, Fixed, Bool, Generic, In) X(IntN, Fixed, Int, Generic, In) X(UIntN, Fixed, UInt, Generic, In) \
  X(OutUIntN, Fixed, UInt, Generic, Out) X(FloatN, Fixed, Float, Generic, In) \
  X(DoubleN, Fixed, Double, Generic, In) X(HalfN, Fixed, Float16, Generic, In) \
  X(ShortN, Fixed, Int16, Generic, In) X(UShortN, Fixed, UInt16, Generic, In) \
  /* Fixed types. */ \
  X(Bool, Fixed, Bool, One, In) X(Int, Fixed, Int, One, In) X(Int2, Fixed, Int, Two, In) \
  X(Int4, Fixed, Int, Four, In) X(UInt, Fixed, UInt, One, In) X(UInt2, Fixed, UInt, Two, In) \
  X(UInt3, Fixed, UInt, Three, In) X(UInt4, Fixed, UInt, Four, In) X(OutUInt, Fixed, UInt, One, Out) \
  X(UInt64, Fixed, UInt64, One, In) X(Short4, Fixed, Int16, Four, In) X(UShort4, Fixed, UInt16, Four, In) \
  X(Int8x4, Fixed, Int8x4, One, In) X(UInt8x4, Fixed, UInt8x4, One, In) \
  X(Float, Fixed, Float, One, In) X(Float2, Fixed, Float, Two, In) X(Float3, Fixed, Float, Three, In) \
  X(Float4, Fixed, Float, Four, In) X(OutFloat, Fixed, Float, One, Out) X(OutFloat2, Fixed, Float, Two, Out) \
  X(OutFloat3, Fixed, Float, Three, Out) X(OutFloat4, Fixed, Float, Four, Out) \
  X(Float3x4, Fixed, Float, ThreeByFour, In) X(Float4x3, Fixed, Float, FourByThree, In) \
  /* Whole types. */ \
  X(Element, Element, Bool, None, In) X(Template, Template, Bool, None, In) \
  X(Constant, Fixed, UInt, One, In) X(Opaque, Argument, Bool, None, In) X(String, Argument, Bool, None, In) \
  X(Record, Argument, Bool, None, In) X(Payload, Argument, Bool, None, InOut) \
  X(RayDesc, Argument, Bool, None, In) X(AccelerationStructure, Argument, Bool, None, In) X(Pointer, Argument, Bool, None, In) \
  X(WritableResource, Argument, Bool, None, In) \
  X(OutRecord, Argument, Bool, None, Out) X(Query, Argument, Bool, None, In) \
  X(HitObject, Argument, Bool, None, In) X(InOutHitObject, Argument, Bool, None, InOut) \
  /* Results that are built-in structs. */ \
  X(NewHitObject, Builtin, Bool, None, In) X(TrianglePositions, Builtin, Bool, None, In) \
  /* For textures. A texture's signature omits those that do not apply to it. */ \
  X(Texel4, Texel, Bool, Four, In) X(CombinedSampler, Argument, Bool, None, In) \
  X(Sampler, Argument, Bool, None, In) X(ComparisonSampler, Argument, Bool, None, In) \
  X(AnySampler, Argument, Bool, None, In) X(Coordinate, Fixed, Float, Layered, In) \
  X(LayerCoordinate, Fixed, Float, Spatial, In) X(TexelAddress, Fixed, Int, WithMipLevel, In) \
  X(SampleIndex, Fixed, Int, One, In) X(Reference, Fixed, Float, One, In) X(Bias, Fixed, Float, One, In) \
  X(Level, Fixed, Float, One, In) X(Gradient, Fixed, Float, Spatial, In) X(Offset, Fixed, Int, Spatial, In) \
  X(MinLevel, Fixed, Float, One, In) X(Status, Fixed, UInt, One, Out) X(Width, Fixed, UInt, One, Out) \
  X(Height, Fixed, UInt, One, Out) X(Depth, Fixed, UInt, One, Out) X(Layers, Fixed, UInt, One, Out) \
  X(Levels, Fixed, UInt, One, Out) X(Samples, Fixed, UInt, One, Out)
// clang-format on

enum class ParameterType : uint8_t {
#define HLSPV_ENUMERATOR(name, source, scalar, shape, direction) name,
  HLSPV_PARAMETER_TYPES(HLSPV_ENUMERATOR)
#undef HLSPV_ENUMERATOR
};

struct ParameterTypeInfo {
  TypeSource source;
  Scalar scalar;  // Only for Source::Fixed.
  Shape shape;
  Direction direction;
};

inline constexpr ParameterTypeInfo kParameterTypeInfos[] = {
#define HLSPV_ROW(name, source, scalar, shape, direction) \
  {TypeSource::source, Scalar::scalar, Shape::shape, Direction::direction},
    HLSPV_PARAMETER_TYPES(HLSPV_ROW)
#undef HLSPV_ROW
};

constexpr const ParameterTypeInfo& getParameterTypeInfo(ParameterType type) {
  return kParameterTypeInfos[toIndex(type)];
}

}  // namespace hlspv::intrinsics
