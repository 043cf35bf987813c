// Statements. Each is pushed onto `statements_`, and popped when its block ends.

#include <algorithm>

#include "ast/constant_fold.h"
#include "parse/parser.h"
#include "sema/limits.h"
#include "sema/lint_diagnostic_kinds.h"
#include "sema/lint_expressions.h"
#include "sema/lint_statements.h"

namespace hlspv {
namespace {

ControlHint getControlHint(std::span<const Attribute> attributes, bool isLoop) {
  for (const Attribute& attribute : attributes) {
    if (attribute.kind == AttributeKind::Unroll && isLoop) return ControlHint::Unroll;
    if (attribute.kind == AttributeKind::Loop && isLoop) return ControlHint::DontUnroll;
    if (attribute.kind == AttributeKind::Branch && !isLoop) return ControlHint::DontFlatten;
    if (attribute.kind == AttributeKind::Flatten && !isLoop) return ControlHint::Flatten;
  }
  return ControlHint::None;
}

// Whether the cursor is at braces with a case label directly inside, which C allows.
bool opensLabeledBlock(const TokenCursor& cursor) {
  if (!cursor.at(TokenKind::LeftBrace)) return false;
  int depth = 1;
  for (const Token* token = &cursor.peek(); depth > 0 && token->kind != TokenKind::EndOfFile; ++token) {
    if (token->kind == TokenKind::LeftBrace) ++depth;
    if (token->kind == TokenKind::RightBrace) --depth;
    if (depth == 1 && (token->name == Name::Case || token->name == Name::Default)) return true;
  }
  return false;
}

// Returns the last of the consecutive identifiers at `cursor`, which in a declaration is the variable's name.
const Token& findDeclaratorName(const TokenCursor& cursor) {
  ptrdiff_t distance = 0;
  while (cursor.peek(distance + 1).kind == TokenKind::Identifier) ++distance;
  return cursor.peek(distance);
}

}  // namespace

void Parser::parseStatement() {
  const auto nestingGuard = enterNesting();
  const std::span<const Attribute> attributes = parseAttributes();
  if (!attributes.empty() && !atDeclaration())
    checkStatementAttributes(context_, attributes, cursor_.getIdentifier());
  if (cursor_.accept(TokenKind::Semicolon)) return;
  Stmt* statement = nullptr;
  switch (cursor_.getIdentifier()) {
    case Name::If: statement = parseIf(getControlHint(attributes, false)); break;
    case Name::Switch: statement = parseSwitch(getControlHint(attributes, false)); break;
    case Name::For:
    case Name::While:
    case Name::Do: return parseLoop(attributes);
    case Name::Break: statement = parseJump(StmtKind::Break); break;
    case Name::Continue: statement = parseJump(StmtKind::Continue); break;
    case Name::Discard: statement = parseJump(StmtKind::Discard); break;
    case Name::Return: statement = parseReturn(); break;
    case Name::Case:
    case Name::Default:
      report(syntax::kMisplaced, cursor_.getLocation(), "a case label", "directly in a switch");
      return cursor_.enterPanicMode();
    default:
      if (!cursor_.at(TokenKind::LeftBrace)) return parseSimpleStatement(attributes);
      statement = parseCompoundStatement();
      break;
  }
  statements_.push_back(statement);
}

// A declaration or an expression, with its semicolon.
void Parser::parseSimpleStatement(std::span<const Attribute> attributes) {
  if (cursor_.getIdentifier() < Name::FirstUnknown && parseKeywordDeclaration(nullptr)) return;
  if (atDeclaration()) return parseDeclaration(nullptr, attributes);
  statements_.push_back(builder_.makeExprStmt(parseDiscardedExpression()));
  expectSemicolon();
}

Expr* Parser::parseDiscardedExpression() {
  const SourceLocation start = cursor_.getLocation();
  const uint32_t errorCount = context_.diagnostics.getErrorCount();
  Expr* written = parseExpression();
  Expr* expr = converter_.resolveLiteralType(written);
  // An error in the expression, or a syntax error after it, is the likely reason why its value is unused.
  if (context_.diagnostics.getErrorCount() == errorCount &&
      (cursor_.at(TokenKind::Semicolon) || cursor_.at(TokenKind::RightParen))) {
    expressionLinter_.checkDiscardedValue(written, start);
  }
  return expr;
}

// Parses up to a `}` or, if `inSwitch`, the next case label.
void Parser::parseStatements(bool inSwitch) {
  while (!cursor_.atEnd() && !cursor_.at(TokenKind::RightBrace)) {
    if (inSwitch && (cursor_.at(Name::Case) || cursor_.at(Name::Default) || opensLabeledBlock(cursor_)))
      return;
    const TokenPosition start = cursor_.getPosition();
    parseStatement();
    recover(start);
  }
}

BlockStmt* Parser::takeStatements(size_t first, SourceLocation location) {
  BlockStmt* block = builder_.makeBlock(std::span(statements_).subspan(first), location);
  statements_.resize(first);
  return block;
}

BlockStmt* Parser::parseCompoundStatement() {
  const SourceLocation location = cursor_.advance().location;
  const size_t first = statements_.size();
  const auto blockGuard = scopes_.enterBlock();
  parseStatements(false);
  if (!cursor_.accept(TokenKind::RightBrace)) {
    report(syntax::kUnclosed, location, "{");
    cursor_.enterPanicMode();
  }
  return takeStatements(first, location);
}

// The body of an `if` or a loop, which is a block even without braces.
Stmt* Parser::parseSubstatement() {
  const SourceLocation location = cursor_.getLocation();
  const size_t first = statements_.size();
  const auto blockGuard = scopes_.enterBlock();
  parseStatement();
  if (statements_.size() != first + 1 || statements_.back()->kind == StmtKind::Decl)
    return takeStatements(first, location);
  Stmt* statement = statements_.back();
  statements_.pop_back();
  return statement;
}

// Warns if `condition` is an assignment that resembles a comparison. Returns `condition`.
Expr* Parser::checkCondition(Expr* condition) {
  expressionLinter_.checkCondition(condition);
  return condition;
}

// An expression, or `T name = value`, whose declaration is added to the statements.
Expr* Parser::parseCondition() {
  if (!atDeclaration()) return parseExpression();
  const Specifiers specifiers = parseSpecifiers();
  const Token& name = cursor_.getToken();
  if (cursor_.peek().kind != TokenKind::Equal) reportExpected("a condition");
  parseDeclarator(specifiers, nullptr);
  const Symbol* symbol = cursor_.isInPanicMode() ? nullptr : scopes_.findInCurrentScope(name.name);
  return symbol == nullptr
             ? makeError()
             : sema_.makeNameExpr({.name = name.name, .location = name.location, .symbol = symbol}, nullptr);
}

// Parses an `else if` chain iteratively, to limit stack use.
Stmt* Parser::parseIf(ControlHint hint) {
  const auto blockGuard = scopes_.enterBlock();
  const SaveAndRestore savedDepth(elseIfDepth_, elseIfDepth_);
  Stmt* outermost = nullptr;
  for (Stmt** target = &outermost;;) {
    const SourceLocation location = cursor_.advance().location;
    const size_t first = statements_.size();
    auto* branch = builder_.makeStmt<IfStmt>(location);
    branch->hint = hint;
    expect(TokenKind::LeftParen);
    branch->condition = converter_.convertToCondition(checkCondition(parseCondition()));
    expect(TokenKind::RightParen);
    *target = branch;
    if (statements_.size() > first) {
      statements_.push_back(branch);
      *target = takeStatements(first, location);
    }
    const Token& body = cursor_.getToken();
    const SourceLocation parenthesis = cursor_.getPrevious().location;
    branch->thenBranch = parseSubstatement();
    if (!cursor_.accept(Name::Else)) {
      checkBranchWithoutElse(context_, *branch, parenthesis, body);
      return outermost;
    }
    if (!cursor_.at(Name::If)) {
      branch->elseBranch = parseSubstatement();
      return outermost;
    }
    if (++elseIfDepth_ > limits::kMaxElseIfChainLength)
      abortAtLimit("this chain of 'else if'", limits::kMaxElseIfChainLength);
    context_.stack.recordDepth(elseIfDepth_);
    target = &branch->elseBranch;
    hint = ControlHint::None;
  }
}

void Parser::parseLoop(std::span<const Attribute> attributes) {
  const Token& keyword = cursor_.advance();
  auto* loop = builder_.makeStmt<LoopStmt>(keyword.location);
  loop->hint = getControlHint(attributes, true);
  loop->isPreTest = keyword.name != Name::Do;

  // Before HLSL 2021, a `for` variable stays in scope after the loop. glslang never had that rule.
  if (keyword.name == Name::For && language_.version < 2021 && !language_.lenient) {
    expect(TokenKind::LeftParen);
    const Token& counter = findDeclaratorName(cursor_);
    const Symbol* earlier = scopes_.findInCurrentScope(counter.name);
    scopes_.allowRedeclaration([&] { parseForInitializer(); });
    if (earlier != nullptr && earlier != scopes_.findInCurrentScope(counter.name))
      report(sema::kForRedefinition, counter.location, getText(counter.name));
    return parseLoopAfterInitializer(*loop, keyword.name);
  }
  const size_t first = statements_.size();
  const auto blockGuard = scopes_.enterBlock();
  if (keyword.name != Name::Do) expect(TokenKind::LeftParen);
  if (keyword.name == Name::For) parseForInitializer();
  parseLoopAfterInitializer(*loop, keyword.name);
  if (statements_.size() > first + 1) statements_.push_back(takeStatements(first, keyword.location));
}

void Parser::parseForInitializer() {
  if (!cursor_.accept(TokenKind::Semicolon)) parseSimpleStatement(parseAttributes());
}

void Parser::parseLoopAfterInitializer(LoopStmt& loop, Name keyword) {
  const auto blockGuard = scopes_.enterBlock();
  if (loop.isPreTest) {
    if (keyword == Name::While || !cursor_.at(TokenKind::Semicolon)) loop.condition = parseLoopCondition();
    if (keyword == Name::For && expect(TokenKind::Semicolon) && !cursor_.at(TokenKind::RightParen)) {
      loop.step = parseDiscardedExpression();
    }
    expect(TokenKind::RightParen);
  }
  if (loop.isPreTest && cursor_.at(TokenKind::Semicolon))
    checkEmptyLoop(context_, loop, cursor_.getPrevious().location, cursor_.getLocation(), cursor_.peek());
  {
    const SaveAndRestore savedDepth(state_.loopDepth, state_.loopDepth + 1);
    loop.body = parseSubstatement();
  }
  if (!loop.isPreTest) {
    if (!cursor_.accept(Name::While)) reportExpected("'while'");
    expect(TokenKind::LeftParen);
    loop.condition = converter_.convertToCondition(checkCondition(parseExpression()));
    expect(TokenKind::RightParen);
    expectSemicolon();
  }
  statements_.push_back(&loop);
}

// A variable that the condition declares is assigned again before each test.
Expr* Parser::parseLoopCondition() {
  const size_t first = statements_.size();
  Expr* condition = checkCondition(parseCondition());
  if (statements_.size() > first && statements_.back()->kind == StmtKind::Decl &&
      condition->type != TypeId::None) {
    Expr* value =
        std::exchange(unit_.variables[statements_.back()->to<DeclStmt>().variable].initializer, nullptr);
    condition = builder_.makeAssign(condition, value, condition->location);
  }
  return converter_.convertToCondition(condition);
}

Stmt* Parser::parseSwitch(ControlHint hint) {
  auto* statement = builder_.makeStmt<SwitchStmt>(cursor_.advance().location);
  statement->hint = hint;
  const size_t first = statements_.size();
  const auto blockGuard = scopes_.enterBlock();
  expect(TokenKind::LeftParen);
  Expr* selector = converter_.resolveLiteralType(parseCondition());
  statement->selector = checkSelector(selector);
  expect(TokenKind::RightParen);

  const SaveAndRestore savedDepth(state_.switchDepth, state_.switchDepth + 1);
  std::vector<SwitchCase> cases;
  std::vector<CaseLabel> labels;
  expect(TokenKind::LeftBrace);
  for (int braceDepth = 1; braceDepth > 0 && !cursor_.atEnd();) {
    if (cursor_.accept(TokenKind::RightBrace)) {
      --braceDepth;
    } else if (opensLabeledBlock(cursor_)) {
      cursor_.advance();
      ++braceDepth;
    } else {
      cases.push_back(parseCase(statement->selector->type, selector->type, labels));
    }
  }
  statement->cases = context_.arena.copy(cases);
  if (!cursor_.isInPanicMode()) flowLinter_.checkSwitch(*statement, selector->type);

  std::ranges::stable_sort(labels, {}, &CaseLabel::value);
  for (size_t i = 1; i < labels.size(); ++i) {
    if (labels[i].value == labels[i - 1].value) report(syntax::kDuplicateCase, labels[i].location);
  }
  if (statements_.size() == first) return statement;
  statements_.push_back(statement);
  return takeStatements(first, statement->location);
}

Expr* Parser::checkSelector(Expr* selector) {
  const Type type = types_[selector->type];
  if (type.getComponentCount() == 1)
    return converter_.convertImplicitly(selector,
                                        isInteger(type.scalar) ? getScalarType(type.scalar) : kIntType);
  if (selector->type != TypeId::None)
    report(syntax::kBadSelector, selector->location, types_.formatType(selector->type));
  return makeError();
}

Expr* Parser::parseCaseValue(TypeId selectorType) {
  Expr* value = parseConditional();
  if (types_[selectorType].kind == TypeKind::Enum && value->type != selectorType &&
      value->type != TypeId::None && !language_.lenient)
    report(sema::kCaseTypeMismatch, value->location, types_.formatType(value->type),
           types_.formatType(selectorType));
  return value;
}

// Parses consecutive case labels, and the statements up to the next label. `type` is the selector's integer
// type, and `writtenType` its type before conversion.
SwitchCase Parser::parseCase(TypeId type, TypeId writtenType, std::vector<CaseLabel>& labels) {
  SwitchCase branch;
  SmallVector<uint64_t> values;
  while (cursor_.at(Name::Case) || cursor_.at(Name::Default)) {
    const Token& keyword = cursor_.advance();
    if (keyword.name == Name::Default) {
      branch.isDefault = true;
      labels.push_back({std::nullopt, keyword.location});
    } else if (const auto value =
                   declarer_.requireConstantInteger(parseCaseValue(writtenType), "a case value")) {
      values.push_back(wrapInteger(types_[type].scalar, static_cast<uint64_t>(*value)));
      labels.push_back({values.back(), keyword.location});
    }
    expect(TokenKind::Colon);
  }
  const size_t first = statements_.size();
  parseStatements(true);
  branch.values = context_.arena.copy(values);
  branch.statements = takeStatements(first, SourceLocation::None)->statements;
  return branch;
}

Stmt* Parser::parseJump(StmtKind kind) {
  Stmt* jump = context_.arena.make(Stmt{.kind = kind, .location = cursor_.advance().location});
  if (kind == StmtKind::Break && state_.loopDepth + state_.switchDepth == 0) {
    report(syntax::kMisplaced, jump->location, "'break'", "in a loop or a switch");
  }
  if (kind == StmtKind::Continue && state_.loopDepth == 0)
    report(syntax::kMisplaced, jump->location, "'continue'", "in a loop");
  expectSemicolon();
  return jump;
}

Stmt* Parser::parseReturn() {
  const SourceLocation location = cursor_.advance().location;
  const FunctionId function = functionContext_.function;
  TypeId type = unit_.functions[function].returnType;
  const std::string_view name = getText(unit_.functions[function].name);
  Expr* value = nullptr;
  if (sema_.hasAutoReturn(function)) {
    if (!cursor_.at(TokenKind::Semicolon)) value = converter_.resolveLiteralType(parseExpression());
    type = value != nullptr ? value->type : TypeId::Void;
    sema_.deduceReturnType(function, type, location);
  } else if (cursor_.at(TokenKind::LeftBrace)) {
    value = checkInitializer(converter_, type, parseInitializer());
  } else if (!cursor_.at(TokenKind::Semicolon)) {
    value = parseExpression();
    checkCommaInInitializer(context_, *value);
  } else if (type != TypeId::None && type != TypeId::Void) {
    report(syntax::kReturnNeedsValue, location, name, types_.formatType(type));
  }
  expectSemicolon();
  if (value == nullptr || type != TypeId::Void) {
    return builder_.makeReturn(value == nullptr ? nullptr : converter_.convertImplicitly(value, type),
                               location);
  }
  if (value->type != TypeId::None && value->type != TypeId::Void)
    report(syntax::kReturnHasValue, location, name);
  Stmt* const steps[] = {builder_.makeExprStmt(value), builder_.makeReturn(nullptr, location)};
  return builder_.makeBlock(steps, location);
}

}  // namespace hlspv
