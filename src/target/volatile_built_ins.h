#pragma once

#include <spirv/unified1/spirv.hpp11>

namespace hlspv {

// Whether the input `builtIn` depends on the subgroup, which a call to another ray-tracing shader can change.
constexpr bool isSubgroupDependent(spv::BuiltIn builtIn) {
  using enum spv::BuiltIn;
  return builtIn == SubgroupSize || builtIn == SubgroupLocalInvocationId || builtIn == SMIDNV ||
         builtIn == WarpIDNV || (builtIn >= SubgroupEqMask && builtIn <= SubgroupLtMask);
}

// Whether, in some stage, two loads of the input `builtIn` by one invocation can return different values.
constexpr bool isVolatileBuiltIn(spv::BuiltIn builtIn) {
  return isSubgroupDependent(builtIn) || builtIn == spv::BuiltIn::HelperInvocation ||
         builtIn == spv::BuiltIn::RayTmaxKHR;
}

}  // namespace hlspv
