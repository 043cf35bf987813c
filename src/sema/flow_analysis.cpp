#include "sema/flow_analysis.h"

#include <algorithm>

#include "ast/traversal.h"
#include "intrinsics/intrinsics.h"
#include "sema/diagnostic_kinds.h"
#include "sema/lint_diagnostic_kinds.h"
#include "sema/lint_sequencing.h"

namespace hlspv {
namespace {

// One bit for each member of a struct. Any other variable is tracked as a whole.
using MemberMask = uint64_t;
constexpr MemberMask kAllMembers = ~MemberMask{0};
// One bit for each numeric `out` parameter of a function.
using ParameterMask = uint64_t;

// Indices from 63 share the last bit.
constexpr uint64_t getMaskBit(size_t index) {
  return uint64_t{1} << std::min<size_t>(index, 63);
}

// The `out` parameters that are unwritten at one point of a function, one bit for each.
struct UnwrittenOutputs {
  ParameterMask onEveryPath = 0;
  ParameterMask onSomePath = 0;
  bool isReachable = true;
};

// A parameter that an earlier `if` may have written is not reported for a later one, since their conditions
// may be complementary.
UnwrittenOutputs mergeBranches(UnwrittenOutputs before, UnwrittenOutputs first, UnwrittenOutputs second) {
  if (!first.isReachable || !second.isReachable) return first.isReachable ? first : second;
  return {
      first.onEveryPath & second.onEveryPath,
      (before.onEveryPath & (first.onSomePath | second.onSomePath)) | (first.onSomePath & second.onSomePath)};
}

class FlowChecker {
 public:
  FlowChecker(Context& context, const TranslationUnit& unit) : context_(context), unit_(unit) {}

  void checkFunction(const Function& function) {
    outputs_ = {};
    unwrittenAtExit_ = 0;
    size_t outputCount = 0;
    for (const VariableId parameter : function.parameters) {
      const Variable& variable = unit_.variables[parameter];
      if (variable.direction != ParameterDirection::Out) continue;
      trackVariable(parameter);
      if (unit_.types[variable.type].isNumeric()) outputBits_[parameter] = getMaskBit(outputCount++);
      outputs_.onSomePath = outputs_.onEveryPath |= outputBits_.get(parameter);
    }
    visitStatement(*function.body);
    unwrittenAtExit_ |= outputs_.onSomePath;
    for (const VariableId parameter : function.parameters) {
      const Variable& variable = unit_.variables[parameter];
      if (unwritten_.get(parameter) == kAllMembers) {
        context_.diagnostics.report(sema::kUnwrittenOutput, variable.location, context_.names[variable.name]);
      } else if ((unwrittenAtExit_ & outputBits_.get(parameter)) != 0) {
        context_.diagnostics.report(sema::kSometimesUnwritten, variable.location,
                                    context_.names[variable.name]);
      } else {
        checkOutputMembers(parameter, variable.location);
      }
    }
  }

 private:
  struct PendingRead {
    VariableId variable;
    MemberMask members;
    SourceLocation location;
  };

  void trackVariable(VariableId id) {
    const TypeId type = unit_.variables[id].type;
    const bool isTrackable = unit_.types.getScalarCount(type) > 0 && !unit_.types.containsObjects(type) &&
                             unit_.types.getObject(type) == nullptr;
    if (isTrackable) unwritten_[id] = kAllMembers;
  }

  void visitStatement(const Stmt& stmt) {
    switch (stmt.kind) {
      case StmtKind::Block:
        for (const Stmt* child : stmt.to<BlockStmt>().statements) visitStatement(*child);
        return;
      case StmtKind::Expr: return visitFullExpression(stmt.to<ExprStmt>().expr);
      case StmtKind::Decl: {
        const VariableId id = stmt.to<DeclStmt>().variable;
        const Expr* value = unit_.variables[id].initializer;
        return value == nullptr ? trackVariable(id) : visitFullExpression(value);
      }
      case StmtKind::If: return visitIf(stmt.to<IfStmt>());
      case StmtKind::Loop: return visitLoop(stmt.to<LoopStmt>());
      case StmtKind::Switch: return visitSwitch(stmt.to<SwitchStmt>());
      case StmtKind::Return: return visitReturn(stmt.to<ReturnStmt>());
      case StmtKind::Break:
      case StmtKind::Continue:
      case StmtKind::Discard: return;
    }
  }

