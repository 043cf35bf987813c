#include "lower/expression_analysis.h"

#include <algorithm>

#include "ast/call_graph.h"
#include "intrinsics/table.h"

namespace hlspv::lowering {
namespace {

using intrinsics::LoweringFlag;

bool isIntrinsicWithFlag(const Expr& expr, LoweringFlag flag) {
  const auto* call = expr.as<IntrinsicExpr>();
  return call != nullptr && hasFlag(call->intrinsic, flag);
}

// Subtracts the cost of `expr` from `budget`. Returns false if `expr` is unsafe to speculate or exceeds
// `budget`.
bool canSpeculate(const TranslationUnit& unit, const Expr& expr, int& budget) {
  constexpr int kIntrinsicCost = 2;
  switch (expr.kind) {
    case ExprKind::Constant: return true;
    case ExprKind::Variable: {
      const Variable& variable = unit.variables[expr.to<VariableExpr>().variable];
      if (variable.storage == Storage::Alias) return canSpeculate(unit, *variable.initializer, budget);
      // A speculative load of groupshared memory could race with another invocation's store.
      return variable.storage != Storage::GroupShared;
    }
    case ExprKind::Index:
      if (expr.to<IndexExpr>().index->kind != ExprKind::Constant) return false;
      break;
    case ExprKind::Member:
    case ExprKind::Swizzle:
    case ExprKind::Convert: break;
    case ExprKind::Binary: {
      const auto& binary = expr.to<BinaryExpr>();
      const bool divides = binary.op == BinaryOp::Divide || binary.op == BinaryOp::Remainder;
      if (divides && !isFloat(unit.types[expr.type].scalar)) return false;
      [[fallthrough]];
    }
    case ExprKind::BitField:
    case ExprKind::Unary:
    case ExprKind::Conditional:
    case ExprKind::Construct: --budget; break;
    case ExprKind::Intrinsic:
      if (!isIntrinsicWithFlag(expr, LoweringFlag::Arithmetic)) return false;
      budget -= kIntrinsicCost;
      break;
    default: return false;
  }
  return budget >= 0 && std::ranges::all_of(getOperands(expr), [&](const Expr* operand) {
           return canSpeculate(unit, *operand, budget);
         });
}

SharedMemorySet getAccessedMemory(const TranslationUnit& unit, const Expr& expr) {
  if (const ObjectType* object = unit.types.getObject(expr.type)) {
    return object->isWritable() || object->kind == ObjectKind::BufferPointer ? kDeviceMemory : 0;
  }
  if (isIntrinsicWithFlag(expr, LoweringFlag::AccessesRawAddress)) return kDeviceMemory;
  const auto* reference = expr.as<VariableExpr>();
  if (reference == nullptr) return 0;
  const bool isGroupShared = unit.variables[reference->variable].storage == Storage::GroupShared;
  return isGroupShared ? getGroupSharedMemory(reference->variable) : 0;
}

}  // namespace

bool isSpeculable(const TranslationUnit& unit, const Expr& expr) {
  constexpr int kSpeculationBudget = 8;
  int budget = kSpeculationBudget;
  return canSpeculate(unit, expr, budget);
}

MemoryEffects computeLocalMemoryEffects(const TranslationUnit& unit, FunctionId function) {
  MemoryEffects effects;
  const BlockStmt* body = unit.functions[function].body;
  if (body == nullptr) return effects;
  forEachExpression(unit, *body, [&](const Expr& expr) {
    effects.synchronizes |= isIntrinsicWithFlag(expr, LoweringFlag::ExposesMemory);
    effects.accessed |= getAccessedMemory(unit, expr);
  });
  return effects;
}

bool alwaysAssigns(const Function& function, VariableId parameter) {
  for (const Stmt* stmt : function.body->statements) {
    if (stmt->kind == StmtKind::Decl) continue;
    if (stmt->kind != StmtKind::Expr) return false;
    const auto* assignment = stmt->to<ExprStmt>().expr->as<AssignExpr>();
    const auto* target = assignment != nullptr ? assignment->target->as<VariableExpr>() : nullptr;
    if (target != nullptr && target->variable == parameter) return true;
  }
  return false;
}

}  // namespace hlspv::lowering
