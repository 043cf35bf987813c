// Programs of nested control flow, calls and aggregates. Each invocation writes a hash of the values that it
// computed.

#include <algorithm>
#include <bit>
#include <utility>

#include "generator/model.h"
#include "generator/program.h"
#include "support/text.h"

namespace hlspv::generator {
namespace {

constexpr uint32_t kExpressionDepth = 2;
constexpr uint32_t kMaxStatementDepth = 4;
constexpr uint32_t kMaxIterationCount = 3;
// Statement budgets. A statement counts once for each copy that inlining or unrolling makes.
constexpr int kMainStatementBudget = 90;
constexpr int kFunctionStatementBudget = 16;
// An upper bound on the padded size of a buffer element under any layout.
constexpr uint32_t kMaxWordsPerScalar = 16;

std::string indentLines(const std::string& text) {
  std::string out;
  for (const char c : text) {
    if (out.empty() || out.back() == '\n') out += "  ";
    out += c;
  }
  return out;
}

Statement makeSequence(const std::vector<Statement>& statements) {
  std::string text;
  for (const Statement& statement : statements) text += statement.text;
  return {text, [statements](InvocationState& state) {
            for (const Statement& statement : statements) {
              if (const ControlFlow flow = statement.execute(state); flow != ControlFlow::Next) return flow;
            }
            return ControlFlow::Next;
          }};
}

Statement makeAssignment(const std::string& prefix, const LValue& lvalue, const Expression& value) {
  return {formatText("{}{} = {};\n", prefix, lvalue.text, value.text),
          [lvalue, evaluate = value.evaluate](InvocationState& state) {
            lvalue.store(state, evaluate(state));
            return ControlFlow::Next;
          }};
}

void collectScalars(const std::string& text, const ShaderType& type, std::vector<std::string>& scalars) {
  if (type.scalarKind == ScalarKind::Buffer && type.children.empty()) return scalars.push_back(text + "[0]");
  if (type.children.empty())
    return scalars.push_back(type.scalarKind == ScalarKind::Float ? "int(" + text + ")" : text);
  for (size_t i = 0; i < type.children.size(); ++i) {
    collectScalars(text + formatText(fmt::runtime(type.kind == TypeKind::Struct ? ".m{}" : "[{}]"), i),
                   *type.children[i], scalars);
  }
}

// Appends `value` to `out` in the scalar layout, with column-major matrices.
void packValue(const ShaderType& type, const uint32_t* value, Words& out) {
  if (type.kind == TypeKind::Scalar) {
    const auto number = static_cast<float>(static_cast<int32_t>(*value));
    out.push_back(type.scalarKind == ScalarKind::Float ? std::bit_cast<uint32_t>(number) : *value);
  } else if (type.kind == TypeKind::Matrix) {
    const size_t rows = type.children.size();
    for (size_t i = 0; i < type.size; ++i)
      packValue(*makeNumericType(type.scalarKind), value + i % rows * (type.size / rows) + i / rows, out);
  } else {
    for (const TypePtr& child : type.children)
      packValue(*child, std::exchange(value, value + child->size), out);
  }
}

class ControlFlowGenerator {
 public:
  explicit ControlFlowGenerator(uint32_t seed) : random_(seed), expressions_(random_) {}

  Program generateProgram() {
    program_.needsScalarLayout = random_.withPercentChance(50);
    for (uint32_t count = 1 + random_.nextBelow(4); count > 0; --count) declareType();
    std::vector<Statement> main = declareGlobals();
    for (uint32_t count = 1 + random_.nextBelow(5); count > 0; --count) declareFunction();
    statementBudget_ = kMainStatementBudget;
    isInMain_ = true;
    returnType_ = nullptr;
    while (statementBudget_ > 0) main.push_back(makeStatement(0));
    for (const LValue& variable : expressions_.scope) {
      if (random_.withPercentChance(60)) main.push_back(makeObservation(variable));
    }
    const Statement body = makeSequence(main);
    program_.source += formatText(
        "void run() {{\n{}}}\n\n[numthreads({}, 1, 1)]\nvoid main(uint index : SV_GroupIndex) {{\n"
        "  id = index;\n  run();\n  Out[id] = hash;\n}}\n",
        indentLines(body.text), kInvocationCount);
    for (uint32_t id = 0; id < kInvocationCount; ++id) {
      InvocationState state = initialState_;
      state.memory[0] = id;
      body.execute(state);
      program_.expected.push_back(state.hash);
    }
    return program_;
  }

