#include "preprocess/diagnostic_kinds.h"
#include "preprocess/preprocessor.h"
#include "support/encoding.h"
#include "target/stages.h"

namespace hlspv::pp {
namespace {

// The FXC warning numbers that have an equivalent in hlspv.
constexpr struct {
  char number[5];
  char code[24];
} kFxcWarnings[] = {{"1519", "macro-redefined"},
                    {"3205", "conversion"},
                    {"3206", "conversion"},
                    {"3578", "unwritten-output"},
                    {"4000", "uninitialized"}};

// The spelling of X in `name(X)`, or an empty string if `tokens` have another form.
std::string_view getPragmaOperand(std::span<const Token> tokens, const NameTable& names) {
  const bool isWellFormed =
      tokens.size() >= 4 && tokens[1].kind == TokenKind::LeftParen && tokens[3].kind == TokenKind::RightParen;
  return isWellFormed ? names[tokens[2].name] : std::string_view();
}

std::optional<WarningAction> parseWarningAction(std::string_view word) {
  if (word == "push") return WarningAction::Push;
  if (word == "pop") return WarningAction::Pop;
  if (word == "ignored" || word == "disable") return WarningAction::Ignore;
  if (word == "warning" || word == "default" || word == "once") return WarningAction::Warn;
  if (word == "error" || word == "fatal") return WarningAction::Error;
  return std::nullopt;
}

bool takesCode(WarningAction action) {
  return action != WarningAction::Push && action != WarningAction::Pop;
}

// `#pragma dxc diagnostic push`, `pop` or `ignored "-Wname"`, and the like.
void handleDiagnosticPragma(Context& context, std::span<const Token> tokens) {
  const auto text = [&](size_t index) {
    return index < tokens.size() ? context.names[tokens[index].name] : "";
  };
  const auto action = parseWarningAction(text(2));
  const std::string_view option = text(3);
  if (action && !takesCode(*action)) {
    context.diagnostics.addPragmaAction(tokens[0].location, *action);
  } else if (action && option.starts_with("\"-W")) {
    context.diagnostics.addPragmaAction(tokens[0].location, *action, option.substr(3, option.size() - 4));
  } else {
    context.diagnostics.report(kIgnoredPragma, tokens[0].location, formatText("{} diagnostic", text(0)),
                               "push, pop, or one of ignored, warning and error followed by \"-Wname\"");
  }
}

// FXC's `#pragma warning(disable: 3206 3207; error: 4000)`.
void handleWarningPragma(Context& context, std::span<const Token> tokens) {
  std::optional<WarningAction> action;
  for (const Token& token : tokens.subspan(1)) {
    const std::string_view text = context.names[token.name];
    if (token.kind == TokenKind::Identifier) {
      action = parseWarningAction(text);
      if (action && !takesCode(*action)) context.diagnostics.addPragmaAction(token.location, *action);
    } else if (token.kind == TokenKind::Number && action && takesCode(*action)) {
      for (const auto& row : kFxcWarnings) {
        if (text == row.number) context.diagnostics.addPragmaAction(token.location, *action, row.code);
      }
    }
  }
}

void handleMessagePragma(Context& context, std::span<const Token> tokens) {
  std::string text;
  for (const Token& token : tokens) {
    if (token.kind == TokenKind::String) text += unquoteString(context.names[token.name]);
  }
  context.diagnostics.report(kPragmaMessage, tokens[0].location, text);
}

}  // namespace

// Unknown pragmas are ignored without a warning, because they may be meant for other compilers.
void Preprocessor::handlePragma(std::span<const Token> tokens) {
  if (tokens.empty()) return;
  const NameTable& names = context_.names;
  const std::string_view name = names[tokens[0].name];
  if (name == "once") {
    files_.back().header->once = true;
    return;
  }
  const bool isPackMatrix = equalsIgnoringCase(name, "pack_matrix");
  std::vector<Token> expanded;
  if (isPackMatrix) tokens = expanded = expandPragmaOperands(tokens);
  if (preservedPragmas_ != nullptr)
    preservedPragmas_->push_back({result_.tokens.size(), joinTokens(tokens, names)});

  if (isPackMatrix) {
    handlePackMatrixPragma(tokens);
  } else if (name == "shader_stage") {
    handleStagePragma(tokens);
  } else if (name == "warning") {
    handleWarningPragma(context_, tokens);
  } else if (name == "message") {
    handleMessagePragma(context_, tokens);
  } else if ((name == "dxc" || name == "clang" || name == "hlspv") && tokens.size() > 1 &&
             names[tokens[1].name] == "diagnostic") {
    handleDiagnosticPragma(context_, tokens);
  } else if (name == "push_macro" || name == "pop_macro") {
    const std::string_view operand = getPragmaOperand(tokens, names);
    if (!operand.starts_with('"')) {
      return context_.diagnostics.report(kIgnoredPragma, tokens[0].location, name, "(\"NAME\")");
    }
    const Name macro = context_.names.intern(unquoteString(operand));
    name == "push_macro" ? macros_.pushDefinition(macro) : macros_.popDefinition(macro);
  }
}

// Returns `tokens` with the macros after the pragma's name expanded.
std::vector<Token> Preprocessor::expandPragmaOperands(std::span<const Token> tokens) {
  std::vector<Token> expanded{tokens[0]};
  expander_.pushToken({.location = tokens.back().location});
  for (size_t i = tokens.size() - 1; i > 0; --i) expander_.pushToken(tokens[i]);
  for (Token token = expander_.readExpanded(); token.kind != TokenKind::EndOfFile;
       token = expander_.readExpanded())
    expanded.push_back(token);
  return expanded;
}

void Preprocessor::handlePackMatrixPragma(std::span<const Token> tokens) {
  const std::string_view order = getPragmaOperand(tokens, context_.names);
  if (equalsIgnoringCase(order, "row_major")) {
    setPackMatrix(PackMatrix::RowMajor);
  } else if (equalsIgnoringCase(order, "column_major")) {
    setPackMatrix(PackMatrix::ColumnMajor);
  } else {
    context_.diagnostics.report(kIgnoredPragma, tokens[0].location, "pack_matrix",
                                "(row_major) or (column_major)");
  }
}

void Preprocessor::handleStagePragma(std::span<const Token> tokens) {
  const std::string_view name = getPragmaOperand(tokens, context_.names);
  const std::optional<Stage> stage = findStage(&StageInfo::pragmaName, name);
  if (!stage) {
    context_.diagnostics.report(kBadStagePragma, tokens[0].location);
  } else if (result_.stage && result_.stage != stage) {
    context_.diagnostics.report(kConflictingStagePragma, tokens[2].location);
  } else {
    result_.stage = stage;
  }
}

// `_Pragma("text")` is equivalent to `#pragma text`, and can result from macro expansion.
void Preprocessor::handlePragmaOperator(const Token& name) {
  std::string_view literal;
  for (const TokenKind expected : {TokenKind::LeftParen, TokenKind::String, TokenKind::RightParen}) {
    const Token token = expander_.readExpanded();
    if (token.kind != expected) {
      context_.diagnostics.report(kBadOperatorOperand, name.location, "_Pragma", "a string");
      return expander_.pushToken(token);
    }
    if (expected == TokenKind::String) literal = context_.names[token.name];
  }
  // Every token gets the operator's location. The only error that the lexer can report is an unterminated
  // comment.
  Lexer lexer(context_, copyPadded(unquoteString(literal), context_.arena), SourceLocation::None);
  lexer.beginDirective();
  line_.clear();
  context_.diagnostics.trySuppressed([&] {
    for (Token token = lexer.lexToken(); token.kind != TokenKind::EndOfFile; token = lexer.lexToken()) {
      token.location = name.location;
      line_.push_back(token);
    }
  });
  handlePragma(line_);
}

}  // namespace hlspv::pp
