// Programs of integer expressions that mix widths, signedness and literals. The model is HLSL 2021 as DXC
// compiles it for Direct3D, which differs from C: nothing is promoted to int, and an unsigned operand always
// makes the result unsigned.

#include <algorithm>

#include "generator/model.h"
#include "generator/program.h"
#include "support/text.h"

namespace hlspv::generator {
namespace {

constexpr uint32_t kIntegerVariableCount = 12;
constexpr uint32_t kIntegerExpressionCount = 40;
constexpr uint32_t kMaxIntegerExpressionDepth = 3;

struct IntegerType {
  uint32_t width = 0;  // 0 for a literal with no suffix, which takes the type of the other operand.
  bool isSigned = true;

  std::string getName() const { return formatText("{}int{}_t", isSigned ? "" : "u", width); }
  // Truncates `value` to `width` bits, then extends it to 64.
  uint64_t wrapValue(uint64_t value) const {
    const uint32_t shift = 64 - width;
    return isSigned ? static_cast<uint64_t>(static_cast<int64_t>(value << shift) >> shift)
                    : value << shift >> shift;
  }
};

struct IntegerExpression {
  std::string text;
  IntegerType type;
  uint64_t value = 0;  // Extended to 64 bits.
};

IntegerType getCommonType(IntegerType left, IntegerType right) {
  return {std::max(left.width, right.width), left.isSigned && right.isSigned};
}

uint64_t evaluateArithmetic(char op, IntegerType type, uint64_t left, uint64_t right) {
  const auto signedLeft = static_cast<int64_t>(left);
  const auto signedRight = static_cast<int64_t>(right);
  switch (op) {
    case '+': return left + right;
    case '-': return left - right;
    case '*': return left * right;
    case '/': return type.isSigned ? static_cast<uint64_t>(signedLeft / signedRight) : left / right;
    case '%': return type.isSigned ? static_cast<uint64_t>(signedLeft % signedRight) : left % right;
    case '&': return left & right;
    case '|': return left | right;
    case '^': return left ^ right;
    default: return type.isSigned ? signedLeft < signedRight : left < right;
  }
}

class MixedWidthGenerator {
 public:
  explicit MixedWidthGenerator(uint32_t seed) : random_(seed) {}

  Program generateProgram() {
    Program program{.needs16BitTypes = true};
    std::string body;
    for (uint32_t index = 0; index < kIntegerVariableCount; ++index) {
      const IntegerType type = pickType();
      const uint64_t bits = pickBits();
      // Constants exercise constant folding, and loads exercise the emitted instructions.
      const std::string initializer =
          random_.withPercentChance(30) ? formatText("{:#x}ull", bits) : formatText("In[{}]", index);
      body += formatText("  const {0} v{1} = ({0}){2};\n", type.getName(), index, initializer);
      appendWords(bits, program.inputs["In"]);
      variables_.push_back({formatText("v{}", index), type, type.wrapValue(bits)});
    }
    for (uint32_t index = 0; index < kIntegerExpressionCount; ++index) {
      const IntegerExpression expression = makeExpression(kMaxIntegerExpressionDepth);
      body += formatText("  Out[{}] = {};\n", index, expression.text);
      appendWords(expression.value, program.expected);
    }
    program.source = formatText(
        "StructuredBuffer<uint64_t> In;\nRWStructuredBuffer<uint64_t> Out;\n"
        "[numthreads(1, 1, 1)]\nvoid main() {{\n{}}}\n",
        body);
    return program;
  }

 private:
  static void appendWords(uint64_t value, Words& words) {
    words.insert(words.end(), {static_cast<uint32_t>(value), static_cast<uint32_t>(value >> 32)});
  }

  IntegerType pickType() {
    const uint32_t width = 16U << random_.nextBelow(3);
    return {width, random_.withPercentChance(60)};
  }

  uint64_t pickBits() {
    const uint64_t high = random_.nextWord();
    return random_.withPercentChance(30) ? uint64_t{random_.nextBelow(16)} - 8
                                         : high << 32 | random_.nextWord();
  }

  // The value is at least 2 and fits every type, so it is a valid divisor.
  IntegerExpression makeLiteral() {
    struct Suffix {
      const char* text;
      IntegerType type;
    };
    constexpr Suffix kSuffixes[] = {
        {"", {}},
        {"", {}},
        {"u", {32, false}},
        {"L", {32, true}},
        {"UL", {32, false}},
        {"ll", {64, true}},
        {"ull", {64, false}},
    };
    const Suffix suffix = random_.pickElement(kSuffixes);
    const uint32_t value = 2 + random_.nextBelow(0x7000);
    const bool isHexadecimal = random_.withPercentChance(30);
    IntegerType type = suffix.type;
    // DXC makes a hexadecimal literal with the suffix L unsigned, whatever its value.
    if (isHexadecimal && type.width == 32) type.isSigned = false;
    return {formatText(fmt::runtime(isHexadecimal ? "{:#x}{}" : "{}{}"), value, suffix.text), type, value};
  }

  IntegerExpression makeExpression(uint32_t depth) {
    if (depth == 0 || random_.withPercentChance(10)) return random_.pickElement(variables_);
    const IntegerExpression left = makeExpression(depth - 1);
    if (random_.withPercentChance(10)) {
      const IntegerType type = pickType();
      return {formatText("(({}){})", type.getName(), left.text), type, type.wrapValue(left.value)};
    }
    if (random_.withPercentChance(10))
      return {"(~" + left.text + ")", left.type, left.type.wrapValue(~left.value)};
    const IntegerExpression right = random_.withPercentChance(35) ? makeLiteral() : makeExpression(depth - 1);
    if (random_.withPercentChance(15)) return makeShift(left, right);
    return random_.withPercentChance(50) ? makeArithmetic(left, right) : makeArithmetic(right, left);
  }

  // The result has the left operand's type, and only the low bits of `amount` are used.
  IntegerExpression makeShift(const IntegerExpression& left, const IntegerExpression& amount) {
    const uint64_t count = amount.value % left.type.width;
    const bool isLeftShift = random_.withPercentChance(50);
    const uint64_t shiftedRight = left.type.isSigned
                                      ? static_cast<uint64_t>(static_cast<int64_t>(left.value) >> count)
                                      : left.value >> count;
    return {formatText("({} {} {})", left.text, isLeftShift ? "<<" : ">>", amount.text), left.type,
            left.type.wrapValue(isLeftShift ? left.value << count : shiftedRight)};
  }

  IntegerExpression makeArithmetic(const IntegerExpression& left, const IntegerExpression& right) {
    const IntegerType type = getCommonType(left.type, right.type);
    const uint64_t rightValue = type.wrapValue(right.value);
    // Division by 0 is undefined, and division by -1 can overflow.
    const bool canDivide = rightValue != 0 && rightValue != UINT64_MAX;
    const char op = random_.pickElement(std::string_view(canDivide ? "+-*&|^</%/%" : "+-*&|^<"));
    const uint64_t value = evaluateArithmetic(op, type, type.wrapValue(left.value), rightValue);
    const std::string text = formatText("({} {} {})", left.text, op, right.text);
    if (op == '<') return {"int" + text, {32, true}, value};
    return {text, type, type.wrapValue(value)};
  }

  RandomGenerator random_;
  std::vector<IntegerExpression> variables_;
};

}  // namespace

Program generateMixedWidthProgram(uint32_t seed) {
  return MixedWidthGenerator(seed).generateProgram();
}

}  // namespace hlspv::generator
