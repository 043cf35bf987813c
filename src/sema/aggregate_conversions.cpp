#include "sema/aggregate_conversions.h"

#include <algorithm>

#include "ast/constant_fold.h"
#include "intrinsics/side_effects.h"
#include "sema/diagnostic_kinds.h"
#include "sema/limits.h"
#include "sema/lint_conversions.h"
#include "sema/specialized_lengths.h"
#include "sema/temporaries.h"
#include "support/small_vector.h"

namespace hlspv {
namespace {

// What flattening a struct yields for each bit-field. DirectX's casts yield the whole word that contains it.
enum class BitFieldSource : uint8_t { Field, Word };

// Consumes the scalars of `operands` in order, splitting an operand only if it does not fit the target whole.
class Flattener {
 public:
  Flattener(Converter& converter, std::span<Expr* const> operands, BitFieldSource source,
            SourceLocation location)
      : converter_(converter),
        types_(converter.types),
        builder_(converter.builder),
        bitFieldSource_(source),
        location_(location) {
    for (size_t i = operands.size(); i > 0; --i) pending_.push_back(operands[i - 1]);
  }

  // Builds a value of `type` from the next scalars. Any beyond the last operand are zero.
  Expr* takeValue(TypeId type) {
    const Type target = types_[type];
    if (types_.getFieldCount(type) == 0) return builder_.makeZero(type, location_);
    while (!pending_.empty() && peekOperand()->type != type && needsSplit(peekOperand()->type, type))
      splitOperand();
    if (pending_.empty()) return builder_.makeZero(type, location_);
    if (peekOperand()->type == type) return popOperand();
    if (target.isAggregate()) return takeAggregate(type);
    if (target.getComponentCount() > 1 && types_[peekOperand()->type].getComponentCount() > 0)
      return takeComponents(type);
    return convertPart(popOperand(), type);
  }

  // Whether the result is equivalent to evaluating each operand exactly once.
  bool preservesEvaluation() const {
    return !hasDuplicatedEvaluation_ &&
           std::ranges::none_of(pending_, [](Expr* operand) { return hasSideEffects(*operand); });
  }

 private:
  Expr* peekOperand() const { return pending_.back(); }
  Expr* popOperand() {
    Expr* expr = pending_.back();
    pending_.pop_back();
    return expr;
  }

  bool needsSplit(TypeId from, TypeId to) const {
    if (!types_[from].isAggregate())
      return types_[from].getComponentCount() > 1 && types_[to].getComponentCount() == 1;
    return !types_[to].isAggregate() || types_.getFieldCount(from) > types_.getFieldCount(to);
  }

  void splitOperand() {
    Expr* composite = popOperand();
    hasDuplicatedEvaluation_ = hasDuplicatedEvaluation_ || !isRepeatable(*composite);
    const bool isStruct = types_[composite->type].kind == TypeKind::Struct;
    for (uint32_t i = types_.getChildCount(composite->type); i > 0; --i) {
      Expr* part = converter_.makeElement(composite, i - 1, composite->location);
      const auto fields =
          isStruct ? types_.getMembers(composite->type)[i - 1].bitFields : std::span<const BitField>();
      if (fields.empty()) pending_.push_back(part);
      for (size_t j = fields.size(); j > 0; --j) {
        pending_.push_back(bitFieldSource_ == BitFieldSource::Word
                               ? part
                               : builder_.makeBitField(part, fields[j - 1], location_));
      }
    }
  }

  Expr* convertPart(Expr* part, TypeId type) {
    const bool areNumeric =
        types_[part->type].getComponentCount() > 0 && types_[type].getComponentCount() > 0;
    return areNumeric ? converter_.convertExplicitly(part, type, location_)
                      : converter_.convertImplicitly(part, type);
  }

  Expr* takeAggregate(TypeId type) {
    const bool isStruct = types_[type].kind == TypeKind::Struct;
    ExprList parts;
    for (uint32_t i = 0; i < types_.getChildCount(type); ++i) {
      const bool hasBitFields = isStruct && !types_.getMembers(type)[i].bitFields.empty();
      parts.push_back(hasBitFields ? takeBitFields(types_.getMembers(type)[i])
                                   : takeValue(types_.getChildType(type, i)));
      if (parts.back()->type == TypeId::None) return parts.back();
    }
    return builder_.makeConstruct(type, parts, location_);
  }

