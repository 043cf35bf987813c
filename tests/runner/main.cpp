// Accepts GoogleTest's flags. Other arguments are shader test files or directories, and only those are run.

#include <gtest/gtest.h>

#include <filesystem>

#include "runner/parallel_runner.h"
#include "runner/shader_test.h"
#include "support/test_files.h"

namespace hlspv::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* kShaderDirectory = HLSPV_SOURCE_DIR "/tests/shaders";

class ShaderTest : public testing::Test {
 public:
  ShaderTest(std::string path, bool verbose) : path_(std::move(path)), verbose_(verbose) {}

  void TestBody() override {
    const ShaderTestResult result = runShaderTest(path_);
    for (const Failure& failure : result.failures)
      ADD_FAILURE_AT(path_.c_str(), failure.line) << failure.message;
    if (verbose_ && !result.checkedOutput.empty())
      ADD_FAILURE_AT(path_.c_str(), 0) << "the checked output is\n" << result.checkedOutput;
    if (!result.skipReason.empty()) GTEST_SKIP() << result.skipReason;
  }

 private:
  std::string path_;
  bool verbose_;
};

void registerShaderTests(const fs::path& fileOrDirectory) {
  const std::string root = fs::absolute(fileOrDirectory);
  const bool isSingleFile = fs::is_regular_file(root);
  for (const std::string& path : isSingleFile ? std::vector{root} : findFiles(root, ".hlsl")) {
    const std::string name = fs::path(path).lexically_proximate(kShaderDirectory);
    testing::RegisterTest("Shader", name.c_str(), nullptr, nullptr, path.c_str(), 1,
                          [=]() -> testing::Test* { return new ShaderTest(path, isSingleFile); });
  }
}

}  // namespace
}  // namespace hlspv::test

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  if (argc == 1) hlspv::test::registerShaderTests(hlspv::test::kShaderDirectory);
  for (int i = 1; i < argc; ++i) {
    if (!std::filesystem::exists(argv[i])) {
      std::fprintf(stderr, "no such test file or directory: '%s'\n", argv[i]);
      return EXIT_FAILURE;
    }
    hlspv::test::registerShaderTests(argv[i]);
    GTEST_FLAG_SET(filter, "Shader.*");
  }
  return hlspv::test::runAllTestsInWorkers();
}
