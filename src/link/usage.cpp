#include "link/usage.h"

#include <algorithm>

#include "ast/call_graph.h"
#include "ast/traversal.h"
#include "intrinsics/intrinsics.h"
#include "intrinsics/table.h"

namespace hlspv {
namespace {

class UsageAnalyzer {
 public:
  explicit UsageAnalyzer(Linker& linker)
      : linker_(linker),
        unit_(linker.unit),
        shaderInterface_(linker.shaderInterface),
        callGraph_(linker.unit) {}

  Usage run() {
    for (const EntryPoint& entry : shaderInterface_.entryPoints) markReachable(entry.wrapper);
    for (const FunctionId function : shaderInterface_.exports) markReachable(function);
    for (const StreamFunctions& stream : shaderInterface_.streams) {
      markReachable(stream.append);
      markReachable(stream.restart);
    }
    processWorklists();

    liveness_ = Liveness::DeadCodeOnly;
    const size_t calledCount = shaderInterface_.reachableFunctions.size();
    shaderInterface_.calledFunctionCount = calledCount;
    if (linker_.options.code.keepUncalledFunctions) {
      for (uint32_t id = 1; id < unit_.functions.getIdBound(); ++id) {
        if (unit_.functions[static_cast<FunctionId>(id)].body != nullptr)
          markReachable(static_cast<FunctionId>(id));
      }
    }
    for (const VariableId global : unit_.globals) {
      if (unit_.variables[global].storage == Storage::Static) visitVariable(global);
    }
    processWorklists();
    propagateNeedsEntryPoint();
    reportRecursion();
    if (linker_.options.code.keepUncalledFunctions && !linker_.options.code.optimize) {
      for (const FunctionId function : std::span(shaderInterface_.reachableFunctions).subspan(calledCount))
        shaderInterface_.isKeptUncalled[function] = canEmitWithoutCaller(function) ? 1 : 0;
    }
    return std::move(usage_);
  }

 private:
  void markReachable(FunctionId function) {
    if (functionLiveness_.get(function) >= liveness_) return;
    if (functionLiveness_.get(function) == Liveness::Unused)
      shaderInterface_.reachableFunctions.push_back(function);
    functionLiveness_[function] = liveness_;
    pendingFunctions_.push_back({function, liveness_});
  }

  // A function needs a caller if it has a resource parameter or depends on the stage.
  bool canEmitWithoutCaller(FunctionId function) const {
    const auto isPlainData = [&](VariableId id) {
      return linker_.types.isPlainData(unit_.variables[id].type);
    };
    return unit_.functions[function].body != nullptr && functionNeedsEntryPoint_.get(function) == 0 &&
           std::ranges::all_of(unit_.functions[function].parameters, isPlainData);
  }

  // Visits callers before callees (breadth-first), which is the order in which DXC encounters counters.
  void processWorklists() {
    const Liveness savedLiveness = liveness_;
    while (nextFunctionIndex_ < pendingFunctions_.size() || !pendingStatics_.empty()) {
      if (!pendingStatics_.empty()) {
        const auto [variable, liveness] = pendingStatics_.back();
        pendingStatics_.pop_back();
        liveness_ = liveness;
        visit(*unit_.variables[variable].initializer);
        continue;
      }
      const auto [function, liveness] = pendingFunctions_[nextFunctionIndex_++];
      liveness_ = liveness;
      callSites_.clear();
      needsEntryPoint_ = false;
      if (const BlockStmt* body = unit_.functions[function].body) visit(*body);
      callGraph_.setCallSites(function, callSites_);
      functionNeedsEntryPoint_[function] = needsEntryPoint_ ? 1 : 0;
    }
    liveness_ = savedLiveness;
  }

  // Visits the `branch` that is taken if `condition` equals `takenIf`. glslang considers it dead if a
  // constant condition excludes it.
  template <typename Node>
  void visitBranch(const Node* branch, const Expr& condition, bool takenIf) {
    if (branch == nullptr) return;
    const Liveness savedLiveness = liveness_;
    const auto* constant = condition.as<ConstantExpr>();
    if (constant != nullptr && condition.type == kBoolType && (constant->getScalar(0) != 0) != takenIf)
      liveness_ = Liveness::DeadCodeOnly;
    visit(*branch);
    liveness_ = savedLiveness;
  }

