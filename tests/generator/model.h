#pragma once

// The nodes of a generated program. Each has its HLSL text and a closure that interprets it, so the expected
// results are independent of the compiler.

#include <cstdint>
#include <functional>
#include <memory>
#include <random>
#include <string>
#include <vector>

namespace hlspv::generator {

// A value's scalars, member by member and row by row. Floats hold only small integers, which no device
// rounds, and are stored as ints. A Buffer is the index of an input buffer.
using Words = std::vector<uint32_t>;

enum class ScalarKind : uint8_t { Bool, Int, UInt, Float, Buffer };
enum class TypeKind : uint8_t { Scalar, Vector, Matrix, Array, Struct };

struct ShaderType;
using TypePtr = std::shared_ptr<const ShaderType>;

struct ShaderType {
  TypeKind kind = TypeKind::Scalar;
  ScalarKind scalarKind = ScalarKind::Int;
  std::string name;  // An array's is that of its typedef.
  std::vector<TypePtr> children;
  uint32_t size = 1;  // In scalars.
};

TypePtr makeNumericType(ScalarKind scalarKind, uint32_t componentCount = 1);
TypePtr makeCompositeType(TypeKind kind, std::string name, std::vector<TypePtr> children);

// There is no recursion, so every variable has a fixed address in `memory`.
struct InvocationState {
  Words memory;
  std::vector<Words> buffers;
  Words returnValue;
  uint32_t hash = 0;
};

struct Expression {
  std::string text;
  std::function<Words(InvocationState&)> evaluate;
};

struct LValue {
  std::string text;
  TypePtr type;
  std::function<uint32_t(InvocationState&)> computeAddress;
  bool isWritable = true;

  Expression makeLoad() const;
  void store(InvocationState& state, const Words& value) const;
};

enum class ControlFlow : uint8_t { Next, Break, Continue, Return };

struct Statement {
  std::string text;
  std::function<ControlFlow(InvocationState&)> execute;
};

// Produces the same sequence with every standard library, unlike the standard distributions.
class RandomGenerator {
 public:
  explicit RandomGenerator(uint32_t seed) : engine_(seed) {}

  uint32_t nextWord() { return static_cast<uint32_t>(engine_()); }
  uint32_t nextBelow(size_t bound) { return static_cast<uint32_t>(nextWord() % bound); }
  bool withPercentChance(uint32_t chance) { return nextBelow(100) < chance; }
  template <typename Range>
  auto pickElement(const Range& range) {
    return range[nextBelow(std::size(range))];
  }

 private:
  std::mt19937 engine_;
};

// Generates side-effect-free expressions from the variables in scope.
class ExpressionGenerator {
 public:
  explicit ExpressionGenerator(RandomGenerator& random) : random_(random) {}

  std::vector<LValue> scope;

  Expression makeExpression(const TypePtr& type, uint32_t depth);
  Expression makeLiteral(const TypePtr& type);
  uint32_t makeWord(ScalarKind scalarKind);
  // A run-time value that is less than `bound`.
  Expression makeIndex(uint32_t bound, uint32_t depth);
  // Returns a variable or subobject of type `type`. Its text is empty if there is none in scope.
  LValue findLValue(const TypePtr& type, bool isWritable, uint32_t depth);
  LValue pickLValue(bool isWritable, uint32_t depth);

 private:
  LValue makeElement(const LValue& parent, uint32_t childIndex, uint32_t depth);
  Expression makeConstructor(const TypePtr& type, uint32_t depth);
  Expression makeConditional(const TypePtr& type, uint32_t depth);
  Expression makeSwizzle(const TypePtr& type, uint32_t depth);
  Expression makeOperation(const TypePtr& type, uint32_t depth);
  Expression makeMatrixProduct(const TypePtr& type, uint32_t depth);
  Expression makeReduction(const TypePtr& type, uint32_t depth);
  Expression makeInputLoad(uint32_t depth);

  RandomGenerator& random_;
};

}  // namespace hlspv::generator
