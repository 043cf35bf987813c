#include <algorithm>
#include <charconv>

#include "preprocess/diagnostic_kinds.h"
#include "preprocess/if_expression.h"
#include "preprocess/limits.h"
#include "preprocess/preprocessor.h"
#include "support/typo_correction.h"

namespace hlspv::pp {

namespace {

// The most frequent come first.
constexpr struct {
  char name[10];
  Directive directive;
} kDirectives[] = {
    {"define", Directive::Define},       {"endif", Directive::Endif},     {"if", Directive::If},
    {"ifdef", Directive::Ifdef},         {"ifndef", Directive::Ifndef},   {"else", Directive::Else},
    {"include", Directive::Include},     {"elif", Directive::Elif},       {"undef", Directive::Undef},
    {"pragma", Directive::Pragma},       {"line", Directive::Line},       {"error", Directive::Error},
    {"warning", Directive::Warning},     {"elifdef", Directive::Elifdef}, {"elifndef", Directive::Elifndef},
    {"extension", Directive::Extension}, {"version", Directive::Version},
};

std::string formatDirectiveHint(std::string_view name) {
  TypoCorrector corrector(name);
  for (const auto& row : kDirectives) corrector.addCandidate(row.name);
  if (name == "elseif") return "; did you mean '#elif'?";
  return corrector.getCorrection().empty() || corrector.getCorrection() == name
             ? ""
             : formatText("; did you mean '#{}'?", corrector.getCorrection());
}

}  // namespace

// A name that is not an identifier, such as the number in `# 12 "file"`, is not consumed.
Preprocessor::DirectiveLine Preprocessor::readDirectiveName(const Token& hash) {
  std::string_view name = lexer_.lexSimpleIdentifier();
  if (name.empty()) {
    Lexer lookahead = lexer_;
    if (const Token token = lookahead.lexToken(); token.kind == TokenKind::Identifier) {
      name = context_.names[token.name];
      lexer_ = lookahead;
    }
  }
  char padded[sizeof(kDirectives[0].name)] = {};
  name.copy(padded, sizeof(padded));
  for (const auto& row : kDirectives) {
    if (std::memcmp(row.name, padded, sizeof(padded)) == 0) return {row.directive, name, hash.location};
  }
  return {Directive::Unknown, name, hash.location};
}

void Preprocessor::handleDirective(const Token& hash, bool inArguments) {
  if (isStopped()) return discardRestOfLine();
  DiagnosticsEngine& diagnostics = context_.diagnostics;
  const DirectiveLine line = readDirectiveName(hash);
  switch (line.directive) {
    case Directive::If:
    case Directive::Ifdef:
    case Directive::Ifndef: return handleIf(line);
    case Directive::Elif:
    case Directive::Elifdef:
    case Directive::Elifndef:
    case Directive::Else:
      if (!handleElifOrElse(line)) skipInactiveBlock();
      return;
    case Directive::Endif: return handleEndif(line);
    case Directive::Define: return handleDefine();
    case Directive::Undef:
      if (const auto name = readMacroName("#undef")) {
        macros_.undefineMacro(name->name);
        return expectEndOfLine(line);
      }
      break;
    case Directive::Include:
      if (!inArguments) return handleInclude(line);
      diagnostics.report(kIncludeInArguments, line.location);
      break;
    case Directive::Line: return handleLine(line);
    case Directive::Pragma: handlePragma(readUnexpandedLine()); break;
    case Directive::Error:
    case Directive::Warning:
      diagnostics.report(line.directive == Directive::Error ? kErrorDirective : kWarningDirective,
                         line.location, joinTokens(readUnexpandedLine(), context_.names));
      break;
    case Directive::Version:
      diagnostics.report(kGlslVersion, line.location);
      stopped_ = true;
      break;
    case Directive::Extension:
      if (context_.options.language.lenient) break;
      [[fallthrough]];
    case Directive::Unknown: {
      const Token first = line.name.empty() ? Lexer(lexer_).lexToken() : Token{};
      if (first.kind == TokenKind::Number) return handleLine(line);
      const std::string_view name = line.name.empty() ? getSpelling(first, context_.names) : line.name;
      if (!name.empty())
        diagnostics.report(kUnknownDirective, line.location, name, formatDirectiveHint(name));
      break;
    }
  }
  discardRestOfLine();
}

void Preprocessor::discardRestOfLine() {
  expander_.discardPending();
  lexer_.endDirective();
}

void Preprocessor::expectEndOfLine(const DirectiveLine& line) {
  const Token extra = expander_.readUnexpanded();
  if (extra.kind != TokenKind::EndOfFile)
    context_.diagnostics.report(kExtraTokens, extra.location, line.name);
  discardRestOfLine();
}

std::span<const Token> Preprocessor::readUnexpandedLine() {
  line_.clear();
  for (Token token = lexer_.lexToken(); token.kind != TokenKind::EndOfFile; token = lexer_.lexToken())
    line_.push_back(token);
  return line_;
}

std::optional<Token> Preprocessor::readMacroName(std::string_view directiveName) {
  const Token name = expander_.readUnexpanded();
  if (name.kind == TokenKind::Identifier && name.name != Name::Defined) return name;
  context_.diagnostics.report(kExpectedMacroName, name.location, directiveName);
  return std::nullopt;
}

void Preprocessor::handleDefine() {
  const auto name = readMacroName("#define");
  const SourceLocation end = lexer_.getLocation();
  const std::string_view definition = lexer_.endDirective();
  if (name) macros_.defineMacro(*name, end, definition);
}

std::optional<HeaderName> Preprocessor::readHeaderName() {
  std::optional<HeaderName> header = expander_.hasPending() ? std::nullopt : lexer_.lexHeaderName();
  SourceLocation location = header ? header->location : SourceLocation::None;
  if (!header) {
    Token token = expander_.readExpanded();
    location = token.location;
    if (token.kind == TokenKind::String) {
      const std::string_view literal = context_.names[token.name];
      header = {literal.substr(1, literal.size() - 2), false, location};
    } else if (token.kind == TokenKind::Less) {
      std::vector<Token> parts;
      while ((token = expander_.readExpanded()).kind != TokenKind::Greater &&
             token.kind != TokenKind::EndOfFile) {
        parts.push_back(token);
      }
      const std::string_view name = context_.arena.copyText(joinTokens(parts, context_.names));
      if (token.kind == TokenKind::Greater) header = {name, true, location};
    }
  }
  if (header && !header->name.empty() && !header->name.contains('\0')) return header;
  context_.diagnostics.report(kExpectedHeaderName, location);
  return std::nullopt;
}

void Preprocessor::handleInclude(const DirectiveLine& line) {
  const auto name = readHeaderName();
  if (!name) return discardRestOfLine();
  expectEndOfLine(line);
  if (++includeCount_ > kMaxIncludeCount)
    return stopAtLimit(name->location, "'#include' directives", kMaxIncludeCount);

  Header* header = finder_.findHeader(*name, paths_, true);
  if (header == nullptr) {
    stopped_ = true;  // Every declaration in the file would be reported as missing.
    return;
  }
  if (header->once || macros_.find(header->guard) != nullptr) return;
  if (files_.size() > kMaxIncludeDepth) {
    return stopAtLimit(name->location, "nested includes (does a file include itself with no guard?)",
                       kMaxIncludeDepth);
  }
  if (decodeHeader(*header)) enterFile(*header, line.location);
}

void Preprocessor::handleLine(const DirectiveLine& line) {
  if (context_.options.preprocess.ignoreLineDirectives || !readExpandedLine()) return discardRestOfLine();
  const SourceLocation end = lexer_.getLocation();
  discardRestOfLine();

  // glslang takes an expression for the line, and a number for the file. GNU line markers end in flags.
  const bool lenient = context_.options.language.lenient;
  auto file = line_.begin() + (line_.size() > 1 ? 1 : 0);
  while (lenient && file->kind != TokenKind::String && file->kind != TokenKind::EndOfFile &&
         (file->kind != TokenKind::Number || file[-1].kind != TokenKind::Number)) {
    ++file;
  }
  const Token name = std::exchange(*file, line_.back());
  std::optional<int64_t> number;
  if (line_[0].kind == TokenKind::Number && line_[1].kind == TokenKind::EndOfFile) {
    const std::string_view digits = context_.names[line_[0].name];  // Decimal, even with a leading zero.
    const char* last = digits.data() + digits.size();
    if (int32_t value = 0; std::from_chars(digits.data(), last, value) == std::from_chars_result{last, {}})
      number = value;
  } else if (lenient) {
    context_.diagnostics.trySuppressed([&] { number = evaluateCondition(context_, line_); });
  }
  const bool hasFileName = name.kind == TokenKind::String || (lenient && name.kind == TokenKind::Number);
  if (!number || *number < 0 || *number > INT32_MAX || (!hasFileName && name.kind != TokenKind::EndOfFile)) {
    return context_.diagnostics.report(kBadLineDirective, line.location);
  }
  std::string_view path = context_.names[name.name];
  if (name.kind == TokenKind::String) path = context_.names[context_.names.intern(unquoteString(path))];
  context_.sources.addLineDirective(end, static_cast<uint32_t>(*number), path);
}

}  // namespace hlspv::pp
