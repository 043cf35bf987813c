// Pack expansions. The tokens of a pattern are parsed once for each element of the packs that it names.

#include <algorithm>

#include "parse/parser.h"

namespace hlspv {

// Returns the packs that the tokens from `first` up to `end` name outside nested expansions and `sizeof...`.
Parser::PackList Parser::findUnexpandedPacks(const Token* first, const Token* end) {
  PackList packs;
  SmallVector<size_t> elementStarts{0};  // For each open bracket, the size of `packs` at its current element.
  for (const Token* token = first; token < end; ++token) {
    const Token& previous = token[-1];
    const bool isMember =
        token != first && (previous.kind == TokenKind::Dot || previous.kind == TokenKind::ColonColon);
    if (token->name == Name::Sizeof && token[1].kind == TokenKind::Ellipsis) {
      token += std::min<ptrdiff_t>(4, end - token - 1);
    } else if (token->kind == TokenKind::Identifier && !isMember) {
      if (const PackSymbol* pack = asPack(findUnqualified(token->name))) packs.push_back(pack);
    } else if (const Token* ellipsis = findFoldEllipsis(token)) {
      const CursorGuard cursorGuard(cursor_, {token, token->kind});
      token = cursor_.skipBrackets() ? &cursor_.getPrevious() : ellipsis;
    } else if (token->kind == TokenKind::LeftParen || token->kind == TokenKind::LeftBrace ||
               token->kind == TokenKind::Less) {
      elementStarts.push_back(packs.size());
    } else if (token->kind == TokenKind::RightParen || token->kind == TokenKind::RightBrace ||
               closesAngle(token->kind)) {
      const size_t closedCount = token->kind == TokenKind::GreaterGreater ? 2 : 1;
      elementStarts.resize(std::max(elementStarts.size(), closedCount + 1) - closedCount);
    } else if (token->kind == TokenKind::Comma && elementStarts.size() > 1) {
      elementStarts.back() = packs.size();
    } else if (token->kind == TokenKind::Ellipsis) {
      packs.resize(elementStarts.back());
    }
  }
  return packs;
}

// After skipToNextArgument(): returns the `...` that makes the skipped list element an expansion, or null.
const Token* Parser::findTrailingEllipsis() const {
  const Token* last = &cursor_.getPrevious();
  if (last->kind == TokenKind::Identifier && last[-1].kind == TokenKind::Ellipsis) --last;  // `Types... name`
  return last->kind == TokenKind::Ellipsis ? last : nullptr;
}

// If `parenthesis` opens a fold expression, returns its `...`.
const Token* Parser::findFoldEllipsis(const Token* parenthesis) {
  if (parenthesis->kind != TokenKind::LeftParen) return nullptr;
  int depth = 1;
  for (const Token* token = parenthesis + 1; depth > 0 && token->kind != TokenKind::EndOfFile; ++token) {
    if (token->kind == TokenKind::LeftParen) ++depth;
    if (token->kind == TokenKind::RightParen) --depth;
    if (token->kind != TokenKind::Ellipsis || depth != 1) continue;
    const TokenKind before = token[-1].kind;
    const bool followsOperator = before == TokenKind::Comma || before >= TokenKind::Plus;
    if (before == TokenKind::LeftParen || (followsOperator && !closesAngle(before))) return token;
  }
  return nullptr;
}

// Calls `parsePattern` at the cursor for each element of the packs that are named before `end`. It must stop
// at `patternEnd`, and so does the cursor.
void Parser::expandPattern(const Token* end, TokenPosition patternEnd,
                           const std::function<void()>& parsePattern) {
  const auto nestingGuard = enterNesting(2);
  const TokenPosition start = cursor_.getPosition();
  const PackList packs = findUnexpandedPacks(start.token, end);
  const auto differsInLength = [&](const PackSymbol* pack) {
    return pack->elements.size() != packs[0]->elements.size();
  };
  if (packs.empty() || std::ranges::any_of(packs, differsInLength)) {
    report(syntax::kBadPackExpansion, end->location,
           packs.empty() ? "no parameter pack" : "parameter packs of different lengths");
    return cursor_.enterPanicMode();
  }

  SmallVector<const Symbol*, 4> outerElements;
  for (const PackSymbol* pack : packs) outerElements.push_back(pack->currentElement);
  for (size_t index = 0; index < packs[0]->elements.size() && !cursor_.isInPanicMode(); ++index) {
    for (const PackSymbol* pack : packs) pack->currentElement = pack->elements[index];
    cursor_.seek(start);
    parsePattern();
    if (&cursor_.getToken() != patternEnd.token) reportExpected("the end of the pack expansion's pattern");
  }
  for (size_t i = 0; i < packs.size(); ++i) packs[i]->currentElement = outerElements[i];
  cursor_.seek(patternEnd);
}

// If the list element at the cursor is a pack expansion, parses it and returns true. `parseElement` stops
// before the `...`, except that a function parameter includes it.
bool Parser::tryParseExpansion(ListKind list, const std::function<void()>& parseElement) {
  const TokenPosition start = cursor_.getPosition();
  skipToNextArgument({}, list == ListKind::TemplateArguments);
  const TokenPosition end = cursor_.getPosition();
  const Token* ellipsis = end == start ? nullptr : findTrailingEllipsis();
  cursor_.seek(start);
  if (ellipsis == nullptr || cursor_.isInPanicMode()) return false;
  expandPattern(ellipsis, list == ListKind::Parameters ? end : TokenPosition{ellipsis, ellipsis->kind},
                parseElement);
  if (list != ListKind::Parameters) cursor_.advance();
  return true;
}

// If the parameter at the cursor is a pack, appends a variable for each element, and returns true.
bool Parser::tryParseParameterPack(SmallVector<VariableId>& parameters,
                                   SmallVector<ParameterPack, 2>& packs) {
  SmallVector<const Symbol*> elements;
  const bool isPack = tryParseExpansion(ListKind::Parameters, [&] {
    parameters.push_back(parseParameter(/*isPackElement=*/true));
    Name& name = unit_.variables[parameters.back()].name;
    if (name != Name::None) name = context_.names.intern(formatText("{}.{}", getText(name), elements.size()));
    elements.push_back(scopes_.makeVariable(parameters.back()));
  });
  if (const Token& name = cursor_.getPrevious(); isPack && name.kind == TokenKind::Identifier)
    packs.push_back({name.name, scopes_.makePack(elements, /*hasTypes=*/false, name.location)});
  return isPack;
}

// After `sizeof...`.
Expr* Parser::parsePackSize(SourceLocation location) {
  expect(TokenKind::LeftParen);
  LookupResult result{.location = cursor_.getLocation()};
  result.name = expectName();
  result.symbol = findUnqualified(result.name);
  if (!expect(TokenKind::RightParen)) return makeError();
  if (const PackSymbol* pack = asPack(result.symbol))
    return builder_.makeConstant(kUIntType, pack->elements.size(), location);
  sema_.reportLookupFailure(result, "a parameter pack");
  return makeError();
}

// After the `(` of `(pack op ...)`, `(... op pack)`, `(pack op ... op value)` or `(value op ... op pack)`.
Expr* Parser::parseFold(const Token* ellipsis) {
  const bool hasLeft = &cursor_.getToken() != ellipsis;
  const Token& op = hasLeft ? ellipsis[-1] : ellipsis[1];
  const bool isRightFold = hasLeft && (ellipsis[1].kind == TokenKind::RightParen ||
                                       !findUnexpandedPacks(&cursor_.getToken(), &op).empty());
  if (!isFoldOperator(op.kind)) {
    cursor_.seek({&op, op.kind});
    reportExpected("a binary operator");
    return makeError();
  }
  ArgumentList operands;
  const auto parseOperand = [&] { operands.push_back(parseUnary()); };
  if (isRightFold) {
    expandPattern(&op, {&op, op.kind}, parseOperand);
  } else if (hasLeft) {
    parseOperand();
  }
  if (hasLeft) expect(op.kind);
  expect(TokenKind::Ellipsis);
  if (isRightFold) {
    if (cursor_.accept(op.kind)) parseOperand();
  } else if (expect(op.kind)) {
    const TokenPosition start = cursor_.getPosition();
    skipToNextArgument({}, false);
    const TokenPosition end = cursor_.getPosition();
    cursor_.seek(start);
    expandPattern(end.token, end, parseOperand);
  }
  if (cursor_.isInPanicMode()) return makeError();
  if (operands.empty()) return makeEmptyFold(op);

  if (isRightFold) std::ranges::reverse(operands);
  Expr* result = operands[0];
  for (Expr* operand : std::span(operands).subspan(1))
    result = isRightFold ? checkFoldOperator(op, operand, result) : checkFoldOperator(op, result, operand);
  return result;
}

Expr* Parser::makeEmptyFold(const Token& op) {
  if (op.kind == TokenKind::Comma) return builder_.makeZero(TypeId::Void, op.location);
  if (op.kind == TokenKind::AmpAmp || op.kind == TokenKind::PipePipe)
    return builder_.makeConstant(kBoolType, op.kind == TokenKind::AmpAmp ? 1 : 0, op.location);
  report(syntax::kEmptyFold, op.location, getSpelling(op.kind));
  return makeError();
}

}  // namespace hlspv
