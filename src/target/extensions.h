#pragma once

// Extension selection, which must be consistent across the linker, lowering and the emitter.

#include <string_view>

#include "hlspv/options.h"

namespace hlspv {

// Whether `target.extensions` contains `name`, or "KHR" if `name` is a Khronos extension.
inline bool isExtensionListed(const TargetOptions& target, std::string_view name) {
  for (const std::string& listed : target.extensions) {
    if (listed == name || (listed == "KHR" && name.starts_with("SPV_KHR_"))) return true;
  }
  return false;
}

inline bool isExtensionAllowed(const TargetOptions& target, std::string_view name) {
  return target.extensions.empty() || isExtensionListed(target, name);
}

// SPV_EXT_mesh_shader needs SPIR-V 1.4.
inline bool usesNvMeshShaders(const TargetOptions& target) {
  return target.effectiveSpirvMinor() < 4 || (isExtensionListed(target, "SPV_NV_mesh_shader") &&
                                              !isExtensionListed(target, "SPV_EXT_mesh_shader"));
}

inline bool usesNvRayTracing(const TargetOptions& target) {
  return isExtensionListed(target, "SPV_NV_ray_tracing");
}

}  // namespace hlspv
