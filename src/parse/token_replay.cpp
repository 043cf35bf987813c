// Token replay: parses the tokens of a template again, in a scope that binds its parameters.

#include "parse/parser.h"

namespace hlspv {

// Calls `parseTokens` with the cursor at `start`, in `scope`, isolated from the state of the current parse.
template <typename Parse>
void Parser::replayTokens(TokenPosition start, Scope* scope, const Parse& parseTokens) {
  const auto nestingGuard = enterNesting();
  const CursorGuard cursorGuard(cursor_, start);
  const SaveAndRestore savedState(state_, {});
  const SaveAndRestore savedContext(functionContext_, {.templateDepth = functionContext_.templateDepth + 1});
  const SaveAndRestore savedName(peekedName_, std::nullopt);
  const auto scopeGuard = scopes_.enterIsolatedScope(scope);
  parseTokens();
}

TypeId Parser::replayTemplateArgument(TokenPosition start, Scope* scope) {
  TypeId argument = TypeId::None;
  replayTokens(start, scope, [&] {
    state_.inTemplateArguments = true;
    argument = parseTemplateArgument(Completion::Deferred).type;
  });
  return argument;
}

TypeList Parser::replayTemplateArguments(TokenPosition start, Scope* scope) {
  TypeList arguments;
  replayTokens(start, scope, [&] {
    for (const TemplateArgument& argument : parseTemplateArguments(Completion::Deferred))
      arguments.push_back(argument.type);
  });
  return arguments;
}

TypeId Parser::replayType(TokenPosition start, Scope* scope) {
  TypeId type = TypeId::None;
  replayTokens(start, scope, [&] { type = parseSpecifiers().type; });
  return type;
}

void Parser::replayStructDefinition(TokenPosition start, Scope* scope, TypeId type) {
  replayTokens(start, scope, [&] { parseStructDefinition(type, nullptr); });
}

void Parser::replayDeclaration(TokenPosition start, Scope* scope) {
  replayTokens(start, scope, [&] { parseDeclaration(nullptr, parseAttributes()); });
}

void Parser::replayPrototype(const TemplateDecl& prototype, Scope* bindings,
                             TemplateInstantiation& instance) {
  replayTokens(prototype.declaration, bindings, [&] { parseFunctionInstance(prototype, instance); });
}

void Parser::replayInstance(const TemplateDecl& definition, Scope* bindings,
                            TemplateInstantiation& instance) {
  TemplateDecl& primary = *instance.origin;
  replayTokens(definition.declaration, bindings, [&] {
    // A specialization that is declared by a qualified name is still a member of its template's scope.
    const bool isOutOfLine =
        definition.scope != primary.scope && primary.scope->kind != ScopeKind::TemplateArguments;
    const auto scopeGuard =
        isOutOfLine ? scopes_.enterOwnerScope(primary.scope) : scopes_.enterScope(bindings);
    switch (primary.kind) {
      case TemplateKind::Struct: parseStructDefinition(instance.type, &primary); break;
      case TemplateKind::Alias:
        instance.type = sema_.qualifyType(parseAliasTarget(Name::None, primary.location));
        break;
      case TemplateKind::Variable: instance.variable = parseVariableInstance(definition); break;
      default: parseFunctionInstance(primary, instance); break;
    }
  });
}

const Symbol* Parser::parseVariableInstance(const TemplateDecl& templateDecl) {
  Specifiers specifiers = parseSpecifiers(parseAttributes());
  specifiers.annotations.modifiers.add(Modifier::Static);
  parsePlainQualifiers();
  const Declarator declarator = beginDeclarator(specifiers, expectName(), templateDecl.location);
  if (cursor_.at(TokenKind::Less)) parseArgumentPatterns(templateDecl);
  const auto scopeGuard = scopes_.enterScope(scopes_.makeScope(ScopeKind::Namespace, Name::None));
  parseVariable(specifiers, declarator, nullptr, false);
  return scopes_.findInCurrentScope(declarator.name);
}

// Parses only the signature. The body is deferred until a call needs it.
void Parser::parseFunctionInstance(const TemplateDecl& templateDecl, TemplateInstantiation& instance) {
  const uint32_t errorCount = context_.diagnostics.getErrorCount();
  Specifiers specifiers = parseSpecifiers(parseAttributes(), Completion::Deferred);
  if (templateDecl.isStatic) specifiers.annotations.modifiers.add(Modifier::Static);
  if (templateDecl.qualifiedName.token != nullptr) cursor_.seek(templateDecl.qualifiedName);
  const SourceLocation location = cursor_.getLocation();
  const Signature signature =
      parseSignature(beginDeclarator(specifiers, parseUnqualifiedName(), location), specifiers.isAuto);
  if (context_.diagnostics.getErrorCount() > errorCount || cursor_.isInPanicMode()) return;
  if (instance.function == FunctionId::None) {
    instance.function = unit_.functions.add(signature.function);
  } else {
    declarer_.mergeFunction(instance.function, signature.function);
  }
  parseFunctionEnd(instance.function, signature, /*isSpecialization=*/false);
}

void Parser::replayDefaultArguments(FunctionId function, size_t argumentCount) {
  for (const VariableId id : getExplicitParameters(unit_.functions[function]).subspan(argumentCount)) {
    const auto unparsed = unparsedDefaults_.find(unit_.variables[id].initializer);
    if (unparsed == unparsedDefaults_.end()) continue;
    replayTokens(unparsed->second.start, unparsed->second.scope, [&] {
      Expr* value = parseDefaultArgument(unit_.variables[id].type);
      if (!cursor_.at(TokenKind::Comma)) expect(TokenKind::RightParen);
      // After an error that SFINAE suppressed, keep the placeholder, so that a later call reports the error.
      if (value->type != TypeId::None || !sema_.isSubstituting()) unit_.variables[id].initializer = value;
    });
  }
}

void Parser::replayFunctionBody(FunctionId function, uint32_t templateDepth) {
  const DeferredBody* body = deferredBodies_.get(function);
  if (body == nullptr || unit_.functions[function].body != nullptr) return;
  const CursorGuard cursorGuard(cursor_, body->start);
  const auto scopeGuard = scopes_.enterScope(body->scope);
  parseBody(function, templateDepth);
}

void Parser::replayCalleeBody(FunctionId function) {
  const DeferredBody* body = deferredBodies_.get(function);
  if (body == nullptr) return;
  const auto nestingGuard = enterNesting(8);  // The frames of overload resolution are on the stack.
  replayTokens(body->start, body->scope, [&] { parseBody(function, functionContext_.templateDepth); });
}

}  // namespace hlspv
