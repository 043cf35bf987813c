#pragma once

#include <string>
#include <vector>

#include "compat/dxc/com.h"

namespace hlspv::compat::dxc {

struct ResultOutput {
  OutputKind kind;
  ComPtr<IDxcBlobEncoding> blob;
  std::string name;  // The path to which the client should write it, if the arguments give one.
};

ComPtr<IDxcResult> createResult(HResult status, OutputKind primaryKind, std::vector<ResultOutput> outputs);

// Its only output is `message`, formatted as an error.
ComPtr<IDxcResult> createErrorResult(HResult status, std::string message);

}  // namespace hlspv::compat::dxc
