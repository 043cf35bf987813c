#pragma once

#include "lower/lvalue.h"
#include "lower/module_lowerer.h"

namespace hlspv::lowering {

// Mesa's drivers reject a function that takes an empty struct by value.
inline bool takesPointer(const TypeTable& types, const Variable& parameter) {
  return parameter.direction != ParameterDirection::In ||
         (types[parameter.type].kind == TypeKind::Struct && types.getScalarCount(parameter.type) == 0);
}

// Lowers one function, or the initializer of one static variable.
class FunctionLowerer {
 public:
  FunctionLowerer(ModuleLowerer& moduleLowerer, ir::Function& function)
      : moduleLowerer(moduleLowerer),
        builder(moduleLowerer.module, function),
        function_(function),
        unit_(moduleLowerer.unit),
        types_(moduleLowerer.unit.types) {}

  void lowerFunction();
  void lowerInitializer(VariableId id);

  // Also used by the lowering of intrinsics.
  FunctionId getFunctionId() const { return function_.source; }
  Value lowerRValue(const Expr& expr);
  LValue lowerLValue(const Expr& expr);
  Value loadLValue(const LValue& lvalue);
  void storeLValue(const LValue& lvalue, Value value);
  Value getPointer(const LValue& lvalue) { return builder.emitAccess(lvalue.base, lvalue.type, lvalue.path); }
  // Returns a pointer to a temporary copy if `expr` is not addressable.
  Value getPointer(const Expr& expr);
  Value emitCall(FunctionId function, Values arguments);
  void emitDiscardIf(Value condition);

  ModuleLowerer& moduleLowerer;
  ValueBuilder builder;

 private:
  // statements.cpp
  void lowerParameters(const Function& function);
  void lowerStatement(const Stmt& stmt);
  void lowerStatements(std::span<Stmt* const> list);
  void lowerRegion(const Stmt& stmt);
  void terminateRegion(Op op, Values operands);
  Value declareLocal(VariableId id);
  void initializeLocal(VariableId id);
  void lowerIf(const IfStmt& stmt);
  void lowerLoop(const LoopStmt& stmt);
  void lowerLoopCondition(const Expr* condition);
  void lowerSwitch(const SwitchStmt& stmt);
  VariableId getDeclaredLocal(const Stmt& stmt) const;
  void lowerReturn(const ReturnStmt& stmt);
  ir::InstFlags getVariableFlags(const Variable& variable) const;

  // expressions.cpp
  Value dispatchExpression(const Expr& expr);
  Value lowerConstant(const ConstantExpr& expr);
  Value lowerConstant(TypeId type, std::span<const uint64_t>& scalars);
  Value lowerBinary(const BinaryExpr& expr);
  Value emitBinaryOperator(BinaryOp op, Value left, Value right);
  Value lowerShortCircuit(const BinaryExpr& expr);
  Value lowerConditional(const ConditionalExpr& expr);
  Value lowerAssign(const AssignExpr& expr);
  Value emitAssign(const LValue& target, Value value);
  Value lowerCompoundAssign(const CompoundAssignExpr& expr);
  Value lowerConstruct(const ConstructExpr& expr);
  Value constructMatrix(TypeId type, Values parts);
  Value lowerInstruction(const InstructionExpr& expr);
  Value markPrecise(Value value);

  // lvalues.cpp
  void buildLValue(const Expr& expr, LValue& lvalue);
  void buildVariableLValue(VariableId id, LValue& lvalue);
  void buildAliasLValue(const Expr& expr, LValue& lvalue);
  void buildIndexLValue(const IndexExpr& expr, LValue& lvalue);
  void buildSwizzleLValue(const SwizzleExpr& expr, LValue& lvalue);
  void buildTexelLValue(const TexelExpr& expr, LValue& lvalue);
  void markCoherent(const Annotations& annotations, const LValue& lvalue);
  void setToRValue(LValue& lvalue, Value value);
  void selectElement(LValue& lvalue, Value index);
  void selectComponent(LValue& lvalue, Value index);
  Value loadAccessPath(const LValue& lvalue);
  Value extractBits(Value storage, const BitFieldExpr& field);
  Value insertBits(Value storage, const BitFieldExpr& field, Value bits);
  bool mayBeShared(const LValue& lvalue);
  void storeComponents(const LValue& lvalue, Value value);
  void storeTexel(const LValue& lvalue, Value value);

  // calls.cpp
  Value lowerCall(const CallExpr& expr);
  bool canPassByReference(const CallExpr& expr, size_t index, const LValue& argument);
  bool isInSharedMemory(const LValue& lvalue) const;
  bool isUnaliased(const CallExpr& expr, size_t index, const LValue& argument);
  void storeChangedScalars(const LValue& target, Value before, Value after);
  Value emitAnyChanged(Value before, Value after);
  bool needsCopyInForOut(const LValue& original, const Expr& argument, const Variable& parameter) const;

  ir::Function& function_;
  TranslationUnit& unit_;
  TypeTable& types_;
  Value breakTarget_;
  Value continueTarget_;
  bool isTerminated_ = false;  // Set after a terminator: the rest of the region is unreachable.
};

}  // namespace hlspv::lowering