 private:
  enum class ParameterDirection : uint8_t { In, Out, InOut };
  struct Function {
    std::string name;
    TypePtr result;
    std::vector<std::pair<LValue, ParameterDirection>> parameters;
    Statement body;
    int cost = 0;
  };

  Expression makeValue(const TypePtr& type) { return expressions_.makeExpression(type, kExpressionDepth); }

  TypePtr pickDataType() {
    const uint32_t percentile = random_.nextBelow(100);
    if (percentile < 30 && !types_.empty()) return random_.pickElement(types_);
    const auto scalarKind = static_cast<ScalarKind>(random_.nextBelow(4));
    if (percentile < 90) return makeNumericType(scalarKind, percentile < 65 ? 1 : 2 + random_.nextBelow(3));
    const uint32_t rows = 2 + random_.nextBelow(2);
    const TypePtr row = makeNumericType(random_.withPercentChance(70) ? ScalarKind::Float : scalarKind,
                                        2 + random_.nextBelow(2));
    return makeCompositeType(TypeKind::Matrix, formatText("{}{}x{}", row->children[0]->name, rows, row->size),
                             std::vector<TypePtr>(rows, row));
  }

  TypePtr pickType() {
    return random_.withPercentChance(6) ? makeNumericType(ScalarKind::Buffer) : pickDataType();
  }

  void declareType() {
    constexpr uint32_t kMaxMemberSize = 12;
    const bool isArray = random_.withPercentChance(45);
    const std::string name = formatText("{}{}", isArray ? "Array" : "Struct", types_.size());
    std::vector<TypePtr> children;
    std::string members;
    std::string parameters;
    std::string stores;
    for (uint32_t i = 0, count = 2 + random_.nextBelow(3); i < count; ++i) {
      TypePtr child = isArray && i > 0 ? children[0] : pickDataType();
      while (child->size > kMaxMemberSize) child = pickDataType();
      children.push_back(child);
      members += formatText(" {} m{};", child->name, i);
      parameters += formatText("{}{} p{}", i == 0 ? "" : ", ", child->name, i);
      stores += formatText(fmt::runtime(isArray ? " result[{0}] = p{0};" : " result.m{0} = p{0};"), i);
    }
    program_.source += isArray ? formatText("typedef {} {}[{}];\n", children[0]->name, name, children.size())
                               : formatText("struct {} {{{} }};\n", name, members);
    program_.source +=
        formatText("{0} make{0}({1}) {{ {0} result;{2} return result; }}\n", name, parameters, stores);
    types_.push_back(makeCompositeType(isArray ? TypeKind::Array : TypeKind::Struct, name, children));
  }

  LValue allocateVariable(const TypePtr& type, std::string text = {}, bool isWritable = true) {
    const auto address = static_cast<uint32_t>(initialState_.memory.size());
    initialState_.memory.resize(address + type->size);
    if (text.empty()) text = formatText("v{}", address);
    return {text, type, [address](InvocationState&) { return address; }, isWritable};
  }

