#include "ast/builder.h"

#include <algorithm>

#include "ast/constant_fold.h"
#include "support/small_vector.h"

namespace hlspv {
namespace {

using Scalars = SmallVector<uint64_t, 16>;

ValueCategory getValueCategory(const Variable& variable) {
  switch (variable.storage) {
    case Storage::Alias: return variable.initializer->category;
    case Storage::Uniform:
    case Storage::Resource:
    case Storage::SpecConstant: return ValueCategory::ConstLValue;
    default:
      return variable.annotations->has(Modifier::Const) ? ValueCategory::ConstLValue
                                                        : ValueCategory::ModifiableLValue;
  }
}

ValueCategory getValueCategory(const ObjectType& object) {
  return object.isWritable() || object.kind == ObjectKind::BufferPointer ? ValueCategory::ModifiableLValue
                                                                         : ValueCategory::ConstLValue;
}

}  // namespace

uint32_t Attribute::getInteger(size_t index) const {
  return static_cast<uint32_t>(arguments[index]->to<ConstantExpr>().getScalar(0));
}

Name Attribute::getString(size_t index) const {
  return arguments[index]->to<StringExpr>().text;
}

template <typename T>
T* AstBuilder::makeExpr(TypeId type, SourceLocation location, std::span<Expr* const> operands) {
  T* node = arena_.make<T>();
  node->kind = T::kKind;
  node->type = type;
  node->location = location;
  for (const Expr* operand : operands) {
    if (operand != nullptr && operand->depth >= node->depth)
      node->depth = static_cast<uint16_t>(std::min(operand->depth + 1, UINT16_MAX));
  }
  return node;
}

template <typename T>
T* AstBuilder::makeExpr(TypeId type, SourceLocation location, std::initializer_list<Expr*> operands) {
  return makeExpr<T>(type, location, std::span<Expr* const>(operands.begin(), operands.size()));
}

Expr* AstBuilder::makeError(SourceLocation location) {
  Expr* node = arena_.make<Expr>();
  node->location = location;
  return node;
}

Expr* AstBuilder::makeConstant(TypeId type, std::span<const uint64_t> scalars, SourceLocation location) {
  auto* node = makeExpr<ConstantExpr>(type, location);
  if (std::ranges::any_of(scalars, [](uint64_t bits) { return bits != 0; }))
    node->scalars = arena_.copy(scalars);
  return node;
}

Expr* AstBuilder::makeConstant(TypeId type, uint64_t bits, SourceLocation location) {
  auto* node = makeExpr<ConstantExpr>(type, location);
  if (bits != 0) {
    const uint32_t count = types_[type].getComponentCount();
    auto* scalars = static_cast<uint64_t*>(arena_.allocate(count * sizeof(uint64_t)));
    node->scalars = {scalars, std::fill_n(scalars, count, bits)};
  }
  return node;
}

Expr* AstBuilder::makeZero(TypeId type, SourceLocation location) {
  return makeExpr<ConstantExpr>(type, location);
}

Expr* AstBuilder::makeString(Name text, SourceLocation location) {
  auto* node = makeExpr<StringExpr>(TypeId::String, location);
  node->text = text;
  return node;
}

Expr* AstBuilder::makeVariable(VariableId variable, SourceLocation location) {
  const Variable& declaration = unit_.variables[variable];
  auto* node = makeExpr<VariableExpr>(declaration.type, location);
  node->category = getValueCategory(declaration);
  node->variable = variable;
  return node;
}

Expr* AstBuilder::makeMember(Expr* base, uint32_t index, SourceLocation location) {
  auto* node = makeExpr<MemberExpr>(types_.getMembers(base->type)[index].type, location, {base});
  node->category = base->category;
  node->base = base;
  node->index = index;
  return node;
}

Expr* AstBuilder::makeBitField(Expr* storage, const BitField& field, SourceLocation location) {
  auto* node = makeExpr<BitFieldExpr>(field.type, location, {storage});
  node->category = storage->category;
  node->storage = storage;
  node->offset = field.offset;
  node->width = field.width;
  return node;
}

Expr* AstBuilder::makeIndex(Expr* base, Expr* index, SourceLocation location) {
  auto* node = makeExpr<IndexExpr>(types_[base->type].element, location, {base, index});
  node->category = base->category;
  // An array of resources of unknown length can be assigned only as a whole, so its elements are const.
  const bool isUnsized =
      types_[base->type].isUnsizedArray() || types_.getSpecializedLength(base->type) != nullptr;
  if (isUnsized && base->category == ValueCategory::ModifiableLValue && types_.containsObjects(base->type))
    node->category = ValueCategory::ConstLValue;
  node->base = base;
  node->index = index;
  return node;
}

Expr* AstBuilder::makeElement(Expr* base, uint32_t index, SourceLocation location) {
  if (types_[base->type].kind == TypeKind::Struct) return makeMember(base, index, location);
  return makeIndex(base, makeConstant(kIntType, index, location), location);
}

Expr* AstBuilder::makeSwizzle(Expr* base, std::span<const uint8_t> components, SourceLocation location) {
  const TypeId type = getNumericType(types_[base->type].scalar, static_cast<uint32_t>(components.size()));
  auto* node = makeExpr<SwizzleExpr>(type, location, {base});
  node->category = base->category;
  node->base = base;
  uint32_t componentMask = 0;
  for (size_t i = 0; i < components.size(); ++i) {
    node->components[i] = components[i];
    if ((componentMask >> components[i] & 1) != 0) node->category = ValueCategory::RValue;
    componentMask |= 1U << components[i];
  }
  return node;
}

Expr* AstBuilder::makeDereference(Expr* object, SourceLocation location) {
  const ObjectType& buffer = *types_.getObject(object->type);
  const TypeId type = buffer.isArrayBuffer() ? types_.getArrayType(buffer.element, 0) : buffer.element;
  auto* node = makeExpr<DereferenceExpr>(type, location, {object});
  node->category = getValueCategory(buffer);
  node->object = object;
  return node;
}

Expr* AstBuilder::makeTexel(Expr* texture, Expr* level, Expr* coordinate, SourceLocation location) {
  const ObjectType& object = *types_.getObject(texture->type);
  auto* node = makeExpr<TexelExpr>(object.element, location, {texture, level, coordinate});
  node->category = getValueCategory(object);
  node->texture = texture;
  node->level = level;
  node->coordinate = coordinate;
  return node;
}

Expr* AstBuilder::makeUnary(UnaryOp op, Expr* operand, SourceLocation location) {
  if (const auto* value = operand->as<ConstantExpr>()) {
    const Type type = types_[operand->type];
    Scalars scalars;
    for (uint32_t i = 0; i < type.getComponentCount(); ++i)
      scalars.push_back(foldUnary(op, type.scalar, value->getScalar(i)));
    return makeConstant(operand->type, scalars, location);
  }
  auto* node = makeExpr<UnaryExpr>(operand->type, location, {operand});
  node->op = op;
  node->operand = operand;
  return node;
}

Expr* AstBuilder::makeBinary(BinaryOp op, Expr* left, Expr* right, SourceLocation location,
                             bool shortCircuit) {
  const TypeId result = isComparison(op) ? types_.replaceScalar(left->type, Scalar::Bool) : left->type;
  const auto* leftValue = left->as<ConstantExpr>();
  const auto* rightValue = right->as<ConstantExpr>();
  if (leftValue != nullptr && rightValue != nullptr) {
    const Type type = types_[left->type];
    Scalars scalars;
    for (uint32_t i = 0; i < type.getComponentCount(); ++i) {
      if (const auto bits = foldBinary(op, type.scalar, leftValue->getScalar(i), rightValue->getScalar(i))) {
        scalars.push_back(*bits);
      }
    }
    if (scalars.size() == type.getComponentCount()) return makeConstant(result, scalars, location);
  }
  auto* node = makeExpr<BinaryExpr>(result, location, {left, right});
  node->op = op;
  node->shortCircuit = shortCircuit;
  node->left = left;
  node->right = right;
  return node;
}

Expr* AstBuilder::convertConstant(const ConstantExpr& operand, TypeId type) {
  const Type from = types_[operand.type];
  const Type to = types_[type];
  if (from.getComponentCount() == 1) {
    return makeConstant(type, convertScalar(from.scalar, operand.getScalar(0), to.scalar), operand.location);
  }
  Scalars scalars;
  for (uint32_t i = 0; i < to.getComponentCount(); ++i) {
    scalars.push_back(
        convertScalar(from.scalar, operand.getScalar(getSourceComponent(from, to, i)), to.scalar));
  }
  return makeConstant(type, scalars, operand.location);
}

Expr* AstBuilder::makeConvert(Expr* operand, TypeId type) {
  if (operand->type == type) return operand;
  const auto* value = operand->as<ConstantExpr>();
  if (value != nullptr && types_[type].getComponentCount() > 0 &&
      types_[operand->type].getComponentCount() > 0) {
    return convertConstant(*value, type);
  }
  auto* node = makeExpr<ConvertExpr>(type, operand->location, {operand});
  node->operand = operand;
  return node;
}

Expr* AstBuilder::makeRValue(Expr* operand) {
  if (operand->category == ValueCategory::RValue) return operand;
  auto* node = makeExpr<ConvertExpr>(operand->type, operand->location, {operand});
  node->operand = operand;
  return node;
}

Expr* AstBuilder::makeConditional(Expr* condition, Expr* whenTrue, Expr* whenFalse, bool shortCircuit,
                                  SourceLocation location) {
  auto* node = makeExpr<ConditionalExpr>(whenTrue->type, location, {condition, whenTrue, whenFalse});
  node->shortCircuit = shortCircuit;
  node->condition = condition;
  node->whenTrue = whenTrue;
  node->whenFalse = whenFalse;
  return node;
}

Expr* AstBuilder::makeAssign(Expr* target, Expr* value, SourceLocation location) {
  auto* node = makeExpr<AssignExpr>(target->type, location, {target, value});
  node->target = target;
  node->value = value;
  return node;
}

Expr* AstBuilder::makeCompoundAssign(BinaryOp op, Expr* target, Expr* operand, bool isPostfix,
                                     SourceLocation location) {
  auto* node = makeExpr<CompoundAssignExpr>(target->type, location, {target, operand});
  node->op = op;
  node->isPostfix = isPostfix;
  node->target = target;
  node->operand = operand;
  return node;
}

Expr* AstBuilder::makeConstruct(TypeId type, std::span<Expr* const> operands, SourceLocation location) {
  const auto isConstant = [](const Expr* operand) { return operand->kind == ExprKind::Constant; };
  if (std::ranges::all_of(operands, isConstant) && !types_.containsObjects(type)) {
    Scalars scalars;
    for (const Expr* operand : operands) {
      const uint64_t count = types_.getScalarCount(operand->type);
      for (uint64_t i = 0; i < count; ++i) scalars.push_back(operand->to<ConstantExpr>().getScalar(i));
    }
    return makeConstant(type, scalars, location);
  }
  auto* node = makeExpr<ConstructExpr>(type, location, operands);
  node->operands = arena_.copy(operands);
  return node;
}

Expr* AstBuilder::makeCall(FunctionId function, std::span<Expr* const> arguments, SourceLocation location) {
  auto* node = makeExpr<CallExpr>(unit_.functions[function].returnType, location, arguments);
  node->function = function;
  node->arguments = arena_.copy(arguments);
  return node;
}

Expr* AstBuilder::makeIntrinsic(IntrinsicId intrinsic, TypeId type, std::span<Expr* const> arguments,
                                SourceLocation location) {
  auto* node = makeExpr<IntrinsicExpr>(type, location, arguments);
  node->intrinsic = intrinsic;
  node->arguments = arena_.copy(arguments);
  return node;
}

Expr* AstBuilder::makeInstruction(uint32_t opcode, TypeId type, std::span<Expr* const> operands,
                                  SourceLocation location) {
  auto* node = makeExpr<InstructionExpr>(type, location, operands);
  node->opcode = opcode;
  node->operands = arena_.copy(operands);
  return node;
}

Expr* AstBuilder::makeComma(Expr* first, Expr* second) {
  auto* node = makeExpr<CommaExpr>(second->type, second->location, {first, second});
  node->first = first;
  node->second = second;
  return node;
}

Expr* AstBuilder::makeTemporary(VariableId variable, Expr* value, Expr* body) {
  auto* node = makeExpr<TemporaryExpr>(body->type, body->location, {value, body});
  node->variable = variable;
  node->value = value;
  node->body = body;
  return node;
}

BlockStmt* AstBuilder::makeBlock(std::span<Stmt* const> statements, SourceLocation location) {
  auto* node = makeStmt<BlockStmt>(location);
  node->statements = arena_.copy(statements);
  return node;
}

Stmt* AstBuilder::makeExprStmt(Expr* expr) {
  auto* node = makeStmt<ExprStmt>(expr->location);
  node->expr = expr;
  return node;
}

Stmt* AstBuilder::makeDeclStmt(VariableId variable) {
  auto* node = makeStmt<DeclStmt>(unit_.variables[variable].location);
  node->variable = variable;
  return node;
}

Stmt* AstBuilder::makeIf(Expr* condition, Stmt* thenBranch, Stmt* elseBranch, SourceLocation location) {
  auto* node = makeStmt<IfStmt>(location);
  node->condition = condition;
  node->thenBranch = thenBranch;
  node->elseBranch = elseBranch;
  return node;
}

Stmt* AstBuilder::makeReturn(Expr* value, SourceLocation location) {
  auto* node = makeStmt<ReturnStmt>(location);
  node->value = value;
  return node;
}

}  // namespace hlspv
