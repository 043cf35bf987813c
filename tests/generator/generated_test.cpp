#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "generator/program.h"
#include "hlspv/hlspv.h"
#include "test_environment/test_environment.h"

namespace hlspv::generator {
namespace {

uint32_t getEnvironmentNumber(const char* name, uint32_t defaultValue) {
  const char* text = std::getenv(name);
  return text == nullptr ? defaultValue : static_cast<uint32_t>(std::stoul(text));
}

// Returns an error message, or an empty string if the program computes its expected values.
std::string runProgram(const Program& program, uint32_t seed, bool optimize) {
  constexpr LayoutRules kLayouts[] = {LayoutRules::Relaxed, LayoutRules::OpenGl, LayoutRules::Glslang};
  Options options = dxcOptions();
  options.stage = Stage::Compute;
  options.target.vulkanMinor = seed % 2 == 0 ? 1 : 2;
  options.conventions.layout =
      program.needsScalarLayout ? LayoutRules::Scalar : kLayouts[seed % std::size(kLayouts)];
  options.language.enable16BitTypes = program.needs16BitTypes;
  if (program.needsLongVectors) options.language.shaderModel = 69;
  options.code.optimize = optimize;

  const Result result = compile({"generated.hlsl", program.source}, options);
  if (!result.succeeded) return formatDiagnostics(result.diagnostics);
  if (std::ranges::contains(result.diagnostics, "needs-scalar-layout", &Diagnostic::code))
    options.conventions.layout = LayoutRules::Scalar;
  if (std::string error = test_environment::validate(result.module, options); !error.empty()) return error;

  gpu::Job job;
  job.modules = {result.module};
  job.outputs = {"Out"};
  for (const auto& [name, words] : program.inputs) job.inputs[name].data = gpu::toBytes(words);
  std::vector<uint32_t> actual =
      gpu::fromBytes<uint32_t>(test_environment::getLavapipeDevice().run(job).outputs.at("Out"));
  actual.resize(program.expected.size());
  if (actual == program.expected) return {};
  return "Out is " + testing::PrintToString(actual) + ", expected " +
         testing::PrintToString(program.expected);
}

// HLSPV_FIRST_SEED and HLSPV_SEED_COUNT select other seeds. A failing program's source file is kept.
void checkPrograms(Program (*generateProgram)(uint32_t seed)) {
  const uint32_t firstSeed = getEnvironmentNumber("HLSPV_FIRST_SEED", 0);
  const uint32_t seedCount = getEnvironmentNumber("HLSPV_SEED_COUNT", 20);
  const std::string testName = testing::UnitTest::GetInstance()->current_test_info()->name();
  for (uint32_t seed = firstSeed; seed < firstSeed + seedCount; ++seed) {
    const Program program = generateProgram(seed);
    const std::string path = testing::TempDir() + testName + "-" + std::to_string(seed) + ".hlsl";
    std::ofstream(path) << program.source;
    const std::string optimizedError = runProgram(program, seed, true);
    const std::string unoptimizedError = runProgram(program, seed, false);
    EXPECT_TRUE(optimizedError.empty()) << path << ": " << optimizedError;
    EXPECT_TRUE(unoptimizedError.empty()) << path << " with -Od: " << unoptimizedError;
    if (optimizedError.empty() && unoptimizedError.empty()) std::remove(path.c_str());
  }
}

TEST(GeneratedPrograms, ControlFlow) {
  checkPrograms(generateControlFlowProgram);
}

TEST(GeneratedPrograms, NameLookup) {
  checkPrograms(generateNameLookupProgram);
}

TEST(GeneratedPrograms, MixedWidth) {
  // Mesa 22 evaluates `0ll < x` as true for a negative 32-bit `x`.
  if (!test_environment::hasNewTools()) GTEST_SKIP() << "needs the newer driver";
  checkPrograms(generateMixedWidthProgram);
}

TEST(GeneratedPrograms, LongVectors) {
  checkPrograms(generateLongVectorProgram);
}

TEST(GeneratedPrograms, ResourceSelection) {
  // Mesa 22 lacks the ShaderNonUniform capability.
  if (!test_environment::hasNewTools()) GTEST_SKIP() << "needs the newer driver";
  checkPrograms(generateResourceSelectionProgram);
}

}  // namespace
}  // namespace hlspv::generator