  // Returns the statements that initialize the globals that have no initializer.
  std::vector<Statement> declareGlobals() {
    std::string& source = program_.source;
    std::vector<LValue>& scope = expressions_.scope;
    source +=
        "RWStructuredBuffer<uint> Out;\nstatic uint id;\nstatic uint hash;\n"
        "void observe(uint word) { hash = hash * 31 + word; }\n";
    scope.assign(3, allocateVariable(makeNumericType(ScalarKind::UInt), "id", false));
    for (uint32_t i = 0; i < kInputCount; ++i) {
      source += formatText("StructuredBuffer<uint> In{};\n", i);
      Words& words = initialState_.buffers.emplace_back(kInputLength);
      for (uint32_t& word : words) word = expressions_.makeWord(ScalarKind::UInt);
      program_.inputs[formatText("In{}", i)] = words;
    }
    for (uint32_t count = 1 + random_.nextBelow(3); count > 0; --count) {
      const bool isConstant = count == 3;
      const LValue lvalue = scope.emplace_back(allocateVariable(pickDataType(), {}, !isConstant));
      const Expression initial = expressions_.makeLiteral(lvalue.type);
      source += formatText("static {}{} {} = {};\n", isConstant ? "const " : "", lvalue.type->name,
                           lvalue.text, initial.text);
      lvalue.store(initialState_, initial.evaluate(initialState_));
    }
    const TypePtr record =
        makeCompositeType(TypeKind::Struct, "Record", {pickDataType(), pickDataType(), pickDataType()});
    source += formatText(
        "struct Record {{ {0} m0; {1} m1; {2} m2; }};\n"
        "Record makeRecord({0} a, {1} b, {2} c) {{ Record result = {{a, b, c}}; return result; }}\n",
        record->children[0]->name, record->children[1]->name, record->children[2]->name);
    source += "RWStructuredBuffer<Record> Scratch;\n";
    scope.push_back(allocateVariable(record, "Scratch[id]"));
    program_.inputs["Scratch"].resize(size_t{kInvocationCount} * kMaxWordsPerScalar * record->size);
    if (program_.needsScalarLayout) {
      source += "StructuredBuffer<Record> Data;\n";
      const LValue data = scope.emplace_back(allocateVariable(record, "Data[0]", false));
      const Words words = expressions_.makeLiteral(record).evaluate(initialState_);
      data.store(initialState_, words);
      packValue(*record, words.data(), program_.inputs["Data"]);
    }
    const LValue shared = allocateVariable(pickDataType(), "Shared[id]");
    source += formatText("groupshared {} Shared[{}];\n\n", shared.type->name, kInvocationCount);
    const Statement first = makeAssignment("", shared, makeValue(shared.type));
    scope.push_back(shared);
    return {first};
  }

  void declareFunction() {
    constexpr const char* kKeywords[] = {"", "out ", "inout "};
    Function function{
        formatText("f{}", functions_.size()), random_.withPercentChance(70) ? pickType() : nullptr, {}, {}};
    const size_t scopeSize = expressions_.scope.size();
    std::string parameters;
    std::vector<Statement> body;
    for (uint32_t count = random_.nextBelow(4); count > 0; --count) {
      const auto direction = static_cast<ParameterDirection>(random_.nextBelow(3));
      const LValue lvalue = allocateVariable(pickType());
      parameters += formatText("{}{}{} {}", parameters.empty() ? "" : ", ",
                               kKeywords[static_cast<int>(direction)], lvalue.type->name, lvalue.text);
      if (direction == ParameterDirection::Out)
        body.push_back(makeAssignment("", lvalue, makeValue(lvalue.type)));
      function.parameters.emplace_back(lvalue, direction);
      expressions_.scope.push_back(lvalue);
    }
    statementBudget_ = 1 + static_cast<int>(random_.nextBelow(kFunctionStatementBudget));
    function.cost = statementBudget_;
    returnType_ = function.result;
    while (statementBudget_ > 0) body.push_back(makeStatement(0));
    function.cost -= statementBudget_;
    body.push_back(makeReturn());
    function.body = makeSequence(body);
    expressions_.scope.resize(scopeSize);
    program_.source += formatText(
        "{}{} {}({}) {{\n{}}}\n\n", random_.withPercentChance(8) ? "[noinline] " : "",
        returnType_ ? returnType_->name : "void", function.name, parameters, indentLines(function.body.text));
    functions_.push_back(function);
  }

