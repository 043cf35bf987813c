#include "sema/lint_flow.h"

#include <algorithm>

#include "ast/constant_fold.h"
#include "ast/traversal.h"
#include "sema/diagnostic_kinds.h"
#include "sema/lint_diagnostic_kinds.h"

namespace hlspv {
namespace {

bool hasDefaultCase(const SwitchStmt& statement) {
  return std::ranges::any_of(statement.cases, &SwitchCase::isDefault);
}

// The case that has the label `value`, or else the default case, or else null.
const SwitchCase* findCase(const SwitchStmt& statement, uint64_t value) {
  const SwitchCase* defaultCase = nullptr;
  for (const SwitchCase& branch : statement.cases) {
    if (std::ranges::contains(branch.values, value)) return &branch;
    if (branch.isDefault) defaultCase = &branch;
  }
  return defaultCase;
}

bool containsReturn(const TranslationUnit& unit, const Stmt& stmt) {
  return stmt.kind == StmtKind::Return ||
         std::ranges::any_of(getChildren(unit, stmt).statements,
                             [&](const Stmt* child) { return containsReturn(unit, *child); });
}

}  // namespace

// Visits only the reachable statements and operands.
class FlowLinter::ReachabilityVisitor {
 public:
  explicit ReachabilityVisitor(FlowLinter& linter) : linter_(linter), converter_(linter.converter_) {}

  // Returns whether control can reach the end of `stmt`.
  bool visitStatement(const Stmt& stmt) {
    switch (stmt.kind) {
      case StmtKind::Block: return visitStatements(stmt.to<BlockStmt>().statements);
      case StmtKind::If: return visitIf(stmt.to<IfStmt>());
      case StmtKind::Loop: return visitLoop(stmt.to<LoopStmt>());
      case StmtKind::Switch: return visitSwitch(stmt.to<SwitchStmt>());
      case StmtKind::Break: hasBreak_ = true; return false;
      case StmtKind::Continue: hasContinue_ = true; return false;
      // In DXC, execution continues after a discard.
      case StmtKind::Discard: return !converter_.context.options.language.lenient;
      case StmtKind::Expr:
      case StmtKind::Decl:
      case StmtKind::Return: break;
    }
    for (const Expr* expr : getChildren(converter_.unit, stmt).expressions) visitExpression(*expr);
    return stmt.kind != StmtKind::Return;
  }

 private:
  bool visitStatements(std::span<Stmt* const> statements) {
    return std::ranges::all_of(statements, [&](const Stmt* stmt) { return visitStatement(*stmt); });
  }

  bool visitIf(const IfStmt& branch) {
    const std::optional<bool> condition = visitCondition(*branch.condition);
    const bool thenCompletes = condition != false && visitStatement(*branch.thenBranch);
    const bool elseCompletes =
        condition != true && (branch.elseBranch == nullptr || visitStatement(*branch.elseBranch));
    return thenCompletes || elseCompletes;
  }

  bool visitLoop(const LoopStmt& loop) {
    const auto visitTest = [&] {
      return loop.condition == nullptr ? std::optional(true) : visitCondition(*loop.condition);
    };
    const std::optional<bool> firstTest = loop.isPreTest ? visitTest() : true;
    if (firstTest == false) return true;

    const bool outerHasBreak = std::exchange(hasBreak_, false);
    const bool outerHasContinue = std::exchange(hasContinue_, false);
    const bool repeats = visitStatement(*loop.body) || hasContinue_;
    if (repeats && loop.step != nullptr) visitExpression(*loop.step);
    const bool testCanFail = loop.isPreTest ? firstTest != true : repeats && visitTest() != true;
    hasContinue_ = outerHasContinue;
    return std::exchange(hasBreak_, outerHasBreak) || testCanFail;
  }

  bool visitSwitch(const SwitchStmt& statement) {
    visitExpression(*statement.selector);
    const ConstantExpr* selector = converter_.evaluateConstant(statement.selector);
    const SwitchCase* selected = selector != nullptr ? findCase(statement, selector->getScalar(0)) : nullptr;

    const bool outerHasBreak = std::exchange(hasBreak_, false);
    bool fallsThrough = false;
    for (const SwitchCase& branch : statement.cases) {
      const bool hasLabel = branch.isDefault || !branch.values.empty();
      const bool isTarget = selector != nullptr ? &branch == selected : hasLabel;
      fallsThrough = (fallsThrough || isTarget) && visitStatements(branch.statements);
    }
    const bool entersCase = selector != nullptr ? selected != nullptr : isExhaustive(statement);
    return std::exchange(hasBreak_, outerHasBreak) || fallsThrough || !entersCase;
  }

  bool isExhaustive(const SwitchStmt& statement) {
    if (hasDefaultCase(statement)) return true;
    const auto* conversion = statement.selector->as<ConvertExpr>();
    return conversion != nullptr && converter_.types[conversion->operand->type].kind == TypeKind::Enum &&
           linter_.findUnhandledEnumerator(statement, conversion->operand->type) == nullptr;
  }

  // Returns the value of `condition` if it is constant.
  std::optional<bool> visitCondition(const Expr& condition) {
    if (isScalarLogic(condition)) {
      const auto& logic = condition.to<BinaryExpr>();
      const bool dominant = logic.op == BinaryOp::LogicalOr;
      const std::optional<bool> left = visitCondition(*logic.left);
      if (left == dominant) return dominant;
      const std::optional<bool> right = visitCondition(*logic.right);
      return left.has_value() || right == dominant ? right : std::nullopt;
    }
    if (const auto* negation = condition.as<UnaryExpr>(); negation != nullptr && negation->op == UnaryOp::Not)
      return visitCondition(*negation->operand).transform([](bool value) { return !value; });
    visitExpression(condition);
    const ConstantExpr* value =
        condition.type == kBoolType ? converter_.evaluateConstant(&condition) : nullptr;
    return value != nullptr ? std::optional(value->getScalar(0) != 0) : std::nullopt;
  }

