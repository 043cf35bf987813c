// Modifiers and types, and their disambiguation from expressions.

#include "parse/parser.h"
#include "sema/lint_diagnostic_kinds.h"

namespace hlspv {
namespace {

constexpr Modifiers kMajorness{Modifier::RowMajor, Modifier::ColumnMajor};

// Returns nullopt if `keyword` is not a modifier, and an empty set for one that has no effect in SPIR-V.
constexpr std::optional<Modifiers> findModifiers(Name keyword) {
  switch (keyword) {
    case Name::Static: return Modifier::Static;
    case Name::Const:
    case Name::Constexpr: return Modifier::Const;
    case Name::Uniform: return Modifier::Uniform;
    case Name::Groupshared: return Modifier::GroupShared;
    case Name::Precise: return Modifier::Precise;
    case Name::Volatile: return Modifier::Volatile;
    case Name::GloballyCoherent:
    case Name::ReorderCoherent: return Modifier::GloballyCoherent;
    case Name::Export: return Modifier::Export;
    case Name::In: return Modifier::In;
    case Name::Out: return Modifier::Out;
    case Name::Inout: return Modifiers{Modifier::In, Modifier::Out};
    case Name::RowMajor: return Modifier::RowMajor;
    case Name::ColumnMajor: return Modifier::ColumnMajor;
    case Name::Unorm: return Modifier::Unorm;
    case Name::Snorm: return Modifier::Snorm;
    case Name::Linear: return Modifier::Linear;
    case Name::Centroid: return Modifier::Centroid;
    case Name::NoInterpolation: return Modifier::NoInterpolation;
    case Name::NoPerspective: return Modifier::NoPerspective;
    case Name::Sample: return Modifier::Sample;
    case Name::Point: return Modifier::Point;
    case Name::Line: return Modifier::Line;
    case Name::LineAdj: return Modifier::LineAdj;
    case Name::Triangle: return Modifier::Triangle;
    case Name::TriangleAdj: return Modifier::TriangleAdj;
    case Name::Vertices: return Modifier::Vertices;
    case Name::Indices: return Modifier::Indices;
    case Name::Primitives: return Modifier::Primitives;
    case Name::Payload: return Modifier::Payload;
    case Name::Center:
    case Name::Extern:
    case Name::Inline:
    case Name::Mutable:
    case Name::Shared:
    case Name::Typedef: return Modifiers();
    default: return std::nullopt;
  }
}

// Sets the type of `specifiers` to `named`, and merges its modifiers with the written ones.
void applyType(Specifiers& specifiers, QualifiedType named) {
  if (specifiers.annotations.modifiers.hasAny(kMajorness)) named.modifiers.remove(kMajorness);
  // A reference cannot itself be const.
  if (named.isReference) specifiers.annotations.modifiers.remove(Modifier::Const);
  specifiers.type = named.type;
  specifiers.isReference = named.isReference;
  specifiers.annotations.modifiers.add(named.modifiers);
}

}  // namespace

// Contextual keywords such as `sample` and `point` are modifiers only if an identifier follows.
bool Parser::atModifier() {
  const Name keyword = cursor_.getIdentifier();
  if (keyword >= Name::FirstUnknown || !findModifiers(keyword)) return false;
  return isReserved(keyword) || (cursor_.peek().kind == TokenKind::Identifier &&
                                 findUnqualified(keyword, LookupKind::TypesAndScopes) == nullptr);
}

bool Parser::atTypeKeyword() {
  switch (cursor_.getIdentifier()) {
    case Name::Struct:
    case Name::Class:
    case Name::Enum:
    case Name::Typename:
    case Name::Unsigned: return true;
    case Name::Signed:
    case Name::Interface: return cursor_.peek().kind == TokenKind::Identifier;
    case Name::GnuDecltype:
    case Name::Decltype: return cursor_.peek().kind == TokenKind::LeftParen;
    default: return atModifier();
  }
}

bool Parser::atDeclaration() {
  if (atTypeKeyword()) return true;
  const TokenKind next = cursor_.peek().kind;
  if (cursor_.atName() && next == TokenKind::Identifier) return true;
  if (!cursor_.at(TokenKind::ColonColon) && next != TokenKind::ColonColon && next != TokenKind::Less)
    return false;
  TokenKind after = TokenKind::EndOfFile;
  return (cursor_.atName() || cursor_.at(TokenKind::ColonColon)) && peekName(after) &&
         after == TokenKind::Identifier;
}

// Returns whether a type starts at the cursor, other than in a constructor call.
bool Parser::atType() {
  if (atTypeKeyword()) return true;
  if (cursor_.atName()) {
    const TokenKind next = cursor_.peek().kind;
    if (next == TokenKind::LeftParen || next == TokenKind::Dot ||
        (next >= TokenKind::Question && next <= TokenKind::MinusMinus))
      return false;
    const Symbol* symbol =
        findUnqualified(cursor_.getIdentifier(),
                        next == TokenKind::ColonColon ? LookupKind::TypesAndScopes : LookupKind::Ordinary);
    if (symbol == nullptr || !symbol->namesTypeOrScope()) return false;
    if (symbol->kind == SymbolKind::Type && next != TokenKind::ColonColon && next != TokenKind::Less)
      return true;
  } else if (!cursor_.at(TokenKind::ColonColon)) {
    return false;
  }
  TokenKind after = TokenKind::EndOfFile;
  return peekName(after) && after != TokenKind::LeftParen;
}

void Parser::parseModifiers(Specifiers& specifiers) {
  while (true) {
    if (atModifier()) {
      if (const Name keyword = cursor_.getIdentifier(); isReserved(keyword)) {
        if (specifiers.keywords.has(keyword))
          report(sema::kDuplicateSpecifier, cursor_.getLocation(), getText(keyword));
        specifiers.keywords.add(keyword);
      }
      specifiers.isTypedef = specifiers.isTypedef || cursor_.at(Name::Typedef);
      specifiers.isMutable = specifiers.isMutable || cursor_.at(Name::Mutable);
      specifiers.annotations.modifiers.add(*findModifiers(cursor_.advance().name));
    } else if (cursor_.at(TokenKind::LeftBracket) && cursor_.peek().kind == TokenKind::LeftBracket) {
      specifiers.annotations.attributes = parseAttributes(specifiers.annotations.attributes);
    } else if (cursor_.at(Name::Layout) && cursor_.peek().kind == TokenKind::LeftParen &&
               specifiers.type == TypeId::None) {
      parseLayout(specifiers.annotations);
    } else {
      return;
    }
  }
}

Specifiers Parser::parseSpecifiers(std::span<const Attribute> attributes, Completion completion) {
  Specifiers specifiers{.firstToken = &cursor_.getToken(), .annotations = {.attributes = attributes}};
  parseModifiers(specifiers);
  specifiers.location = cursor_.getLocation();
  specifiers.packMatrix = cursor_.getToken().packMatrix;
  if (cursor_.at(Name::Cbuffer) || cursor_.at(Name::Tbuffer)) return specifiers;
  parseTypeSpecifier(specifiers);
  // After a struct's body, a modifier more likely begins the next declaration.
  if (cursor_.getPrevious().kind != TokenKind::RightBrace) parseModifiers(specifiers);
  if (completion == Completion::Required && !specifiers.isTypedef)
    specifiers.type = sema_.completeType(specifiers.type, specifiers.location);
  if (specifiers.annotations.modifiers.hasAny(kMajorness) && !language_.lenient) checkMajorness(specifiers);
  return specifiers;
}

void Parser::checkMajorness(const Specifiers& specifiers) {
  if (specifiers.type == TypeId::None ||
      types_[types_.getBaseElementType(specifiers.type)].kind == TypeKind::Matrix)
    return;
  report(sema::kMajornessOnNonMatrix, specifiers.location,
         specifiers.annotations.has(Modifier::RowMajor) ? "row_major" : "column_major",
         types_.formatType(specifiers.type));
}

void Parser::parseTypeSpecifier(Specifiers& specifiers) {
  // Fast path: most types are a single identifier.
  if (const Symbol* symbol = findPlainName(LookupKind::TypesAndScopes);
      symbol != nullptr && symbol->kind == SymbolKind::Type && symbol->to<TypeSymbol>().modifiers.empty() &&
      !symbol->to<TypeSymbol>().isReference && cursor_.peek().kind != TokenKind::Less) {
    specifiers.type = symbol->to<TypeSymbol>().type;
    const Token& name = cursor_.advance();
    scopes_.notifyReference({name.name, symbol->location, symbol}, name.location);
    return;
  }
  if (cursor_.getIdentifier() < Name::FirstUnknown && atTypeKeyword() && !cursor_.accept(Name::Typename)) {
    if (cursor_.accept(Name::Decltype) || cursor_.accept(Name::GnuDecltype)) {
      applyType(specifiers, parseDecltype());
    } else if (cursor_.at(Name::Unsigned) || cursor_.at(Name::Signed)) {
      specifiers.type = parseSignedness();
    } else {
      specifiers.type = cursor_.at(Name::Enum) ? parseEnum() : parseStruct();
    }
    return;
  }
  if (cursor_.at(Name::Auto) && findUnqualified(Name::Auto) == nullptr) {
    specifiers.isAuto = cursor_.accept(Name::Auto);
    return;
  }
  if (!cursor_.atName() && !cursor_.at(TokenKind::ColonColon)) return reportExpected("a type");

  const LookupResult result = parseName(LookupKind::TypesAndScopes);
  specifiers.isIgnored = result.symbol != nullptr && result.symbol->kind == SymbolKind::IgnoredType;
  if (!result.isType && !specifiers.isIgnored) {
    // After a misspelled keyword, the following tokens would be misparsed too.
    if (isReserved(sema_.reportLookupFailure(result, "a type", LookupKind::TypesAndScopes)))
      cursor_.enterPanicMode();
    if (cursor_.at(TokenKind::Less)) parseArgumentPatterns({});
  }
  applyType(specifiers, {result.type, result.modifiers, result.isReference});
}

// After `decltype`.
QualifiedType Parser::parseDecltype() {
  const auto nestingGuard = enterNesting();
  const SaveAndRestore savedInArguments(state_.inTemplateArguments, false);
  const SaveAndRestore savedIsEvaluated(functionContext_.isEvaluated, false);
  expect(TokenKind::LeftParen);
  const Expr& expr = *converter_.resolveLiteralType(parseExpression());
  if (cursor_.isInPanicMode()) return {};
  const bool isParenthesized = cursor_.getPrevious().kind == TokenKind::RightParen;
  // In DXC `object.staticMember` is an lvalue like any other, and type traits rely on that.
  const bool followsDot = (&cursor_.getPrevious())[-1].kind == TokenKind::Dot;
  expect(TokenKind::RightParen);
  return sema_.getDecltype(expr, isParenthesized, followsDot);
}

// `unsigned`, `unsigned int3`, `signed int`.
TypeId Parser::parseSignedness() {
  const bool isSigned = cursor_.advance().name == Name::Signed;
  const Symbol* symbol = cursor_.atName() ? scopes_.findBuiltin(cursor_.getIdentifier()) : nullptr;
  const bool namesType =
      symbol != nullptr && symbol->namesTypeOrScope() && symbol->kind != SymbolKind::IgnoredType;
  const LookupResult result =
      namesType ? parseName(LookupKind::TypesAndScopes) : LookupResult{.type = kIntType};
  const Type type = types_[result.type];
  if (!type.isNumeric() || !isInteger(type.scalar)) {
    sema_.reportLookupFailure(result, "an integer type");
    return TypeId::None;
  }
  if (isSigned || isUnsigned(type.scalar)) return result.type;
  return types_.replaceScalar(result.type, isMinPrecision(type.scalar)
                                               ? Scalar::Min16UInt
                                               : getIntegerScalar(getBitWidth(type.scalar), false));
}

TypeId Parser::parseArraySuffix(TypeId element) {
  if (!cursor_.at(TokenKind::LeftBracket) || cursor_.peek().kind == TokenKind::LeftBracket) return element;
  const auto nestingGuard = enterNesting();
  const SourceLocation location = cursor_.getLocation();
  Expr* size = nullptr;
  if (cursor_.peek().kind == TokenKind::RightBracket) {
    skipBrackets();
  } else {
    size = parseSubscript();
  }
  element = parseArraySuffix(element);
  return cursor_.isInPanicMode()
             ? TypeId::None
             : declarer_.checkArrayType(sema_.completeType(element, location), size, location);
}

// A type without a declarator name, as in a cast.
QualifiedType Parser::parseTypeName(Completion completion) {
  const Specifiers specifiers = parseSpecifiers({}, completion);
  if (specifiers.isAuto || specifiers.isIgnored || cursor_.at(Name::Cbuffer) || cursor_.at(Name::Tbuffer))
    reportExpected("a type");
  if (specifiers.isReference && cursor_.at(TokenKind::LeftBracket))
    report(syntax::kArrayOfReferences, cursor_.getLocation(), types_.formatType(specifiers.type));
  return {parseArraySuffix(specifiers.type), specifiers.annotations.modifiers, specifiers.isReference};
}

Majorness Parser::getMajorness(Modifiers modifiers, PackMatrix packMatrix) const {
  if (modifiers.has(Modifier::RowMajor)) return Majorness::Row;
  if (modifiers.has(Modifier::ColumnMajor)) return Majorness::Column;
  const bool isRowMajor =
      packMatrix == PackMatrix::Default ? language_.rowMajorByDefault : packMatrix == PackMatrix::RowMajor;
  return isRowMajor ? Majorness::Row : Majorness::Column;
}

}  // namespace hlspv
