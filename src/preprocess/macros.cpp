#include "preprocess/macros.h"

#include <algorithm>

#include "preprocess/diagnostic_kinds.h"
#include "preprocess/lexer.h"
#include "preprocess/limits.h"
#include "support/small_vector.h"

namespace hlspv::pp {
namespace {

class DefinitionParser {
 public:
  DefinitionParser(Context& context, Macro& macro, std::vector<Token>& body)
      : context_(context), macro_(macro), body_(body) {
    // The definition is a substring of its file, so the lexer can scan up to the file's padded end.
    const auto start = static_cast<SourceLocation>(toIndex(macro.location) + macro.nameSize);
    lexer_ = Lexer(context, context.sources.getTextFrom(start), start);
    lexer_.beginDirective();
  }

  bool parseDefinition() {
    Token token = lexer_.lexToken();
    if (token.kind == TokenKind::LeftParen && !hasFlag(token, kSpaceBefore)) {
      macro_.kind = MacroKind::Function;
      if (!parseParameters()) return false;
      token = lexer_.lexToken();
    }
    for (; token.kind != TokenKind::EndOfFile; token = lexer_.lexToken()) {
      if (!addToBody(token)) return false;
    }
    return true;
  }

 private:
  template <typename... Args>
  bool reportError(const DiagnosticKind<Args...>& diagnostic, const Token& token,
                   const std::type_identity_t<Args>&... arguments) {
    context_.diagnostics.report(diagnostic, token.location, arguments...);
    return false;
  }

  bool parseParameters() {
    Token token = lexer_.lexToken();
    if (token.kind == TokenKind::RightParen) return true;
    for (;; token = lexer_.lexToken()) {
      const bool isNamed = token.kind == TokenKind::Identifier;
      if (!isNamed && token.kind != TokenKind::Ellipsis)
        return reportError(kBadParameterList, token, "a name or '...'");
      if (markParameter(token)) return reportError(kBadParameterList, token, "a unique parameter name");
      if (parameters_.size() == kMaxParameterCount) {
        return reportError(kLimitExceeded, token, "parameters in one macro", kMaxParameterCount);
      }
      parameters_.push_back(isNamed ? token.name : Name::VaArgs);
      ++macro_.parameterCount;
      if (isNamed) token = lexer_.lexToken();
      if (token.kind == TokenKind::Ellipsis) {
        macro_.isVariadic = true;
        token = lexer_.lexToken();
      }
      if (token.kind == TokenKind::RightParen) return true;
      if (macro_.isVariadic) return reportError(kBadParameterList, token, "')' after '...'");
      if (token.kind != TokenKind::Comma) return reportError(kBadParameterList, token, "',' or ')'");
    }
  }

  bool markParameter(Token& token) const {
    const Name* found = std::find(parameters_.begin(), parameters_.end(), token.name);
    if (found == parameters_.end()) return false;
    token.flags |= kParameter;
    token.name = static_cast<Name>(found - parameters_.begin());
    return true;
  }

  bool isVaOpt(const Token& token) const {
    return macro_.isVariadic && context_.names[token.name] == "__VA_OPT__";
  }

  bool addToBody(Token token) {
    uint16_t flags = 0;
    while (token.kind == TokenKind::HashHash) {
      const Token operand = lexer_.lexToken();
      if (!lastOperand_ || operand.kind == TokenKind::EndOfFile || endsVaOpt(operand))
        return reportError(kPasteWithoutOperand, token);
      body_[*lastOperand_].flags |= kPasteAfter;
      macro_.hasPaste = true;
      flags = kPasteBefore;
      token = operand;
    }
    if (token.kind == TokenKind::Hash && macro_.kind == MacroKind::Function) {
      Token operand = lexer_.lexToken();
      if (!markParameter(operand) && !isVaOpt(operand)) return reportError(kStringizeWithoutParameter, token);
      setSpacing(operand, token.flags);
      token = operand;
      flags |= kStringize;
    } else {
      markParameter(token);
    }
    token.flags |= flags;
    if (body_.empty()) setSpacing(token, 0);
    if (token.kind == TokenKind::LeftParen && vaOptDepth_ > 0) ++vaOptDepth_;
    if (token.kind == TokenKind::RightParen && vaOptDepth_ > 0) --vaOptDepth_;
    lastOperand_ = body_.size();
    body_.push_back(token);
    return hasFlag(token, kParameter) || !isVaOpt(token) || parseVaOpt(token);
  }

  bool endsVaOpt(const Token& token) const { return token.kind == TokenKind::RightParen && vaOptDepth_ == 1; }