  // Inside a loop or a switch, any write of an `out` parameter counts for every path.
  bool isPathSensitive() const { return loopDepth_ + switchDepth_ == 0; }

  void visitIf(const IfStmt& branch) {
    visitFullExpression(branch.condition);
    const bool forksState = isPathSensitive() && branch.condition->kind != ExprKind::Constant;
    const UnwrittenOutputs before = outputs_;
    visitStatement(*branch.thenBranch);
    const UnwrittenOutputs afterThen = outputs_;
    if (forksState) outputs_ = before;
    if (branch.elseBranch != nullptr) visitStatement(*branch.elseBranch);
    if (forksState) outputs_ = mergeBranches(before, afterThen, outputs_);
  }

  void visitLoop(const LoopStmt& loop) {
    ++loopDepth_;
    visitStatement(*loop.body);
    visitFullExpression(loop.step);
    visitFullExpression(loop.condition);
    if (--loopDepth_ == 0) reportUninitializedReads();
  }

  void visitSwitch(const SwitchStmt& stmt) {
    visitFullExpression(stmt.selector);
    ++switchDepth_;
    for (const SwitchCase& branch : stmt.cases) {
      for (const Stmt* child : branch.statements) visitStatement(*child);
    }
    --switchDepth_;
  }

  void visitReturn(const ReturnStmt& stmt) {
    visitFullExpression(stmt.value);
    if (isPathSensitive()) unwrittenAtExit_ |= std::exchange(outputs_, {.isReachable = false}).onSomePath;
    if (stmt.value == nullptr) return;
    const auto* returned = stmt.value->as<VariableExpr>();
    if (returned != nullptr && loopDepth_ == 0) checkOutputMembers(returned->variable, stmt.location);
  }

  // A member with a semantic is an output to the next stage, so it should be written.
  void checkOutputMembers(VariableId id, SourceLocation location) {
    const Variable& variable = unit_.variables[id];
    if (unwritten_.get(id) == 0 || unit_.types[variable.type].kind != TypeKind::Struct) return;
    const std::span<const Member> members = unit_.types.getMembers(variable.type);
    for (size_t i = 0; i < members.size(); ++i) {
      if ((unwritten_[id] & getMaskBit(i)) == 0 || members[i].annotations->semantic == Name::None) continue;
      context_.diagnostics.report(
          sema::kUnwrittenOutput, location,
          formatText("{}.{}", context_.names[variable.name], context_.names[members[i].name]));
      unwritten_[id] = 0;
    }
  }

  // `expr` may be null. Only its last postfix increment is checked for sequencing, to keep the time linear.
  void visitFullExpression(const Expr* expr) {
    if (expr == nullptr) return;
    lastIncrement_ = nullptr;
    visitRead(*expr);
    if (lastIncrement_ != nullptr && lastIncrement_ != expr)
      checkSequencing(context_, unit_, *expr, lastIncrement_->target->to<VariableExpr>().variable);
  }

  void visitRead(const Expr& expr) {
    switch (expr.kind) {
      case ExprKind::Constant: return;
      case ExprKind::Variable:
      case ExprKind::Member: return visitAccess(expr, kAllMembers, false);
      case ExprKind::Assign:
        visitRead(*expr.to<AssignExpr>().value);
        return visitAccess(*expr.to<AssignExpr>().target, kAllMembers, true);
      case ExprKind::CompoundAssign: {
        const auto& assignment = expr.to<CompoundAssignExpr>();
        if (assignment.isPostfix && assignment.target->kind == ExprKind::Variable)
          lastIncrement_ = &assignment;
        visitRead(*assignment.operand);
        visitRead(*assignment.target);
        return visitAccess(*assignment.target, kAllMembers, true);
      }
      default: break;
    }
    const SmallVector<const Expr*> operands = getOperands(expr);
    for (size_t i = 0; i < operands.size(); ++i) visitAccess(*operands[i], kAllMembers, mayWrite(expr, i));
  }