  Statement makeObservation(const LValue& lvalue) {
    std::vector<std::string> scalars;
    collectScalars(lvalue.text, *lvalue.type, scalars);
    std::string text;
    for (const std::string& scalar : scalars) text += formatText("observe({}); ", scalar);
    text.back() = '\n';
    return {text, [load = lvalue.makeLoad().evaluate,
                   isBuffer = lvalue.type->scalarKind == ScalarKind::Buffer](InvocationState& state) {
              for (const uint32_t word : load(state))
                state.hash = state.hash * 31 + (isBuffer ? state.buffers[word][0] : word);
              return ControlFlow::Next;
            }};
  }

  Statement declareLocal(const TypePtr& type, const Expression& initial) {
    const LValue lvalue = expressions_.scope.emplace_back(allocateVariable(type));
    return makeAssignment(type->name + " ", lvalue, initial);
  }

  // A static local is initialized once, when control first reaches it, even if it is inlined or unrolled.
  Statement declareStatic(const TypePtr& type) {
    const Statement first = declareLocal(type, makeValue(type));
    const LValue isInitialized = allocateVariable(makeNumericType(ScalarKind::Bool));
    return {"static " + first.text, [isInitialized, initialize = first.execute](InvocationState& state) {
              const bool wasInitialized =
                  std::exchange(state.memory[isInitialized.computeAddress(state)], 1) != 0;
              return wasInitialized ? ControlFlow::Next : initialize(state);
            }};
  }

  // A variable that is assigned and read only under the same condition.
  Statement makeConditionalInitialization(uint32_t depth) {
    const LValue flag = allocateVariable(makeNumericType(ScalarKind::Bool));
    const LValue variable = allocateVariable(pickDataType());
    const auto makeGuarded = [&](const Statement& inner) -> Statement {
      return {formatText("if ({}) {{ {}}}\n", flag.text, inner.text), [flag, inner](InvocationState& state) {
                return state.memory[flag.computeAddress(state)] != 0 ? inner.execute(state)
                                                                     : ControlFlow::Next;
              }};
    };
    return makeSequence({makeAssignment(formatText("{} {};\nbool ", variable.type->name, variable.text), flag,
                                        makeCondition()),
                         makeGuarded(makeAssignment("", variable, makeValue(variable.type))),
                         makeBlock(depth, 0), makeGuarded(makeObservation(variable))});
  }

  Statement makeCompoundAssignment(const LValue& integers) {
    struct Operator {
      const char* text;
      uint32_t (*apply)(uint32_t, uint32_t);
    };
    constexpr Operator kOperators[] = {{"+=", [](uint32_t a, uint32_t b) { return a + b; }},
                                       {"*=", [](uint32_t a, uint32_t b) { return a * b; }},
                                       {"^=", [](uint32_t a, uint32_t b) { return a ^ b; }},
                                       {"<<=", [](uint32_t a, uint32_t b) { return a << (b % 32); }}};
    const Operator op = random_.pickElement(kOperators);
    const Expression operand = makeValue(integers.type);
    return {formatText("{} {} {};\n", integers.text, op.text, operand.text), [=](InvocationState& state) {
              Words words = integers.makeLoad().evaluate(state);
              std::ranges::transform(words, operand.evaluate(state), words.begin(), op.apply);
              integers.store(state, words);
              return ControlFlow::Next;
            }};
  }

