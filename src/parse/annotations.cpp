// Attributes, semantics, and `register`, `packoffset` and `layout` annotations.

#include <charconv>

#include "parse/parser.h"
#include "sema/attributes.h"
#include "sema/inline_spirv.h"

namespace hlspv {
namespace {

std::optional<uint32_t> parseDecimal(std::string_view digits) {
  uint32_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return error == std::errc() && end == digits.data() + digits.size() ? std::optional(value) : std::nullopt;
}

// Returns 3 for "t3", and 0 for "t".
std::optional<uint32_t> parseRegisterNumber(std::string_view identifier) {
  return identifier.size() == 1 ? 0 : parseDecimal(identifier.substr(1));
}

}  // namespace

// Any number of `[name(...)]` and `[[name(...), ...]]`.
std::span<const Attribute> Parser::parseAttributes(std::span<const Attribute> preceding) {
  if (!cursor_.at(TokenKind::LeftBracket)) return preceding;
  SmallVector<Attribute, 4> attributes(preceding);
  while (cursor_.accept(TokenKind::LeftBracket)) {
    const bool hasDoubleBrackets = cursor_.accept(TokenKind::LeftBracket);
    while (cursor_.at(TokenKind::Identifier)) {
      parseAttribute(attributes);
      if (!cursor_.accept(TokenKind::Comma)) break;
    }
    expect(TokenKind::RightBracket);
    if (hasDoubleBrackets) expect(TokenKind::RightBracket);
  }
  return context_.arena.copy(attributes);
}

void Parser::parseAttribute(SmallVector<Attribute, 4>& attributes) {
  const SourceLocation location = cursor_.getLocation();
  std::string name(getText(cursor_.advance().name));
  if (cursor_.accept(TokenKind::ColonColon)) name.append("::").append(getText(expectName()));
  const bool hasArguments = cursor_.at(TokenKind::LeftParen);
  if (cursor_.isInPanicMode() || isIgnoredAttribute(context_, name, location)) {
    if (hasArguments) skipBrackets();
    return;
  }
  ArgumentList arguments;
  if (hasArguments && !parseArguments(arguments)) return;
  if (name == "vk::ext_decorate_id") {
    for (Expr*& argument : arguments) argument = foldConstantCall(converter_, argument);
  }
  if (const auto attribute = checkAttribute(converter_, name, arguments, location))
    attributes.push_back(*attribute);
}

// glslang's `layout(binding = 1, push_constant)`.
void Parser::parseLayout(Annotations& annotations) {
  SmallVector<Attribute, 4> attributes(annotations.attributes);
  cursor_.advance();
  expect(TokenKind::LeftParen);
  while (cursor_.at(TokenKind::Identifier)) {
    const Token& identifier = cursor_.advance();
    ArgumentList arguments;
    if (cursor_.accept(TokenKind::Equal)) arguments.push_back(parseConditional());
    const std::string name = formatText("layout::{}", getText(identifier.name));
    if (identifier.name == Name::RowMajor || identifier.name == Name::ColumnMajor) {
      annotations.modifiers.add(identifier.name == Name::RowMajor ? Modifier::RowMajor
                                                                  : Modifier::ColumnMajor);
    } else if (!isIgnoredAttribute(context_, name, identifier.location)) {
      if (const auto attribute = checkAttribute(converter_, name, arguments, identifier.location))
        attributes.push_back(*attribute);
    }
    if (!cursor_.accept(TokenKind::Comma)) break;
  }
  expect(TokenKind::RightParen);
  annotations.attributes = context_.arena.copy(attributes);
}

// Stops at the `:` of a bit-field.
void Parser::parsePostfixAnnotations(Annotations& annotations, bool inStruct) {
  while (true) {
    if (cursor_.at(TokenKind::LeftBracket) && cursor_.peek().kind == TokenKind::LeftBracket) {
      annotations.attributes = parseAttributes(annotations.attributes);
    } else if (cursor_.at(TokenKind::Less)) {
      skipEffectAnnotations();
    } else if (!cursor_.at(TokenKind::Colon) || (inStruct && atBitFieldWidth())) {
      return;
    } else if (cursor_.advance(); cursor_.peek().kind != TokenKind::LeftParen) {
      annotations.semantic = expectName();
    } else if (cursor_.at(Name::Register)) {
      parseRegister(annotations);
    } else if (cursor_.at(Name::PackOffset)) {
      parsePackOffset(annotations);
    } else if (cursor_.at(Name::Layout)) {
      parseLayout(annotations);
    } else if (getText(cursor_.getIdentifier()) == "read" || getText(cursor_.getIdentifier()) == "write") {
      cursor_.advance();  // A payload access qualifier, which SPIR-V does not need.
      skipBrackets();
    } else {
      report(syntax::kExpected, cursor_.getLocation(), "a semantic, 'register' or 'packoffset'",
             formatText("'{}('", getSpelling(cursor_.getToken(), context_.names)));
      cursor_.advance();
      skipBrackets();
    }
  }
}

// Skips `< string Name = "value"; ... >`, which only tools for effect files use.
void Parser::skipEffectAnnotations() {
  for (uint32_t depth = 0; !cursor_.atEnd();) {
    if (cursor_.acceptClosingAngle()) {
      if (--depth == 0) return;
    } else if (cursor_.at(TokenKind::LeftParen)) {
      skipBrackets();
    } else if (cursor_.advance().kind == TokenKind::Less) {
      ++depth;
    }
  }
  reportExpected("'>'");
}

bool Parser::atBitFieldWidth() {
  const Token& next = cursor_.peek();
  if (next.kind != TokenKind::Identifier || next.name == Name::Sizeof ||
      cursor_.peek(2).kind == TokenKind::ColonColon)
    return true;
  const Symbol* symbol = language_.version >= 2021 ? scopes_.findUnqualified(next.name) : nullptr;
  if (symbol == nullptr) return false;
  const auto* variable = symbol->as<VariableSymbol>();
  return symbol->kind == SymbolKind::Value ||
         (variable != nullptr && unit_.variables[variable->variable].constant != nullptr);
}

// `register([profile,] t0[1] [, space2])`
void Parser::parseRegister(Annotations& annotations) {
  Register result{.location = cursor_.advance().location};
  cursor_.advance();
  do {
    const SourceLocation location = cursor_.getLocation();
    const Name name = expectName();
    const std::string_view identifier = getText(name);
    if (cursor_.isInPanicMode()) return;
    const bool isProfile = identifier.size() >= 2 && !isDigit(identifier[1]) &&
                           cursor_.at(TokenKind::Comma) && result.letter == 0;
    std::optional<uint32_t> number = 0;
    if (equalsIgnoringCase(identifier.substr(0, 5), "space")) {
      number = result.space = parseDecimal(identifier.substr(5));
    } else if (isProfile) {
      result.profile = name;
    } else {
      number = parseRegisterNumber(identifier);
      result.letter = toLower(identifier[0]);
      result.number = number.value_or(0);
    }
    if (!number) report(syntax::kBadRegister, location, identifier);
    if (cursor_.at(TokenKind::LeftBracket)) {
      result.number += static_cast<uint32_t>(
          declarer_.requireConstantInteger(parseSubscript(), "a register's offset").value_or(0));
    }
  } while (cursor_.accept(TokenKind::Comma));
  expect(TokenKind::RightParen);
  SmallVector<Register, 2> registers(annotations.registers);
  registers.push_back(result);
  annotations.registers = context_.arena.copy(registers);
}

// `packoffset(c1.y)`
void Parser::parsePackOffset(Annotations& annotations) {
  cursor_.advance();
  cursor_.advance();
  const SourceLocation location = cursor_.getLocation();
  const std::string_view identifier = getText(expectName());
  const std::string_view component = cursor_.accept(TokenKind::Dot) ? getText(expectName()) : "x";
  if (!expect(TokenKind::RightParen)) return;
  const std::optional<uint32_t> number =
      toLower(identifier[0]) == 'c' ? parseRegisterNumber(identifier) : std::nullopt;
  const size_t index =
      component.size() == 1 ? std::string_view("xyzwrgba").find(component) : std::string_view::npos;
  if (!number || *number >= 1U << 24 || index == std::string_view::npos) {
    return report(syntax::kBadPackOffset, location, index == std::string_view::npos ? component : identifier);
  }
  annotations.packOffset = 16 * *number + 4 * static_cast<uint32_t>(index % 4);
}

}  // namespace hlspv
