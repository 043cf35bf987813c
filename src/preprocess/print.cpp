#include "preprocess/preprocessor.h"
#include "preprocess/scan.h"

namespace hlspv {
namespace {

// Prints each token on its source line.
class TextPrinter {
 public:
  explicit TextPrinter(const Context& context) : context_(context) {}

  void printToken(const Token& token) {
    const std::string_view text = getSpelling(token, context_.names);
    if (pp::hasFlag(token, pp::kLineStart) || previous_.empty()) {
      moveToLine(token.location);
    } else if (pp::hasFlag(token, pp::kSpaceBefore) || needsSeparator(previous_, text)) {
      out_ += ' ';
    }
    out_ += text;
    previous_ = text;
  }

  void printPragma(std::string_view text) {
    endLine();
    appendText(out_, "#pragma {}\n", text);
    ++line_;
  }

  std::string takeText() {
    endLine();
    return std::move(out_);
  }

 private:
  // Whether `first` and `second` would lex differently without a space between them.
  static bool needsSeparator(std::string_view first, std::string_view second) {
    const char last = first.back();
    if ((last == '/' && (second[0] == '/' || second[0] == '*')) || (last == '.' && second[0] == '.'))
      return true;
    std::string joined(first);
    joined.append(second.substr(0, 4)).append(kTextPadding, '\0');
    const char* end = joined.data();
    pp::scanToken(end);
    return end != joined.data() + first.size();
  }

  void endLine() {
    if (std::exchange(previous_, {}).empty()) return;
    out_ += '\n';
    ++line_;
  }

  void moveToLine(SourceLocation location) {
    constexpr uint32_t kMaxEmptyLineCount = 8;
    endLine();
    const PresumedLocation presumed = context_.sources.getPresumedLocation(location);
    if (presumed.path == path_ && presumed.line >= line_ && presumed.line - line_ <= kMaxEmptyLineCount) {
      out_.append(presumed.line - line_, '\n');
    } else {
      appendText(out_, "#line {} {}\n", presumed.line, pp::quoteString(presumed.path));
    }
    path_ = presumed.path;
    line_ = presumed.line;
    const std::string_view source = context_.sources.getLineText(location);
    out_ += source.substr(0, std::min<size_t>(source.find_first_not_of(" \t"), presumed.column - 1));
  }

  const Context& context_;
  std::string out_;
  std::string_view previous_;  // Empty at the start of a line.
  std::string_view path_;
  uint32_t line_ = 1;
};

}  // namespace

std::string preprocessToText(Context& context, std::string_view path, std::string_view source) {
  std::vector<pp::PreservedPragma> pragmas;
  const std::vector<Token> tokens = pp::Preprocessor(context, &pragmas).preprocessFile(path, source).tokens;
  TextPrinter printer(context);
  auto pragma = pragmas.begin();
  for (size_t index = 0; index < tokens.size(); ++index) {
    for (; pragma != pragmas.end() && pragma->tokenIndex == index; ++pragma)
      printer.printPragma(pragma->text);
    if (tokens[index].kind != TokenKind::EndOfFile) printer.printToken(tokens[index]);
  }
  return printer.takeText();
}

}  // namespace hlspv