  Statement makeSwizzleAssignment(const LValue& vector) {
    Words components{0, 1, 2, 3};
    components.resize(vector.type->size);
    for (size_t i = components.size(); i > 1; --i)
      std::swap(components[i - 1], components[random_.nextBelow(i)]);
    components.resize(1 + random_.nextBelow(components.size()));
    std::string letters;
    for (const uint32_t component : components) letters += "xyzw"[component];
    const Expression source =
        makeValue(makeNumericType(vector.type->scalarKind, static_cast<uint32_t>(components.size())));
    return {formatText("{}.{} = {};\n", vector.text, letters, source.text), [=](InvocationState& state) {
              const Words words = source.evaluate(state);
              const uint32_t address = vector.computeAddress(state);
              for (size_t i = 0; i < components.size(); ++i) state.memory[address + components[i]] = words[i];
              return ControlFlow::Next;
            }};
  }

  // The text is empty if an `out` or `inout` parameter has no matching lvalue. Arguments may alias.
  Expression makeCall(const Function& function) {
    std::vector<LValue> lvalues;
    std::vector<Expression> arguments;
    std::string text;
    for (const auto& [parameter, direction] : function.parameters) {
      lvalues.push_back(
          direction == ParameterDirection::In ? LValue() : expressions_.findLValue(parameter.type, true, 1));
      if (direction != ParameterDirection::In && lvalues.back().text.empty()) return {};
      arguments.push_back(direction == ParameterDirection::In ? makeValue(parameter.type)
                                                              : lvalues.back().makeLoad());
      text += (text.empty() ? "" : ", ") + arguments.back().text;
    }
    statementBudget_ -= function.cost * static_cast<int>(unrollFactor_);
    return {formatText("{}({})", function.name, text), [=](InvocationState& state) {
              Words addresses;
              for (size_t i = 0; i < lvalues.size(); ++i) {
                addresses.push_back(lvalues[i].computeAddress ? lvalues[i].computeAddress(state) : 0);
                function.parameters[i].first.store(state, arguments[i].evaluate(state));
              }
              function.body.execute(state);
              for (size_t i = 0; i < lvalues.size(); ++i) {
                if (!lvalues[i].computeAddress) continue;
                std::ranges::copy(function.parameters[i].first.makeLoad().evaluate(state),
                                  state.memory.begin() + addresses[i]);
              }
              return state.returnValue;
            }};
  }

  Statement makeReturn() {
    const Expression result =
        returnType_ ? makeValue(returnType_) : Expression{"", [](InvocationState&) { return Words(); }};
    return {formatText("return {};\n", result.text), [result = result.evaluate](InvocationState& state) {
              state.returnValue = result(state);
              return ControlFlow::Return;
            }};
  }

  Statement makeJump() {
    if (canContinue_ && random_.withPercentChance(35))
      return {"continue;\n", [](InvocationState&) { return ControlFlow::Continue; }};
    if (canBreak_ && random_.withPercentChance(65))
      return {"break;\n", [](InvocationState&) { return ControlFlow::Break; }};
    // A return from main would leave most of the program unexecuted.
    return isInMain_ && random_.withPercentChance(85) ? makeObservation(expressions_.pickLValue(false, 1))
                                                      : makeReturn();
  }

  Statement makeBlock(uint32_t depth, uint32_t jumpChance) {
    const size_t scopeSize = expressions_.scope.size();
    std::vector<Statement> statements;
    for (uint32_t count = random_.nextBelow(4); count > 0 && statementBudget_ > 0; --count)
      statements.push_back(makeStatement(depth + 1));
    if (random_.withPercentChance(jumpChance)) statements.push_back(makeJump());
    expressions_.scope.resize(scopeSize);
    const Statement all = makeSequence(statements);
    return {"{\n" + indentLines(all.text) + "}\n", all.execute};
  }

