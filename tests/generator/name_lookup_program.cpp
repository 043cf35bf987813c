// Programs of namespaces, using directives, overloads and templates. The model is C++'s name lookup.

#include <algorithm>
#include <optional>
#include <set>

#include "generator/model.h"
#include "generator/program.h"
#include "support/text.h"

namespace hlspv::generator {
namespace {

constexpr uint32_t kNamespaceCount = 6;
constexpr uint32_t kDeclarationCount = 90;
constexpr uint32_t kGlobalNamespace = 0;
constexpr uint32_t kNumericTypeCount = 3;
// The parameter type of a function template, which matches any argument exactly.
constexpr uint32_t kDeducedType = UINT32_MAX;

using IndexSet = std::set<uint32_t>;

struct NamespaceInfo {
  uint32_t parent = kGlobalNamespace;
  std::string qualifiedName;
  IndexSet nominated;  // By the using directives so far.
};

struct ArgumentType {
  std::string qualifiedName;
  IndexSet associatedNamespaces;
};

struct OverloadInfo {
  char name;
  uint32_t namespaceIndex;
  uint32_t parameterType;
};

// A call of `name` on a dependent argument, in the template that `prefix` and `suffix` instantiate.
struct DependentCall {
  std::string prefix;
  std::string suffix;
  char name;
  IndexSet visibleAtDefinition;
};

class NameLookupGenerator {
 public:
  explicit NameLookupGenerator(uint32_t seed) : random_(seed) {}

  Program generateProgram() {
    namespaces_.emplace_back();
    for (uint32_t index = 1; index < kNamespaceCount; ++index) {
      const uint32_t parent = random_.nextBelow(index);
      namespaces_.push_back({parent, formatText("{}::n{}", namespaces_[parent].qualifiedName, index)});
      writeDeclaration(index, "");
    }
    for (uint32_t index = 0; index < kDeclarationCount; ++index) addDeclaration(index);
    for (const DependentCall& call : dependentCalls_) {
      for (uint32_t type = 0; type < types_.size(); ++type) instantiateCall(call, type);
    }
    addCheck("0", 0);
    program_.source += formatText("[numthreads(1, 1, 1)]\nvoid main() {{\n{}}}\n", checks_);
    return program_;
  }

 private:
  void writeDeclaration(uint32_t scope, std::string text) {
    for (; scope != kGlobalNamespace; scope = namespaces_[scope].parent)
      text = formatText("namespace n{} {{ {} }}", scope, text);
    program_.source += text + "\n";
  }

  void addCheck(const std::string& expression, uint32_t expected) {
    checks_ += formatText("  Out[{}] = {};\n", program_.expected.size(), expression);
    program_.expected.push_back(expected);
  }

  void addDeclaration(uint32_t id) {
    const uint32_t scope = random_.nextBelow(kNamespaceCount);
    const char name = random_.withPercentChance(50) ? 'f' : 'g';
    const uint32_t percentile = random_.nextBelow(100);
    if (percentile < 8) return addStruct(scope, id);
    if (percentile < 16) return addUsingDirective(scope);
    if (percentile < 50)
      return addOverload({name, scope, random_.withPercentChance(12) ? kDeducedType : pickType()});
    if (percentile < 60) return addDependentCall(scope, name, id);
    addCall(scope, name, id);
  }

  uint32_t pickType() { return random_.nextBelow(types_.size()); }

  // An instance of a template is also associated with the namespaces of its argument.
  void addStruct(uint32_t scope, uint32_t id) {
    const bool isTemplate = random_.withPercentChance(40);
    ArgumentType type = isTemplate ? types_[pickType()] : ArgumentType();
    writeDeclaration(scope,
                     formatText(fmt::runtime(isTemplate ? "template <typename T> struct S{} {{ T m; }};"
                                                        : "struct S{} {{ uint m; }};"),
                                id));
    type.qualifiedName = formatText("{}::S{}{}", namespaces_[scope].qualifiedName, id,
                                    isTemplate ? "< " + type.qualifiedName + " >" : "");
    type.associatedNamespaces.insert(scope);
    types_.push_back(type);
  }

  void addUsingDirective(uint32_t scope) {
    const uint32_t nominated = 1 + random_.nextBelow(kNamespaceCount - 1);
    namespaces_[scope].nominated.insert(nominated);
    writeDeclaration(scope, formatText("using namespace {};", namespaces_[nominated].qualifiedName));
  }

  // Each overload returns its own index.
  void addOverload(const OverloadInfo& overload) {
    for (const uint32_t index : findMembers(overload.namespaceIndex, overload.name)) {
      if (overloads_[index].parameterType == overload.parameterType) return;
    }
    const bool isTemplate = overload.parameterType == kDeducedType;
    writeDeclaration(
        overload.namespaceIndex,
        formatText("{}uint {}({} x) {{ return {}; }}", isTemplate ? "template <typename T> " : "",
                   overload.name, isTemplate ? "T" : types_[overload.parameterType].qualifiedName,
                   overloads_.size()));
    overloads_.push_back(overload);
  }

