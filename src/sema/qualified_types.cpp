// `const`, `volatile` and references, which distinguish template arguments but are not part of a TypeId.

#include "sema/sema.h"

namespace hlspv {
namespace {

constexpr Modifiers kCvQualifiers{Modifier::Const, Modifier::Volatile};

// DXC makes uniforms const, though not resources, and makes `out` and `inout` parameters references.
QualifiedType getDeclaredType(const TypeTable& types, const Variable& variable) {
  Modifiers modifiers = variable.annotations->modifiers & kCvQualifiers;
  const bool isUniform = variable.storage == Storage::Uniform || variable.storage == Storage::Alias;
  if (isUniform && !types.containsObjects(variable.type)) modifiers.add(Modifier::Const);
  return {variable.type, modifiers, variable.direction != ParameterDirection::In};
}

// Unlike C++, DXC makes the results of assignments, `?:` and the comma operator rvalues.
bool isLvalue(const Expr& expr) {
  switch (expr.kind) {
    case ExprKind::Index:
    case ExprKind::Texel: return true;
    case ExprKind::CompoundAssign: return !expr.to<CompoundAssignExpr>().isPostfix;
    case ExprKind::Assign:
    case ExprKind::Conditional:
    case ExprKind::Comma: return false;
    default: return expr.category != ValueCategory::RValue;
  }
}

}  // namespace

// Returns the TypeId that represents `qualified` in a template argument list: its own if it has no
// qualifiers, or else an incomplete struct. No variable or expression ever has such a type.
TypeId Sema::qualifyType(QualifiedType qualified) {
  qualified.modifiers = qualified.modifiers & kCvQualifiers;
  if (qualified.type == TypeId::None || (qualified.modifiers.empty() && !qualified.isReference))
    return qualified.type;
  const uint64_t key = uint64_t{toIndex(qualified.type)} << 32 | qualified.modifiers.getBits() << 1 |
                       (qualified.isReference ? 1U : 0U);
  TypeId& type = qualifiedTypeIndex_[key];
  if (type == TypeId::None) {
    std::string name = formatText("{}{}{}", qualified.modifiers.has(Modifier::Const) ? "const " : "",
                                  qualified.modifiers.has(Modifier::Volatile) ? "volatile " : "",
                                  qualified.isReference ? "reference " : "");
    name.pop_back();
    type = types_.declareStruct(
        {.name = context_.names.intern(name), .templateArguments = {context_.arena.make(qualified.type), 1}});
    qualifiedTypes_[type] = context_.arena.make(qualified);
  }
  return type;
}

// The inverse of qualifyType().
QualifiedType Sema::splitQualifiers(TypeId type) const {
  const QualifiedType* qualified = qualifiedTypes_.get(type);
  return qualified != nullptr ? *qualified : QualifiedType{.type = type};
}

// A name or a member access yields the declared type, and any other lvalue a reference.
QualifiedType Sema::getDecltype(const Expr& expr, bool isParenthesized, bool followsDot) const {
  if (!isParenthesized && !followsDot && expr.kind == ExprKind::Variable)
    return getDeclaredType(types_, unit_.variables[expr.to<VariableExpr>().variable]);
  const bool isMember = expr.kind == ExprKind::Member || expr.kind == ExprKind::BitField;
  if ((!isParenthesized && isMember) || !isLvalue(expr)) return {.type = expr.type};
  const bool isConst =
      expr.kind != ExprKind::CompoundAssign && expr.category != ValueCategory::ModifiableLValue;
  return {expr.type, isConst ? Modifiers(Modifier::Const) : Modifiers(), true};
}

}  // namespace hlspv