  // The condition may include a call in the short-circuited operand of &&.
  Expression makeCondition() {
    Expression first = makeValue(makeNumericType(ScalarKind::Bool));
    if (random_.withPercentChance(50)) {
      // Makes the invocations diverge, even if `first` folds to a constant.
      const uint32_t salt = random_.nextWord() | 1;
      first = {formatText("({} != (id * {}u >= 0x80000000u))", first.text, salt),
               [salt, evaluate = first.evaluate](InvocationState& state) {
                 return Words{evaluate(state)[0] ^ (state.memory[0] * salt >> 31)};
               }};
    }
    if (functions_.empty() || !random_.withPercentChance(15)) return first;
    const Expression second = makeCall(random_.pickElement(functions_));
    if (second.text.empty()) return first;
    return {formatText("{} && ({}, hash % 2 == 0)", first.text, second.text), [=](InvocationState& state) {
              if (first.evaluate(state)[0] == 0) return Words{0};
              second.evaluate(state);
              return Words{state.hash % 2 == 0};
            }};
  }

  Statement makeIf(uint32_t depth) {
    constexpr const char* kHints[] = {"", "", "", "", "[branch] ", "[flatten] "};
    const char* hint = random_.pickElement(kHints);
    const Expression test = makeCondition();
    constexpr uint32_t kJumpChance = 35;
    const Statement first = makeBlock(depth, kJumpChance);
    const Statement second =
        random_.withPercentChance(45) ? makeBlock(depth, kJumpChance / 2) : makeSequence({});
    return {formatText("{}if ({}) {}{}{}", hint, test.text, first.text, second.text.empty() ? "" : "else ",
                       second.text),
            [test = test.evaluate, first = first.execute, second = second.execute](InvocationState& state) {
              return test(state)[0] != 0 ? first(state) : second(state);
            }};
  }

  Statement makeSwitch(uint32_t depth) {
    const uint32_t count = 1 + random_.nextBelow(4);
    const uint32_t defaultIndex = random_.nextBelow(count + 1);
    const Expression selector = expressions_.makeIndex(count + 1, kExpressionDepth);
    const bool couldBreak = std::exchange(canBreak_, true);
    std::vector<Statement> cases;
    std::string text;
    for (uint32_t i = 0; i < count; ++i) {
      cases.push_back(makeBlock(depth, 70));
      text += (i == defaultIndex ? "default: " : formatText("case {}: ", i)) + cases.back().text;
    }
    canBreak_ = couldBreak;
    return {formatText("switch ({}) {{\n{}}}\n", selector.text, indentLines(text)),
            [=](InvocationState& state) {
              const uint32_t selected = selector.evaluate(state)[0];
              ControlFlow flow = ControlFlow::Next;
              for (uint32_t i = selected == count ? defaultIndex : selected;
                   i < count && flow == ControlFlow::Next; ++i)
                flow = cases[i].execute(state);
              return flow == ControlFlow::Break ? ControlFlow::Next : flow;
            }};
  }