  Expr* takeBitFields(const Member& member) {
    const Scalar scalar = types_[member.type].scalar;
    Expr* packed = nullptr;
    for (const BitField& field : member.bitFields) {
      Expr* bits = takeValue(field.type);
      if (bits->type == TypeId::None) return bits;
      const uint64_t mask = wrapInteger(scalar, ~uint64_t{0} >> (64 - field.width));
      bits = builder_.makeBinary(BinaryOp::BitAnd, builder_.makeConvert(bits, member.type),
                                 builder_.makeConstant(member.type, mask, location_), location_);
      bits = builder_.makeBinary(BinaryOp::ShiftLeft, bits,
                                 builder_.makeConstant(member.type, field.offset, location_), location_);
      packed = packed == nullptr ? bits : builder_.makeBinary(BinaryOp::BitOr, packed, bits, location_);
    }
    return packed;
  }

  Expr* takeComponents(TypeId type) {
    const Type target = types_[type];
    ExprList parts;
    for (uint32_t remaining = target.getComponentCount(); remaining > 0;) {
      if (pending_.empty()) pending_.push_back(builder_.makeZero(getScalarType(target.scalar), location_));
      const Type source = types_[peekOperand()->type];
      if (source.isAggregate() || source.getComponentCount() > remaining) {
        splitOperand();
      } else if (source.getComponentCount() == 0) {
        return converter_.convertImplicitly(popOperand(), type);
      } else {
        remaining -= source.getComponentCount();
        parts.push_back(popOperand());
      }
    }
    const Type first = types_[parts[0]->type];
    if (parts.size() == 1 && (first.kind != TypeKind::Matrix || target.kind != TypeKind::Matrix)) {
      return convertPart(parts[0], type);
    }
    return joinComponents(converter_, type, parts, location_);
  }

