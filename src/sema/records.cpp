// The members of structs and cbuffers.

#include <algorithm>

#include "ast/traversal.h"
#include "sema/declarations.h"
#include "sema/diagnostic_kinds.h"
#include "sema/limits.h"

namespace hlspv {
namespace {

uint32_t countBases(const TypeTable& types, std::span<const Member> members) {
  uint32_t count = 0;
  for (const Member& member : members)
    count += member.isBase ? 1 + countBases(types, types.getMembers(member.type)) : 0;
  return count;
}

}  // namespace

void Declarer::addBase(Record& record, TypeId base, SourceLocation location) {
  if (!requireComplete({.type = base, .location = location}, false) || !checkTypeLimits(base, 1, location))
    return;
  if (unit_.types[base].kind != TypeKind::Struct) {
    return context_.diagnostics.report(sema::kBadBase, location, unit_.types.formatType(base));
  }
  if (countBases(unit_.types, record.members) + countBases(unit_.types, unit_.types.getMembers(base)) >=
      limits::kMaxBaseCount) {
    return context_.diagnostics.report(sema::kLimitExceeded, location, "the number of bases",
                                       limits::kMaxBaseCount);
  }
  record.members.push_back({.type = base, .location = location, .isBase = true});
  if (hasMutableMember(base)) hasMutableMember_[record.type] = 1;
  scopes_.addBaseScope(scopes_.getTypeScope(record.type), scopes_.getTypeScope(base));
}

// Declares a symbol for the last member of `record`, or for the bit-field `bits` within it.
void Declarer::declareField(const Record& record, const Declarator& declarator, BitField bits) {
  auto* symbol = scopes_.makeSymbol<FieldSymbol>(declarator.location);
  symbol->owner = record.type;
  symbol->member = static_cast<uint32_t>(record.members.size() - 1);
  symbol->bits = bits;
  symbol->isMutable = declarator.isMutable;
  if (declarator.isMutable || hasMutableMember(declarator.type)) hasMutableMember_[record.type] = 1;
  // glslang accepts duplicate member names, and resolves them to the first.
  if (!context_.options.language.lenient || scopes_.findInCurrentScope(declarator.name) == nullptr)
    scopes_.declareName(declarator.name, symbol);
}

void Declarer::addField(Record& record, const Declarator& declarator, Expr* width,
                        const Initializer* initializer) {
  if (width != nullptr) return addBitField(record, declarator, width);
  const bool isValid = requireComplete(declarator, context_.options.language.lenient) &&
                       checkTypeLimits(declarator.type, 1, declarator.location);
  const TypeId type = isValid ? declarator.type : TypeId::None;
  record.usedBits = 0;
  record.members.push_back({.name = declarator.name,
                            .type = type,
                            .location = declarator.location,
                            .majorness = declarator.majorness,
                            .annotations = internAnnotations(declarator.annotations)});
  if (record.block == VariableId::None) {
    if (initializer != nullptr) {
      context_.diagnostics.report(sema::kIgnoredInitializer, initializer->location,
                                  context_.names[declarator.name], "HLSL's structs have no default values");
    }
    return declareField(record, declarator, {});
  }
  checkUniformType(declarator);
  if (initializer != nullptr)
    record.members.back().defaultValue = checkInitializer(converter_, type, *initializer);

  // A cbuffer's member is declared in the enclosing scope, as an alias. finishRecord() sets its target.
  const VariableId alias =
      unit_.addVariable({.name = scopes_.qualifyName(declarator.name),
                         .type = type,
                         .location = declarator.location,
                         .storage = Storage::Alias,
                         .majorness = declarator.majorness,
                         .initializer = converter_.builder.makeError(declarator.location)});
  record.aliases.push_back(alias);
  scopes_.declareName(declarator.name, scopes_.makeVariable(alias));
}

// Adjacent bit-fields share a member while they fit in it and their types have the same size.
void Declarer::addBitField(Record& record, const Declarator& declarator, Expr* width) {
  const Type type = unit_.types[declarator.type];
  const std::optional<int64_t> bits = requireConstantInteger(width, "a bit-field's width");
  if (!bits || type.kind == TypeKind::Error) return;
  const uint32_t typeWidth = getBitWidth(type.scalar);
  std::string_view error;
  if (*bits < (declarator.name == Name::None ? 0 : 1) || *bits > typeWidth)
    error = "must be at least one bit wide, and no wider than its type";
  if ((type.kind != TypeKind::Scalar && type.kind != TypeKind::Enum) || isFloat(type.scalar))
    error = "must have an integer or enum type";
  if (record.block != VariableId::None) error = "must be in a struct, not directly in a cbuffer";
  if (!error.empty()) return context_.diagnostics.report(sema::kBadBitField, declarator.location, error);
  if (*bits == 0) {
    record.usedBits = 0;
    return;
  }

  if (record.usedBits == 0 || record.usedBits + *bits > typeWidth ||
      getBitWidth(unit_.types[record.members.back().type].scalar) != typeWidth) {
    record.members.push_back({.name = declarator.name,
                              .type = type.scalar == Scalar::Bool ? kUIntType : getScalarType(type.scalar),
                              .location = declarator.location,
                              .annotations = internAnnotations(declarator.annotations)});
    record.usedBits = 0;
  }
  const BitField field{declarator.name, declarator.type, static_cast<uint8_t>(record.usedBits),
                       static_cast<uint8_t>(*bits)};
  record.usedBits += field.width;
  if (declarator.name == Name::None) return;
  SmallVector<BitField> fields(record.members.back().bitFields);
  fields.push_back(field);
  record.members.back().bitFields = context_.arena.copy(fields);
  declareField(record, declarator, field);
}

void Declarer::checkUniformType(const Declarator& declarator) {
  const ObjectType* object = unit_.types.getObject(unit_.types.getBaseElementType(declarator.type));
  const bool isReadOnlyBuffer = object != nullptr && object->isBuffer() && !object->isWritable();
  if (hasMutableMember(isReadOnlyBuffer ? object->element : declarator.type))
    context_.diagnostics.report(sema::kMutableInReadOnlyBuffer, declarator.location,
                                context_.names[declarator.name]);
}

Expr* Declarer::removeConst(Expr* expr) {
  // checkUniformType() does not see every read-only buffer, such as a parameter or a descriptor from a heap.
  const Variable& root = unit_.variables[findRootVariable(*expr)];
  if (expr->category != ValueCategory::ConstLValue || !root.annotations->has(Modifier::Const) ||
      root.storage == Storage::Uniform)
    return expr;
  Expr* copy = nullptr;
  if (const auto* member = expr->as<MemberExpr>()) copy = context_.arena.make(MemberExpr(*member));
  if (const auto* element = expr->as<IndexExpr>()) copy = context_.arena.make(IndexExpr(*element));
  if (const auto* variable = expr->as<VariableExpr>()) copy = context_.arena.make(VariableExpr(*variable));
  if (copy == nullptr) return expr;
  copy->category = ValueCategory::ModifiableLValue;
  return copy;
}

Record Declarer::beginBlock(const Declarator& declarator, ObjectKind kind) {
  const TypeId type = unit_.types.declareStruct({.name = declarator.name, .location = declarator.location});
  const VariableId block =
      unit_.addVariable({.name = scopes_.qualifyName(declarator.name),
                         .type = unit_.types.getObjectType({.kind = kind, .element = type}),
                         .location = declarator.location,
                         .storage = Storage::Uniform,
                         .origin = Origin::Block,
                         .annotations = internAnnotations(declarator.annotations)});
  return {.type = type, .block = block};
}

void Declarer::finishRecord(Record& record) {
  TypeTable& types = unit_.types;
  const SourceLocation location = types.getNamedType(record.type).location;
  if (record.members.size() > limits::kMaxStructMemberCount) {
    context_.diagnostics.report(sema::kLimitExceeded, location, "the number of members",
                                limits::kMaxStructMemberCount);
  }
  types.defineStruct(record.type, record.members);
  if (types.getScalarCount(record.type) > limits::kMaxTypeScalarCount)
    checkTypeLimits(record.type, 1, location);

  if (record.block == VariableId::None) return;

  // A block is bound after the resources that are declared inside it.
  const auto block = std::find(unit_.globals.rbegin(), unit_.globals.rend(), record.block);
  std::rotate(unit_.globals.rbegin(), block, block + 1);
  AstBuilder& builder = converter_.builder;
  Expr* contents = builder.makeDereference(builder.makeVariable(record.block, location), location);
  for (uint32_t i = 0; i < record.aliases.size(); ++i) {
    unit_.variables[record.aliases[i]].initializer =
        builder.makeMember(contents, i, record.members[i].location);
  }
}

}  // namespace hlspv
