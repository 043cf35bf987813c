#pragma once

// Compiles HLSL to SPIR-V for Vulkan:
//
//   const hlspv::Result result = hlspv::compile({"blur.comp.hlsl"});
//   if (!result.succeeded) std::fputs(hlspv::formatDiagnostics(result.diagnostics).c_str(), stderr);
//
// The library needs no initialization, and any number of threads may call these functions concurrently.

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hlspv/diagnostic.h"
#include "hlspv/export.h"
#include "hlspv/options.h"
#include "hlspv/reflection.h"

namespace hlspv {

struct Source {
  std::string_view path;  // UTF-8. Used in diagnostics; its directory is searched for quoted includes.
  std::optional<std::string_view> text = std::nullopt;  // If unset, the file at `path` is read.
};

// The members that all results share.
struct Outcome {
  bool succeeded = false;
  std::vector<Diagnostic> diagnostics;
  std::vector<std::string> files;  // With extras.files: the source's path, then each file it includes.
};

struct Timing {
  std::string_view step;
  double seconds = 0;
};

struct Result : Outcome {
  std::vector<uint32_t> module;  // Empty unless the compilation succeeded.
  std::optional<Stage> stage;    // From the options, the file's name or a pragma.

  // Each of these is set if Options::extras requests it and the step that produces it runs.
  Reflection reflection;
  std::string tree;
  std::string loweredIr;
  std::string optimizedIr;
  std::vector<Timing> timings;
};

// The defaults of `dxc -spirv`: its conventions and HLSL 2021. A default-constructed Options has glslang's.
HLSPV_API Options dxcOptions();

HLSPV_API Result compile(const Source& source, const Options& options = {});

struct PreprocessResult : Outcome {
  std::string text;
};

// Only expands includes and macros. It needs no stage.
HLSPV_API PreprocessResult preprocessSource(const Source& source, const Options& options = {});

struct EntryPointCandidate {
  std::string name;
  std::optional<Stage> stage;  // Set if its attributes or semantics determine the stage.
};

struct EntryPointList : Outcome {
  std::vector<EntryPointCandidate> entryPoints;
};

// Checks the source, and lists the functions that have the attributes or semantics of an entry point.
HLSPV_API EntryPointList listEntryPoints(const Source& source, const Options& options = {});

// For PreprocessOptions::headerCache. It reads a file again if its size, timestamps or identity change.
HLSPV_API std::shared_ptr<HeaderCache> makeHeaderCache();

// Searches the file system as hlspv does without an includer, so that an includer can wrap the default.
HLSPV_API std::optional<IncludedFile> findIncludedFile(const IncludeRequest& request);

enum class DiagnosticStyle : uint8_t {
  Plain,    // `file:line:column: error: message`, then the source line and a caret.
  Colour,   // Plain, with ANSI escape sequences.
  Glslang,  // `ERROR: file:line: '' : message`.
};

HLSPV_API std::string formatDiagnostics(std::span<const Diagnostic> diagnostics,
                                        DiagnosticStyle style = DiagnosticStyle::Plain);

struct ModuleListing {
  std::string text;
  std::string error;  // Empty unless the input is not a well-formed SPIR-V module.
};

// Disassembles a module from any producer, in the format of `glslang -H`.
HLSPV_API ModuleListing listSpirv(std::span<const uint32_t> module);

// A stage's usual file suffix, such as "frag".
HLSPV_API std::string_view suffixOf(Stage stage);
// Returns the stage for a file suffix, or for a name such as "fragment" or "pixel".
HLSPV_API std::optional<Stage> stageNamed(std::string_view name);
// Returns the stage for a path such as `x.frag` or `x.frag.hlsl`.
HLSPV_API std::optional<Stage> stageOfFile(std::string_view path);

HLSPV_API std::string_view version();

}  // namespace hlspv