  void visit(const Stmt& stmt) {
    if (const auto* ifStmt = stmt.as<IfStmt>()) {
      visit(*ifStmt->condition);
      visitBranch(ifStmt->thenBranch, *ifStmt->condition, true);
      visitBranch(ifStmt->elseBranch, *ifStmt->condition, false);
    } else if (const auto* block = stmt.as<BlockStmt>()) {
      for (const Stmt* inner : block->statements) visit(*inner);
    } else {
      const StmtChildren children = getChildren(unit_, stmt);
      for (const Expr* expr : children.expressions) visit(*expr);
      for (const Stmt* inner : children.statements) visit(*inner);
    }
  }

  // Replaces an alias with its target, and a member or constant-index access to a split global with the
  // selected part.
  const Expr& resolveAliases(const Expr& expr) const {
    if (const auto* variable = expr.as<VariableExpr>()) {
      const Variable& declaration = unit_.variables[variable->variable];
      return declaration.storage == Storage::Alias ? resolveAliases(*declaration.initializer) : expr;
    }
    const auto* member = expr.as<MemberExpr>();
    const auto* element = expr.as<IndexExpr>();
    if (member == nullptr && (element == nullptr || element->index->kind != ExprKind::Constant)) return expr;
    const Expr& base = member != nullptr ? *member->base : *element->base;
    if (!linker_.types.containsObjects(base.type)) return expr;
    const auto* aggregate = resolveAliases(base).as<ConstructExpr>();
    const uint64_t index =
        member != nullptr ? member->index : element->index->to<ConstantExpr>().getScalar(0);
    return aggregate != nullptr && index < aggregate->operands.size()
               ? resolveAliases(*aggregate->operands[index])
               : expr;
  }

  void visit(const Expr& unresolved) {
    const Expr& expr = resolveAliases(unresolved);
    switch (expr.kind) {
      case ExprKind::Constant: return;
      case ExprKind::Variable: return visitVariable(expr.to<VariableExpr>().variable);
      case ExprKind::Dereference: return visitObject(*expr.to<DereferenceExpr>().object, false);
      case ExprKind::Intrinsic: return visitIntrinsic(expr.to<IntrinsicExpr>());
      case ExprKind::Conditional: {
        const auto& conditional = expr.to<ConditionalExpr>();
        visit(*conditional.condition);
        visitBranch(conditional.whenTrue, *conditional.condition, true);
        return visitBranch(conditional.whenFalse, *conditional.condition, false);
      }
      case ExprKind::Call: visitCallee(expr.to<CallExpr>()); break;
      default: break;
    }
    for (const Expr* operand : getOperands(expr)) visit(*operand);
  }

  void visitCallee(const CallExpr& call) {
    const Function& callee = unit_.functions[call.function];
    if (callee.annotations->find(AttributeKind::ExtInstruction) != nullptr) return;
    if (callee.body == nullptr && functionLiveness_.get(call.function) == Liveness::Unused) {
      linker_.report(kUndefinedFunction, call.location, linker_.getText(callee.name));
    }
    // Only a function that writes mesh shader outputs has parameters removed.
    if (call.arguments.size() != callee.parameters.size())
      linker_.report(kMeshOutputArgument, call.location, linker_.getText(callee.name));
    callSites_.push_back({call.function, call.location});
    markReachable(call.function);
  }

  void visitIntrinsic(const IntrinsicExpr& call) {
    needsEntryPoint_ |= needsEntryPoint(call.intrinsic);
    for (size_t i = 0; i < call.arguments.size(); ++i) {
      if (i == 0 && linker_.types.getObject(call.arguments[0]->type) != nullptr) {
        visitObject(*call.arguments[0], usesCounter(call.intrinsic));
      } else {
        visit(*call.arguments[i]);
      }
    }
  }

  // Visits a resource that is accessed directly, not copied.
  void visitObject(const Expr& unresolved, bool accessesCounter) {
    const Expr& object = resolveAliases(unresolved);
    if (const auto* element = object.as<IndexExpr>()) {
      visitObject(*element->base, accessesCounter);
      return visit(*element->index);
    }
    const auto* variable = object.as<VariableExpr>();
    if (variable == nullptr || unit_.variables[variable->variable].storage != Storage::Resource) {
      usage_.hasIndirectCounterUse = usage_.hasIndirectCounterUse || accessesCounter;
      return visit(object);
    }
    recordShaderRecordUse(variable->variable);
    const ObjectType& buffer = *linker_.types.getObject(linker_.types.getBaseElementType(object.type));
    if (accessesCounter) {
      addCounterCandidate(variable->variable);
      usage_.counters[variable->variable] = std::max(usage_.counters.get(variable->variable), liveness_);
    }
    // IncrementCounter and DecrementCounter access only the counter.
    const bool accessesOnlyCounter = accessesCounter && buffer.kind == ObjectKind::StructuredBuffer;
    Liveness& liveness = usage_.variables[variable->variable];
    liveness = std::max(liveness, accessesOnlyCounter ? Liveness::DeadCodeOnly : liveness_);
  }

