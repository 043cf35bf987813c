#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "support/test_files.h"

namespace hlspv::test {
namespace {

// A directory may include only itself and those before it. docs/architecture.md has the same order.
constexpr std::string_view kLayers[] = {
    "hlspv", "support",  "target", "preprocess", "ast",      "ir",  "intrinsics", "sema",   "parse", "link",
    "lower", "optimize", "spirv",  "reflect",    "ast_dump", "api", "driver",     "compat", "cli"};

// Returns the size of kLayers if the first component of `path` is not listed.
size_t getLayerIndex(std::string_view path) {
  return std::ranges::find(kLayers, path.substr(0, path.find('/'))) - std::begin(kLayers);
}

TEST(Layering, DirectoriesIncludeOnlyLowerLayers) {
  const std::string root = HLSPV_SOURCE_DIR "/src/";
  const std::string_view prefix = "#include \"";
  size_t includeCount = 0;
  for (const char* extension : {".h", ".cpp"}) {
    for (const std::string& path : findFiles(HLSPV_SOURCE_DIR "/src", extension)) {
      const size_t layer = getLayerIndex(path.substr(root.size()));
      ASSERT_LT(layer, std::size(kLayers)) << path << " is in a directory that has no layer";
      std::istringstream lines(readFile(path));
      for (std::string line; std::getline(lines, line);) {
        // A generated file has no directory.
        if (!line.starts_with(prefix) || !line.contains('/')) continue;
        EXPECT_LE(getLayerIndex(line.substr(prefix.size())), layer) << path << ": " << line;
        ++includeCount;
      }
    }
  }
  EXPECT_GT(includeCount, 0U);
}

}  // namespace
}  // namespace hlspv::test
