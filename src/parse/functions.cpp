// Function signatures and bodies.

#include "parse/parser.h"
#include "sema/diagnostic_kinds.h"
#include "sema/limits.h"
#include "sema/lint_diagnostic_kinds.h"

namespace hlspv {

// At the `(` after the name.
void Parser::parseFunction(const Declarator& declarator, bool isAuto, bool isQualified) {
  // A file may contain work graph nodes and other shaders. A node is an error only as the entry point.
  if (language_.shaderModel >= 68 && getText(declarator.name) != context_.options.entryPoint &&
      takesWorkGraphRecords())
    return skipDeclaration();
  // A function declared at block scope is a member of the enclosing namespace.
  const bool isLocal = scopes_.isInBlock();
  Scope* owner = scopes_.getCurrentScope();
  while (isLocal && !owner->isNamespace()) owner = owner->parent;
  const auto scopeGuard = scopes_.enterScope(owner);
  const uint32_t position = cursor_.getIndex();
  const Signature signature = parseSignature(declarator, isAuto);
  if (isLocal && cursor_.at(TokenKind::LeftBrace)) {
    report(syntax::kMisplaced, declarator.location, "a function definition", "outside other functions");
    cursor_.enterPanicMode();
  }
  if (cursor_.isInPanicMode()) return;
  const bool fromTemplate = scopes_.getCurrentScope()->kind == ScopeKind::TemplateArguments;
  const FunctionId id = declarer_.declareFunction(declarator.name, signature.function, position, isQualified);
  parseFunctionEnd(id, signature, /*isSpecialization=*/isQualified && !fromTemplate);
}

bool Parser::takesWorkGraphRecords() {
  for (const Token* token = &cursor_.getToken();
       token->kind != TokenKind::LeftBrace && token->kind != TokenKind::Semicolon &&
       token->kind != TokenKind::EndOfFile;
       ++token) {
    const bool beginsType = token[1].kind == TokenKind::Less || token[1].kind == TokenKind::Identifier;
    if (token->kind == TokenKind::Identifier && beginsType && token->name >= Name::FirstUnknown &&
        findUnqualified(token->name, LookupKind::TypesAndScopes) == nullptr &&
        isWorkGraphType(getText(token->name)))
      return true;
  }
  return false;
}

Parser::Signature Parser::parseSignature(Declarator declarator, bool isAuto) {
  const Scope& owner = *scopes_.getDeclarationScope();
  const bool isMethod = owner.kind == ScopeKind::Struct && !declarator.annotations.has(Modifier::Static);
  SmallVector<VariableId> parameters;
  SmallVector<ParameterPack, 2> packs;
  if (isMethod) parameters.push_back(declarer_.makeThisParameter(owner.type, declarator.location));

  const SaveAndRestore savedInArguments(state_.inTemplateArguments, false);
  expect(TokenKind::LeftParen);
  if (cursor_.peek().kind == TokenKind::RightParen && getText(cursor_.getIdentifier()) == "void")
    cursor_.advance();
  if (!cursor_.at(TokenKind::RightParen)) {
    do {
      if (!hasPacksInScope() || !tryParseParameterPack(parameters, packs))
        parameters.push_back(parseParameter(/*isPackElement=*/false));
    } while (cursor_.accept(TokenKind::Comma));
  }
  if (parameters.size() > limits::kMaxParameterCount)
    abortAtLimit("the number of parameters", limits::kMaxParameterCount);
  expect(TokenKind::RightParen);
  if (parseMethodQualifiers(isMethod))
    unit_.variables[parameters[0]].annotations = declarer_.internAnnotations({.modifiers = Modifier::Const});
  declarator.type = parseArraySuffix(declarator.type);
  parsePostfixAnnotations(declarator.annotations, false);
  const Function function{.name = scopes_.qualifyName(declarator.name),
                          .returnType = declarator.type,
                          .location = declarator.location,
                          .isMethod = isMethod,
                          .annotations = declarer_.internAnnotations(declarator.annotations),
                          .parameters = context_.arena.copy(parameters)};
  return {function, context_.arena.copy(packs), isAuto};
}

// Returns whether the function is a const method. The glslang dialect ignores `const` here.
bool Parser::parseMethodQualifiers(bool isMethod) {
  const SourceLocation location = cursor_.getLocation();
  if (!cursor_.accept(Name::Const) || language_.lenient) return false;
  if (!isMethod)
    report(syntax::kMisplaced, location, "'const' after the parameters", "on a method that is not static");
  return isMethod;
}

VariableId Parser::parseParameter(bool isPackElement) {
  const Specifiers specifiers = parseSpecifiers(parseAttributes(), Completion::Deferred);
  if (isPackElement) expect(TokenKind::Ellipsis);
  if (specifiers.isMutable) report(syntax::kMisplaced, specifiers.location, "'mutable'", "on a data member");
  if (specifiers.isAuto || specifiers.isIgnored) reportExpected("a parameter type");
  const SourceLocation location = cursor_.atName() ? cursor_.getLocation() : specifiers.location;
  Declarator declarator =
      beginDeclarator(specifiers, cursor_.atName() ? cursor_.advance().name : Name::None, location);
  declarator.type = parseArraySuffix(declarator.type);
  parsePostfixAnnotations(declarator.annotations, false);
  // Type traits declare unnamed parameters of any type, which nothing can write.
  if (specifiers.isReference && declarator.name != Name::None && !declarator.annotations.has(Modifier::Out))
    report(sema::kReferenceVariable, location, getText(declarator.name));
  if (!cursor_.accept(TokenKind::Equal)) {
    const VariableId parameter = declarer_.makeParameter(declarator, nullptr);
    if (scopes_.getCurrentScope()->isDependent && !sema_.containsDependentName(specifiers.firstToken))
      independentParameters_[parameter] = 1;
    return parameter;
  }
  if (!scopes_.getCurrentScope()->inTemplate || scopes_.isInBlock())
    return declarer_.makeParameter(declarator, parseDefaultArgument(declarator.type));
  // As in C++, a default argument is instantiated only by a call that omits the argument.
  Expr* unparsed = makeError();
  unparsedDefaults_[unparsed] = {cursor_.getPosition(), scopes_.getCurrentScope()};
  skipToNextArgument({}, false);
  return declarer_.makeParameter(declarator, unparsed);
}

Expr* Parser::parseDefaultArgument(TypeId type) {
  // Any caller may evaluate the default argument, so it cannot use local variables.
  const SaveAndRestore savedState(state_, {.structDepth = state_.structDepth});
  const SaveAndRestore savedContext(functionContext_,
                                    {.firstVariable = static_cast<VariableId>(unit_.variables.getIdBound()),
                                     .templateDepth = functionContext_.templateDepth});
  type = sema_.completeType(type, cursor_.getLocation());
  return declarer_.checkDefaultArgument(type, parseInitializer());
}

// Parses the `;` of a declaration, or parses or defers the body.
void Parser::parseFunctionEnd(FunctionId function, const Signature& signature, bool isSpecialization) {
  if (signature.hasAutoReturn) sema_.declareAutoReturn(function, signature.function.location);
  if (!cursor_.at(TokenKind::LeftBrace)) return expectSemicolon();
  const DeferredBody* earlier = deferredBodies_.get(function);
  const bool replacesBody = earlier != nullptr && earlier->isLazy && isSpecialization;
  const Function& declaration = unit_.functions[function];
  if (declaration.body != nullptr || (earlier != nullptr && !replacesBody)) {
    report(sema::kRedefinition, signature.function.location, getText(declaration.name));
    // Without a body, `declaration.location` is that of the latest declaration, which is this one.
    report(sema::kPreviousDeclaration,
           declaration.body != nullptr ? declaration.location : earlier->start.token->location);
    return skipBrackets();
  }

  if (!signature.packs.empty() || replacesBody) parameterPacks_[function] = signature.packs;
  const bool isLazy = scopes_.getCurrentScope()->inTemplate &&
                      functionContext_.function == FunctionId::None && !isSpecialization;
  if (!isLazy && state_.structDepth == 0) {
    deferredBodies_[function] = nullptr;
    return parseBody(function, functionContext_.templateDepth);
  }

  deferredBodies_[function] =
      context_.arena.make(DeferredBody{cursor_.getPosition(), scopes_.getCurrentScope(), isLazy});
  if (!isLazy) pendingMethods_.push_back(function);
  skipBrackets();
}

void Parser::parseBody(FunctionId function, uint32_t templateDepth) {
  sema_.completeSignature(function, unit_.functions[function].location);
  Function declaration = unit_.functions[function];
  const SaveAndRestore savedState(state_, {});
  const SaveAndRestore savedContext(
      functionContext_, {.function = function,
                         .thisParameter = declaration.isMethod ? declaration.parameters[0] : VariableId::None,
                         .firstVariable = static_cast<VariableId>(unit_.variables.getIdBound()),
                         .templateDepth = templateDepth});
  declarer_.requireCompleteSignature(declaration);
  const auto parameters = scopes_.enterBlock();
  for (const VariableId parameter : getExplicitParameters(declaration)) {
    const Symbol* symbol = scopes_.makeVariable(parameter);
    symbol->isIndependent = independentParameters_.get(parameter) != 0;
    scopes_.declareName(unit_.variables[parameter].name, symbol);
  }
  for (const ParameterPack& pack : parameterPacks_.get(function)) scopes_.declareName(pack.name, pack.symbol);
  sema_.beginFunctionBody(function);
  declaration.body = parseCompoundStatement();
  sema_.endFunctionBody(function);
  declaration.returnType = unit_.functions[function].returnType;
  flowLinter_.checkFunctionBody(declaration);
  // The body may have redeclared the function, with parameter variables that the body does not use.
  unit_.functions[function] = declaration;
}

}  // namespace hlspv
