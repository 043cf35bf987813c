#pragma once

// OpenGL's enumerants for types, such as GL_FLOAT_VEC4, which glslang's reflection reports.

#include <cstdint>

#include "hlspv/reflection.h"

namespace hlspv {

// These return the enumerant for one element of an array, or 0 if OpenGL has no such type.
uint32_t getGlType(const ReflectedValue& value);
uint32_t getGlType(const ReflectedResource& resource);

}  // namespace hlspv
