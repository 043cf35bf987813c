// Programs that compute with long vectors in locals, structs, statics, groupshared memory and buffers. Every
// variable has components of type uint.

#include <algorithm>
#include <bit>
#include <numeric>

#include "generator/model.h"
#include "generator/program.h"
#include "support/text.h"

namespace hlspv::generator {
namespace {

constexpr uint32_t kVectorStatementCount = 6;
constexpr uint32_t kMaxVectorExpressionDepth = 2;
constexpr uint32_t kVectorInputLength = 256;
constexpr uint32_t kVectorSizes[] = {5, 6, 7, 8, 9, 13};

struct VectorOperation {
  const char* format;
  uint32_t (*evaluate)(uint32_t left, uint32_t right);
};

constexpr VectorOperation kVectorOperations[] = {
    {"({} + {})", [](uint32_t a, uint32_t b) { return a + b; }},
    {"({} - {})", [](uint32_t a, uint32_t b) { return a - b; }},
    {"({} * {})", [](uint32_t a, uint32_t b) { return a * b; }},
    {"({} ^ ~{})", [](uint32_t a, uint32_t b) { return a ^ ~b; }},
    {"({} % ({} | 1))", [](uint32_t a, uint32_t b) { return a % (b | 1); }},
    {"({} << {})", [](uint32_t a, uint32_t b) { return a << (b & 31); }},
    {"asuint(asint({}) >> {})",
     [](uint32_t a, uint32_t b) { return static_cast<uint32_t>(static_cast<int32_t>(a) >> (b & 31)); }},
    {"min({}, {})", [](uint32_t a, uint32_t b) { return std::min(a, b); }},
    {"mad({}, 3u, {})", [](uint32_t a, uint32_t b) { return a * 3 + b; }},
    {"({} + countbits({}))",
     [](uint32_t a, uint32_t b) { return a + static_cast<uint32_t>(std::popcount(b)); }},
    {"select({} < {}, 0x1234567u, 0x89ABCDEu)",
     [](uint32_t a, uint32_t b) { return a < b ? 0x1234567U : 0x89ABCDEU; }},
    // These floats are integers below 2^24, so they are exact.
    {"(toUInt(toFloat({} & 255) * toFloat({} & 255) + 1))",
     [](uint32_t a, uint32_t b) { return (a & 255) * (b & 255) + 1; }},
};

constexpr std::string_view kVectorHelpers = R"(
StructuredBuffer<uint> In;
ByteAddressBuffer Bytes;
RWByteAddressBuffer Out;
template <int N> vector<float, N> toFloat(vector<uint, N> v) { return v; }
template <int N> vector<uint, N> toUInt(vector<float, N> v) { return v; }
template <typename T> void accumulate(inout T total, T term) { total = total * 3 + term; }
)";

// The value of each variable, in the order of their declarations.
using VectorState = std::vector<Words>;

struct VectorVariable {
  std::string name;
  uint32_t size = 0;
};

struct VectorExpression {
  std::string text;
  std::function<Words(const VectorState&)> evaluate;
};

struct VectorStatement {
  std::string text;
  std::function<void(VectorState&)> execute;
};

std::string getVectorTypeName(uint32_t size) {
  return formatText("vector<uint, {}> ", size);
}

class LongVectorGenerator {
 public:
  explicit LongVectorGenerator(uint32_t seed) : random_(seed), input_(kVectorInputLength) {
    std::ranges::generate(input_, [&] { return random_.nextWord(); });
  }

  Program generateProgram() {
    std::string globals;
    std::string body;
    declareVariables(globals, body);
    VectorState state;
    for (const VectorVariable& variable : variables_) {
      const VectorExpression initializer = makeLoad(variable.size);
      body += formatText("  {} = {};\n", variable.name, initializer.text);
      state.push_back(initializer.evaluate(state));
    }
    for (uint32_t index = 0; index < kVectorStatementCount; ++index) {
      const VectorStatement statement = makeStatement(2);
      body += formatText("  {}\n", statement.text);
      statement.execute(state);
    }
    Program program{.needsLongVectors = true, .inputs = {{"In", input_}, {"Bytes", input_}}};
    for (size_t index = 0; index < variables_.size(); ++index) {
      body += formatText("  Out.Store({}, {});\n", 4 * program.expected.size(), variables_[index].name);
      program.expected.insert(program.expected.end(), state[index].begin(), state[index].end());
    }
    program.source =
        formatText("{}{}[numthreads(1, 1, 1)]\nvoid main() {{\n{}}}\n", kVectorHelpers, globals, body);
    return program;
  }

 private:
  // Large sizes are rare because lavapipe compiles them slowly.
  uint32_t pickSize() { return random_.withPercentChance(3) ? 70 : random_.pickElement(kVectorSizes); }
  uint32_t pickVariable() { return random_.nextBelow(static_cast<uint32_t>(variables_.size())); }

  // Adds a variable of a random size, and returns its type.
  std::string addVariable(std::string name) {
    variables_.push_back({std::move(name), pickSize()});
    return getVectorTypeName(variables_.back().size);
  }

  void declareVariables(std::string& globals, std::string& locals) {
    locals += formatText("  {}first;\n", addVariable("first"));
    locals += formatText("  {}second;\n", addVariable("second"));
    locals += formatText("  {}array[2];\n", addVariable("array[1]"));
    globals += formatText("struct Record {{ uint tag; {}values; }};\n", addVariable("record.values"));
    locals += "  Record record;\n";
    globals += formatText("static {}global;\n", addVariable("global"));
    globals += formatText("groupshared {}group;\n", addVariable("group"));
    globals += formatText("RWStructuredBuffer<{}> device;\n", addVariable("device[1]"));
  }

