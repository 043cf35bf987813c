#include <algorithm>
#include <bit>
#include <numeric>

#include "generator/model.h"
#include "generator/program.h"
#include "support/text.h"

namespace hlspv::generator {
namespace {

constexpr int32_t kMaxFloatMagnitude = 100;

int32_t asSigned(uint32_t word) {
  return static_cast<int32_t>(word);
}

uint32_t clampFloat(uint32_t word) {
  return static_cast<uint32_t>(std::clamp(asSigned(word), -kMaxFloatMagnitude, kMaxFloatMagnitude));
}

// A componentwise operator or intrinsic. In `pattern`, {0} is the result's type.
struct Operation {
  ScalarKind result;
  ScalarKind operand;
  uint32_t arity;
  const char* pattern;
  uint32_t (*apply)(uint32_t, uint32_t);
};

using enum ScalarKind;
using U = uint32_t;
// clang-format off
constexpr Operation kOperations[] = {
    {UInt, UInt, 2, "({1} + {2})", [](U a, U b) -> U { return a + b; }},
    {UInt, UInt, 2, "({1} - {2})", [](U a, U b) -> U { return a - b; }},
    {UInt, UInt, 2, "({1} * {2})", [](U a, U b) -> U { return a * b; }},
    {UInt, UInt, 2, "({1} / ({2} | 1u))", [](U a, U b) -> U { return a / (b | 1); }},
    {UInt, UInt, 2, "({1} % ({2} | 1u))", [](U a, U b) -> U { return a % (b | 1); }},
    {UInt, UInt, 2, "({1} & {2})", [](U a, U b) -> U { return a & b; }},
    {UInt, UInt, 2, "({1} | {2})", [](U a, U b) -> U { return a | b; }},
    {UInt, UInt, 2, "({1} ^ {2})", [](U a, U b) -> U { return a ^ b; }},
    {UInt, UInt, 2, "({1} << {2})", [](U a, U b) -> U { return a << (b & 31); }},
    {UInt, UInt, 2, "({1} >> {2})", [](U a, U b) -> U { return a >> (b & 31); }},
    {UInt, UInt, 2, "min({1}, {2})", [](U a, U b) -> U { return std::min(a, b); }},
    {UInt, UInt, 1, "(~{1})", [](U a, U) -> U { return ~a; }},
    {UInt, UInt, 1, "countbits({1})", [](U a, U) -> U { return std::popcount(a); }},
    {UInt, UInt, 1, "firstbithigh({1})", [](U a, U) -> U { return 31 - std::countl_zero(a); }},
    {UInt, Int, 1, "{0}({1})", [](U a, U) -> U { return a; }},
    {UInt, Bool, 1, "{0}({1})", [](U a, U) -> U { return a; }},
    {UInt, Float, 1, "{0}(abs({1}))", [](U a, U) -> U { return std::abs(asSigned(a)); }},
    {Int, Int, 2, "({1} + {2})", [](U a, U b) -> U { return a + b; }},
    {Int, Int, 2, "({1} - {2})", [](U a, U b) -> U { return a - b; }},
    {Int, Int, 2, "({1} * {2})", [](U a, U b) -> U { return a * b; }},
    {Int, Int, 2, "({1} / (({2} & 15) + 1))", [](U a, U b) -> U { return asSigned(a) / asSigned((b & 15) + 1); }},
    {Int, Int, 2, "(({1} & 1023) % (({2} & 15) + 1))", [](U a, U b) -> U { return (a & 1023) % ((b & 15) + 1); }},
    {Int, Int, 2, "({1} >> {2})", [](U a, U b) -> U { return asSigned(a) >> (b & 31); }},
    {Int, Int, 2, "max({1}, {2})", [](U a, U b) -> U { return std::max(asSigned(a), asSigned(b)); }},
    {Int, Int, 1, "(-{1})", [](U a, U) -> U { return 0 - a; }},
    {Int, Int, 1, "sign({1})", [](U a, U) -> U { return (asSigned(a) > 0) - (asSigned(a) < 0); }},
    {Int, UInt, 1, "asint({1})", [](U a, U) -> U { return a; }},
    {Int, Float, 1, "{0}({1} * 0.5f)", [](U a, U) -> U { return asSigned(a) / 2; }},
    {Int, Bool, 1, "{0}({1})", [](U a, U) -> U { return a; }},
    {Float, Float, 2, "clamp({1} + {2}, -100.0f, 100.0f)", [](U a, U b) -> U { return clampFloat(a + b); }},
    {Float, Float, 2, "clamp({1} - {2}, -100.0f, 100.0f)", [](U a, U b) -> U { return clampFloat(a - b); }},
    {Float, Float, 2, "clamp({1} * {2}, -100.0f, 100.0f)", [](U a, U b) -> U { return clampFloat(a * b); }},
    {Float, Float, 2, "min({1}, {2})", [](U a, U b) -> U { return std::min(asSigned(a), asSigned(b)); }},
    {Float, Float, 2, "step({1}, {2})", [](U a, U b) -> U { return asSigned(b) >= asSigned(a); }},
    {Float, Float, 1, "floor({1} * 0.25f)", [](U a, U) -> U { return asSigned(a) >> 2; }},
    {Float, Float, 1, "saturate({1})", [](U a, U) -> U { return asSigned(a) > 0; }},
    {Float, Float, 1, "(-{1})", [](U a, U) -> U { return 0 - a; }},
    {Float, Int, 1, "{0}({1} >> 26)", [](U a, U) -> U { return asSigned(a) >> 26; }},
    {Float, UInt, 1, "{0}({1} & 63u)", [](U a, U) -> U { return a & 63; }},
    {Float, Bool, 1, "{0}({1})", [](U a, U) -> U { return a; }},
    {Bool, Bool, 2, "and({1}, {2})", [](U a, U b) -> U { return a & b; }},
    {Bool, Bool, 2, "or({1}, {2})", [](U a, U b) -> U { return a | b; }},
    {Bool, Bool, 2, "({1} != {2})", [](U a, U b) -> U { return a != b; }},
    {Bool, Bool, 1, "(!{1})", [](U a, U) -> U { return a ^ 1; }},
    {Bool, UInt, 1, "{0}({1} & 1u)", [](U a, U) -> U { return a & 1; }},
    {Bool, UInt, 2, "({1} < {2})", [](U a, U b) -> U { return a < b; }},
    {Bool, UInt, 2, "({1} >= {2})", [](U a, U b) -> U { return a >= b; }},
    {Bool, UInt, 2, "({1} == {2})", [](U a, U b) -> U { return a == b; }},
    {Bool, Int, 2, "({1} > {2})", [](U a, U b) -> U { return asSigned(a) > asSigned(b); }},
    {Bool, Int, 2, "({1} <= {2})", [](U a, U b) -> U { return asSigned(a) <= asSigned(b); }},
    {Bool, Float, 2, "({1} < {2})", [](U a, U b) -> U { return asSigned(a) < asSigned(b); }},
    {Bool, Float, 2, "({1} != {2})", [](U a, U b) -> U { return a != b; }},
};
// clang-format on

bool containsType(const ShaderType& parent, const ShaderType& part) {
  return parent.name == part.name || std::ranges::any_of(parent.children, [&](const TypePtr& child) {
           return containsType(*child, part);
         });
}

Expression makeConstructorCall(const ShaderType& type, const std::vector<Expression>& parts) {
  std::string text;
  for (const Expression& part : parts) text += (text.empty() ? "" : ", ") + part.text;
  const bool isAggregate = type.kind == TypeKind::Array || type.kind == TypeKind::Struct;
  return {formatText("{}{}({})", isAggregate ? "make" : "", type.name, text),
          [parts](InvocationState& state) {
            Words words;
            for (const Expression& part : parts)
              std::ranges::copy(part.evaluate(state), std::back_inserter(words));
            return words;
          }};
}

}  // namespace

TypePtr makeNumericType(ScalarKind scalarKind, uint32_t componentCount) {
  constexpr const char* kNames[] = {"bool", "int", "uint", "float", "StructuredBuffer<uint>"};
  const auto scalar = std::make_shared<ShaderType>(
      ShaderType{TypeKind::Scalar, scalarKind, kNames[static_cast<int>(scalarKind)], {}});
  if (componentCount == 1) return scalar;
  return makeCompositeType(TypeKind::Vector, scalar->name + std::to_string(componentCount),
                           std::vector<TypePtr>(componentCount, scalar));
}

TypePtr makeCompositeType(TypeKind kind, std::string name, std::vector<TypePtr> children) {
  uint32_t size = 0;
  for (const TypePtr& child : children) size += child->size;
  const ScalarKind scalarKind = children[0]->scalarKind;
  return std::make_shared<ShaderType>(
      ShaderType{kind, scalarKind, std::move(name), std::move(children), size});
}

Expression LValue::makeLoad() const {
  return {text, [address = computeAddress, size = type->size](InvocationState& state) {
            const auto first = state.memory.begin() + address(state);
            return Words(first, first + size);
          }};
}

void LValue::store(InvocationState& state, const Words& value) const {
  std::ranges::copy(value, state.memory.begin() + computeAddress(state));
}

uint32_t ExpressionGenerator::makeWord(ScalarKind scalarKind) {
  if (scalarKind == ScalarKind::Bool) return random_.nextBelow(2);
  if (scalarKind == ScalarKind::Buffer) return random_.nextBelow(kInputCount);
  if (random_.withPercentChance(40)) return random_.nextBelow(3);
  if (scalarKind == ScalarKind::Float || random_.withPercentChance(60)) return random_.nextBelow(41) - 20;
  return random_.nextWord();
}

Expression ExpressionGenerator::makeLiteral(const TypePtr& type) {
  if (type->kind != TypeKind::Scalar) {
    std::vector<Expression> parts;
    for (const TypePtr& part : type->children) parts.push_back(makeLiteral(part));
    return makeConstructorCall(*type, parts);
  }
  const uint32_t word = makeWord(type->scalarKind);
  std::string text = type->scalarKind == ScalarKind::Buffer ? formatText("In{}", word)
                     : type->scalarKind == ScalarKind::UInt
                         ? formatText("{}u", word)
                         : formatText("{}({})", type->name, asSigned(word));
  return {text, [word](InvocationState&) { return Words{word}; }};
}

Expression ExpressionGenerator::makeIndex(uint32_t bound, uint32_t depth) {
  const Expression dividend = makeExpression(makeNumericType(ScalarKind::UInt), depth);
  return {
      formatText("{} % {}u", dividend.text, bound),
      [value = dividend.evaluate, bound](InvocationState& state) { return Words{value(state)[0] % bound}; }};
}

LValue ExpressionGenerator::makeElement(const LValue& parent, uint32_t childIndex, uint32_t depth) {
  const std::vector<TypePtr>& children = parent.type->children;
  LValue part{parent.text, children[childIndex], {}, parent.isWritable};
  if (parent.type->kind != TypeKind::Struct && depth > 0 && random_.withPercentChance(30)) {
    const Expression subscript = makeIndex(static_cast<uint32_t>(children.size()), depth - 1);
    part.text += "[" + subscript.text + "]";
    part.computeAddress = [baseAddress = parent.computeAddress, subscript = subscript.evaluate,
                           size = part.type->size](InvocationState& state) {
      return baseAddress(state) + subscript(state)[0] * size;
    };
    return part;
  }
  uint32_t offset = 0;
  for (uint32_t i = 0; i < childIndex; ++i) offset += children[i]->size;
  part.text += parent.type->kind == TypeKind::Struct   ? formatText(".m{}", childIndex)
               : parent.type->kind == TypeKind::Vector ? formatText(".{}", "xyzw"[childIndex])
                                                       : formatText("[{}]", childIndex);
  part.computeAddress = [baseAddress = parent.computeAddress, offset](InvocationState& state) {
    return baseAddress(state) + offset;
  };
  return part;
}

LValue ExpressionGenerator::findLValue(const TypePtr& type, bool isWritable, uint32_t depth) {
  std::vector<const LValue*> candidates;
  for (const LValue& variable : scope) {
    if ((variable.isWritable || !isWritable) && containsType(*variable.type, *type))
      candidates.push_back(&variable);
  }
  if (candidates.empty()) return {};
  LValue lvalue = *random_.pickElement(candidates);
  while (lvalue.type->name != type->name) {
    const uint32_t childIndex = random_.nextBelow(lvalue.type->children.size());
    if (containsType(*lvalue.type->children[childIndex], *type))
      lvalue = makeElement(lvalue, childIndex, depth);
  }
  return lvalue;
}

LValue ExpressionGenerator::pickLValue(bool isWritable, uint32_t depth) {
  LValue lvalue = random_.pickElement(scope);
  while (isWritable && !lvalue.isWritable) lvalue = random_.pickElement(scope);
  while (!lvalue.type->children.empty() && random_.withPercentChance(65)) {
    lvalue = makeElement(lvalue, random_.nextBelow(lvalue.type->children.size()), depth);
  }
  return lvalue;
}

Expression ExpressionGenerator::makeConstructor(const TypePtr& type, uint32_t depth) {
  std::vector<Expression> parts;
  if (type->kind != TypeKind::Vector) {
    for (const TypePtr& part : type->children) parts.push_back(makeExpression(part, depth / 2));
    return makeConstructorCall(*type, parts);
  }
  for (uint32_t remaining = type->size; remaining > 0;) {
    const uint32_t size = 1 + random_.nextBelow(std::min(remaining, type->size - 1));
    parts.push_back(makeExpression(makeNumericType(type->scalarKind, size), depth));
    remaining -= size;
  }
  return makeConstructorCall(*type, parts);
}

Expression ExpressionGenerator::makeConditional(const TypePtr& type, uint32_t depth) {
  const uint32_t width = type->kind == TypeKind::Vector && random_.withPercentChance(50) ? type->size : 1;
  const Expression condition = makeExpression(makeNumericType(ScalarKind::Bool, width), depth);
  const Expression first = makeExpression(type, depth);
  const Expression second = makeExpression(type, depth);
  const char* pattern = width > 1 ? "select({}, {}, {})" : "({} ? {} : {})";
  return {formatText(fmt::runtime(pattern), condition.text, first.text, second.text),
          [condition = condition.evaluate, first = first.evaluate,
           second = second.evaluate](InvocationState& state) {
            const Words selectors = condition(state);
            const Words other = second(state);
            Words words = first(state);
            for (size_t i = 0; i < words.size(); ++i)
              words[i] = selectors[i % selectors.size()] != 0 ? words[i] : other[i];
            return words;
          }};
}

Expression ExpressionGenerator::makeSwizzle(const TypePtr& type, uint32_t depth) {
  const uint32_t width = 1 + random_.nextBelow(4);
  const Expression source = makeExpression(makeNumericType(type->scalarKind, width), depth);
  Words components;
  std::string text = "(" + source.text + ").";
  for (uint32_t i = 0; i < type->size; ++i) text += "xyzw"[components.emplace_back(random_.nextBelow(width))];
  return {text, [source = source.evaluate, components](InvocationState& state) {
            const Words all = source(state);
            Words words;
            for (const uint32_t component : components) words.push_back(all[component]);
            return words;
          }};
}

Expression ExpressionGenerator::makeOperation(const TypePtr& type, uint32_t depth) {
  Operation operation = random_.pickElement(kOperations);
  while (operation.result != type->scalarKind) operation = random_.pickElement(kOperations);
  const Expression left = makeExpression(makeNumericType(operation.operand, type->size), depth);
  // A scalar right operand is broadcast to every component.
  const bool mayBroadcast = operation.pattern[0] == '(' && random_.withPercentChance(25);
  const Expression right =
      operation.arity == 1
          ? left
          : makeExpression(makeNumericType(operation.operand, mayBroadcast ? 1 : type->size), depth);
  return {formatText(fmt::runtime(operation.pattern), type->name, left.text, right.text),
          [operation, left = left.evaluate, right = right.evaluate](InvocationState& state) {
            Words words = left(state);
            const Words rightWords = operation.arity == 1 ? words : right(state);
            for (size_t i = 0; i < words.size(); ++i)
              words[i] = operation.apply(words[i], rightWords[i % rightWords.size()]);
            return words;
          }};
}

// A call of mul() whose result is a float vector or matrix.
Expression ExpressionGenerator::makeMatrixProduct(const TypePtr& type, uint32_t depth) {
  const auto makeOperandType = [](uint32_t rows, uint32_t columns) {
    if (rows == 1 || columns == 1) return makeNumericType(ScalarKind::Float, rows * columns);
    return makeCompositeType(TypeKind::Matrix, formatText("float{}x{}", rows, columns),
                             std::vector<TypePtr>(rows, makeNumericType(ScalarKind::Float, columns)));
  };
  const bool isRow = type->kind == TypeKind::Vector && random_.withPercentChance(50);
  const uint32_t rows = isRow ? 1 : static_cast<uint32_t>(type->children.size());
  const uint32_t columns = type->size / rows;
  const uint32_t inner = 2 + random_.nextBelow(2);
  const Expression left = makeExpression(makeOperandType(rows, inner), depth / 2);
  const Expression right = makeExpression(makeOperandType(inner, columns), depth / 2);
  return {formatText("clamp(mul({}, {}), -100.0f, 100.0f)", left.text, right.text),
          [=, left = left.evaluate, right = right.evaluate](InvocationState& state) {
            const Words a = left(state);
            const Words b = right(state);
            Words words(size_t{rows} * columns);
            for (uint32_t i = 0; i < words.size(); ++i) {
              for (uint32_t k = 0; k < inner; ++k)
                words[i] += a[i / columns * inner + k] * b[k * columns + i % columns];
              words[i] = clampFloat(words[i]);
            }
            return words;
          }};
}

Expression ExpressionGenerator::makeReduction(const TypePtr& type, uint32_t depth) {
  const TypePtr vector =
      makeNumericType(type->scalarKind, type->scalarKind == ScalarKind::Bool ? 1 + random_.nextBelow(3)
                                                                             : 2 + random_.nextBelow(3));
  const Expression left = makeExpression(vector, depth);
  const Expression right = makeExpression(vector, depth);
  const bool isAnd = random_.withPercentChance(50);
  const char* pattern = isAnd ? "(all({}) && any({}))" : "(all({}) || any({}))";
  if (type->scalarKind != ScalarKind::Bool)
    pattern = type->scalarKind == ScalarKind::Float ? "clamp(dot({}, {}), -100.0f, 100.0f)" : "dot({}, {})";
  return {formatText(fmt::runtime(pattern), left.text, right.text),
          [scalarKind = type->scalarKind, isAnd, left = left.evaluate,
           right = right.evaluate](InvocationState& state) {
            const Words a = left(state);
            const Words b = right(state);
            const uint32_t sum = std::inner_product(a.begin(), a.end(), b.begin(), 0U);
            if (scalarKind != ScalarKind::Bool)
              return Words{scalarKind == ScalarKind::Float ? clampFloat(sum) : sum};
            const bool all = !std::ranges::contains(a, 0U);
            const bool any = std::ranges::contains(b, 1U);
            return Words{isAnd ? all && any : all || any};
          }};
}

Expression ExpressionGenerator::makeInputLoad(uint32_t depth) {
  const Expression buffer = makeExpression(makeNumericType(ScalarKind::Buffer), depth);
  const Expression subscript = makeIndex(kInputLength, depth);
  return {formatText("{}[{}]", buffer.text, subscript.text),
          [buffer = buffer.evaluate, subscript = subscript.evaluate](InvocationState& state) {
            return Words{state.buffers[buffer(state)[0]][subscript(state)[0]]};
          }};
}

Expression ExpressionGenerator::makeExpression(const TypePtr& type, uint32_t depth) {
  const bool isVector = type->kind == TypeKind::Vector;
  const bool isNumeric =
      isVector || (type->kind == TypeKind::Scalar && type->scalarKind != ScalarKind::Buffer);
  if (depth > 0 && random_.withPercentChance(isNumeric ? 70 : 30)) {
    const uint32_t percentile = random_.nextBelow(100);
    if (isNumeric && percentile < 50) return makeOperation(type, depth - 1);
    if (isNumeric && percentile < 62) return makeSwizzle(type, depth - 1);
    if (type->kind <= TypeKind::Matrix && type->scalarKind != ScalarKind::Buffer && percentile < 70)
      return makeConditional(type, depth - 1);
    if (type->name == "uint" && percentile < 92) return makeInputLoad(depth - 1);
    if (type->kind == TypeKind::Scalar && isNumeric) return makeReduction(type, depth - 1);
    if (type->scalarKind == ScalarKind::Float && (isVector || type->kind == TypeKind::Matrix) &&
        percentile < 80)
      return makeMatrixProduct(type, depth - 1);
    if (type->kind != TypeKind::Scalar) return makeConstructor(type, depth - 1);
  }
  if (random_.withPercentChance(80)) {
    const LValue lvalue = findLValue(type, false, depth);
    if (!lvalue.text.empty()) return lvalue.makeLoad();
  }
  return makeLiteral(type);
}

}  // namespace hlspv::generator
