#pragma once

// The typed AST, in which names are resolved and every conversion is explicit.
//
// Nodes are allocated in the context's arena and are immutable, so a node may have several parents, as a
// default argument does; it is evaluated once for each. Operands are evaluated left to right, except that an
// assignment evaluates its value before its target.

#include <array>
#include <cassert>
#include <span>

#include "ast/attributes.h"
#include "ast/operators.h"
#include "ast/types.h"

namespace hlspv {

enum class VariableId : uint32_t { None };
enum class FunctionId : uint32_t { None };
enum class IntrinsicId : uint16_t {};  // An index into the table in intrinsics/.

enum class ExprKind : uint8_t {
  Error,
  Constant,
  String,
  Variable,
  Member,
  BitField,
  Index,
  Swizzle,
  Dereference,
  Texel,
  Unary,
  Binary,
  Conditional,
  Assign,
  CompoundAssign,
  Convert,
  Construct,
  Call,
  Intrinsic,
  Instruction,
  Comma,
  Temporary,
};

// Whether an expression is an lvalue, and whether that lvalue is modifiable.
enum class ValueCategory : uint8_t { RValue, ConstLValue, ModifiableLValue };

// Checked downcasts for a node hierarchy whose types each declare a kKind. If the kind differs, as<T>()
// returns null and to<T>() asserts.
struct Downcastable {
  template <typename T>
  const T* as(this const auto& node) {
    return node.kind == T::kKind ? static_cast<const T*>(&node) : nullptr;
  }
  template <typename T>
  const T& to(this const auto& node) {
    assert(node.kind == T::kKind);
    return static_cast<const T&>(node);
  }
};

struct Expr : Downcastable {
  ExprKind kind = ExprKind::Error;
  ValueCategory category = ValueCategory::RValue;
  uint16_t depth = 0;          // The height of this subtree. Sema limits it to bound recursion.
  TypeId type = TypeId::None;  // As declared: see TypeTable::getValueType().
  SourceLocation location = SourceLocation::None;
};
static_assert(sizeof(Expr) == 12);

struct ConstantExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Constant;
  // Every scalar (see constant_fold.h), in member order and row-major order. Empty if all are zero; only then
  // can the type contain objects, which are left undefined.
  std::span<const uint64_t> scalars;

  uint64_t getScalar(size_t index) const { return scalars.empty() ? 0 : scalars[index]; }
};

struct StringExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::String;
  Name text;  // With no quotes or escapes.
};

struct VariableExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Variable;
  VariableId variable;
};

struct MemberExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Member;
  uint32_t index;  // Into TypeTable::getMembers().
  Expr* base;
};

// A bit-field of an integer member. The node has the field's declared type, which may be an enum or a bool,
// or differ from the member's in signedness. A signed field is sign-extended.
struct BitFieldExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::BitField;
  uint8_t offset;
  uint8_t width;
  Expr* storage;
};

// An element of an array, patch or vector, or a row of a matrix. The index is an integer scalar.
struct IndexExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Index;
  Expr* base;
  Expr* index;
};

// Components of a scalar, vector or matrix, indexed in row-major order. A single component is a scalar.
struct SwizzleExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Swizzle;
  std::array<uint8_t, 4> components;  // As many as the node's type has.
  Expr* base;
};

// The memory that a buffer or a BufferPointer refers to: a T for ConstantBuffer<T>, TextureBuffer<T> and
// pointers, and an unsized array for the other buffers.
struct DereferenceExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Dereference;
  Expr* object;
};

// `texture[coordinate]`, `texture.mips[level][coordinate]` or `texture.sample[level][coordinate]`.
struct TexelExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Texel;
  Expr* texture;
  Expr* level;       // A uint, or null for 0.
  Expr* coordinate;  // Unsigned integers. The array layer is last.
};

struct UnaryExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Unary;
  UnaryOp op;
  Expr* operand;  // Of the node's type.
};

// Both operands have the same numeric type, even for shifts. It is bool only for the logical operators, Equal
// and NotEqual.
struct BinaryExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Binary;
  BinaryOp op;
  bool shortCircuit;  // Only for logical operators on scalars.
  Expr* left;
  Expr* right;
};

