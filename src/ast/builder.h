#pragma once

#include <span>

#include "ast/translation_unit.h"
#include "support/context.h"

namespace hlspv {

// Creates AST nodes and computes their types and value categories. It does no checking: the operands must
// already meet the requirements in nodes.h.
class AstBuilder {
 public:
  AstBuilder(Context& context, TranslationUnit& unit)
      : arena_(context.arena), unit_(unit), types_(unit.types) {}

  Expr* makeError(SourceLocation location);
  Expr* makeConstant(TypeId type, std::span<const uint64_t> scalars, SourceLocation location);
  // A numeric constant with `bits` in every component.
  Expr* makeConstant(TypeId type, uint64_t bits, SourceLocation location);
  Expr* makeZero(TypeId type, SourceLocation location);
  Expr* makeString(Name text, SourceLocation location);

  Expr* makeVariable(VariableId variable, SourceLocation location);
  Expr* makeMember(Expr* base, uint32_t index, SourceLocation location);
  Expr* makeBitField(Expr* storage, const BitField& field, SourceLocation location);
  Expr* makeIndex(Expr* base, Expr* index, SourceLocation location);
  // The member, element, row or component of `base` at `index`.
  Expr* makeElement(Expr* base, uint32_t index, SourceLocation location);
  Expr* makeSwizzle(Expr* base, std::span<const uint8_t> components, SourceLocation location);
  Expr* makeDereference(Expr* object, SourceLocation location);
  Expr* makeTexel(Expr* texture, Expr* level, Expr* coordinate, SourceLocation location);

  // These three fold constant operands. makeConvert() returns `operand` itself if it already has `type`.
  Expr* makeUnary(UnaryOp op, Expr* operand, SourceLocation location);
  Expr* makeBinary(BinaryOp op, Expr* left, Expr* right, SourceLocation location, bool shortCircuit = false);
  Expr* makeConvert(Expr* operand, TypeId type);

  Expr* makeConditional(Expr* condition, Expr* whenTrue, Expr* whenFalse, bool shortCircuit,
                        SourceLocation location);
  Expr* makeAssign(Expr* target, Expr* value, SourceLocation location);
  Expr* makeCompoundAssign(BinaryOp op, Expr* target, Expr* operand, bool isPostfix, SourceLocation location);
  // Folds constant operands too.
  Expr* makeConstruct(TypeId type, std::span<Expr* const> operands, SourceLocation location);
  Expr* makeCall(FunctionId function, std::span<Expr* const> arguments, SourceLocation location);
  Expr* makeIntrinsic(IntrinsicId intrinsic, TypeId type, std::span<Expr* const> arguments,
                      SourceLocation location);
  Expr* makeInstruction(uint32_t opcode, TypeId type, std::span<Expr* const> operands,
                        SourceLocation location);
  Expr* makeComma(Expr* first, Expr* second);
  Expr* makeTemporary(VariableId variable, Expr* value, Expr* body);
  // The lvalue-to-rvalue conversion.
  Expr* makeRValue(Expr* operand);

  BlockStmt* makeBlock(std::span<Stmt* const> statements, SourceLocation location);
  Stmt* makeExprStmt(Expr* expr);
  Stmt* makeDeclStmt(VariableId variable);
  Stmt* makeIf(Expr* condition, Stmt* thenBranch, Stmt* elseBranch, SourceLocation location);
  Stmt* makeReturn(Expr* value, SourceLocation location);

  // For the statement kinds that have no factory function above.
  template <typename T>
  T* makeStmt(SourceLocation location) {
    T* node = arena_.make<T>();
    node->kind = T::kKind;
    node->location = location;
    return node;
  }

 private:
  template <typename T>
  T* makeExpr(TypeId type, SourceLocation location, std::span<Expr* const> operands);
  template <typename T>
  T* makeExpr(TypeId type, SourceLocation location, std::initializer_list<Expr*> operands = {});
  Expr* convertConstant(const ConstantExpr& operand, TypeId type);

  Arena& arena_;
  TranslationUnit& unit_;
  TypeTable& types_;
};

// Returns the index of the `from` component that ConvertExpr copies to component `index` of `to`.
constexpr uint32_t getSourceComponent(const Type& from, const Type& to, uint32_t index) {
  if (from.getComponentCount() == 1) return 0;
  const bool isSubmatrix = from.kind == TypeKind::Matrix && to.kind == TypeKind::Matrix &&
                           to.rows <= from.rows && to.columns <= from.columns;
  return isSubmatrix ? index / to.columns * from.columns + index % to.columns : index;
}

}  // namespace hlspv
