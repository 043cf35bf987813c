// Simplifies the construction, extraction, insertion and selection of composite values.

#include <algorithm>

#include "ast/constant_fold.h"
#include "optimize/builder.h"

namespace hlspv::ir {
namespace {

// Limits the chain of inserts and shuffles that is traced, so that long chains take linear time.
constexpr uint32_t kMaxComponentTraceDepth = 12;

bool areAllConstant(std::span<const Value> values) {
  return std::ranges::all_of(values, &Value::isConstant);
}

}  // namespace

Builder::Component Builder::traceScalar(Value scalar) const {
  if (function_.hasOp(scalar, Op::CompositeExtract)) {
    const Value source = function_.getOperand(scalar, 0);
    if (types_[getType(source)].kind == TypeKind::Vector) {
      return {scalar, source, function_.getOperand(scalar, 1).getIndex()};
    }
  }
  return {scalar, {}, 0};
}

Builder::Component Builder::traceComponent(Value vector, uint32_t index) {
  for (uint32_t step = 0; step < kMaxComponentTraceDepth && vector.isInst(); ++step) {
    const Op op = function_[vector].op;
    const std::span<const Value> operands = function_.getOperands(vector);
    if (op == Op::CompositeInsert) {
      if (operands[2].getIndex() == index) return traceScalar(operands[0]);
      vector = operands[1];
    } else if (op == Op::VectorShuffle || op == Op::CompositeConstruct) {
      if (op == Op::VectorShuffle) index = operands[2 + index].getIndex();
      const Value* part = operands.data();
      for (; index >= types_[getType(*part)].columns; ++part) index -= types_[getType(*part)].columns;
      if (types_[getType(*part)].kind == TypeKind::Scalar) return traceScalar(*part);
      vector = *part;
    } else {
      break;
    }
  }
  if (vector.isConstant()) return {constants_.getElement(vector, index), {}, 0};
  return {{}, vector, index};
}

void Builder::appendComponents(Value value, Components& components) {
  const Type type = types_[getType(value)];
  if (type.kind == TypeKind::Scalar) return components.push_back(traceScalar(value));
  for (uint32_t i = 0; i < type.columns; ++i) components.push_back(traceComponent(value, i));
}

// Returns the vector of `components` if it takes at most one instruction, or else null.
Value Builder::tryBuildVector(TypeId type, const Components& components) {
  if (std::ranges::any_of(components,
                          [](const Component& component) { return static_cast<bool>(component.vector); })) {
    if (const Value shuffled = tryBuildShuffle(type, components)) return shuffled;
    if (const Value inserted = tryBuildInsert(type, components)) return inserted;
  }
  return tryBuildConstruct(type, components);
}

Value Builder::tryBuildShuffle(TypeId type, const Components& components) {
  Value first;
  Value second;
  bool hasConstants = false;
  bool inOrder = true;
  for (uint32_t i = 0; i < components.size(); ++i) {
    const Component& component = components[i];
    if (!component.vector) {
      if (!component.scalar.isConstant()) return {};
      hasConstants |= !isUndefined(component.scalar);
      continue;
    }
    inOrder &= component.index == i;
    if (!first) first = component.vector;
    if (component.vector == first) continue;
    if (second && component.vector != second) return {};
    second = component.vector;
  }
  if (hasConstants) {
    if (second) return {};
    Values elements;
    for (const Component& component : components) {
      const bool needed = !component.vector && !isUndefined(component.scalar);
      elements.push_back(needed ? component.scalar : constants_.getZero(types_[type].element));
    }
    second = constants_.getComposite(type, elements);
  }
  if (!second && inOrder && getType(first) == type) return first;

  const uint32_t firstSize = types_[getType(first)].columns;
  Values operands{first, second ? second : first};
  for (uint32_t i = 0; i < components.size(); ++i) {
    const Component& component = components[i];
    uint32_t selector = hasConstants ? firstSize + i : 0;
    if (component.vector)
      selector = component.vector == first ? component.index : firstSize + component.index;
    operands.push_back(Value::fromLiteral(selector));
  }
  return findOrAddValue(Op::VectorShuffle, type, operands);
}

Value Builder::tryBuildInsert(TypeId type, const Components& components) {
  for (uint32_t changed = 0; changed < components.size(); ++changed) {
    const Value base = components[changed == 0 ? 1 : 0].vector;
    bool isInsert = components[changed].scalar && base && getType(base) == type;
    for (uint32_t i = 0; isInsert && i < components.size(); ++i) {
      isInsert = i == changed || (components[i].vector == base && components[i].index == i);
    }
    if (isInsert)
      return findOrAddValue(Op::CompositeInsert, type,
                            {components[changed].scalar, base, Value::fromLiteral(changed)});
  }
  return {};
}

Value Builder::tryBuildConstruct(TypeId type, const Components& components) {
  Values parts;
  for (uint32_t i = 0; i < components.size();) {
    const Value vector = components[i].vector;
    uint32_t runLength = 0;
    while (vector && i + runLength < components.size() && components[i + runLength].vector == vector &&
           components[i + runLength].index == runLength) {
      ++runLength;
    }
    const bool whole = vector && runLength == types_[getType(vector)].columns;
    if (!whole && !components[i].scalar) return {};
    parts.push_back(whole ? vector : components[i].scalar);
    i += whole ? runLength : 1;
  }
  if (!areAllConstant(parts)) return findOrAddValue(Op::CompositeConstruct, type, parts);
  if (std::ranges::all_of(parts, [&](Value part) { return isUndefined(part); })) {
    return constants_.getUndefined(type);
  }
  return constants_.getComposite(type, parts);
}

Value Builder::createShuffle(TypeId type, std::span<const Value> operands) {
  const uint32_t firstSize = types_[getType(operands[0])].columns;
  Components components;
  Components untraced;
  for (const Value selector : operands.subspan(2)) {
    const bool inFirst = selector.getIndex() < firstSize;
    const Component component{{}, operands[inFirst ? 0 : 1], selector.getIndex() - (inFirst ? 0 : firstSize)};
    untraced.push_back(component);
    components.push_back(traceComponent(component.vector, component.index));
  }
  const Value assembled = tryBuildVector(type, components);
  return assembled ? assembled : tryBuildShuffle(type, untraced);
}

// Returns the existing value whose children are exactly `parts`, or null.
Value Builder::findSourceAggregate(TypeId type, std::span<const Value> parts) {
  const bool isHandleArray = function_.hasOp(parts[0], Op::Resource);
  if (!isHandleArray && !function_.hasOp(parts[0], Op::CompositeExtract)) return {};
  Values base(function_.getOperands(parts[0]));
  base.pop_back();
  if (base.empty()) return {};
  for (uint32_t i = 0; i < parts.size(); ++i) {
    if (!function_.hasOp(parts[i], function_[parts[0]].op)) return {};
    const std::span<const Value> operands = function_.getOperands(parts[i]);
    if (operands.back() != (isHandleArray ? constants_.getUInt(i) : Value::fromLiteral(i)) ||
        !std::ranges::equal(operands.first(operands.size() - 1), base)) {
      return {};
    }
  }
  TypeId baseType = getType(base[0]);
  for (size_t i = 1; i < base.size(); ++i) baseType = getChildType(baseType, 0);
  if (baseType != type) return {};
  return isHandleArray ? createHandle(Op::Resource, type, base) : base[0];
}

Value Builder::createConstruct(TypeId type, std::span<const Value> parts) {
  if (types_[type].kind == TypeKind::Scalar) return parts[0];
  if (types_[type].kind == TypeKind::Vector) {
    Components components;
    for (const Value part : parts) appendComponents(part, components);
    if (const Value assembled = tryBuildVector(type, components)) return assembled;
  } else if (areAllConstant(parts)) {
    return constants_.getComposite(type, parts);
  } else if (const Value whole = findSourceAggregate(type, parts)) {
    return whole;
  }
  // Few structs are used as a whole, so CSE is not worth its lookup.
  if (types_[type].kind == TypeKind::Struct) return append(Op::CompositeConstruct, type, parts);
  return findOrAddValue(Op::CompositeConstruct, type, parts);
}

Value Builder::createExtract(Value composite, uint32_t index) {
  composite = function_.resolveCopies(composite);
  if (composite.isConstant()) return constants_.getElement(composite, index);
  const Type shape = types_[getType(composite)];
  if (shape.kind == TypeKind::Vector) {
    const Component component = traceComponent(composite, index);
    if (component.scalar) return component.scalar;
    return findOrAddValue(Op::CompositeExtract, shape.element,
                          {component.vector, Value::fromLiteral(component.index)});
  }
  for (uint32_t step = 0; step < kMaxComponentTraceDepth && function_.hasOp(composite, Op::CompositeInsert);
       ++step) {
    if (function_.getOperand(composite, 2).getIndex() == index) return function_.getOperand(composite, 0);
    composite = function_.resolveCopies(function_.getOperand(composite, 1));
  }
  if (composite.isConstant()) return constants_.getElement(composite, index);
  if (function_.hasOp(composite, Op::CompositeConstruct))
    return function_.resolveCopies(function_.getOperand(composite, index));
  if (shape.kind == TypeKind::Matrix) {
    return findOrAddValue(Op::CompositeExtract, shape.element, {composite, Value::fromLiteral(index)});
  }
  return extractFromOpaque(composite, index);
}

// Inserts the extraction at the definition of `aggregate`: a merge may request it after that region has
// closed, and a narrowed load must observe the same memory state as the original load.
Value Builder::extractFromOpaque(Value aggregate, uint32_t index) {
  if (const Value existing = getCachedValue(aggregate, index)) return existing;
  const TypeId type = getChildType(getType(aggregate), index);
  const InsertPointGuard guard(*this, aggregate);
  Value part = tryIndexHandles(aggregate, type, constants_.getUInt(index));
  if (!part) part = tryNarrowLoad(aggregate, type, constants_.getUInt(index));
  if (!part) part = findOrAddValue(Op::CompositeExtract, type, {aggregate, Value::fromLiteral(index)});
  return getCachedValue(aggregate, index) = part;
}

Value Builder::createInsert(Value composite, uint32_t index, Value part) {
  const TypeId type = getType(composite);
  const TypeKind kind = types_[type].kind;
  if (kind == TypeKind::Vector) {
    Components components;
    appendComponents(composite, components);
    components[index] = traceScalar(part);
    if (const Value assembled = tryBuildVector(type, components)) return assembled;
    if (function_.hasOp(composite, Op::CompositeInsert) &&
        function_.getOperand(composite, 2).getIndex() == index) {
      composite = function_.getOperand(composite, 1);
    }
  } else if (shouldSplit(type) || types_.containsObjects(type) ||
             (kind == TypeKind::Matrix &&
              (composite.isConstant() || function_.hasOp(composite, Op::CompositeConstruct)))) {
    Values parts;
    if (function_.hasOp(composite, Op::CompositeConstruct)) {
      parts.append(function_.getOperands(composite));
    } else {
      const uint32_t count = types_.getChildCount(type);
      for (uint32_t i = 0; i < count; ++i) {
        if (exceedsSizeLimit()) return composite;
        parts.push_back(i == index ? part : createExtract(composite, i));
      }
    }
    if (index < parts.size()) {
      parts[index] = part;
      return createConstruct(type, parts);
    }
  }
  return findOrAddValue(Op::CompositeInsert, type, {part, composite, Value::fromLiteral(index)});
}

Value Builder::createInsertAtPath(Value composite, std::span<const Value> path, Value part) {
  const uint32_t index = path[0].getIndex();
  if (path.size() > 1) part = createInsertAtPath(createExtract(composite, index), path.subspan(1), part);
  return createInsert(composite, index, part);
}

std::optional<uint32_t> Builder::getConstantIndex(TypeId composite, Value index) const {
  if (!index.isLiteral() && !index.isConstant()) return std::nullopt;
  const uint64_t number = index.isLiteral() ? index.getIndex() : constants_[index].bits;
  constexpr uint32_t kMaxLiteral = (1U << 30) - 1;
  const uint32_t count =
      types_.getSpecializedLength(composite) != nullptr ? 0 : types_.getChildCount(composite);
  return static_cast<uint32_t>(std::min<uint64_t>(number, count == 0 ? kMaxLiteral : count - 1));
}

Value Builder::createIndexTest(Value index, uint32_t number) {
  return add(Op::IEqual, kBoolType, {index, constants_.getNumber(getType(index), number)});
}

Value Builder::createDynamicExtract(Value composite, Value index) {
  const TypeId whole = getType(composite);
  if (const std::optional<uint32_t> existing = getConstantIndex(whole, index))
    return createExtract(composite, *existing);
  const TypeId type = getChildType(whole, 0);
  if (isUndefined(composite)) return constants_.getUndefined(type);
  if (types_[whole].kind == TypeKind::Vector)
    return findOrAddValue(Op::VectorExtractDynamic, type, {composite, index});
  if (const Value handle = tryIndexHandles(composite, type, index)) return handle;
  if (function_.hasOp(composite, Op::CompositeConstruct) && !getCachedValue(composite, kAddressKey)) {
    if (const Value direct = tryReindex(Values(function_.getOperands(composite)), index, 0)) return direct;
  }
  if (!types_.containsObjects(whole))
    return createLoad(createAccess(materializeInMemory(composite), type, {&index, 1}), type);
  // The array may prove to be loop-invariant, in which case the next round resolves it.
  if (composite.isInst() && !function_.hasOp(composite, Op::CompositeConstruct)) {
    return findOrAddValue(Op::Index, type, {composite, index});
  }
  Value selected = createExtract(composite, 0);
  for (uint32_t i = 1; i < types_.getChildCount(whole) && !exceedsSizeLimit(); ++i) {
    const Value condition = createIndexTest(index, i);
    selected = createSelect(condition, createExtract(composite, i), selected);
  }
  return selected;
}

Value Builder::createDynamicInsert(Value composite, Value index, Value part) {
  const TypeId type = getType(composite);
  if (const std::optional<uint32_t> existing = getConstantIndex(type, index))
    return createInsert(composite, *existing, part);
  if (types_[type].kind == TypeKind::Vector) {
    return findOrAddValue(Op::VectorInsertDynamic, type, {composite, part, index});
  }
  Values parts;
  for (uint32_t i = 0; i < types_.getChildCount(type); ++i) {
    if (exceedsSizeLimit()) return composite;
    const Value condition = createIndexTest(index, i);
    parts.push_back(createSelect(condition, part, createExtract(composite, i)));
  }
  return createConstruct(type, parts);
}

Value Builder::simplifyBooleanSelect(Value condition, Value whenTrue, Value whenFalse) {
  const TypeId type = getType(condition);
  const Value trueValue = constants_.getNumber(type, 1);
  const Value falseValue = constants_.getNumber(type, 0);
  if (whenTrue == trueValue || whenTrue == condition) return add(Op::LogicalOr, type, {condition, whenFalse});
  if (whenFalse == falseValue || whenFalse == condition)
    return add(Op::LogicalAnd, type, {condition, whenTrue});
  return whenTrue == falseValue && whenFalse == trueValue ? add(Op::LogicalNot, type, {condition}) : Value();
}

Value Builder::createSelect(Value condition, Value whenTrue, Value whenFalse) {
  if (whenTrue == whenFalse || isUndefined(whenFalse) || exceedsSizeLimit()) return whenTrue;
  if (isUndefined(whenTrue)) return whenFalse;
  const TypeId type = getType(whenTrue);
  const Type shape = types_[type];
  if (const Value common = getSplatValue(condition)) condition = common;
  const bool perComponent = getType(condition) != kBoolType;
  if (condition.isConstant() && !perComponent) return constants_[condition].bits != 0 ? whenTrue : whenFalse;
  if (function_.hasOp(condition, Op::LogicalNot))
    return createSelect(function_.getOperand(condition, 0), whenFalse, whenTrue);

  if (types_.getSpecializedLength(type) != nullptr)
    return findOrAddValue(Op::Select, type, {condition, whenTrue, whenFalse});
  if (shape.kind == TypeKind::Matrix || (shape.isAggregate() && types_.getChildCount(type) > 0)) {
    Values parts;
    for (uint32_t i = 0; i < types_.getChildCount(type); ++i) {
      if (exceedsSizeLimit()) return whenTrue;
      const Value rowCondition = perComponent ? createExtract(condition, i) : condition;
      const Value first = createExtract(whenTrue, i);
      parts.push_back(createSelect(rowCondition, first, createExtract(whenFalse, i)));
    }
    return createConstruct(type, parts);
  }
  if (shape.kind == TypeKind::Struct) return whenTrue;
  if (condition.isConstant()) {
    Values operands{whenTrue, whenFalse};
    for (uint32_t i = 0; i < shape.columns; ++i) {
      const bool first = constants_[constants_.getElement(condition, i)].bits != 0;
      operands.push_back(Value::fromLiteral(first ? i : shape.columns + i));
    }
    return createShuffle(type, operands);
  }
  if (getType(condition) == type) {
    if (const Value logic = simplifyBooleanSelect(condition, whenTrue, whenFalse)) return logic;
  }
  if (shape.kind == TypeKind::Vector && !perComponent && options_.target.effectiveSpirvMinor() < 4) {
    Values copies;
    copies.resize(shape.columns, condition);
    condition = createConstruct(getVectorType(Scalar::Bool, shape.columns), copies);
  }
  return findOrAddValue(Op::Select, type, {condition, whenTrue, whenFalse});
}

// Returns the scalar in every component of `vector`, if it is available without a new instruction, or else
// null.
Value Builder::getSplatValue(Value vector) {
  const Type type = types_[getType(vector)];
  if (type.kind != TypeKind::Vector) return {};
  const Value scalar = traceComponent(vector, 0).scalar;
  for (uint32_t i = 1; scalar && i < type.columns; ++i) {
    if (traceComponent(vector, i).scalar != scalar) return {};
  }
  return scalar;
}

}  // namespace hlspv::ir
