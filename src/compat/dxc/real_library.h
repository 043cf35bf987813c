#pragma once

// The real DXC library that HLSPV_FALLBACK names, which does all work on DXIL.

#include <expected>
#include <string>

#include "compat/dxc/com.h"

namespace hlspv::compat::dxc {

// Returns the library's DxcCreateInstance, or an error that tells how to name the library.
std::expected<CreateInstanceFunction*, std::string> loadRealFactory();

template <typename Interface>
std::expected<ComPtr<Interface>, std::string> createRealObject(const Guid& classId) {
  const auto factory = loadRealFactory();
  if (!factory) return std::unexpected(factory.error());
  ComPtr<Interface> object;
  if ((*factory)(classId, Interface::kId, object.template resetAndGetAddress<void>()) < 0)
    return std::unexpected("the library in HLSPV_FALLBACK does not implement the requested interface");
  return object;
}

// The result of a request for DXIL that cannot be forwarded because of `error`.
ComPtr<IDxcResult> createUnforwardedResult(std::string_view error);

}  // namespace hlspv::compat::dxc