  void addCall(uint32_t scope, char name, uint32_t id) {
    const uint32_t type = pickType();
    const uint32_t other = random_.nextBelow(kNamespaceCount);
    const bool isQualified = random_.withPercentChance(25);
    const bool hasDirective = !isQualified && other != kGlobalNamespace && random_.withPercentChance(30);
    IndexSet visited;
    const IndexSet candidates =
        isQualified
            ? lookUpQualified(other, name, visited)
            : addAssociatedOverloads(
                  lookUpUnqualified(scope, name, hasDirective ? IndexSet{other} : IndexSet{}), name, type);
    const std::optional<uint32_t> callee = resolveOverload(candidates, type);
    if (!callee) return;
    const std::string& otherName = namespaces_[other].qualifiedName;
    writeDeclaration(scope,
                     formatText("uint call{}() {{ {}return {}{}(({})0); }}", id,
                                hasDirective ? "using namespace " + otherName + "; " : "",
                                isQualified ? otherName + "::" : "", name, types_[type].qualifiedName));
    addCheck(formatText("{}::call{}()", namespaces_[scope].qualifiedName, id), *callee);
  }

  // In a function template, a static method, or a static method of a partial specialization.
  void addDependentCall(uint32_t scope, char name, uint32_t id) {
    constexpr const char* kDefinitions[] = {
        "template <typename T> uint apply{0}(T x) {{ return {1}(x); }}",
        "template <typename T> struct apply{0} {{ static uint call(T x) {{ return {1}(x); }} }};",
        R"(template <typename T, int N> struct apply{0};
template <typename T> struct apply{0}<T, 1> {{ static uint call(T x) {{ return {1}(x); }} }};)",
    };
    constexpr const char* kSuffixes[] = {">", ">::call", ", 1>::call"};
    const uint32_t form = random_.nextBelow(std::size(kDefinitions));
    writeDeclaration(scope, formatText(fmt::runtime(kDefinitions[form]), id, name));
    dependentCalls_.push_back({formatText("{}::apply{}<", namespaces_[scope].qualifiedName, id),
                               kSuffixes[form], name, lookUpUnqualified(scope, name, {})});
  }

  // Two-phase lookup: only argument-dependent lookup sees what follows the template's definition.
  void instantiateCall(const DependentCall& call, uint32_t type) {
    const std::optional<uint32_t> callee =
        resolveOverload(addAssociatedOverloads(call.visibleAtDefinition, call.name, type), type);
    if (!callee) return;
    addCheck(formatText("{0} {1} {2}(({1})0)", call.prefix, types_[type].qualifiedName, call.suffix),
             *callee);
  }

  IndexSet findMembers(uint32_t scope, char name) const {
    IndexSet members;
    for (uint32_t index = 0; index < overloads_.size(); ++index) {
      if (overloads_[index].namespaceIndex == scope && overloads_[index].name == name) members.insert(index);
    }
    return members;
  }

  bool enclosesNamespace(uint32_t outer, uint32_t inner) const {
    while (inner != outer && inner != kGlobalNamespace) inner = namespaces_[inner].parent;
    return inner == outer;
  }

  void addNominatedTransitively(const IndexSet& nominated, IndexSet& closure) const {
    for (const uint32_t scope : nominated) {
      if (closure.insert(scope).second) addNominatedTransitively(namespaces_[scope].nominated, closure);
    }
  }

  // A nominated namespace's members appear in the nearest namespace that encloses both it and the directive.
  IndexSet lookUpUnqualified(uint32_t scope, char name, const IndexSet& nominatedInBlock) const {
    IndexSet nominated;
    addNominatedTransitively(nominatedInBlock, nominated);
    for (;; scope = namespaces_[scope].parent) {
      addNominatedTransitively(namespaces_[scope].nominated, nominated);
      IndexSet found = findMembers(scope, name);
      for (const uint32_t other : nominated) {
        if (enclosesNamespace(scope, other)) found.merge(findMembers(other, name));
      }
      if (!found.empty() || scope == kGlobalNamespace) return found;
    }
  }

  // A namespace's own members hide those of the namespaces that it nominates.
  IndexSet lookUpQualified(uint32_t scope, char name, IndexSet& visited) const {
    if (!visited.insert(scope).second) return {};
    IndexSet found = findMembers(scope, name);
    if (!found.empty()) return found;
    for (const uint32_t other : namespaces_[scope].nominated)
      found.merge(lookUpQualified(other, name, visited));
    return found;
  }

  IndexSet addAssociatedOverloads(IndexSet candidates, char name, uint32_t type) const {
    for (const uint32_t scope : types_[type].associatedNamespaces) candidates.merge(findMembers(scope, name));
    return candidates;
  }

  // Prefers an exact match, then a template, then a numeric conversion. Returns nothing unless the first
  // nonempty rank has exactly one candidate.
  std::optional<uint32_t> resolveOverload(const IndexSet& candidates, uint32_t type) const {
    std::vector<uint32_t> ranks[3];
    for (const uint32_t index : candidates) {
      const uint32_t parameter = overloads_[index].parameterType;
      if (parameter == type) {
        ranks[0].push_back(index);
      } else if (parameter == kDeducedType) {
        ranks[1].push_back(index);
      } else if (parameter < kNumericTypeCount && type < kNumericTypeCount) {
        ranks[2].push_back(index);
      }
    }
    const auto* best = std::ranges::find_if(ranks, [](const auto& rank) { return !rank.empty(); });
    if (best == std::end(ranks) || best->size() > 1) return std::nullopt;
    return best->front();
  }

  RandomGenerator random_;
  Program program_{.source = "RWStructuredBuffer<uint> Out;\n"};
  std::string checks_;
  std::vector<NamespaceInfo> namespaces_;
  std::vector<ArgumentType> types_ = {{"int"}, {"uint"}, {"float"}};
  std::vector<OverloadInfo> overloads_;
  std::vector<DependentCall> dependentCalls_;
};

}  // namespace

Program generateNameLookupProgram(uint32_t seed) {
  return NameLookupGenerator(seed).generateProgram();
}

}  // namespace hlspv::generator
