#pragma once

// Finds the real compiler that handles what hlspv does not, such as DXIL and GLSL. The environment variable
// HLSPV_FALLBACK lists libraries, programs and directories, separated as in PATH. Paths are UTF-8.
//
// A name is a file name without the platform's prefix and suffix, such as "dxcompiler" or "glslc". A listed
// file matches if `.` or `-` follows that name, as in `libshaderc.so.1` and `dxc-1.9`. Builds of hlspv never
// match, whatever they are called.

#include <cstdint>
#include <expected>
#include <initializer_list>
#include <string>
#include <string_view>

namespace hlspv::compat {

enum class FallbackKind : uint8_t { Library, Program };

using FallbackNames = std::initializer_list<std::string_view>;

// Returns the value of HLSPV_FALLBACK, or an empty string.
std::string readFallbackVariable();

// Returns the path of the first match, or an error that tells how to set HLSPV_FALLBACK.
std::expected<std::string, std::string> findFallback(FallbackKind kind, FallbackNames names);

// Returns "hlspv does not support <feature>; <error>", for an `error` from findFallback() or load().
std::string formatFallbackError(std::string_view feature, std::string_view error);

// A loaded library. It is never unloaded, because the objects that it creates may outlive any owner here.
class FallbackLibrary {
 public:
  // Searches the file system on every call, so callers keep the result.
  static std::expected<FallbackLibrary, std::string> load(FallbackNames names);

  // Returns null if the library does not export `name`.
  template <typename Function>
  Function* findFunction(const char* name) const {
    return reinterpret_cast<Function*>(findSymbol(name));
  }

  const std::string& getPath() const { return path_; }

 private:
  FallbackLibrary(void* handle, std::string path) : handle_(handle), path_(std::move(path)) {}

  void* findSymbol(const char* name) const;

  void* handle_;
  std::string path_;
};

#ifdef _WIN32
std::wstring convertToUtf16(const std::string& text);
#endif

}  // namespace hlspv::compat
