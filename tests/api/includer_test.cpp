#include <gtest/gtest.h>

#include <filesystem>

#include "hlspv/hlspv.h"
#include "support/temporary_directory.h"
#include "support/text.h"

namespace hlspv {
namespace {

class Includer : public testing::Test {
 protected:
  Includer() {
    directory.writeFile("outer.h", "#include \"sub/inner.h\"\n");
    directory.writeFile("sub/inner.h", "#pragma once\ninner_text\n");
    directory.writeFile("library/shared.h", "shared_text\n");
    options.preprocess.includeFolders = {directory.getPath("library")};
    options.extras.files = true;
  }

  PreprocessResult preprocessText(std::string_view text) const {
    return preprocessSource({directory.getPath("main.hlsl"), text}, options);
  }

  test::TemporaryDirectory directory;
  Options options;
};

TEST_F(Includer, ReceivesDepthStackAndDirectories) {
  std::string log;
  options.preprocess.includer = [&](const IncludeRequest& request) {
    appendText(log, "{} {}", request.name, request.depth);
    for (const std::string_view path : request.includeStack)
      log += " " + std::filesystem::path(path).filename().string();
    log += ";";
    EXPECT_EQ(request.includeStack.back(), request.includerPath);
    EXPECT_TRUE(std::ranges::equal(request.includeDirectories, options.preprocess.includeFolders));
    return findIncludedFile(request);
  };
  EXPECT_TRUE(preprocessText("#include \"outer.h\"\n#include <shared.h>\n").succeeded);
  EXPECT_EQ(log, "outer.h 1 main.hlsl;sub/inner.h 2 main.hlsl outer.h;shared.h 1 main.hlsl;");
}

TEST_F(Includer, WrappedDefaultMatchesDefault) {
  constexpr std::string_view kSource =
      "#include \"outer.h\"\n#include \"library/../sub/inner.h\"\n#include <SHARED.h>\n#include "
      "<vk/spirv.h>\n";
  const PreprocessResult expected = preprocessText(kSource);
  ASSERT_TRUE(expected.succeeded) << formatDiagnostics(expected.diagnostics);
  options.preprocess.includer = findIncludedFile;
  const PreprocessResult result = preprocessText(kSource);
  EXPECT_EQ(result.text, expected.text);
  EXPECT_EQ(result.files, expected.files);
}

TEST_F(Includer, EditedFileKeepsPragmaOnce) {
  options.preprocess.includer = [](const IncludeRequest& request) {
    std::optional<IncludedFile> file = findIncludedFile(request);
    if (file) file->text += "appended_text\n";
    return file;
  };
  const std::string text = preprocessText("#include \"sub/inner.h\"\n#include \"sub/inner.h\"\n").text;
  EXPECT_TRUE(text.contains("appended_text"));
  EXPECT_EQ(text.find("appended_text"), text.rfind("appended_text")) << text;
}

TEST_F(Includer, SuppliesFileThatDefaultSearchMisses) {
  options.preprocess.includer = [&](const IncludeRequest& request) {
    EXPECT_FALSE(findIncludedFile(request));
    return IncludedFile{directory.getPath(request.name), "generated_text\n"};
  };
  EXPECT_TRUE(preprocessText("#include \"new.h\"\n#include \"new.h\"\n").text.contains("generated_text"));
}

TEST_F(Includer, ErrorFailsTheInclude) {
  options.preprocess.includer = [](const IncludeRequest&) {
    return IncludedFile{.error = "archive is locked"};
  };
  EXPECT_TRUE(preprocessText("#if __has_include(\"a.h\")\n#error found\n#endif\n").succeeded);
  const PreprocessResult result = preprocessText("\n#include \"a.h\"\n");
  EXPECT_FALSE(result.succeeded);
  ASSERT_EQ(result.diagnostics.size(), 1U);
  EXPECT_EQ(result.diagnostics[0].message, "cannot read 'a.h': archive is locked");
  EXPECT_EQ(result.diagnostics[0].line, 2U);
}

TEST_F(Includer, DefaultSearchWorksOutsideCompilation) {
  const std::string includerPath = directory.getPath("main.hlsl");
  const IncludedFile file = findIncludedFile({"sub\\inner.h", includerPath}).value_or(IncludedFile());
  EXPECT_EQ(file.path, directory.getPath("sub/inner.h"));
  EXPECT_EQ(file.text, "#pragma once\ninner_text\n");
  EXPECT_FALSE(findIncludedFile({"outer.h", includerPath, /*angled=*/true}));

  directory.writeFile("Outer.h", "");
  EXPECT_TRUE(findIncludedFile({"OUTER.h", includerPath}).value_or(IncludedFile()).error.contains("several"));
}

}  // namespace
}  // namespace hlspv
