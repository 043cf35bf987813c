#include "lower/function_lowerer.h"

namespace hlspv::lowering {
namespace {

// A resource or a RayQuery has no zero value.
bool needsNoInitialization(const TypeTable& types, const Variable& variable) {
  const TypeId element = types.getBaseElementType(variable.type);
  return types.getObject(element) != nullptr && types.containsObjects(element) &&
         (variable.initializer == nullptr || variable.initializer->kind == ExprKind::Constant);
}

}  // namespace

void FunctionLowerer::lowerFunction() {
  constexpr size_t kTypicalInstructionCount = 48;
  function_.insts.reserve(kTypicalInstructionCount);
  function_.locations.reserve(kTypicalInstructionCount);
  function_.operands.reserve(2 * kTypicalInstructionCount);

  const Function& function = unit_.functions[getFunctionId()];
  function_.returnType = types_.getValueType(function.returnType);
  builder.sourceInfo = {function.location};
  lowerParameters(function);
  if (function.body != nullptr) lowerStatement(*function.body);
  if (isTerminated_) return;
  if (function_.returnType == TypeId::Void) return terminateRegion(Op::Return, {});
  terminateRegion(Op::ReturnValue, {builder.constants.getUndefined(function_.returnType)});
}

void FunctionLowerer::lowerInitializer(VariableId id) {
  const Variable variable = unit_.variables[id];
  if (needsNoInitialization(types_, variable)) return;
  builder.sourceInfo = {variable.location};
  Value initial = variable.initializer != nullptr
                      ? lowerRValue(*variable.initializer)
                      : builder.constants.getZero(types_.getValueType(variable.type));
  if (variable.annotations->has(Modifier::Precise)) initial = markPrecise(initial);
  builder.emitStore(Value::fromGlobal(id), initial);
}

ir::InstFlags FunctionLowerer::getVariableFlags(const Variable& variable) const {
  ir::InstFlags flags;
  if (variable.annotations->has(Modifier::Precise)) flags.add(ir::InstFlag::Precise);
  if (isMinPrecision(types_[types_.getBaseElementType(variable.type)].scalar))
    flags.add(ir::InstFlag::Relaxed);
  return flags;
}

void FunctionLowerer::lowerParameters(const Function& function) {
  for (const VariableId id : function.parameters) {
    const Variable& parameter = unit_.variables[id];
    ir::InstFlags flags = getVariableFlags(parameter);
    if (takesPointer(types_, parameter)) flags.add(ir::InstFlag::IsPointer);
    moduleLowerer.variableValues[id] =
        builder.emit(Op::Parameter, types_.getValueType(parameter.type), {}, flags);
  }
  for (const VariableId id : function.parameters) {
    if (takesPointer(types_, unit_.variables[id])) continue;
    const Value parameterValue = moduleLowerer.variableValues[id];
    builder.emitStore(declareLocal(id), parameterValue);
  }
}

Value FunctionLowerer::declareLocal(VariableId id) {
  const Variable& variable = unit_.variables[id];
  return moduleLowerer.variableValues[id] =
             builder.emit(Op::Variable, types_.getValueType(variable.type), {Value::fromLiteral(id)},
                          getVariableFlags(variable));
}

void FunctionLowerer::initializeLocal(VariableId id) {
  const Expr* initializer = unit_.variables[id].initializer;
  if (initializer == nullptr || needsNoInitialization(types_, unit_.variables[id])) return;
  const Value initial = lowerRValue(*initializer);
  builder.emitStore(moduleLowerer.variableValues[id], initial);
}

void FunctionLowerer::lowerStatement(const Stmt& stmt) {
  builder.sourceInfo = {stmt.location};
  switch (stmt.kind) {
    case StmtKind::Block: return lowerStatements(stmt.to<BlockStmt>().statements);
    case StmtKind::Expr: lowerRValue(*stmt.to<ExprStmt>().expr); return;
    case StmtKind::Decl: {
      const VariableId id = getDeclaredLocal(stmt);
      if (id == VariableId::None) return;
      declareLocal(id);
      return initializeLocal(id);
    }
    case StmtKind::If: return lowerIf(stmt.to<IfStmt>());
    case StmtKind::Loop: return lowerLoop(stmt.to<LoopStmt>());
    case StmtKind::Switch: return lowerSwitch(stmt.to<SwitchStmt>());
    case StmtKind::Break: return terminateRegion(Op::Exit, {breakTarget_});
    case StmtKind::Continue: return terminateRegion(Op::Continue, {continueTarget_});
    case StmtKind::Discard: builder.emitVoid(Op::DemoteToHelperInvocation); return;
    case StmtKind::Return: return lowerReturn(stmt.to<ReturnStmt>());
  }
}

void FunctionLowerer::lowerStatements(std::span<Stmt* const> list) {
  for (const Stmt* stmt : list) {
    if (isTerminated_) return;
    lowerStatement(*stmt);
  }
}

void FunctionLowerer::lowerRegion(const Stmt& stmt) {
  lowerStatement(stmt);
  isTerminated_ = false;
}

void FunctionLowerer::terminateRegion(Op op, Values operands) {
  builder.emitVoid(op, operands);
  isTerminated_ = true;
}

void FunctionLowerer::emitDiscardIf(Value condition) {
  builder.beginIf(condition);
  builder.emitVoid(Op::DemoteToHelperInvocation);
  builder.endRegion();
}

void FunctionLowerer::lowerIf(const IfStmt& stmt) {
  builder.beginIf(lowerRValue(*stmt.condition), stmt.hint);
  lowerRegion(*stmt.thenBranch);
  if (stmt.elseBranch != nullptr) {
    builder.beginElse();
    lowerRegion(*stmt.elseBranch);
  }
  builder.endRegion();
}

void FunctionLowerer::lowerLoop(const LoopStmt& stmt) {
  const Value loop = builder.emitVoid(Op::Loop, {Value::fromLiteral(stmt.hint)});
  const Value outerBreak = std::exchange(breakTarget_, loop);
  const Value outerContinue = std::exchange(continueTarget_, loop);
  if (stmt.isPreTest) lowerLoopCondition(stmt.condition);
  lowerRegion(*stmt.body);
  builder.sourceInfo = {stmt.location};
  builder.emitVoid(Op::Continuing);
  if (stmt.step != nullptr) lowerRValue(*stmt.step);
  if (!stmt.isPreTest) lowerLoopCondition(stmt.condition);
  builder.endRegion();
  breakTarget_ = outerBreak;
  continueTarget_ = outerContinue;
}

void FunctionLowerer::lowerLoopCondition(const Expr* condition) {
  if (condition == nullptr) return;
  builder.beginIf(lowerRValue(*condition));
  builder.beginElse();
  builder.emitVoid(Op::Exit, {breakTarget_});
  builder.endRegion();
}

void FunctionLowerer::lowerSwitch(const SwitchStmt& stmt) {
  const Value selector = lowerRValue(*stmt.selector);
  // A variable that one case declares is in scope in the later cases.
  for (const SwitchCase& switchCase : stmt.cases) {
    for (const Stmt* inner : switchCase.statements) {
      if (const VariableId local = getDeclaredLocal(*inner); local != VariableId::None) declareLocal(local);
    }
  }
  const Value outerBreak = std::exchange(
      breakTarget_, builder.emitVoid(Op::SwitchRegion, {selector, Value::fromLiteral(stmt.hint)}));
  isTerminated_ = true;  // Statements before the first label are unreachable.
  for (const SwitchCase& switchCase : stmt.cases) {
    if (switchCase.isDefault || !switchCase.values.empty()) {
      ValueList operands{Value::fromLiteral(switchCase.isDefault)};
      for (const uint64_t bits : switchCase.values)
        operands.push_back(builder.constants.getNumber(builder.getType(selector), bits));
      builder.emitVoid(Op::Case, operands);
      isTerminated_ = false;
    }
    for (const Stmt* inner : switchCase.statements) {
      if (isTerminated_) break;
      const VariableId local = getDeclaredLocal(*inner);
      local != VariableId::None ? initializeLocal(local) : lowerStatement(*inner);
    }
  }
  isTerminated_ = false;
  builder.endRegion();
  breakTarget_ = outerBreak;
}

// The local variable that `stmt` declares, or VariableId::None. A constant needs no memory, so it does not
// count.
VariableId FunctionLowerer::getDeclaredLocal(const Stmt& stmt) const {
  const auto* declaration = stmt.as<DeclStmt>();
  if (declaration == nullptr) return VariableId::None;
  const Variable& variable = unit_.variables[declaration->variable];
  return variable.storage == Storage::Local && variable.constant == nullptr ? declaration->variable
                                                                            : VariableId::None;
}

void FunctionLowerer::lowerReturn(const ReturnStmt& stmt) {
  Value result = stmt.value != nullptr ? lowerRValue(*stmt.value) : Value();
  if (function_.returnType == TypeId::Void) return terminateRegion(Op::Return, {});
  if (!result) result = builder.constants.getUndefined(function_.returnType);
  if (unit_.functions[getFunctionId()].annotations->has(Modifier::Precise)) result = markPrecise(result);
  terminateRegion(Op::ReturnValue, {result});
}

}  // namespace hlspv::lowering
