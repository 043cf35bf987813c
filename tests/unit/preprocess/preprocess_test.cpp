#include "preprocess/preprocess.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <random>
#include <string>
#include <thread>

#include "preprocess/header_cache.h"
#include "preprocess/lexer.h"
#include "support/encoding.h"
#include "support/temporary_directory.h"

namespace hlspv::preprocess_test {
namespace {

using namespace std::string_literals;

struct PreprocessResult {
  std::string tokens;  // Separated by single spaces.
  std::vector<Diagnostic> diagnostics;
  std::vector<std::string> files;

  std::string joinCodes() const {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) text += (text.empty() ? "" : " ") + diagnostic.code;
    return text;
  }
};

PreprocessResult runPreprocessor(std::string_view source, const Options& options = {},
                                 const std::string& path = "main.hlsl") {
  Context context(options);
  PreprocessResult output;
  for (const Token& token : preprocess(context, path, source).tokens) {
    if (token.kind == TokenKind::EndOfFile) break;
    output.tokens.append(output.tokens.empty() ? "" : " ").append(getSpelling(token, context.names));
  }
  output.diagnostics = context.diagnostics.takeDiagnostics();
  output.files = collectDependencies(context);
  return output;
}

Options makeOptionsWithFiles(std::map<std::string, std::string> files) {
  Options options;
  options.preprocess.includer = [files = std::move(files)](const IncludeRequest& request) {
    const auto file = files.find(std::string(request.name));
    return file == files.end() ? std::nullopt : std::optional(IncludedFile{file->first, file->second});
  };
  return options;
}

std::string repeatText(std::string_view text, size_t count) {
  std::string result;
  while (count-- > 0) result += text;
  return result;
}

std::string replaceLineEndings(std::string_view text, std::string_view end) {
  std::string result;
  for (const char c : text) result += c == '\n' ? end : std::string_view(&c, 1);
  return result;
}

std::string toUtf16(std::u16string_view text, bool bigEndian) {
  std::string bytes;
  for (const char16_t unit : u"\uFEFF" + std::u16string(text)) {
    bytes += static_cast<char>(bigEndian ? unit >> 8 : unit);
    bytes += static_cast<char>(bigEndian ? unit : unit >> 8);
  }
  return bytes;
}

void expectLimit(const PreprocessResult& output, std::string_view limitName) {
  ASSERT_EQ(output.joinCodes(), "preprocessor-limit");
  EXPECT_NE(output.diagnostics[0].message.find(limitName), std::string::npos)
      << output.diagnostics[0].message;
  EXPECT_GT(output.diagnostics[0].line, 0U);
}

TEST(Lexer, UsesMaximalMunch) {
  EXPECT_EQ(runPreprocessor("a+++b<<=c>>d->e::f...g..h/=i/j").tokens,
            "a ++ + b <<= c >> d -> e :: f ... g . . h /= i / j");
  EXPECT_EQ(runPreprocessor("1.xxx 1.#INF .5e-3f 0xFE+1 v.x 1+2").tokens,
            "1.xxx 1.#INF .5e-3f 0xFE + 1 v . x 1 + 2");
  EXPECT_EQ(runPreprocessor(R"("a//b\"c"'\''x)").tokens, R"("a//b\"c" '\'' x)");
}

TEST(Lexer, JoinsContinuedLines) {
  EXPECT_EQ(runPreprocessor("ab\\\ncd <\\\n<\\ \t\n= \"x\\\ny\" 1e\\\n+5 p \\\nq").tokens,
            "abcd <<= \"xy\" 1e+5 p q");
  EXPECT_EQ(runPreprocessor("#def\\\nine F\\\n(x) x\nF(1)").tokens, "1");
  EXPECT_EQ(runPreprocessor("// \u8868\\\ncomment\ncode").tokens, "code");
  EXPECT_EQ(runPreprocessor(repeatText("a\\\n", 100)).tokens, repeatText("a", 100));
}

TEST(Lexer, ReadsNamesAndCommentsOfEveryLength) {
  for (size_t size = 1; size < 150; ++size) {
    const std::string name = repeatText("n", size);
    const std::string source = formatText("#define {0}a 1\n{0}a{1}{0}b/*{2}*/{0}//{0}", name,
                                          repeatText(" ", size), repeatText("*", size));
    ASSERT_EQ(runPreprocessor(source).tokens, formatText("1 {0}b {0}", name));
  }
}

std::string generateRandomText(std::mt19937& random) {
  const std::string fragments[] = {"a",
                                   "name",
                                   "x1",
                                   repeatText("w", 70),
                                   "1",
                                   "0x1e",
                                   "1e",
                                   "INF",
                                   ".",
                                   "+",
                                   "-",
                                   "<",
                                   ">",
                                   "=",
                                   "&",
                                   ":",
                                   "(",
                                   ")",
                                   ";",
                                   "/",
                                   "*",
                                   "#",
                                   " ",
                                   " ",
                                   " ",
                                   "\t",
                                   repeatText(" ", 70),
                                   "\n",
                                   "\r\n",
                                   "\\\n",
                                   "\\",
                                   "\"",
                                   "'",
                                   "//",
                                   "/*",
                                   "*/",
                                   "\u00E9",
                                   "\0"s};
  std::string text;
  for (int i = 0; i < 400; ++i) text += fragments[random() % std::size(fragments)];
  return text;
}

TEST(Lexer, BatchesMatchSingleTokens) {
  std::mt19937 random(1);
  const Options options;
  for (int iteration = 0; iteration < 500; ++iteration) {
    Context context(options);
    const std::string_view text = copyPadded(generateRandomText(random), context.arena);
    pp::Lexer singleLexer(context, text,
                          context.sources.addFileInclusion(context.sources.addFile("", text), {}));
    pp::Lexer batchLexer = singleLexer;
    pp::TokenBuffer storage;
    const auto getFields = [](const Token& token) {
      return std::tuple(token.kind, token.flags, token.name, token.location);
    };
    for (bool ended = false; !ended;) {
      for (const Token& token : batchLexer.lexBatch(storage)) {
        ASSERT_EQ(getFields(token), getFields(singleLexer.lexToken())) << "iteration " << iteration;
        ended = token.kind == TokenKind::EndOfFile;
      }
      if (batchLexer.isInDirective()) {
        ASSERT_EQ(batchLexer.endDirective(), singleLexer.endDirective());
      }
    }
  }
}

TEST(Lexer, ReportsInvalidCharacters) {
  const std::pair<std::string, std::string_view> cases[] = {
      {"a\u00A0b", "non-breaking space (U+00A0)"},
      {"a\xA0"
       "b",
       "non-breaking space (byte 0xA0)"},
      {"a \u201Cb", "curly quote (U+201C)"},
      {"a \x93", "curly quote (byte 0x93)"},
      {"a\uFF1B", "replace it with ;"},
      {"a \u20AC", "'\u20AC' (U+20AC)"},
      {"a \xE9 b", "not UTF-8"},
      {"a @ b", "'@'"},
      {"a\0b\0c"s, "UTF-16"},
  };
  for (const auto& [source, part] : cases) {
    const PreprocessResult output = runPreprocessor(source);
    ASSERT_EQ(output.joinCodes(), "stray-character") << part;
    EXPECT_NE(output.diagnostics[0].message.find(part), std::string::npos) << output.diagnostics[0].message;
  }
  EXPECT_EQ(runPreprocessor("a = \"open;\nb").joinCodes(), "unterminated-quote");
}

TEST(SourceEncoding, AllEncodingsAndLineEndingsYieldTheSameTokens) {
  const std::string clean = "#define SUM(a, b) a + \\\n  b\n// note\n#if 0\nno\n#endif\nSUM(1, 2) __LINE__\n";
  const std::u16string wide = u"/* \U0001F600 */" + std::u16string(clean.begin(), clean.end());
  const std::string encodings[] = {
      clean,
      replaceLineEndings(clean, "\r\n"),
      replaceLineEndings(clean, "\r"),
      replaceLineEndings(clean, "\r\r\n"),
      replaceLineEndings(clean, "  \n"),
      "\xEF\xBB\xBF" + clean,
      "/* \xE9\x83\x5C\0\xFF */"s + clean + "// \x95\0\xFE"s,
      "// \x82\xCC\x95\x5C\n" + std::string(clean).erase(clean.find("// note"), 8),
      clean.substr(0, clean.size() - 1),
      clean + "\x1A",
      clean + '\0',
      toUtf16(wide, false),
      toUtf16(wide, true),
  };
  for (const std::string& encoding : encodings) {
    for (const PreprocessResult& output :
         {runPreprocessor(encoding),
          runPreprocessor("#include \"file\"", makeOptionsWithFiles({{"file", encoding}}))}) {
      EXPECT_EQ(output.tokens, "1 + 2 7") << "encoding " << &encoding - encodings;
      EXPECT_EQ(output.joinCodes(), "");
    }
  }
}

TEST(SourceEncoding, InvalidUtf16IsAnError) {
  EXPECT_EQ(runPreprocessor(toUtf16(u"abc", false) + "x").joinCodes(), "bad-utf16");
  EXPECT_EQ(runPreprocessor(toUtf16(std::u16string(1, 0xD800), true)).joinCodes(), "bad-utf16");
}

TEST(Includes, SearchIncluderDirectoriesBeforeIncludeDirectories) {
  const test::TemporaryDirectory directory;
  directory.writeFile("my sh\u00E4ders/sub/outer.h",
                      "#include \"near.h\"\n#include \"top.h\"\n#include <near.h>");
  directory.writeFile("my sh\u00E4ders/sub/near.h", "beside_outer");
  directory.writeFile("my sh\u00E4ders/near.h", "beside_main");
  directory.writeFile("my sh\u00E4ders/top.h", "top");
  directory.writeFile("first/near.h/file", "");
  directory.writeFile("second/near.h", "second");
  directory.writeFile("third/near.h", "third");
  Options options;
  options.preprocess.includeFolders = {directory.getPath("first"), directory.getPath("second"),
                                       directory.getPath("third")};
  const PreprocessResult output = runPreprocessor("#include \"sub/outer.h\"\n#include \"sub/../top.h\"",
                                                  options, directory.getPath("my sh\u00E4ders/main.hlsl"));
  EXPECT_EQ(output.tokens, "beside_outer top second top");
  ASSERT_EQ(output.files.size(), 5U);
  EXPECT_EQ(output.files[4], directory.getPath("second/near.h"));
}

TEST(Includes, ResolveParentDirectoryThroughSymbolicLinks) {
  const test::TemporaryDirectory directory;
  directory.writeFile("real/inner/a.h", "#include \"./../b.h\"");
  directory.writeFile("real/b.h", "beside_target");
  directory.writeFile("b.h", "beside_link");
  std::filesystem::create_directory_symlink("real/inner", directory.getPath("link"));
  EXPECT_EQ(runPreprocessor("#include \"link/a.h\"", {}, directory.getPath("main.hlsl")).tokens,
            "beside_target");
  EXPECT_EQ(runPreprocessor("#include \"real/inner/a.h\"", {}, directory.getPath("main.hlsl")).files.back(),
            directory.getPath("real/b.h"));
}

TEST(Includes, ReportAmbiguousMissingAndUnreadableFiles) {
  const test::TemporaryDirectory directory;
  directory.writeFile("Common.h", "upper");
  directory.writeFile("common.h", "lower");
  if (directory.readContents("Common.h") != "upper") GTEST_SKIP() << "this file system ignores letter case";
  const std::string main = directory.getPath("main.hlsl");
  EXPECT_EQ(runPreprocessor("#include \"common.h\"", {}, main).tokens, "lower");
  const PreprocessResult output = runPreprocessor("#include \"COMMON.h\"", {}, main);
  ASSERT_EQ(output.joinCodes(), "include-ambiguous");
  EXPECT_NE(output.diagnostics[0].message.find("Common.h', '"), std::string::npos);

  directory.writeFile("lights.h", "");
  const std::string misspelled = runPreprocessor("#include \"ligths.h\"", {}, main).diagnostics.at(0).message;
  EXPECT_NE(misspelled.find("did you mean 'lights.h'?"), std::string::npos) << misspelled;
  directory.writeFile("picking.hlsli", "");
  const std::string unrelated =
      runPreprocessor("#include \"lighting.hlsli\"", {}, main).diagnostics.at(0).message;
  EXPECT_NE(unrelated.find("add its directory with -I"), std::string::npos) << unrelated;

  std::filesystem::create_symlink("loop.h", directory.getPath("loop.h"));
  EXPECT_EQ(runPreprocessor("#include \"loop.h\"", {}, main).joinCodes(), "include-unreadable");
}

TEST(Includes, OnlyAWholeFileConditionIsAGuard) {
  const auto includeTwice = [](const std::string& text) {
    return runPreprocessor("#include \"h\"\n#include \"h\"", makeOptionsWithFiles({{"h", text}})).tokens;
  };
  EXPECT_EQ(includeTwice("#ifndef G\n#define G\na\n#endif"), "a");
  EXPECT_EQ(includeTwice("#ifndef G\n#define G\na\n#endif\nb"), "a b b");
  EXPECT_EQ(includeTwice("b\n#ifndef G\n#define G\na\n#endif"), "b a b");
  EXPECT_EQ(includeTwice("#ifndef G\na\n#endif"), "a a");
  EXPECT_EQ(includeTwice("#if !defined(G) || 1\n#define G\na\n#endif"), "a a");
  EXPECT_EQ(includeTwice("_Pragma(\"once\") a"), "a");
}

TEST(Includes, CallbackReceivesEachRequest) {
  std::string log;
  Options options;
  options.preprocess.includer = [&](const IncludeRequest& request) {
    appendText(log, "{}>{}:{} ", request.includerPath, request.name, request.angled);
    return IncludedFile{"/lib/" + std::string(request.name), request.angled ? "x" : "#include <b>"};
  };
  const PreprocessResult output = runPreprocessor("#include \"a\"", options);
  EXPECT_EQ(log, "main.hlsl>a:false /lib/a>b:true ");
  EXPECT_EQ(output.files, (std::vector<std::string>{"main.hlsl", "/lib/a", "/lib/b"}));
}

TEST(HeaderCache, PreservesResultsAcrossThreads) {
  const test::TemporaryDirectory directory;
  std::mt19937 random(2);
  std::vector<std::string> sources;
  for (int i = 0; i < 40; ++i) {
    directory.writeFile(std::to_string(i), "#if A\n" + repeatText("a(1) b;", 200) + "\n#endif\n" +
                                               generateRandomText(random) + "\n*/");
    sources.push_back(formatText("#define A {}\n#define a(x) x x\n#include \"{}\"", i % 2, i));
  }
  const auto preprocessAll = [&](HeaderCache* cache) {
    Options options;
    options.preprocess.headerCache = cache;
    std::string texts;
    for (const std::string& source : sources) {
      Context context(options);
      texts += preprocessToText(context, directory.getPath("main.hlsl"), source);
      for (const Diagnostic& diagnostic : context.diagnostics.takeDiagnostics()) texts += diagnostic.message;
    }
    return texts;
  };
  const std::string expected = preprocessAll(nullptr);
  HeaderCache cache;
  std::thread other([&] { EXPECT_EQ(preprocessAll(&cache), expected); });
  EXPECT_EQ(preprocessAll(&cache), expected);
  other.join();
}

TEST(HeaderCache, DetectsAChangedFile) {
  const test::TemporaryDirectory directory;
  const std::string path = directory.getPath("value.h");
  HeaderCache cache;
  EXPECT_EQ(cache.get(path).contents.error, std::errc::no_such_file_or_directory);

  directory.writeFile("value.h", "old");
  const pp::CachedFile original = cache.get(path);
  EXPECT_EQ(cache.get(path).cachedTokens, original.cachedTokens);

  // Neither the size nor the modification time shows this change.
  const auto modificationTime = std::filesystem::last_write_time(path);
  directory.writeFile("value.h", "new");
  std::filesystem::last_write_time(path, modificationTime);
  EXPECT_EQ(cache.get(path).contents.bytes, "new");
  EXPECT_EQ(original.contents.bytes, "old");

  std::filesystem::remove(path);
  EXPECT_EQ(cache.get(path).contents.error, std::errc::no_such_file_or_directory);
}

TEST(HeaderCache, DetectsAChangeToAFileWithOldTimestamps) {
  const test::TemporaryDirectory directory;
  directory.writeFile("value.h", "old");
  std::this_thread::sleep_for(std::chrono::milliseconds(2100));  // The status change time cannot be set.
  HeaderCache cache;
  EXPECT_EQ(cache.get(directory.getPath("value.h")).contents.bytes, "old");
  directory.writeFile("value.h", "new");
  EXPECT_EQ(cache.get(directory.getPath("value.h")).contents.bytes, "new");
}

TEST(Preprocessor, AnOptionDefinesOneMacro) {
  Options options;
  options.preprocess.macros = {{"A", "1\n#error"}, {"B", "\\"}, {"F(x)", "x x"}};
  const PreprocessResult output = runPreprocessor("F(2) B", options);
  EXPECT_EQ(output.tokens, "2 2");
  EXPECT_EQ(output.joinCodes(), "");
}

TEST(Preprocessor, PragmasSetStageAndMatrixOrder) {
  const Options options;
  Context context(options);
  const PreprocessedSource result = preprocess(context, "main.hlsl", R"x(#define B b
a
#pragma pack_matrix(row_major)
#pragma shader_stage(geometry)
B _Pragma("pack_matrix(column_major)") c)x");
  EXPECT_EQ(result.stage, Stage::Geometry);
  EXPECT_EQ(result.tokens[0].packMatrix, PackMatrix::Default);
  EXPECT_EQ(result.tokens[1].packMatrix, PackMatrix::RowMajor);
  EXPECT_EQ(result.tokens[2].packMatrix, PackMatrix::ColumnMajor);
}

TEST(PreprocessorLimits, Includes) {
  expectLimit(runPreprocessor("#include \"h\"", makeOptionsWithFiles({{"h", "#include \"h\""}})),
              "nested includes");
  expectLimit(runPreprocessor(repeatText("#include \"h\"\n", 1000),
                              makeOptionsWithFiles({{"h", repeatText("#include \"i\"\n", 1000)}, {"i", ""}})),
              "'#include' directives");
  expectLimit(runPreprocessor(repeatText("#include \"h\"\n", 200),
                              makeOptionsWithFiles({{"h", "//" + repeatText("-", 1 << 20)}})),
              "bytes");
}

TEST(PreprocessorLimits, Nesting) {
  const auto makeNestedCalls = [](size_t depth) {
    return "#define F(x) x\n" + repeatText("F(", depth) + "1" + repeatText(")", depth);
  };
  EXPECT_EQ(runPreprocessor(makeNestedCalls(200)).tokens, "1");
  expectLimit(runPreprocessor(makeNestedCalls(1000)), "nested macro calls");
  expectLimit(runPreprocessor("#if " + repeatText("(", 1000) + "\n#endif"), "levels in a condition");
  expectLimit(runPreprocessor("#if " + repeatText("!", 1000) + "1\n#endif"), "levels in a condition");
  EXPECT_EQ(runPreprocessor(repeatText("#if 1\n", 10000) + "x\n" + repeatText("#endif\n", 10000)).tokens,
            "x");
}

TEST(PreprocessorLimits, ExpansionSize) {
  std::string doubling = "#define M0\n";
  for (int i = 1; i <= 40; ++i) appendText(doubling, "#define M{} M{} M{}\n", i, i - 1, i - 1);
  expectLimit(runPreprocessor(doubling + "M40"), "steps of macro expansion");
  expectLimit(runPreprocessor("#define C(x) x##x\n#define D(x) C(x)\n" + repeatText("D(", 40) + "a" +
                              repeatText(")", 40)),
              "steps");
  expectLimit(runPreprocessor(repeatText(";", 9 << 20)), "tokens");
}

TEST(Diagnostics, PrintsIncludeAndMacroBacktrace) {
  const PreprocessResult output = runPreprocessor(
      "\n#include \"h\"", makeOptionsWithFiles({{"h", "#define IN 1 @\n#define OUT IN\n\t x OUT;\r\n"}}));
  ASSERT_EQ(output.joinCodes(), "stray-character");
  const Diagnostic& error = output.diagnostics[0];
  EXPECT_EQ(error.sourceLine, "\t x OUT;");
  std::string backtrace = formatText("{}:{}:{}", error.path, error.line, error.column);
  for (const Diagnostic& note : error.notes)
    appendText(backtrace, " {}:{}:{}", note.path, note.line, note.column);
  EXPECT_EQ(backtrace, "h:3:5 h:1:14 h:2:13 main.hlsl:2:1");
  EXPECT_EQ(error.notes[0].message, "expanded from macro 'IN'");
  EXPECT_EQ(error.notes[2].code, "include-trail");
}

TEST(Diagnostics, AreLimitedAndDeduplicated) {
  const PreprocessResult many = runPreprocessor(repeatText("#error\n", 1000));
  ASSERT_EQ(many.diagnostics.size(), 51U);
  EXPECT_EQ(many.diagnostics.back().code, "too-many-errors");
  EXPECT_EQ(runPreprocessor("#define TWICE(x) x x\nTWICE(@)").joinCodes(), "stray-character");
}

TEST(Diagnostics, FollowTheWarningOptions) {
  const std::string source = "#define A 1\n#define A 2\n#warning";
  Options options;
  options.warnings.disabled = {"macro-redefined"};
  const PreprocessResult output = runPreprocessor(source, options);
  ASSERT_EQ(output.joinCodes(), "warning-directive");
  EXPECT_TRUE(output.diagnostics[0].notes.empty());
  options.warnings.asErrors = true;
  EXPECT_EQ(runPreprocessor(source, options).diagnostics.at(0).severity, Severity::Error);
  EXPECT_EQ(runPreprocessor("#pragma message \"advice\"", options).diagnostics.at(0).severity,
            Severity::Warning);
  options.warnings.silent = true;
  EXPECT_EQ(runPreprocessor(source, options).joinCodes(), "");
}

TEST(Diagnostics, PragmasApplyByLocationToLaterStages) {
  constexpr DiagnosticKind<Text> kOdd{Severity::Warning, "odd", "{}"};
  const Options options = makeOptionsWithFiles({{"h", "b\n#pragma dxc diagnostic ignored \"-Wodd\"\nc"}});
  Context context(options);
  const std::string_view source =
      "#pragma dxc diagnostic push\na\n#include \"h\"\nd\n#pragma dxc diagnostic pop\ne";
  for (const Token& token : preprocess(context, "main.hlsl", source).tokens) {
    context.diagnostics.report(kOdd, token.location, context.names[token.name]);
  }
  std::string reported;
  for (const Diagnostic& diagnostic : context.diagnostics.takeDiagnostics()) reported += diagnostic.message;
  EXPECT_EQ(reported, "abe");
}

}  // namespace
}  // namespace hlspv::preprocess_test