  Statement makeLoop(uint32_t depth) {
    constexpr const char* kHints[] = {"", "", "[unroll] ", "[unroll] ", "[loop] "};
    // {0} is the hint, {1} the counter, {2} the bound, {3} the body and {4} an extra increment expression.
    constexpr const char* kForms[] = {
        "{0}for (uint {1} = 1; {1} <= {2}; ++{1}{4}) {3}",
        "uint {1} = 0;\n{0}while ({1}++ < {2}) {3}",
        "uint {1} = 1;\n{0}do {3}while ({1}++ < {2});\n",
    };
    const uint32_t form = random_.withPercentChance(50) ? 0 : random_.nextBelow(std::size(kForms));
    const char* hint = random_.pickElement(kHints);
    const uint32_t iterationCount = random_.nextBelow(kMaxIterationCount + 1);
    const Expression bound =
        random_.withPercentChance(40)
            ? expressions_.makeIndex(kMaxIterationCount + 1, 1)
            : Expression{std::to_string(iterationCount),
                         [iterationCount](InvocationState&) { return Words{iterationCount}; }};
    const LValue counter =
        expressions_.scope.emplace_back(allocateVariable(makeNumericType(ScalarKind::UInt), {}, false));
    const uint32_t outerUnrollFactor =
        std::exchange(unrollFactor_, unrollFactor_ * (std::string_view(hint) == "[unroll] " ? 2 : 1));
    const Expression step = form == 0 && !functions_.empty() && random_.withPercentChance(15)
                                ? makeCall(random_.pickElement(functions_))
                                : Expression();
    const bool couldBreak = std::exchange(canBreak_, true);
    const bool couldContinue = std::exchange(canContinue_, true);
    const Statement first = makeBlock(depth, 0);
    const Statement body = makeSequence({first, makeBlock(depth, 10)});
    canBreak_ = couldBreak;
    canContinue_ = couldContinue;
    unrollFactor_ = outerUnrollFactor;
    expressions_.scope.pop_back();
    return {formatText(fmt::runtime(kForms[form]), hint, counter.text, bound.text,
                       "{\n" + indentLines(body.text) + "}\n", step.text.empty() ? "" : ", " + step.text),
            [=](InvocationState& state) {
              for (uint32_t iteration = 1;; ++iteration) {
                counter.store(state, {iteration});
                if (iteration > 1 && step.evaluate) step.evaluate(state);
                if (form != 2 && iteration > bound.evaluate(state)[0]) return ControlFlow::Next;
                const ControlFlow flow = body.execute(state);
                if (flow == ControlFlow::Return) return flow;
                if (flow == ControlFlow::Break || (form == 2 && iteration >= bound.evaluate(state)[0]))
                  return ControlFlow::Next;
              }
            }};
  }

  Statement makeStatement(uint32_t depth) {
    statementBudget_ -= static_cast<int>(unrollFactor_);
    const uint32_t percentile = random_.nextBelow(depth < kMaxStatementDepth ? 100 : 65);
    if (percentile >= 95) return makeSwitch(depth);
    if (percentile >= 84) return makeLoop(depth);
    if (percentile >= 68) return makeIf(depth);
    if (percentile >= 65) return makeConditionalInitialization(depth);
    if (percentile < 14 && !functions_.empty()) {
      const Function function = random_.pickElement(functions_);
      const Expression call = makeCall(function);
      if (call.evaluate && function.result) return declareLocal(function.result, call);
      if (call.evaluate)
        return {call.text + ";\n",
                [call](InvocationState& state) { return call.evaluate(state), ControlFlow::Next; }};
    }
    if (percentile < 26) {
      if (random_.withPercentChance(10)) return declareStatic(pickDataType());
      const TypePtr type = pickType();
      return declareLocal(type, makeValue(type));
    }
    if (percentile < 38) return makeObservation(expressions_.pickLValue(false, 1));
    const LValue target = expressions_.pickLValue(true, kExpressionDepth);
    const ShaderType& type = *target.type;
    const bool isInteger = type.kind <= TypeKind::Vector &&
                           (type.scalarKind == ScalarKind::Int || type.scalarKind == ScalarKind::UInt);
    if (isInteger && random_.withPercentChance(30)) return makeCompoundAssignment(target);
    if (type.kind == TypeKind::Vector && random_.withPercentChance(50)) return makeSwizzleAssignment(target);
    return makeAssignment("", target, makeValue(target.type));
  }

  RandomGenerator random_;
  ExpressionGenerator expressions_;
  Program program_;
  InvocationState initialState_;
  std::vector<TypePtr> types_;
  std::vector<Function> functions_;
  TypePtr returnType_;  // Of the function being generated.
  int statementBudget_ = 0;
  uint32_t unrollFactor_ = 1;
  bool isInMain_ = false;
  bool canBreak_ = false;
  bool canContinue_ = false;
};

}  // namespace

Program generateControlFlowProgram(uint32_t seed) {
  return ControlFlowGenerator(seed).generateProgram();
}

}  // namespace hlspv::generator
