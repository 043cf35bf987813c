#include "compat/fallback.h"

#include <gtest/gtest.h>

#include <filesystem>

#include "compat/scoped_fallback.h"
#include "support/temporary_directory.h"

namespace hlspv::test {
namespace {

using compat::FallbackKind;
using compat::FallbackLibrary;

// Returns the path, or "error: " and the message.
std::string findWithVariable(const std::string& variable, FallbackKind kind, compat::FallbackNames names) {
  const ScopedFallback fallback(variable);
  const auto path = compat::findFallback(kind, names);
  return path ? *path : "error: " + path.error();
}

TEST(Fallback, ErrorExplainsTheVariable) {
  EXPECT_EQ(findWithVariable("", FallbackKind::Library, {"dxcompiler"}),
            "error: to forward it, set HLSPV_FALLBACK to the path of the real libdxcompiler.so or of its "
            "directory");
  const TemporaryDirectory directory;
  EXPECT_TRUE(findWithVariable(directory.getPath(), FallbackKind::Program, {"dxc"})
                  .ends_with("real dxc or of its directory (it is not in '" + directory.getPath() + "')"));
}

TEST(Fallback, SelectsTheFirstEntryWithAMatchingName) {
  const TemporaryDirectory directory;
  for (const char* name : {"a/libshaderc_util.so", "a/dxcompiler.dll", "a/dxc-1.9", "b/dxc",
                           "b/libshaderc.so.1", "b/glslangValidator"})
    directory.writeFile(name, "contents");
  const std::string variable = ":" + directory.getPath("a/libshaderc_util.so") + ":" +
                               directory.getPath("a/dxcompiler.dll") +
                               "::" + directory.getPath("missing/dxc") + ":" +
                               directory.getPath("a/dxc-1.9") + ":" + directory.getPath("b");
  EXPECT_EQ(findWithVariable(variable, FallbackKind::Program, {"dxc"}), directory.getPath("a/dxc-1.9"));
  EXPECT_EQ(findWithVariable(variable, FallbackKind::Program, {"glslang", "glslangValidator"}),
            directory.getPath("b/glslangValidator"));
  EXPECT_EQ(findWithVariable(variable, FallbackKind::Library, {"shaderc_shared", "shaderc"}),
            directory.getPath("b/libshaderc.so.1"));
}

TEST(Fallback, DirectoryWithAProgramsNameIsNotAProgram) {
  const TemporaryDirectory directory;
  directory.writeFile("dxc/readme", "contents");
  EXPECT_TRUE(
      findWithVariable(directory.getPath("dxc"), FallbackKind::Program, {"dxc"}).starts_with("error"));
  directory.writeFile("dxc/dxc", "contents");
  EXPECT_EQ(findWithVariable(directory.getPath("dxc"), FallbackKind::Program, {"dxc"}),
            directory.getPath("dxc/dxc"));
}

TEST(Fallback, SkipsCopiesOfHlspv) {
  const TemporaryDirectory directory;
  const std::string copy = directory.getPath("libshaderc.so");
  std::filesystem::copy_file(HLSPV_SHADERC_SHARED, copy);
  EXPECT_TRUE(findWithVariable(copy, FallbackKind::Library, {"shaderc"})
                  .ends_with("('" + copy + "' is hlspv's own)"));
  EXPECT_EQ(findWithVariable(copy + ":" HLSPV_MOCK_SHADERC, FallbackKind::Library, {"shaderc"}),
            HLSPV_MOCK_SHADERC);
}

TEST(Fallback, RecognizesAMarkerThatSpansTwoReads) {
  const TemporaryDirectory directory;
  directory.writeFile("dxc", std::string(65530, ' ') + "hlspv: this binary forwards to HLSPV_FALLBACK");
  EXPECT_TRUE(
      findWithVariable(directory.getPath("dxc"), FallbackKind::Program, {"dxc"}).contains("hlspv's own"));
}

TEST(Fallback, LoadsALibrary) {
  const ScopedFallback fallback(HLSPV_MOCK_SHADERC);
  const auto library = FallbackLibrary::load({"shaderc"});
  ASSERT_TRUE(library) << library.error();
  EXPECT_EQ(library->findFunction<size_t(void*)>("shaderc_result_get_num_warnings")(nullptr), 2U);
  // The replacement library, which this program links, exports this one.
  EXPECT_EQ(library->findFunction<void()>("shaderc_compile_options_set_max_id_bound"), nullptr);
}

TEST(Fallback, ReportsALibraryThatCannotBeLoaded) {
  const TemporaryDirectory directory;
  directory.writeFile("libshaderc.so", "not a library");
  const ScopedFallback fallback(directory.getPath("libshaderc.so"));
  const auto library = FallbackLibrary::load({"shaderc"});
  ASSERT_FALSE(library);
  EXPECT_TRUE(library.error().starts_with("cannot load '" + directory.getPath("libshaderc.so") +
                                          "' from HLSPV_FALLBACK: "));
}

}  // namespace
}  // namespace hlspv::test