// The condition is a bool or, without short-circuiting, may be a bool vector or matrix of the result's shape.
struct ConditionalExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Conditional;
  bool shortCircuit;
  Expr* condition;
  Expr* whenTrue;
  Expr* whenFalse;
};

// Evaluates to the stored value.
struct AssignExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Assign;
  Expr* target;
  Expr* value;
};

// `target op= operand`, `++` and `--`. The old value is converted to the operand's type, and the result back
// to the target's.
struct CompoundAssignExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::CompoundAssign;
  BinaryOp op;
  bool isPostfix;
  Expr* target;
  Expr* operand;
};

// A change of scalar type or shape between numeric types and enums: a single component is splatted, a matrix
// is truncated to its upper-left submatrix, and otherwise the leading components are taken in row-major
// order. Also converts between types with the same value type, from an array of resources to an unsized one,
// and between a BufferPointer and a uint64_t or another BufferPointer.
struct ConvertExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Convert;
  Expr* operand;
};

// An array or struct from one operand for each element or member; or a vector or matrix from numeric operands
// of its scalar type, whose components are concatenated in row-major order.
struct ConstructExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Construct;
  std::span<Expr* const> operands;
};

// One argument for each parameter, `this` first. An `in` argument has its parameter's type. An `out` or
// `inout` argument is a modifiable lvalue; if its type differs, copy-in and copy-out convert as ConvertExpr
// does. The argument for `this` has the parameter's type, but may have any value category.
struct CallExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Call;
  FunctionId function;
  std::span<Expr* const> arguments;
};

// The intrinsic's table row and its lowering define the arguments. A method's receiver is first.
struct IntrinsicExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Intrinsic;
  IntrinsicId intrinsic;
  std::span<Expr* const> arguments;
};

// One SPIR-V instruction whose operands are values, for code that the linker generates.
struct InstructionExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Instruction;
  uint32_t opcode;
  std::span<Expr* const> operands;
};

// The comma operator.
struct CommaExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Comma;
  Expr* first;
  Expr* second;
};

// A let expression: initializes a new local with `value`, then evaluates to `body`, which may use the local
// many times.
struct TemporaryExpr : Expr {
  static constexpr ExprKind kKind = ExprKind::Temporary;
  VariableId variable;
  Expr* value;
  Expr* body;
};

enum class StmtKind : uint8_t { Block, Expr, Decl, If, Loop, Switch, Break, Continue, Discard, Return };

// The hints of [unroll], [loop], [branch] and [flatten].
enum class ControlHint : uint8_t { None, Unroll, DontUnroll, DontFlatten, Flatten };

// Break, Continue and Discard have no derived type.
struct Stmt : Downcastable {
  StmtKind kind = StmtKind::Block;
  ControlHint hint = ControlHint::None;
  SourceLocation location = SourceLocation::None;
};

struct BlockStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::Block;
  std::span<Stmt* const> statements;
};

struct ExprStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::Expr;
  Expr* expr;
};

// Starts the lifetime of a local, and evaluates its initializer if it has one. The local is used only inside
// the enclosing BlockStmt, or the SwitchStmt if it is declared directly under a case label.
struct DeclStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::Decl;
  VariableId variable;
};

struct IfStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::If;
  Expr* condition;  // A bool.
  Stmt* thenBranch;
  Stmt* elseBranch;  // May be null.
};

// `for`, `while` and `do`. The init-statement of a `for` precedes the loop, in an enclosing block.
struct LoopStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::Loop;
  bool isPreTest;   // False for `do`.
  Expr* condition;  // A bool, or null.
  Expr* step;       // May be null.
  Stmt* body;
};

// Statements that execute for the selector values in `values`, then fall through to the next case.
struct SwitchCase {
  // Of the selector's type. A case with no label is reached only by fallthrough.
  std::span<const uint64_t> values;
  bool isDefault = false;
  std::span<Stmt* const> statements;
};

struct SwitchStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::Switch;
  Expr* selector;  // An integer scalar.
  std::span<const SwitchCase> cases;
};

struct ReturnStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::Return;
  Expr* value;  // Null in a void function. Control may also reach the end of any function.
};

}  // namespace hlspv
