#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "preprocess/expander.h"
#include "preprocess/includes.h"
#include "preprocess/preprocess.h"

namespace hlspv::pp {

enum class Directive : uint8_t {
  Unknown,
  If,
  Ifdef,
  Ifndef,
  Elif,
  Elifdef,
  Elifndef,
  Else,
  Endif,
  Define,
  Undef,
  Include,
  Line,
  Pragma,
  Error,
  Warning,
  Extension,
  Version,
};

// A pragma that -E preserves in its output.
struct PreservedPragma {
  size_t tokenIndex = 0;
  std::string text;
};

// Reads files, executes their directives and collects the resulting tokens. It is implemented in
// preprocessor.cpp (files and output), directives.cpp, conditionals.cpp and pragmas.cpp.
class Preprocessor final : private Expander::Host {
 public:
  // If `preservedPragmas` is not null, the result is for -E, and may contain Invalid tokens.
  explicit Preprocessor(Context& context, std::vector<PreservedPragma>* preservedPragmas = nullptr)
      : context_(context), preservedPragmas_(preservedPragmas) {}

  PreprocessedSource preprocessFile(std::string_view path, std::string_view source);

 private:
  // A directive whose name has been read.
  struct DirectiveLine {
    Directive directive = Directive::Unknown;
    std::string_view name;
    SourceLocation location = SourceLocation::None;  // Of the `#`.
  };
  struct OpenFile {
    Header* header = nullptr;
    Lexer includer;  // The lexer to resume at the end of this file.
    size_t outerConditionalCount = 0;
    SourceLocation firstToken = SourceLocation::None;
  };
  struct Conditional {
    SourceLocation location = SourceLocation::None;
    Name guard = Name::None;  // Set while this may be the file's include guard.
    bool taken = false;       // Whether a branch has been taken.
    bool inElse = false;
  };

  // preprocessor.cpp
  bool decodeHeader(Header& header, bool generated = false);
  void readToEnd(Header& header);
  void enterFile(Header& header, SourceLocation includedFrom);
  void exitFile();
  void emitToken(const Token& token);
  void setPackMatrix(PackMatrix order);
  void stopAtLimit(SourceLocation location, std::string_view limitName, uint32_t limit);
  bool isStopped() const {
    return stopped_ || expander_.hasExceededLimit() || context_.diagnostics.hasReachedErrorLimit();
  }
  uint32_t getIncludeLevel() const override { return static_cast<uint32_t>(files_.size() - 1); }

  // directives.cpp
  DirectiveLine readDirectiveName(const Token& hash);
  void handleDirective(const Token& hash, bool inArguments);
  void handleDirectiveInArguments(const Token& hash) override { handleDirective(hash, true); }
  void discardRestOfLine();
  void expectEndOfLine(const DirectiveLine& line);
  std::optional<Token> readMacroName(std::string_view directiveName);
  std::optional<HeaderName> readHeaderName();
  void handleDefine();
  void handleInclude(const DirectiveLine& line);
  void handleLine(const DirectiveLine& line);
  std::span<const Token> readUnexpandedLine();

  // conditionals.cpp
  void handleIf(const DirectiveLine& line);
  bool handleElifOrElse(const DirectiveLine& line);
  void handleEndif(const DirectiveLine& line);
  void skipInactiveBlock();
  bool evaluateDirectiveCondition(const DirectiveLine& line, Name& guard);
  bool readExpandedLine();
  std::optional<bool> readDefined();
  std::optional<bool> readHasInclude(const Token& name);

  // pragmas.cpp
  void handlePragma(std::span<const Token> tokens);
  void handlePragmaOperator(const Token& name);
  std::vector<Token> expandPragmaOperands(std::span<const Token> tokens);
  void handlePackMatrixPragma(std::span<const Token> tokens);
  void handleStagePragma(std::span<const Token> tokens);

  Context& context_;
  std::vector<PreservedPragma>* preservedPragmas_;
  Lexer lexer_;
  MacroTable macros_{context_};
  Expander expander_{context_, macros_, lexer_, *this};
  HeaderFinder finder_{context_};
  std::vector<OpenFile> files_;
  std::vector<std::string_view> paths_;  // The main file's, then those of the open includes.
  std::vector<Conditional> conditionals_;
  std::vector<Token> line_;
  PreprocessedSource result_;
  PackMatrix packMatrix_ = PackMatrix::Default;
  size_t packMatrixStart_ = 0;
  SourceLocation end_ = SourceLocation::None;
  size_t bytesRead_ = 0;
  uint32_t includeCount_ = 0;
  bool stopped_ = false;
};

}  // namespace hlspv::pp
