#pragma once

// How a texture's element type is stored in a Vulkan image. Lowering, the linker and the emitter must agree.

#include "ast/types.h"

namespace hlspv {

// Returns the type of the first scalar in `element`.
inline Scalar getTexelScalar(const TypeTable& types, TypeId element) {
  while (types[element].isAggregate() && types.getChildCount(element) > 0)
    element = types.getChildType(element, 0);
  return types[element].getComponentCount() == 0 ? Scalar::Float : types[element].scalar;
}

// Returns the image's sampled type. Vulkan's only 64-bit formats hold one integer, so other 64-bit values are
// stored as pairs of 32-bit integers, as in DirectX.
inline Scalar getSampledScalar(const TypeTable& types, TypeId element) {
  const Scalar scalar = getTexelScalar(types, element);
  if (isFloat(scalar) && getBitWidth(scalar) < 64) return Scalar::Float;
  const bool is64BitInteger =
      isInteger(scalar) && getBitWidth(scalar) == 64 && types.getScalarCount(element) == 1;
  return getIntegerScalar(is64BitInteger ? 64 : 32, isSigned(scalar));
}

}  // namespace hlspv
