#include "cli/forwarding.h"

#include <cstdlib>

#include "cli/system.h"
#include "compat/fallback.h"

namespace hlspv::cli {
namespace {

// Set for the real compiler. It stops the loop if that is a script that runs hlspv again.
constexpr const char* kForwardedVariable = "HLSPV_FORWARDED";

}  // namespace

Expected<std::string> forwardForeignRequest(Dialect dialect, const ParsedArguments& parsed,
                                            std::span<const std::string_view> arguments) {
  if (dialect == Dialect::Glslang || parsed.foreignFeature.empty()) return "";
  const auto path =
      compat::findFallback(compat::FallbackKind::Program, {dialect == Dialect::Dxc ? "dxc" : "glslc"});
  if (!path) {
    // hlspv compiles `sky.frag` as HLSL, so an unrelated error in its flags is no reason to mention GLSL.
    const bool isUnrelated =
        dialect == Dialect::Glslc && !parsed.error.empty() && !parsed.error.contains("GLSL");
    return isUnrelated ? "" : compat::formatFallbackError(parsed.foreignFeature, path.error());
  }
  if (std::getenv(kForwardedVariable) !=
      nullptr)  // NOLINT(concurrency-mt-unsafe): there is one thread so far.
    return makeError("'{}' from HLSPV_FALLBACK runs hlspv again; name the real compiler", *path);
  setEnvironmentVariable(kForwardedVariable, "1");
  return makeError("cannot run '{}' from HLSPV_FALLBACK: {}", *path, execProgram(*path, arguments).message());
}

}  // namespace hlspv::cli
