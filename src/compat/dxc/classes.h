#pragma once

// The objects that DxcCreateInstance returns.

#include <string>

#include "compat/dxc/com.h"

namespace hlspv::compat::dxc {

ComPtr<IDxcCompiler3> createCompiler();
ComPtr<IDxcUtils> createUtils();

// SPIR-V clients create some of the classes for DXIL at start-up, or to read a version. Returns an object of
// such a class whose other methods fail with `error`, or null for any other class.
ComPtr<IUnknown> createDxilPlaceholder(const Guid& classId, std::string error);

// Implements IDxcVersionInfo::GetVersion: the version of DXC whose interface this library has.
inline HResult storeVersion(uint32_t* major, uint32_t* minor) {
  if (!major || !minor) return kInvalidArgument;
  *major = 1;
  *minor = 9;
  return kOk;
}

}  // namespace hlspv::compat::dxc
