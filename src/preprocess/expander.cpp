#include "preprocess/expander.h"

#include <algorithm>

#include "preprocess/diagnostic_kinds.h"
#include "preprocess/limits.h"
#include "preprocess/scan.h"

namespace hlspv::pp {
namespace {

SourceLocation offsetLocation(SourceLocation location, uint32_t locationOffset) {
  return static_cast<SourceLocation>(toIndex(location) + locationOffset);
}

// In C, the operands of `#` and `##` are not pre-expanded. In FXC and glslang, they are.
uint16_t getUnexpandedOperandFlags(const Options& options) {
  if (options.language.lenient) return 0;
  return options.preprocess.legacyPasting ? kStringize : kStringize | kPasteBefore | kPasteAfter;
}

void appendEscaped(std::string& out, std::string_view text) {
  for (const char c : text) {
    if (c == '"' || c == '\\') out += '\\';
    out += c;
  }
}

// The result of `#`. A backslash outside a literal is not escaped, so that a macro can build Windows paths.
std::string stringizeTokens(std::span<const Token> tokens, const NameTable& names) {
  std::string text = "\"";
  for (const Token& token : tokens) {
    if (&token != tokens.data() && hasFlag(token, kSpaceBefore)) text += ' ';
    const std::string_view spelling = getSpelling(token, names);
    if (spelling == "\\" && &token != &tokens.back()) {
      text += spelling;
    } else {
      appendEscaped(text, spelling);
    }
  }
  return text += '"';
}

}  // namespace

std::string joinTokens(std::span<const Token> tokens, const NameTable& names) {
  std::string text;
  for (const Token& token : tokens) {
    if (!text.empty() && hasFlag(token, kSpaceBefore)) text += ' ';
    text += getSpelling(token, names);
  }
  return text;
}

std::string quoteString(std::string_view text) {
  std::string literal = "\"";
  appendEscaped(literal, text);
  std::replace_if(literal.begin(), literal.end(), [](char c) { return c == '\n' || c == '\r'; }, ' ');
  return literal += '"';
}

std::string unquoteString(std::string_view literal) {
  std::string text;
  for (size_t index = 1; index + 1 < literal.size(); ++index) {
    if (literal[index] == '\\' && (literal[index + 1] == '\\' || literal[index + 1] == '"')) ++index;
    text += literal[index];
  }
  return text;
}

Expander::Expander(Context& context, MacroTable& macros, Lexer& lexer, Host& host)
    : context_(context),
      macros_(macros),
      lexer_(lexer),
      host_(host),
      unexpandedOperandFlags_(getUnexpandedOperandFlags(context.options)) {}

void Expander::lexNextToken(Token& token) {
  if (lexer_.isInDirective()) {
    token = lexer_.lexToken();
  } else {
    batch_ = lexer_.lexBatch(batchBuffer_);
    popToken(token);
  }
}

// An end marker holds the spacing of a macro that expanded to no tokens. The next token inherits it.
void Expander::skipEndMarkers(Token& token) {
  uint16_t spacing = 0;
  while (hasFlag(token, kMacroEnd)) {
    spacing |= token.flags & kSpacing;
    activeMacros_.back()->isExpanding = false;
    activeMacros_.pop_back();
    popToken(token);
  }
  if (spacing != 0) token.flags |= spacing;
}

void Expander::discardPending() {
  for (Macro* macro : activeMacros_) macro->isExpanding = false;
  activeMacros_.clear();
  pending_.clear();
}

void Expander::reportLimitExceeded(SourceLocation location, std::string_view limitName, uint32_t limit) {
  if (!std::exchange(hasExceededLimit_, true))
    context_.diagnostics.report(kLimitExceeded, location, limitName, limit);
}

bool Expander::consumeSteps(size_t steps, SourceLocation location) {
  stepCount_ += steps;
  if (stepCount_ > kMaxExpansionSteps)
    reportLimitExceeded(location, "steps of macro expansion", kMaxExpansionSteps);
  return !hasExceededLimit_;
}

bool Expander::tryExpand(Token& name, Macro& macro) {
  if (macro.isExpanding) name.flags |= kNeverExpand;
  if (hasFlag(name, kNeverExpand) || hasExceededLimit_) return false;
  if (macro.kind == MacroKind::Unparsed) macros_.parseDefinition(macro);
  if (macro.isBuiltIn()) return expandBuiltIn(name, macro.kind);
  if (macro.kind == MacroKind::Function) return expandCall(name, macro);
  if (macro.hasPaste) {
    substituteArguments(name, macro, {});
  } else {
    pushReplacement(name, macro, macro.getBody(), addExpansion(name, macro));
  }
  return true;
}

bool Expander::expandBuiltIn(Token& name, MacroKind kind) {
  std::string text;
  switch (kind) {
    case MacroKind::Line:
      text = std::to_string(context_.sources.getPresumedLocation(name.location).line);
      break;
    case MacroKind::File: text = quoteString(context_.sources.getPresumedLocation(name.location).path); break;
    case MacroKind::Counter: text = std::to_string(counter_++); break;
    case MacroKind::IncludeLevel: text = std::to_string(host_.getIncludeLevel()); break;
    case MacroKind::HasFeature: text = std::to_string(hasFeature(name) ? 1 : 0); break;
    default: return false;
  }
  consumeSteps(text.size(), name.location);
  name.kind = kind == MacroKind::File ? TokenKind::String : TokenKind::Number;
  name.name = context_.names.intern(text);
  return false;
}

// Clang's feature tests, which DXC inherits.
bool Expander::hasFeature(const Token& name) {
  Token feature;
  for (const TokenKind expected : {TokenKind::LeftParen, TokenKind::Identifier, TokenKind::RightParen}) {
    const Token token = readUnexpanded();
    if (token.kind != expected) {
      context_.diagnostics.report(kBadOperatorOperand, name.location, context_.names[name.name], "a name");
      pushToken(token);
      return false;
    }
    if (expected == TokenKind::Identifier) feature = token;
  }
  const std::string_view spelling = context_.names[feature.name];
  return spelling == "hlsl_vk_buffer_pointer" ||
         (spelling == "cxx_variadic_templates" && context_.options.language.version > 2021);
}

bool Expander::expandCall(const Token& name, Macro& macro) {
  const Token after = readUnexpanded();
  if (after.kind != TokenKind::LeftParen) {
    pushToken(after);
    return false;
  }
  const uint32_t base = getStackSize();
  Arguments arguments;
  if (collectArguments(name, macro, arguments) && checkArgumentCount(name, macro, arguments)) {
    for (const Token& token : macro.getBody()) {
      if (hasFlag(token, kVaOpt)) expandArgument(name, arguments.back());
      if (hasFlag(token, kParameter) && !hasFlag(token, unexpandedOperandFlags_)) {
        expandArgument(name, arguments[toIndex(token.name)]);
      }
    }
    substituteArguments(name, macro, arguments);
  }
  workStack_.resize(base);
  return true;
}

bool Expander::collectArguments(const Token& name, const Macro& macro, Arguments& arguments) {
  const bool bracesNest = context_.options.language.lenient;  // As in glslang: `F({1, 2})` has one argument.
  const uint32_t base = getStackSize();
  Range current{base, base};
  bool isPlain = true;
  uint32_t parenthesisDepth = 0;
  uint32_t braceDepth = 0;
  for (;;) {
    Token token = readUnexpanded();
    if (hasFlag(token, kDirective)) {
      host_.handleDirectiveInArguments(token);
      continue;
    }
    if (token.kind == TokenKind::EndOfFile) {
      if (!hasExceededLimit_)
        context_.diagnostics.report(kUnterminatedMacroCall, name.location, context_.names[name.name]);
      pushToken(token);
      return false;
    }
    const bool closes = token.kind == TokenKind::RightParen && parenthesisDepth == 0;
    const bool separates = token.kind == TokenKind::Comma && parenthesisDepth == 0 && braceDepth == 0 &&
                           !(macro.isVariadic && arguments.size() + 1 == macro.parameterCount);
    if (closes || separates) {
      current.end = getStackSize();
      arguments.push_back({current, current, isPlain});
      if (closes) return consumeSteps(getStackSize() - base, name.location);
      current.begin = getStackSize();
      isPlain = true;
      continue;
    }
    if (token.kind == TokenKind::LeftParen) ++parenthesisDepth;
    if (token.kind == TokenKind::RightParen) --parenthesisDepth;
    if (token.kind == TokenKind::LeftBrace && bracesNest) ++braceDepth;
    if (token.kind == TokenKind::RightBrace && braceDepth > 0) --braceDepth;
    if (const Macro* nestedMacro = macros_.find(token.name)) {
      isPlain = false;
      if (nestedMacro->isExpanding) token.flags |= kNeverExpand;
    }
    token.flags &= static_cast<uint16_t>(~kLineStart);
    workStack_.push_back(token);
  }
}

bool Expander::checkArgumentCount(const Token& name, const Macro& macro, Arguments& arguments) {
  if (macro.parameterCount == 0 && arguments.size() == 1 && getTokens(arguments[0].unexpanded).empty())
    return true;
  if (macro.isVariadic && arguments.size() + 1 == macro.parameterCount)
    arguments.push_back({.isExpanded = true});
  if (arguments.size() == macro.parameterCount) return true;

  const Number expectedCount = macro.parameterCount - (macro.isVariadic ? 1 : 0);
  const std::string_view text = context_.names[name.name];
  context_.diagnostics.report(kMacroArgumentCount, name.location, text, macro.isVariadic ? "at least " : "",
                              expectedCount, expectedCount == 1 ? "" : "s",
                              static_cast<Number>(arguments.size()));
  context_.diagnostics.report(kMacroDefinedHere, macro.location, text);
  return false;
}

// Argument pre-expansion: `argument` is expanded as if it were the rest of the file.
void Expander::expandArgument(const Token& name, Argument& argument) {
  if (std::exchange(argument.isExpanded, true)) return;
  if (depth_ == kMaxMacroCallDepth)
    return reportLimitExceeded(name.location, "nested macro calls", kMaxMacroCallDepth);
  const std::span<const Token> unexpanded = getTokens(argument.unexpanded);
  pending_.push_back({.location = name.location});
  pending_.insert(pending_.end(), unexpanded.rbegin(), unexpanded.rend());

  ++depth_;
  argument.expanded.begin = getStackSize();
  for (Token token = readExpanded(); token.kind != TokenKind::EndOfFile; token = readExpanded())
    workStack_.push_back(token);
  argument.expanded.end = getStackSize();
  --depth_;
}

uint32_t Expander::addExpansion(const Token& name, const Macro& macro) {
  const uint32_t size = macro.nameSize + static_cast<uint32_t>(macro.definition.size()) + 1;
  return macro.bodySize == 0 ? 0 : context_.sources.addExpansion(macro.location, size, name.location);
}

void Expander::substituteArguments(const Token& name, Macro& macro, std::span<const Argument> arguments) {
  const uint32_t locationOffset = addExpansion(name, macro);
  const uint32_t base = getStackSize();
  appendBody(macro.getBody(), macro, arguments, locationOffset, base);
  pushReplacement(name, macro, getTokens({base, getStackSize()}), 0);
  workStack_.resize(base);
}

// `left` is the index in workStack_ where the current `##` chain begins. The first operand of `body` joins
// that chain. Returns the same index for the last operand of `body`.
uint32_t Expander::appendBody(std::span<const Token> body, const Macro& macro,
                              std::span<const Argument> arguments, uint32_t locationOffset, uint32_t left) {
  for (size_t index = 0; index < body.size() && !hasExceededLimit_; ++index) {
    Token token = body[index];
    token.location = offsetLocation(token.location, locationOffset);
    const uint32_t start = getStackSize();
    if (index > 0 && !hasFlag(token, kPasteBefore)) left = start;
    if (hasFlag(token, kVaOpt)) {
      std::span<const Token> enclosed = body.subspan(index + 1, toIndex(token.name));
      index += enclosed.size();
      if (getTokens(arguments.back().expanded).empty()) enclosed = {};
      if (!hasFlag(token, kStringize)) {
        const bool joins = left < start;
        left = appendBody(enclosed, macro, arguments, locationOffset, left);
        if (!joins && getStackSize() > start) setSpacing(workStack_[start], token.flags);
        continue;
      }
      appendBody(enclosed, macro, arguments, locationOffset, start);
      const std::string literal = stringizeTokens(getTokens({start, getStackSize()}), context_.names);
      workStack_.resize(start);
      appendString(token, literal);
    } else {
      appendOperand(token, arguments);
    }
    if (left < start) {
      const bool variadic =
          macro.isVariadic && hasFlag(token, kParameter) && toIndex(token.name) + 1 == arguments.size();
      if (variadic && workStack_[start - 1].kind == TokenKind::Comma) {
        // In `, ## __VA_ARGS__`, nothing is pasted, and the comma is removed if the argument is empty.
        if (getStackSize() == start) workStack_.pop_back();
      } else if (getStackSize() > start) {
        pasteTokens(start, token.location);
      }
    }
  }
  return left;
}

void Expander::appendString(const Token& origin, const std::string& literal) {
  consumeSteps(literal.size(), origin.location);
  workStack_.push_back({TokenKind::String,
                        {},
                        static_cast<uint16_t>(origin.flags & kSpacing),
                        context_.names.intern(literal),
                        origin.location});
}

void Expander::appendOperand(Token token, std::span<const Argument> arguments) {
  const uint16_t flags = token.flags;
  token.flags &= kSpacing;
  if ((flags & kParameter) == 0) return workStack_.push_back(token);

  const Argument& argument = arguments[toIndex(token.name)];
  const Range range = (flags & unexpandedOperandFlags_) != 0 ? argument.unexpanded : argument.expanded;
  if ((flags & kStringize) != 0)
    return appendString(token, stringizeTokens(getTokens(range), context_.names));
  if (range.begin == range.end || !consumeSteps(range.end - range.begin, token.location)) return;
  const uint32_t start = getStackSize();
  for (uint32_t index = range.begin; index < range.end; ++index) workStack_.push_back(workStack_[index]);
  setSpacing(workStack_[start], flags);
}

// Pastes the token at index `right` onto the one before it.
void Expander::pasteTokens(uint32_t right, SourceLocation location) {
  Token& token = workStack_[right - 1];
  const std::string_view first = getSpelling(token, context_.names);
  const std::string_view second = getSpelling(workStack_[right], context_.names);
  std::string text(first);
  text += second;
  consumeSteps(text.size(), location);

  const bool isWord = token.kind == TokenKind::Identifier && workStack_[right].kind == TokenKind::Identifier;
  const TokenKind kind = isWord ? TokenKind::Identifier : classifySpelling(text);
  if (kind == TokenKind::EndOfFile) {
    // FXC keeps both tokens, and shaders written for it rely on that.
    context_.diagnostics.report(kBadPaste, location, first, second);
    return;
  }
  token.kind = kind;
  token.name = kind < TokenKind::LeftParen ? context_.names.intern(text) : Name::None;
  token.flags &= kSpacing;
  workStack_.erase(workStack_.begin() + right);
}

void Expander::pushReplacement(const Token& name, Macro& macro, std::span<const Token> tokens,
                               uint32_t locationOffset) {
  constexpr size_t kStepsPerExpansion = 4;
  if (!consumeSteps(tokens.size() + kStepsPerExpansion, name.location)) return;
  macro.isExpanding = true;
  activeMacros_.push_back(&macro);
  pending_.emplace_back().flags = kMacroEnd;
  for (size_t index = tokens.size(); index-- > 0;) {
    pending_.emplace_back(tokens[index]).location = offsetLocation(tokens[index].location, locationOffset);
  }
  setSpacing(pending_.back(), name.flags);
}

}  // namespace hlspv::pp