  void visitVariable(VariableId id) {
    const Variable& variable = unit_.variables[id];
    if (variable.storage == Storage::Local || variable.storage == Storage::Parameter) return;
    if (variable.storage == Storage::Resource) {
      addCounterCandidate(id);
      recordShaderRecordUse(id);
    }
    if (usage_.variables.get(id) >= liveness_) return;
    usage_.variables[id] = liveness_;
    if (variable.storage == Storage::Static && variable.initializer != nullptr)
      pendingStatics_.push_back({id, liveness_});
  }

  void recordShaderRecordUse(VariableId resource) {
    const VariableInterface* variableInterface = shaderInterface_.findInterface(resource);
    needsEntryPoint_ |= variableInterface != nullptr &&
                        variableInterface->storageClass == spv::StorageClass::ShaderRecordBufferKHR;
  }

  void addCounterCandidate(VariableId resource) {
    if (std::exchange(isCounterCandidate_[resource], 1) == 0) usage_.counterCandidates.push_back(resource);
  }

  void propagateNeedsEntryPoint() {
    for (const FunctionId root : shaderInterface_.reachableFunctions) {
      callGraph_.visitPostOrder(root, [&](FunctionId caller) {
        for (const CallGraph::CallSite& call : callGraph_.getCallSites(caller)) {
          if (functionNeedsEntryPoint_.get(call.callee) != 0) functionNeedsEntryPoint_[caller] = 1;
        }
      });
    }
  }

  // Reports the cycle, if any, that propagateNeedsEntryPoint() found.
  void reportRecursion() {
    const CallGraph::Cycle& cycle = callGraph_.getCycle();
    if (cycle.functions.empty()) return;
    std::string chain;
    for (const FunctionId function : cycle.functions)
      appendText(chain, "'{}' calls ", linker_.getText(unit_.functions[function].name));
    appendText(chain, "'{}'", linker_.getText(unit_.functions[cycle.functions.front()].name));
    linker_.report(kRecursion, cycle.location, chain);
  }

  template <typename Id>
  struct WorkItem {
    Id id;
    Liveness liveness;
  };

  Linker& linker_;
  const TranslationUnit& unit_;
  ShaderInterface& shaderInterface_;
  Usage usage_;
  Liveness liveness_ = Liveness::Live;  // The liveness of the code being visited.
  SideTable<FunctionId, Liveness> functionLiveness_;
  SideTable<VariableId, uint8_t> isCounterCandidate_;
  SmallVector<WorkItem<FunctionId>, 64> pendingFunctions_;
  size_t nextFunctionIndex_ = 0;
  SmallVector<WorkItem<VariableId>> pendingStatics_;
  CallGraph callGraph_;
  SideTable<FunctionId, uint8_t> functionNeedsEntryPoint_;
  // These two describe the function being visited.
  SmallVector<CallGraph::CallSite, 64> callSites_;
  bool needsEntryPoint_ = false;
};

bool isGetAttributeAtVertex(const Expr& expr) {
  const auto* call = expr.as<IntrinsicExpr>();
  if (call == nullptr) return false;
  const intrinsics::Lowering& lowering = intrinsics::getIntrinsicInfo(call->intrinsic).lowering;
  return lowering.kind == intrinsics::LoweringKind::Interpolate && lowering.getCode<uint32_t>() == 0;
}

}  // namespace

bool callsGetAttributeAtVertex(Linker& linker, FunctionId function) {
  // This runs for every pixel shader, so skip the traversal if the identifier does not occur in the source.
  const uint32_t nameBound = linker.context.names.getIdBound();
  if (toIndex(linker.intern("GetAttributeAtVertex")) >= nameBound) return false;
  bool isCalled = false;
  CallGraph(linker.unit).visitPostOrder(function, [&](FunctionId reachable) {
    if (const BlockStmt* body = linker.unit.functions[reachable].body)
      forEachExpression(linker.unit, *body,
                        [&](const Expr& expr) { isCalled |= isGetAttributeAtVertex(expr); });
  });
  return isCalled;
}

Usage analyzeUsage(Linker& linker) {
  return UsageAnalyzer(linker).run();
}

}  // namespace hlspv