  // `keyword` is the body's last token.
  bool parseVaOpt(const Token& keyword) {
    if (vaOptDepth_ > 0 || lexer_.lexToken().kind != TokenKind::LeftParen)
      return reportError(kBadVaOpt, keyword);
    const size_t index = body_.size() - 1;
    vaOptDepth_ = 1;
    lastOperand_.reset();
    for (Token token = lexer_.lexToken(); !endsVaOpt(token); token = lexer_.lexToken()) {
      if (token.kind == TokenKind::EndOfFile) return reportError(kBadVaOpt, keyword);
      if (!addToBody(token)) return false;
    }
    vaOptDepth_ = 0;
    lastOperand_ = index;
    body_[index].flags |= kVaOpt;
    body_[index].name = static_cast<Name>(body_.size() - index - 1);
    return true;
  }

  Context& context_;
  Macro& macro_;
  std::vector<Token>& body_;
  Lexer lexer_;
  SmallVector<Name, 16> parameters_;
  std::optional<size_t> lastOperand_;  // The index of the left operand of a following `##`.
  uint32_t vaOptDepth_ = 0;            // The parenthesis depth inside `__VA_OPT__`, counting its own.
};

}  // namespace

MacroTable::MacroTable(Context& context) : context_(context) {
  constexpr struct {
    char name[18];
    MacroKind kind;
  } kBuiltIn[] = {
      {"__LINE__", MacroKind::Line},
      {"__FILE__", MacroKind::File},
      {"__COUNTER__", MacroKind::Counter},
      {"__INCLUDE_LEVEL__", MacroKind::IncludeLevel},
      {"__has_feature", MacroKind::HasFeature},
      {"__has_extension", MacroKind::HasFeature},
      {"__has_attribute", MacroKind::HasFeature},
      {"__has_builtin", MacroKind::HasFeature},
      {"__has_include", MacroKind::HasInclude},
      {"_Pragma", MacroKind::Pragma},
  };
  for (const auto& row : kBuiltIn) {
    getEntry(context.names.intern(row.name)) = context.arena.make(Macro{.kind = row.kind});
  }
}

// With an entry for every name, the bounds check in find() is a predictable branch.
void MacroTable::resizeToNameCount() {
  const size_t bound = context_.names.getIdBound();
  if (macros_.size() < bound) macros_.resize(std::max<size_t>(2 * bound, 512));
}

Macro*& MacroTable::getEntry(Name name) {
  resizeToNameCount();
  return macros_[toIndex(name)];
}

size_t MacroTable::countPlainTokens(std::span<const Token> tokens) {
  resizeToNameCount();
  constexpr EnumSet<TokenKind, uint64_t> kSpecial{TokenKind::EndOfFile, TokenKind::Invalid, TokenKind::Hash};
  const auto isSpecial = [macros = macros_.data(), kSpecial](const Token& token) {
    return kSpecial.has(token.kind) || macros[toIndex(token.name)] != nullptr;
  };
  return static_cast<size_t>(std::find_if(tokens.begin(), tokens.end(), isSpecial) - tokens.begin());
}

void MacroTable::defineMacro(const Token& name, SourceLocation end, std::string_view definition) {
  Macro* macro = context_.arena.make(Macro{definition, name.location, toIndex(end) - toIndex(name.location)});
  Macro* previous = std::exchange(getEntry(name.name), macro);
  if (previous == nullptr || areEquivalent(*previous, *macro)) return;
  context_.diagnostics.report(kMacroRedefined, name.location, context_.names[name.name]);
  if (!previous->isBuiltIn())
    context_.diagnostics.report(kMacroDefinedHere, previous->location, context_.names[name.name]);
}

void MacroTable::undefineMacro(Name name) {
  getEntry(name) = nullptr;
}

void MacroTable::pushDefinition(Name name) {
  saved_[name] = context_.arena.make(SavedDefinition{find(name), saved_.get(name)});
}

void MacroTable::popDefinition(Name name) {
  if (const SavedDefinition* last = saved_.get(name)) {
    getEntry(name) = last->macro;
    saved_[name] = last->previous;
  }
}

void MacroTable::parseDefinition(Macro& macro) {
  if (macro.kind != MacroKind::Unparsed) return;
  macro.kind = MacroKind::Object;
  body_.clear();
  if (!DefinitionParser(context_, macro, body_).parseDefinition()) {
    // As an empty object-like macro it causes no more errors here.
    macro.kind = MacroKind::Object;
    macro.parameterCount = 0;
    return;
  }
  macro.body = context_.arena.copy(body_).data();
  macro.bodySize = static_cast<uint32_t>(body_.size());
}

bool MacroTable::areEquivalent(Macro& first, Macro& second) {
  if (first.isBuiltIn()) return false;
  if (first.definition == second.definition) return true;
  parseDefinition(first);
  parseDefinition(second);
  const auto sameToken = [](const Token& left, const Token& right) {
    return left.kind == right.kind && left.name == right.name &&
           (left.flags | kSpacing) == (right.flags | kSpacing);
  };
  return first.kind == second.kind && first.parameterCount == second.parameterCount &&
         first.isVariadic == second.isVariadic &&
         std::equal(first.body, first.body + first.bodySize, second.body, second.body + second.bodySize,
                    sameToken);
}

}  // namespace hlspv::pp
