#include "ast/traversal.h"

namespace hlspv {
namespace {

// Calls `visit` with a reference to each non-null child pointer in a node's field.
template <typename Node, typename Visit>
void visitField(Node* const& field, const Visit& visit) {
  if (field != nullptr) visit(field);
}

template <typename Node, typename Visit>
void visitField(std::span<Node* const> fields, const Visit& visit) {
  for (Node* const& field : fields) visit(field);
}

template <typename Visit>
void visitOperands(const Expr& expr, const Visit& visit) {
  const auto visitFields = [&](const auto&... fields) { (visitField(fields, visit), ...); };
  switch (expr.kind) {
    case ExprKind::Error:
    case ExprKind::Constant:
    case ExprKind::String:
    case ExprKind::Variable: return;
    case ExprKind::Member: return visitFields(expr.to<MemberExpr>().base);
    case ExprKind::BitField: return visitFields(expr.to<BitFieldExpr>().storage);
    case ExprKind::Index: return visitFields(expr.to<IndexExpr>().base, expr.to<IndexExpr>().index);
    case ExprKind::Swizzle: return visitFields(expr.to<SwizzleExpr>().base);
    case ExprKind::Dereference: return visitFields(expr.to<DereferenceExpr>().object);
    case ExprKind::Texel: {
      const auto& texel = expr.to<TexelExpr>();
      return visitFields(texel.texture, texel.level, texel.coordinate);
    }
    case ExprKind::Unary: return visitFields(expr.to<UnaryExpr>().operand);
    case ExprKind::Binary: return visitFields(expr.to<BinaryExpr>().left, expr.to<BinaryExpr>().right);
    case ExprKind::Conditional: {
      const auto& conditional = expr.to<ConditionalExpr>();
      return visitFields(conditional.condition, conditional.whenTrue, conditional.whenFalse);
    }
    case ExprKind::Assign: return visitFields(expr.to<AssignExpr>().target, expr.to<AssignExpr>().value);
    case ExprKind::CompoundAssign:
      return visitFields(expr.to<CompoundAssignExpr>().target, expr.to<CompoundAssignExpr>().operand);
    case ExprKind::Convert: return visitFields(expr.to<ConvertExpr>().operand);
    case ExprKind::Construct: return visitFields(expr.to<ConstructExpr>().operands);
    case ExprKind::Call: return visitFields(expr.to<CallExpr>().arguments);
    case ExprKind::Intrinsic: return visitFields(expr.to<IntrinsicExpr>().arguments);
    case ExprKind::Instruction: return visitFields(expr.to<InstructionExpr>().operands);
    case ExprKind::Comma: return visitFields(expr.to<CommaExpr>().first, expr.to<CommaExpr>().second);
    case ExprKind::Temporary:
      return visitFields(expr.to<TemporaryExpr>().value, expr.to<TemporaryExpr>().body);
  }
}

template <typename VisitExpr, typename VisitStmt>
void visitChildren(const TranslationUnit& unit, const Stmt& stmt, const VisitExpr& visitExpr,
                   const VisitStmt& visitStmt) {
  const auto visitExprs = [&](const auto&... fields) { (visitField(fields, visitExpr), ...); };
  const auto visitStmts = [&](const auto&... fields) { (visitField(fields, visitStmt), ...); };
  switch (stmt.kind) {
    case StmtKind::Block: return visitStmts(stmt.to<BlockStmt>().statements);
    case StmtKind::Expr: return visitExprs(stmt.to<ExprStmt>().expr);
    case StmtKind::Decl: return visitExprs(unit.variables[stmt.to<DeclStmt>().variable].initializer);
    case StmtKind::If:
      visitExprs(stmt.to<IfStmt>().condition);
      return visitStmts(stmt.to<IfStmt>().thenBranch, stmt.to<IfStmt>().elseBranch);
    case StmtKind::Loop:
      visitExprs(stmt.to<LoopStmt>().condition, stmt.to<LoopStmt>().step);
      return visitStmts(stmt.to<LoopStmt>().body);
    case StmtKind::Switch:
      visitExprs(stmt.to<SwitchStmt>().selector);
      for (const SwitchCase& switchCase : stmt.to<SwitchStmt>().cases) visitStmts(switchCase.statements);
      return;
    case StmtKind::Return: return visitExprs(stmt.to<ReturnStmt>().value);
    case StmtKind::Break:
    case StmtKind::Continue:
    case StmtKind::Discard: return;
  }
}

template <typename List>
auto makeAppender(List& list) {
  return [&list](const auto* node) { list.push_back(node); };
}

// The const_cast is safe because nodes are allocated non-const in the arena.
auto makeSlotAppender(SmallVector<Expr**>& slots) {
  return [&slots](Expr* const& field) { slots.push_back(const_cast<Expr**>(&field)); };
}

}  // namespace

SmallVector<const Expr*> getOperands(const Expr& expr) {
  SmallVector<const Expr*> operands;
  visitOperands(expr, makeAppender(operands));
  return operands;
}

StmtChildren getChildren(const TranslationUnit& unit, const Stmt& stmt) {
  StmtChildren children;
  visitChildren(unit, stmt, makeAppender(children.expressions), makeAppender(children.statements));
  return children;
}

SmallVector<Expr**> getMutableOperands(Expr& expr) {
  SmallVector<Expr**> slots;
  visitOperands(expr, makeSlotAppender(slots));
  return slots;
}

SmallVector<Expr**> getMutableExpressions(TranslationUnit& unit, const Stmt& stmt) {
  SmallVector<Expr**> slots;
  visitChildren(unit, stmt, makeSlotAppender(slots), [](const Stmt*) {});
  return slots;
}

Expr* getBaseExpression(const Expr& expr) {
  switch (expr.kind) {
    case ExprKind::Member: return expr.to<MemberExpr>().base;
    case ExprKind::BitField: return expr.to<BitFieldExpr>().storage;
    case ExprKind::Index: return expr.to<IndexExpr>().base;
    case ExprKind::Swizzle: return expr.to<SwizzleExpr>().base;
    default: return nullptr;
  }
}

VariableId findRootVariable(const Expr& expr) {
  if (const Expr* base = getBaseExpression(expr)) return findRootVariable(*base);
  const auto* root = expr.as<VariableExpr>();
  return root != nullptr ? root->variable : VariableId::None;
}

}  // namespace hlspv
