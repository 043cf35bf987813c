// Call expressions. Overload resolution is in sema/overload_resolution.cpp.

#include <algorithm>

#include "parse/parser.h"

namespace hlspv {

// Returns false if any argument has an error.
bool Parser::parseArguments(ArgumentList& arguments) {
  const auto nestingGuard = enterNesting(2);
  const SaveAndRestore savedInArguments(state_.inTemplateArguments, false);
  expect(TokenKind::LeftParen);
  if (!cursor_.at(TokenKind::RightParen)) {
    do {
      parseListElement(ListKind::Expressions, [&] { arguments.push_back(parseAssignment()); });
    } while (cursor_.accept(TokenKind::Comma));
  }
  return expect(TokenKind::RightParen) &&
         std::ranges::none_of(arguments, [](const Expr* argument) { return argument->type == TypeId::None; });
}

Expr* Parser::parseCall(LookupResult callee, Expr* object) {
  if (!callee.isType && !isCallable(callee.symbol) && callee.symbol != nullptr) {
    const Symbol* hidden = sema_.findHiddenFunction(callee, object);
    Expr* value = sema_.makeNameExpr(callee, object);
    if (hidden == nullptr || types_[value->type].kind == TypeKind::Struct) return parseValueCall(value);
    callee.symbol = hidden;
  }
  ArgumentList arguments;
  const bool areArgumentsValid = parseArguments(arguments);
  return sema_.checkNamedCall(callee, object, arguments, areArgumentsValid);
}

Expr* Parser::parseValueCall(Expr* value) {
  const SourceLocation location = cursor_.getLocation();
  ArgumentList arguments;
  if (!parseArguments(arguments) || value->type == TypeId::None) return makeError();
  return sema_.checkValueCall(value, arguments, location);
}

}  // namespace hlspv
