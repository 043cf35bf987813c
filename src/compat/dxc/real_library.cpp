#include "compat/dxc/real_library.h"

#include <mutex>

#include "compat/dxc/result.h"
#include "compat/fallback.h"

namespace hlspv::compat::dxc {

std::expected<CreateInstanceFunction*, std::string> loadRealFactory() {
  static std::mutex mutex;
  static CreateInstanceFunction* factory = nullptr;
  const std::scoped_lock lock(mutex);
  // A failure is not cached, so a program may set HLSPV_FALLBACK at any time.
  if (factory) return factory;
  const auto library = FallbackLibrary::load({"dxcompiler"});
  if (!library) return std::unexpected(library.error());
  factory = library->findFunction<CreateInstanceFunction>("DxcCreateInstance");
  if (!factory)
    return std::unexpected("'" + library->getPath() +
                           "' from HLSPV_FALLBACK does not export DxcCreateInstance");
  return factory;
}

ComPtr<IDxcResult> createUnforwardedResult(std::string_view error) {
  return createErrorResult(kNotImplemented,
                           formatFallbackError("DXIL, which DXC generates without '-spirv'", error));
}

}  // namespace hlspv::compat::dxc
