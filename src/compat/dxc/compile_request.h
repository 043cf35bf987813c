#pragma once

// Turns the arguments of a Compile call into a call of hlspv's API, and its outcome into DXC's outputs.

#include <span>

#include "compat/dxc/com.h"
#include "hlspv/arguments.h"

namespace hlspv::compat::dxc {

struct CompileRequest {
  ParsedArguments arguments;
  bool hasInvalidProfile = false;     // Whether `arguments.error` is a missing or invalid -T.
  uint32_t codePage = kUtf8CodePage;  // Of the text outputs, and of inputs whose encoding is unknown.
};

CompileRequest parseCompileRequest(std::span<const WideString> arguments);

// `handler` may be null.
ComPtr<IDxcResult> runCompileRequest(CompileRequest request, const Buffer& source,
                                     IDxcIncludeHandler* handler);

}  // namespace hlspv::compat::dxc
