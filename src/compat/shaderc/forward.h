#pragma once

#include "compat/shaderc/request.h"

namespace hlspv::compat::shaderc {

// Passes `request` to the real library. If there is none, the error names `feature` as unsupported.
Response forwardRequest(const Request& request, std::string_view feature);

}  // namespace hlspv::compat::shaderc
