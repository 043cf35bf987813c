#pragma once

#include "compat/dxc/com.h"

namespace hlspv::compat::dxc {

// The parameters of IDxcUtils::BuildArguments and of IDxcCompiler's methods. Each string may be null.
struct ArgumentParts {
  WideString sourceName = nullptr;
  WideString entryPoint = nullptr;
  WideString profile = nullptr;
  WideString* arguments = nullptr;
  uint32_t argumentCount = 0;
  const Define* defines = nullptr;
  uint32_t defineCount = 0;
};

// An entry point or profile in `parts` replaces any -E or -T among its arguments.
ComPtr<IDxcCompilerArgs> createArgumentList(const ArgumentParts& parts);

}  // namespace hlspv::compat::dxc
