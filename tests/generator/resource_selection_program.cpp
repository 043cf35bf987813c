// Programs in which each invocation selects its own resource at run time, through branches, loops,
// parameters, results and struct members. Without a NonUniform decoration, a lane reads another lane's
// resource.

#include <array>

#include "generator/model.h"
#include "generator/program.h"
#include "support/text.h"

namespace hlspv::generator {
namespace {

constexpr uint32_t kDescriptorArrayLength = 4;
constexpr uint32_t kSelectionStatementCount = 12;
constexpr std::array kHandleVariables = {"a", "b", "holder.handle", "shared_handle"};

struct ResourceKind {
  const char* type;
  const char* coordinate;
};
constexpr ResourceKind kResourceKinds[] = {
    {"StructuredBuffer<uint>", "0"}, {"Buffer<uint>", "0"}, {"Texture2D<uint>", "uint2(0, 0)"}};

// {0} is the resource type, {1} the coordinate of its first element, and {2} the statements.
constexpr const char* kSelectionSource = R"(typedef {0} Handle;
Handle Table[4];
Handle Single;
RWStructuredBuffer<uint> Out;
static Handle shared_handle;
struct Holder {{ uint padding; Handle handle; }};
uint read(Handle handle) {{ return handle[{1}]; }}
Handle choose(bool first, Handle x, Handle y) {{ if (first) return x; return y; }}
void replace(bool condition, inout Handle target, Handle value) {{ if (condition) target = value; }}
[numthreads(8, 1, 1)]
void main(uint lane : SV_GroupIndex) {{
  Holder holder;
  Handle a = Table[0], b = Table[0];
  holder.handle = Table[0];
  shared_handle = Table[0];
  uint hash = 0;
{2}  Out[lane] = hash;
}}
)";

// An expression's text, and its value in each invocation. A handle's value is its resource's index.
struct PerLaneValue {
  std::string text;
  std::array<uint32_t, kInvocationCount> values{};
};

class ResourceSelectionGenerator {
 public:
  explicit ResourceSelectionGenerator(uint32_t seed) : random_(seed) {
    for (const char* name : kHandleVariables) variables_.push_back({name});
  }

  Program generateProgram() {
    Program program{.expected = Words(kInvocationCount)};
    Words contents;
    for (uint32_t index = 0; index <= kDescriptorArrayLength; ++index) {
      contents.push_back(random_.nextWord());
      program.inputs[index < kDescriptorArrayLength ? formatText("Table[{}]", index) : "Single"] =
          Words(4, contents.back());
    }
    std::string body;
    for (uint32_t index = 0; index < kSelectionStatementCount; ++index) {
      body += "  " + makeAssignment() + "\n";
      if (random_.withPercentChance(50)) continue;
      const PerLaneValue handle = random_.pickElement(variables_);
      body += formatText("  hash = hash * 31 + read({});\n", handle.text);
      for (uint32_t lane = 0; lane < kInvocationCount; ++lane)
        program.expected[lane] = program.expected[lane] * 31 + contents[handle.values[lane]];
    }
    const ResourceKind kind = random_.pickElement(kResourceKinds);
    program.source = formatText(fmt::runtime(kSelectionSource), kind.type, kind.coordinate, body);
    return program;
  }

 private:
  PerLaneValue makeCondition() {
    const uint32_t mask = random_.nextBelow(1U << kInvocationCount);
    PerLaneValue condition{formatText("(({}u >> lane) & 1) != 0", mask)};
    for (uint32_t lane = 0; lane < kInvocationCount; ++lane) condition.values[lane] = mask >> lane & 1;
    return condition;
  }

  PerLaneValue makeHandle(bool allowsCall) {
    if (random_.withPercentChance(30)) return random_.pickElement(variables_);
    if (allowsCall && random_.withPercentChance(25)) {
      const PerLaneValue condition = makeCondition();
      const PerLaneValue first = makeHandle(false);
      PerLaneValue result = makeHandle(false);
      result.text = formatText("choose({}, {}, {})", condition.text, first.text, result.text);
      assignWhere(condition, first, result);
      return result;
    }
    const bool isSingle = random_.withPercentChance(8);
    const uint32_t index = isSingle ? kDescriptorArrayLength : random_.nextBelow(kDescriptorArrayLength);
    PerLaneValue handle{isSingle ? "Single" : formatText("Table[{}]", index)};
    handle.values.fill(index);
    if (isSingle || random_.withPercentChance(80)) return handle;
    handle.text =
        formatText("Table[NonUniformResourceIndex((lane + {}) % {})]", index, kDescriptorArrayLength);
    for (uint32_t lane = 0; lane < kInvocationCount; ++lane)
      handle.values[lane] = (lane + index) % kDescriptorArrayLength;
    return handle;
  }

  static void assignWhere(const PerLaneValue& condition, const PerLaneValue& source, PerLaneValue& target) {
    for (uint32_t lane = 0; lane < kInvocationCount; ++lane) {
      if (condition.values[lane] != 0) target.values[lane] = source.values[lane];
    }
  }

  // Each form sets {1} to {2} in the invocations where {0} holds.
  std::string makeAssignment() {
    constexpr const char* kForms[] = {
        "if ({0}) {1} = {2};",
        "replace({0}, {1}, {2});",
        "switch (uint({0})) {{ case 1: {1} = {2}; break; default: break; }}",
        "{{ Handle next = {2}; [loop] for (uint i = 0; i < uint({0}) * (lane + 1); ++i) {1} = next; }}",
        "do {{ if (!({0})) break; {1} = {2}; }} while (false);",
        "{{ Handle pair[2]; pair[0] = {1}; pair[1] = {2}; {1} = pair[uint({0})]; }}",
    };
    const PerLaneValue condition = makeCondition();
    const PerLaneValue source = makeHandle(true);
    PerLaneValue& target = variables_[random_.nextBelow(variables_.size())];
    assignWhere(condition, source, target);
    return formatText(fmt::runtime(random_.pickElement(kForms)), condition.text, target.text, source.text);
  }

  RandomGenerator random_;
  std::vector<PerLaneValue> variables_;
};

}  // namespace

Program generateResourceSelectionProgram(uint32_t seed) {
  return ResourceSelectionGenerator(seed).generateProgram();
}

}  // namespace hlspv::generator
