// Separate from fallback.cpp, so that a statically linked program can find a fallback without linking dlopen.

#include "compat/fallback.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <cstdlib>
#include <system_error>
#else
#include <dlfcn.h>
#endif

namespace hlspv::compat {
namespace {

#ifdef _WIN32

std::expected<void*, std::string> openLibrary(const std::string& path) {
  // With an absolute path, the library's dependencies are found in its own directory.
  wchar_t* absolutePath = _wfullpath(nullptr, convertToUtf16(path).c_str(), 0);
  HMODULE handle = LoadLibraryExW(absolutePath, nullptr, LOAD_WITH_ALTERED_SEARCH_PATH);
  const int error = static_cast<int>(GetLastError());
  std::free(absolutePath);
  if (!handle) return std::unexpected(std::system_category().message(error));
  return handle;
}

#else

#ifdef RTLD_DEEPBIND
bool isDefinedByRuntimeLibrary(const char* symbol) {
  Dl_info definition;
  if (!dladdr(dlsym(RTLD_DEFAULT, symbol), &definition)) return true;
  const std::string_view path = definition.dli_fname;
  return path.contains("/libc.so") || path.contains("/libstdc++.so") || path.contains("/libc++");
}
#endif

std::expected<void*, std::string> openLibrary(const std::string& path) {
  int flags = RTLD_NOW | RTLD_LOCAL;
#ifdef RTLD_DEEPBIND
  // The library exports the same names as its replacement, and must call its own. But deep binding would also
  // bypass an allocator that the program or a sanitizer supplies, and so free memory into the wrong heap.
  const char* operatorNew = sizeof(size_t) == 8 ? "_Znwm" : "_Znwj";
  if (isDefinedByRuntimeLibrary("malloc") && isDefinedByRuntimeLibrary(operatorNew)) flags |= RTLD_DEEPBIND;
#endif
  void* handle = dlopen(path.c_str(), flags);
  if (!handle) return std::unexpected(dlerror());
  return handle;
}

#endif

}  // namespace

std::expected<FallbackLibrary, std::string> FallbackLibrary::load(FallbackNames names) {
  const auto path = findFallback(FallbackKind::Library, names);
  if (!path) return std::unexpected(path.error());
  const auto handle = openLibrary(*path);
  if (!handle) return std::unexpected("cannot load '" + *path + "' from HLSPV_FALLBACK: " + handle.error());
  return FallbackLibrary(*handle, *path);
}

void* FallbackLibrary::findSymbol(const char* name) const {
#ifdef _WIN32
  return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_), name));
#else
  return dlsym(handle_, name);
#endif
}

}  // namespace hlspv::compat