  bool mayWrite(const Expr& expr, size_t operand) const {
    if (const auto* call = expr.as<CallExpr>()) {
      return unit_.variables[unit_.functions[call->function].parameters[operand]].direction !=
             ParameterDirection::In;
    }
    const auto* intrinsic = expr.as<IntrinsicExpr>();
    return intrinsic != nullptr &&
           intrinsic->arguments[operand]->category == ValueCategory::ModifiableLValue &&
           writesArguments(intrinsic->intrinsic);
  }

  // Follows an lvalue down to its variable. `members` are those of `expr` that are accessed.
  void visitAccess(const Expr& expr, MemberMask members, bool isWrite) {
    switch (expr.kind) {
      case ExprKind::Variable: return recordAccess(expr.to<VariableExpr>(), members, isWrite);
      case ExprKind::Member:
        return visitAccess(*expr.to<MemberExpr>().base, getMaskBit(expr.to<MemberExpr>().index), isWrite);
      case ExprKind::BitField: return visitAccess(*expr.to<BitFieldExpr>().storage, kAllMembers, isWrite);
      case ExprKind::Swizzle: return visitAccess(*expr.to<SwizzleExpr>().base, kAllMembers, isWrite);
      case ExprKind::Index:
        visitRead(*expr.to<IndexExpr>().index);
        return visitAccess(*expr.to<IndexExpr>().base, kAllMembers, isWrite);
      default: return visitRead(expr);
    }
  }

  void recordAccess(const VariableExpr& reference, MemberMask members, bool isWrite) {
    if (isWrite) {
      outputs_.onEveryPath &= ~outputBits_.get(reference.variable);
      outputs_.onSomePath &= ~outputBits_.get(reference.variable);
    }
    if (unwritten_.get(reference.variable) == 0) return;
    if (isWrite) {
      unwritten_[reference.variable] &= ~members;
    } else if ((unwritten_[reference.variable] & members) == members) {
      pendingReads_.push_back({reference.variable, members, reference.location});
      if (loopDepth_ == 0) reportUninitializedReads();
    }
  }

  // Inside a loop, a later write precedes the next iteration's read, so reports are deferred to the loop's
  // end.
  void reportUninitializedReads() {
    for (const PendingRead& read : pendingReads_) {
      if ((unwritten_[read.variable] & read.members) != read.members) continue;
      context_.diagnostics.report(sema::kUninitialized, read.location,
                                  read.members == kAllMembers ? "" : "this member of ",
                                  context_.names[unit_.variables[read.variable].name]);
      unwritten_[read.variable] = 0;
    }
    pendingReads_.clear();
  }

  Context& context_;
  const TranslationUnit& unit_;
  SideTable<VariableId, MemberMask> unwritten_;  // The members that are definitely uninitialized.
  SmallVector<PendingRead> pendingReads_;
  SideTable<VariableId, ParameterMask> outputBits_;  // The bit of each numeric `out` parameter.
  UnwrittenOutputs outputs_;
  ParameterMask unwrittenAtExit_ = 0;
  const CompoundAssignExpr* lastIncrement_ = nullptr;
  uint32_t loopDepth_ = 0;
  uint32_t switchDepth_ = 0;
};

}  // namespace

void checkFlow(Context& context, const TranslationUnit& unit, std::span<const FunctionId> functions) {
  FlowChecker checker(context, unit);
  for (const FunctionId id : functions) {
    if (unit.functions[id].body != nullptr) checker.checkFunction(unit.functions[id]);
  }
}

}  // namespace hlspv