  Converter& converter_;
  const TypeTable& types_;
  AstBuilder& builder_;
  BitFieldSource bitFieldSource_;
  SourceLocation location_;
  ExprList pending_;  // A stack: the next operand is last.
  bool hasDuplicatedEvaluation_ = false;
};

Expr* buildFromOperands(Converter& converter, TypeId type, std::span<Expr* const> operands,
                        SourceLocation location, BitFieldSource source) {
  const uint64_t scalarCount =
      std::max(converter.types.getFieldCount(type), countFields(converter.types, operands));
  const auto hasFixedLength = [&](Expr* operand) {
    return requireFixedLength(converter, operand->type, location);
  };
  if (!checkFlattenedSize(converter, scalarCount, location) ||
      !requireFixedLength(converter, type, location) || !std::ranges::all_of(operands, hasFixedLength)) {
    return converter.builder.makeError(location);
  }
  Flattener direct(converter, operands, source, location);
  Expr* result = direct.takeValue(type);
  if (result->type == TypeId::None || direct.preservesEvaluation()) return result;

  // Materializing every operand, not only those that are split, preserves the order of their side effects.
  Temporaries temporaries(converter);
  ExprList materialized;
  for (Expr* operand : operands) materialized.push_back(temporaries.materialize(operand));
  return temporaries.wrapExpression(Flattener(converter, materialized, source, location).takeValue(type));
}

// Bit-fields are filled one storage word at a time, so `(Fields)word` unpacks the word.
Expr* splatScalar(Converter& converter, Expr* scalar, TypeId type) {
  const TypeTable& types = converter.types;
  if (types[type].getComponentCount() > 0) return converter.convertExplicitly(scalar, type, scalar->location);
  if (!types[type].isAggregate()) return converter.builder.makeZero(type, scalar->location);
  ExprList parts;
  for (uint32_t i = 0; i < types.getChildCount(type); ++i) {
    const bool isSameType = i > 0 && types.getChildType(type, i) == types.getChildType(type, i - 1);
    parts.push_back(isSameType ? parts.back() : splatScalar(converter, scalar, types.getChildType(type, i)));
  }
  return converter.builder.makeConstruct(type, parts, scalar->location);
}

}  // namespace

bool checkFlattenedSize(Converter& converter, uint64_t scalarCount, SourceLocation location) {
  if (scalarCount <= limits::kMaxFlattenedScalarCount) return true;
  converter.context.diagnostics.report(sema::kLimitExceeded, location, "the number of scalars to flatten",
                                       limits::kMaxFlattenedScalarCount);
  return false;
}

uint64_t countFields(const TypeTable& types, std::span<Expr* const> operands) {
  uint64_t count = 0;
  for (const Expr* operand : operands) count += types.getFieldCount(operand->type);
  return count;
}

Expr* joinComponents(Converter& converter, TypeId type, std::span<Expr*> parts, SourceLocation location) {
  const TypeTable& types = converter.types;
  // Parts of the same scalar type are concatenated first, and converted once.
  const Scalar first = types[parts[0]->type].scalar;
  const bool haveSameScalar = !isLiteral(first) && std::ranges::all_of(parts, [&](Expr* part) {
    return types[part->type].scalar == first;
  });
  const Scalar scalar = haveSameScalar ? first : types[type].scalar;
  for (Expr*& part : parts) {
    const TypeId partType = converter.getCommonShape(part->type, part->type, scalar);
    checkConstantConversion(converter, *part, partType);
    part = converter.convertAllowingLoss(part, partType);
  }
  return converter.builder.makeConvert(
      converter.builder.makeConstruct(converter.types.replaceScalar(type, scalar), parts, location), type);
}

Expr* buildAggregate(Converter& converter, TypeId type, std::span<Expr* const> operands,
                     SourceLocation location) {
  return buildFromOperands(converter, type, operands, location, BitFieldSource::Field);
}

bool canReshape(const TypeTable& types, TypeId from, TypeId to) {
  const auto isDataType = [&](TypeId type) {
    return types[type].getComponentCount() > 0 || types[type].isAggregate();
  };
  const bool isUnsized = types[to].isUnsizedArray();
  if (!isDataType(from) || !isDataType(to) || isUnsized) return false;
  return types[from].getComponentCount() == 1 || types.getFieldCount(from) >= types.getFieldCount(to);
}

Expr* reshapeAggregate(Converter& converter, Expr* operand, TypeId to) {
  const TypeTable& types = converter.types;
  const SourceLocation location = operand->location;
  if (types[operand->type].getComponentCount() == 1) {
    const auto* value = operand->as<ConstantExpr>();
    if (value != nullptr && value->scalars.empty()) return converter.builder.makeZero(to, location);
    if (!checkFlattenedSize(converter, types.getScalarCount(to), location) ||
        !requireFixedLength(converter, to, location))
      return converter.builder.makeError(location);
    Temporaries temporaries(converter);
    return temporaries.wrapExpression(splatScalar(converter, temporaries.makeRepeatable(operand), to));
  }
  const bool fillsBitFields = types.getFieldCount(to) != types.getScalarCount(to);
  return buildFromOperands(converter, to, {&operand, 1}, location,
                           fillsBitFields ? BitFieldSource::Field : BitFieldSource::Word);
}

Expr* convertElements(Converter& converter, Expr* array, TypeId to) {
  const Type target = converter.types[to];
  if (!checkFlattenedSize(converter, converter.types.getScalarCount(to), array->location) ||
      !requireFixedLength(converter, array->type, array->location) ||
      !requireFixedLength(converter, to, array->location)) {
    return converter.builder.makeError(array->location);
  }
  Temporaries temporaries(converter);
  array = temporaries.makeRepeatable(array);
  ExprList elements;
  for (uint32_t i = 0; i < target.length; ++i) {
    elements.push_back(
        converter.convertImplicitly(converter.makeElement(array, i, array->location), target.element));
  }
  return temporaries.wrapExpression(converter.builder.makeConstruct(to, elements, array->location));
}

}  // namespace hlspv
