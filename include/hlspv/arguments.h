#pragma once

// Parses the arguments of glslang, glslc or DXC into options:
//
//   const auto parsed = hlspv::parseArguments(hlspv::Dialect::Dxc, {"-spirv", "-T", "ps_6_0", "-E",
//   "PSMain"}); if (parsed.error.empty()) result = hlspv::compile({"sky.hlsl"}, parsed.options);

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hlspv/hlspv.h"

namespace hlspv {

// The compiler whose flags the arguments use.
enum class Dialect : uint8_t { Glslang, Glslc, Dxc };

// The requests in an argument list that are not options of a compilation. The caller decides which to apply.
namespace driver {

// The path of standard input or standard output.
inline constexpr std::string_view kStandardStream = "-";

enum class Action : uint8_t { Compile, Preprocess, ListEntryPoints, ReadModule };

enum class OutputFormat : uint8_t {
  Binary,
  HexWords,     // Comma-separated numbers.
  Initializer,  // HexWords in braces.
  WordArray,    // A C header with an array of uint32_t.
  ByteArray,    // A C header with an array of unsigned char.
  Listing,      // The built-in disassembler's output, in the format of `glslang -H`.
  Disassembly,  // SPIRV-Tools' output.
  Ast,
  LoweredIr,
  OptimizedIr,
  ReflectionText,
  ReflectionJson,
  Preprocessed,
  Dependencies,  // A rule for Make or Ninja.
  IncludeList,
  EntryPoints,
};

struct Output {
  OutputFormat format = OutputFormat::Binary;
  std::string path;  // A file or kStandardStream. Empty means `<stage>.spv`.
  std::string flag;  // The flag that requested the output, for error messages.
  std::string name;  // The name of the C array, or the target of the rule, with the same default as `path`.
};

// An input file, and the options that can differ between the inputs of one command line.
struct Input {
  std::string path;  // A file or kStandardStream.
  std::optional<Stage> stage;
  std::string entryPoint;
  std::optional<uint32_t> defaultSet;
};

// How to write the module or the preprocessed text. An empty string means the dialect's default.
struct MainOutputOptions {
  std::string path;
  OutputFormat format = OutputFormat::Binary;
  std::string arrayName;
  std::string headerPath;        // DXC's -Fh.
  std::string preprocessedPath;  // DXC's -Fi.
  bool spirvRequested = false;   // glslang's -V, or DXC's -spirv.
  bool namedAfterInput = false;  // glslc's -c or -S.
};

struct DependencyOptions {
  bool replacesMainOutput = false;  // -M.
  bool writesFile = false;          // -MD, -MF or --depfile.
  std::string path;
  std::string target;
};

struct DiagnosticOptions {
  bool silent = false;
  bool absolutePaths = false;
  std::string path;                      // A file to write instead of standard error.
  std::optional<DiagnosticStyle> style;  // The default is color on a terminal.
};

}  // namespace driver

struct ParsedArguments {
  std::string error;     // The first invalid argument. If it is set, the other members are incomplete.
  std::string infoText;  // The output of --help or --version. If it is set, the other members are incomplete.
  // "DXIL" or "GLSL" if the dialect's own compiler would treat the arguments as a request for that, as DXC
  // does without -spirv. It is independent of `error`, so that a caller can pass any such request to that
  // compiler.
  std::string_view foreignFeature;
  Options options;  // For a source that is not one of `inputs`.
  driver::Action action = driver::Action::Compile;
  std::string actionFlag;  // The flag that selected `action`, for error messages.
  std::vector<driver::Input> inputs;
  driver::MainOutputOptions mainOutput;
  std::vector<driver::Output> extraOutputs;  // Those that one flag specifies completely, such as -Fc.
  driver::DependencyOptions dependencies;
  driver::DiagnosticOptions diagnostics;
  bool validate = false;
  std::optional<unsigned> threadCount;

  // Returns `options` with the stage, entry point and default set of one of `inputs`.
  HLSPV_API Options getOptions(const driver::Input& input) const;
};

// Distinguishes a path from a flag, as for DXC's `/Data/sky.hlsl`. If it is null, no file exists.
using FileExistsCallback = std::function<bool(std::string_view path)>;

// `arguments` are UTF-8, exclude the program name, and need not name any input or output. No file is
// accessed, so `@file` is an ordinary input, and --batch and --permute are errors.
HLSPV_API ParsedArguments parseArguments(Dialect dialect, std::span<const std::string_view> arguments,
                                         const FileExistsCallback& fileExists = nullptr);

// The same for a braced list, or for any range of std::string or const char*.
template <typename Strings = std::initializer_list<std::string_view>>
ParsedArguments parseArguments(Dialect dialect, const Strings& arguments,
                               const FileExistsCallback& fileExists = nullptr) {
  const std::vector<std::string_view> views(std::begin(arguments), std::end(arguments));
  return parseArguments(dialect, std::span<const std::string_view>(views), fileExists);
}

}  // namespace hlspv
