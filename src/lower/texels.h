#pragma once

// Code shared by all image instructions. An image read returns four components, whatever the declared element
// type.

#include "lower/value_builder.h"

namespace hlspv::lowering {

// The optional operands of an image instruction.
struct ImageOperands {
  Value bias;
  Value level;
  Value gradientX;
  Value gradientY;
  Value offset;
  Value offsets;  // A gather's four offsets, with Direct3D's semantics: see optimize/expand.h.
  Value sample;
  Value minLevel;
};

struct ImageResult {
  Value value;
  Value status;  // The residency code, if it was requested.
};

const ObjectType& getTextureType(const ValueBuilder& builder, Value handle);
Scalar getImageScalar(const ValueBuilder& builder, Value handle);
Value loadImage(ValueBuilder& builder, Value handle);

// Emits the sparse form of `op` if `needsStatus` is set.
ImageResult emitImage(ValueBuilder& builder, Op op, TypeId type, Values operands,
                      const ImageOperands& imageOperands, bool needsStatus = false);
// Converts the four `components` of an image read to `type`.
Value convertToElement(ValueBuilder& builder, Value components, TypeId type);

// `level` is the mip level, or the sample index of a multisampled texture. It may be null.
ImageResult fetchTexel(ValueBuilder& builder, Value handle, Value coordinate, Value level, Value offset,
                       bool needsStatus);
inline Value readTexel(ValueBuilder& builder, Value handle, Value coordinate, Value level) {
  return fetchTexel(builder, handle, coordinate, level, {}, false).value;
}
void writeTexel(ValueBuilder& builder, Value handle, Value coordinate, Value level, Value element);

}  // namespace hlspv::lowering