  static bool isScalarLogic(const Expr& expr) {
    return expr.kind == ExprKind::Binary && isLogical(expr.to<BinaryExpr>().op) && expr.type == kBoolType;
  }

  // `isWholeAccess` is false if only a member, an element or a swizzle of `expr` is accessed.
  void visitExpression(const Expr& expr, bool isWholeAccess = true) {
    if (!linter_.hasOutOfBoundsIndex_) return;
    if (isScalarLogic(expr)) {
      visitCondition(expr);
    } else if (const auto* conditional = expr.as<ConditionalExpr>()) {
      const std::optional<bool> condition = visitCondition(*conditional->condition);
      if (condition != false) visitExpression(*conditional->whenTrue, isWholeAccess);
      if (condition != true) visitExpression(*conditional->whenFalse, isWholeAccess);
    } else {
      linter_.reportIfOutOfBounds(expr, isWholeAccess);
      for (const Expr* operand : getOperands(expr))
        visitExpression(*operand, operand != getBaseExpression(expr));
    }
  }

  FlowLinter& linter_;
  Converter& converter_;
  bool hasBreak_ = false;
  bool hasContinue_ = false;
};

std::optional<int64_t> FlowLinter::findOutOfBoundsIndex(const Expr& expr) {
  const auto* subscript = expr.as<IndexExpr>();
  if (subscript == nullptr) return std::nullopt;
  const TypeTable& types = converter_.types;
  const Type array = types[subscript->base->type];
  if (array.kind != TypeKind::Array || array.length == 0 ||
      types.getSpecializedLength(subscript->base->type) != nullptr)
    return std::nullopt;
  const ConstantExpr* index = converter_.evaluateConstant(subscript->index);
  if (index == nullptr || index->getScalar(0) < array.length) return std::nullopt;
  return toInteger(types[index->type].scalar, index->getScalar(0));
}

void FlowLinter::reportIfOutOfBounds(const Expr& expr, bool isWholeAccess) {
  const std::optional<int64_t> index = findOutOfBoundsIndex(expr);
  if (!index) return;
  const auto& subscript = expr.to<IndexExpr>();
  const LanguageOptions& language = converter_.context.options.language;
  // DXC accepts an access to part of the element, and treats a member of length 1 as a flexible array member.
  const bool isFlexible =
      subscript.base->kind == ExprKind::Member && converter_.types[subscript.base->type].length == 1;
  const bool isError = language.version > 2016 && !isFlexible && (isWholeAccess || language.lenient);
  converter_.context.diagnostics.report(isError ? sema::kIndexOutOfRange : sema::kArrayIndexOutOfBounds,
                                        subscript.index->location, *index,
                                        converter_.types.formatType(subscript.base->type));
}

void FlowLinter::checkSubscript(const Expr& subscript, bool isInFunction) {
  if (!isInFunction) return reportIfOutOfBounds(subscript, /*isWholeAccess=*/false);
  hasOutOfBoundsIndex_ = hasOutOfBoundsIndex_ || findOutOfBoundsIndex(subscript).has_value();
}

const FlowLinter::Enumerator* FlowLinter::findUnhandledEnumerator(const SwitchStmt& statement, TypeId type) {
  std::vector<uint64_t> labels;
  for (const SwitchCase& branch : statement.cases) labels.append_range(branch.values);
  std::ranges::sort(labels);
  const Scalar scalar = converter_.types[statement.selector->type].scalar;
  for (const Enumerator& enumerator : enumerators_[type]) {
    if (!std::ranges::binary_search(labels, wrapInteger(scalar, enumerator.value))) return &enumerator;
  }
  return nullptr;
}

void FlowLinter::checkSwitch(const SwitchStmt& statement, TypeId selectorType) {
  Context& context = converter_.context;
  const Expr& selector = *statement.selector;
  if (selectorType == kBoolType) context.diagnostics.report(sema::kBoolSelector, selector.location);
  if (hasDefaultCase(statement)) return;
  if (const ConstantExpr* value = converter_.evaluateConstant(&selector)) {
    if (findCase(statement, value->getScalar(0)) == nullptr) {
      context.diagnostics.report(sema::kUnmatchedSelector, selector.location,
                                 toInteger(converter_.types[value->type].scalar, value->getScalar(0)));
    }
  } else if (converter_.types[selectorType].kind == TypeKind::Enum) {
    if (const Enumerator* unhandled = findUnhandledEnumerator(statement, selectorType))
      context.diagnostics.report(sema::kUnhandledEnumerator, selector.location,
                                 context.names[unhandled->name]);
  }
}

void FlowLinter::checkFunctionBody(const Function& function) {
  Context& context = converter_.context;
  // After any other error, statements may be missing from the body.
  if (context.diagnostics.getErrorCount() != ownErrorCount_) return;
  const std::span<Stmt* const> statements = function.body->statements;
  const bool mayLackReturn = function.returnType != TypeId::Void &&
                             (statements.empty() || statements.back()->kind != StmtKind::Return);
  if (!mayLackReturn && !hasOutOfBoundsIndex_) return;

  if (ReachabilityVisitor(*this).visitStatement(*function.body) && mayLackReturn) {
    // glslang rejects only a function that has no return statement at all.
    const bool isRejected =
        context.options.language.lenient && !containsReturn(converter_.unit, *function.body);
    context.diagnostics.report(isRejected ? sema::kNoReturnStatement : sema::kMissingReturn,
                               function.location, context.names[function.name]);
  }
  ownErrorCount_ = context.diagnostics.getErrorCount();
}

}  // namespace hlspv
