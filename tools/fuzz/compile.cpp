// Checks that any source produces an error or a valid module, with and without optimization. The first line
// contains the flags, as in `// -S frag`.

#include <algorithm>
#include <fstream>
#include <spirv/unified1/spirv.hpp11>
#include <sstream>
#include <unordered_set>
#include <vector>

#include "cli/formats.h"
#include "driver/driver.h"
#include "fuzz.h"
#include "support/text.h"
#include "test_environment/test_environment.h"

namespace hlspv::fuzz {
namespace {

std::optional<Options> parseOptions(std::string_view source) {
  std::istringstream line(std::string(source.substr(0, source.find('\n'))));
  std::vector<std::string> words;
  for (std::string word; line >> word;) {
    if (word != "//") words.push_back(word);
  }
  std::vector<std::string_view> arguments(words.begin(), words.end());
  if (!words.empty() && words[0] == "dxc") arguments.emplace_back("-spirv");
  std::span<const std::string_view> flags = arguments;
  const Dialect dialect = driver::consumeDialect(flags).value_or(Dialect::Glslang);
  const ParsedArguments parsed = parseArguments(dialect, flags);
  if (!parsed.error.empty() || !parsed.infoText.empty() || !parsed.inputs.empty()) return std::nullopt;
  Options options = parsed.options;
  options.extras.files = true;
  options.stage = options.stage.value_or(Stage::Compute);
  includeFromSource(options, source);
  return options;
}

// If HLSPV_FUZZ_MODULES names a directory, saves `module` there as a seed for the disassembler's fuzzer.
void saveModule(const std::vector<uint32_t>& module) {
  const char* directory = std::getenv("HLSPV_FUZZ_MODULES");  // NOLINT(concurrency-mt-unsafe)
  if (directory == nullptr) return;
  std::ofstream file(formatText("{}/{}.spv", directory, module.size()), std::ios::binary);
  file.write(reinterpret_cast<const char*>(module.data()),
             static_cast<std::streamsize>(module.size() * sizeof(uint32_t)));
}

// Most mutations produce a duplicate module, and validating takes longer than compiling.
bool isNewModule(std::span<const uint32_t> module) {
  static std::unordered_set<size_t> seen;
  return seen.insert(std::hash<std::string_view>()(cli::asBytes(module))).second;
}

// The validator takes longer than the fuzzer's timeout on a thousand nested branches.
bool isSlowToValidate(std::span<const uint32_t> module) {
  constexpr uint32_t kLabel = 2U << spv::WordCountShift | static_cast<uint32_t>(spv::Op::OpLabel);
  return std::ranges::count(module, kLabel) > 1000;
}

bool hasInlineSpirv(std::string_view source) {
  constexpr std::string_view kPrefixes[] = {"vk::ext_", "vk::Spirv", "vk::spvexecutionmode"};
  return std::ranges::any_of(kPrefixes, [&](std::string_view prefix) { return source.contains(prefix); });
}

// Returns whether `source` compiles.
bool checkCompilation(std::string_view source, Options options) {
  const Result result = compile({"fuzz.hlsl", source}, options);
  requireConsistentDiagnostics(result);
  if (!result.succeeded) return false;
  if (hasInlineSpirv(source)) return true;  // Inline SPIR-V can make a module invalid.
  if (!isNewModule(result.module) || isSlowToValidate(result.module)) return true;
  for (const Diagnostic& diagnostic : result.diagnostics) {
    if (diagnostic.code == "needs-scalar-layout") options.conventions.layout = LayoutRules::Scalar;
  }
  try {
    const std::string validationError = test_environment::validate(result.module, options);
    require(validationError.empty(),
            (options.code.optimize ? "invalid when optimized: " : "invalid with -Od: ") + validationError);
  } catch (const gpu::Unsupported&) {
    return true;  // The module is newer than the validator.
  }
  saveModule(result.module);
  return true;
}

}  // namespace
}  // namespace hlspv::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string_view source = hlspv::fuzz::asStringView(data, size);
  auto options = hlspv::fuzz::parseOptions(source);
  if (!options) return 0;
  options->code.optimize = true;
  const bool compiles = hlspv::fuzz::checkCompilation(source, *options);
  options->code.optimize = false;
  if (compiles) hlspv::fuzz::checkCompilation(source, *options);
  return 0;
}
