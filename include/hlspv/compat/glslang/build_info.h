#pragma once

// The version of glslang whose interface these headers have.
#define GLSLANG_VERSION_MAJOR 16
#define GLSLANG_VERSION_MINOR 6
#define GLSLANG_VERSION_PATCH 0
#define GLSLANG_VERSION_FLAVOR "hlspv"

// Positive if that version is newer than the given one, and negative if it is older.
#define HLSPV_COMPARE_GLSLANG_VERSION(major, minor, patch)              \
  (GLSLANG_VERSION_MAJOR != (major)   ? GLSLANG_VERSION_MAJOR - (major) \
   : GLSLANG_VERSION_MINOR != (minor) ? GLSLANG_VERSION_MINOR - (minor) \
                                      : GLSLANG_VERSION_PATCH - (patch))

#define GLSLANG_VERSION_GREATER_THAN(major, minor, patch) \
  (HLSPV_COMPARE_GLSLANG_VERSION(major, minor, patch) > 0)
#define GLSLANG_VERSION_GREATER_OR_EQUAL_TO(major, minor, patch) \
  (HLSPV_COMPARE_GLSLANG_VERSION(major, minor, patch) >= 0)
#define GLSLANG_VERSION_LESS_THAN(major, minor, patch) \
  (HLSPV_COMPARE_GLSLANG_VERSION(major, minor, patch) < 0)
#define GLSLANG_VERSION_LESS_OR_EQUAL_TO(major, minor, patch) \
  (HLSPV_COMPARE_GLSLANG_VERSION(major, minor, patch) <= 0)