  VectorExpression makeLoad(uint32_t size) {
    const uint32_t first = random_.nextBelow(kVectorInputLength - size);
    Words value(input_.begin() + first, input_.begin() + first + size);
    return {formatText("Bytes.Load<{}>({})", getVectorTypeName(size), 4 * first),
            [=](const VectorState&) { return value; }};
  }

  // A number below `limit`, which is either a constant or known only at run time.
  std::pair<std::string, uint32_t> makeIndex(uint32_t limit) {
    const uint32_t source = random_.nextBelow(kVectorInputLength);
    const uint32_t value = input_[source] % limit;
    return {
        random_.withPercentChance(40) ? formatText("{}u", value) : formatText("In[{}] % {}", source, limit),
        value};
  }

  // A component of a long vector, or a reduction of one.
  VectorExpression makeScalar(uint32_t depth) {
    const uint32_t size = pickSize();
    const VectorExpression operand = makeVector(size, depth);
    if (random_.withPercentChance(30)) {
      return {formatText("dot({}, 3u)", operand.text), [=](const VectorState& state) {
                const Words value = operand.evaluate(state);
                return Words{3 * std::accumulate(value.begin(), value.end(), 0U)};
              }};
    }
    const auto [text, index] = makeIndex(size);
    return {formatText("{}[{}]", operand.text, text),
            [operand, index](const VectorState& state) { return Words{operand.evaluate(state)[index]}; }};
  }

  // A variable, truncated or padded to `size` components.
  VectorExpression makeLeaf(uint32_t size) {
    if (random_.withPercentChance(15)) return makeLoad(size);
    const uint32_t index = pickVariable();
    const VectorVariable& variable = variables_[index];
    const std::string type = getVectorTypeName(size);
    const uint32_t padding = random_.nextWord();
    // The padding comes first, so that the variable's components change chunks.
    const uint32_t paddingCount = size - std::min(size, variable.size);
    std::string text =
        paddingCount == 0
            ? formatText("(({}){})", type, variable.name)
            : formatText("{}(({}){}u, {})", type, getVectorTypeName(paddingCount), padding, variable.name);
    return {std::move(text), [=](const VectorState& state) {
              Words value(paddingCount, padding);
              value.insert(value.end(), state[index].begin(), state[index].end());
              value.resize(size);
              return value;
            }};
  }

  VectorExpression makeVector(uint32_t size, uint32_t depth) {
    if (depth == 0 || random_.withPercentChance(15)) return makeLeaf(size);
    if (random_.withPercentChance(15)) {
      const VectorExpression scalar = makeScalar(depth - 1);
      return {formatText("(({}){})", getVectorTypeName(size), scalar.text),
              [=](const VectorState& state) { return Words(size, scalar.evaluate(state)[0]); }};
    }
    const VectorExpression left = makeVector(size, depth - 1);
    const VectorExpression right = makeVector(size, depth - 1);
    if (random_.withPercentChance(10)) {
      const auto [condition, value] = makeIndex(2);
      return {formatText("({} != 0 ? {} : {})", condition, left.text, right.text),
              value != 0 ? left.evaluate : right.evaluate};
    }
    const VectorOperation operation = random_.pickElement(kVectorOperations);
    return {formatText(fmt::runtime(operation.format), left.text, right.text), [=](const VectorState& state) {
              Words value = left.evaluate(state);
              std::ranges::transform(value, right.evaluate(state), value.begin(), operation.evaluate);
              return value;
            }};
  }

  VectorStatement makeUpdate() {
    const uint32_t target = pickVariable();
    const VectorVariable& variable = variables_[target];
    if (random_.withPercentChance(35)) {
      const auto [text, index] = makeIndex(variable.size);
      const VectorExpression scalar = makeScalar(1);
      return {
          formatText("{}[{}] ^= {};", variable.name, text, scalar.text),
          [target, index, scalar](VectorState& state) { state[target][index] ^= scalar.evaluate(state)[0]; }};
    }
    const VectorExpression term = makeVector(variable.size, kMaxVectorExpressionDepth);
    const char* format = random_.withPercentChance(40) ? "accumulate({0}, {1});" : "{0} = {0} * 3 + {1};";
    return {formatText(fmt::runtime(format), variable.name, term.text), [=](VectorState& state) {
              std::ranges::transform(state[target], term.evaluate(state), state[target].begin(),
                                     [](uint32_t total, uint32_t value) { return total * 3 + value; });
            }};
  }

  VectorStatement makeStatement(uint32_t depth) {
    if (depth == 0 || random_.withPercentChance(60)) return makeUpdate();
    const VectorStatement first = makeStatement(depth - 1);
    const VectorStatement second = makeStatement(depth - 1);
    if (random_.withPercentChance(50)) {
      const auto [text, count] = makeIndex(4);
      return {formatText("for (uint i = 0; i < {}; ++i) {{ {} {} }}", text, first.text, second.text),
              [count, first, second](VectorState& state) {
                for (uint32_t iteration = 0; iteration < count; ++iteration) {
                  first.execute(state);
                  second.execute(state);
                }
              }};
    }
    const VectorExpression tested = makeVector(pickSize(), 1);
    return {formatText("if (any({} % 13 == 0)) {{ {} }} else {{ {} }}", tested.text, first.text, second.text),
            [=](VectorState& state) {
              const auto isMultiple = [](uint32_t value) { return value % 13 == 0; };
              (std::ranges::any_of(tested.evaluate(state), isMultiple) ? first : second).execute(state);
            }};
  }

  RandomGenerator random_;
  Words input_;
  std::vector<VectorVariable> variables_;
};

}  // namespace

Program generateLongVectorProgram(uint32_t seed) {
  return LongVectorGenerator(seed).generateProgram();
}

}  // namespace hlspv::generator
