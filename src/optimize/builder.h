#pragma once

#include <array>
#include <initializer_list>
#include <memory>

#include "link/shader_interface.h"
#include "optimize/mutable_function.h"

namespace hlspv::ir {

class DebugRecorder;

// Appends instructions to a MutableFunction, with constant folding, algebraic simplification and common
// subexpression elimination (CSE).
//
// An aggregate that is built or modified element by element is a tree of CompositeConstructs that share their
// children. Extraction folds through those, so dead code elimination removes them unless the whole aggregate
// is used.
class Builder {
 public:
  Builder(Module& module, const ShaderInterface& shaderInterface, const Options& options);
  ~Builder();

  void reset(size_t expectedSize);

  MutableFunction& getFunction() { return function_; }
  // Null without shader debug information.
  DebugRecorder* getDebugRecorder() const { return debugRecorder_.get(); }
  const TranslationUnit& getUnit() const { return module_.unit; }
  const TypeTable& getTypes() const { return types_; }
  ConstantPool& getConstants() { return constants_; }
  bool isOptimizing() const { return options_.code.optimize; }
  void setLocation(SourceLocation location) { location_ = location; }
  SourceLocation getLocation() const { return location_; }
  void setRegion(Region region) { region_ = region; }
  Region getRegion() const { return region_; }

  TypeId getType(Value value) const { return module_.getType(function_.getStorage(), value); }
  TypeId getChildType(TypeId type, uint32_t index) const {
    return types_.getValueType(types_.getChildType(type, index));
  }
  // Code that decomposes a large value stops once this is true, and the partial evaluator reports the error.
  bool exceedsSizeLimit() const { return function_.getStorage().operands.size() > kMaxOperandCount; }
  bool isUndefined(Value value) const;
  // Whether values of `type` are split into their children at control-flow merges (scalar replacement of
  // aggregates).
  bool shouldSplit(TypeId type) const;

  // Folds, reuses or appends an instruction. `op` must not be a construct marker or a jump.
  Value add(Op op, TypeId type, std::span<const Value> operands, InstFlags flags = {});
  Value add(Op op, TypeId type, std::initializer_list<Value> operands, InstFlags flags = {}) {
    return add(op, type, std::span(operands), flags);
  }
  // Appends an instruction without folding or CSE.
  Value append(Op op, TypeId type, std::span<const Value> operands, InstFlags flags = {});
  Value append(Op op, std::initializer_list<Value> operands, InstFlags flags = {}) {
    return append(op, TypeId::Void, std::span(operands), flags);
  }
  Value findOrAddResult(Value marker, TypeId type, std::span<const Value> inputs);
  void markPrecise(Value value);
  // The constant operands of the NonUniform instructions that have been folded away, in all functions.
  std::span<const Value> getNonUniformConstants() const { return nonUniformConstants_; }

  // fold_composites.cpp
  Value createConstruct(TypeId type, std::span<const Value> parts);
  Value createExtract(Value composite, uint32_t index);
  Value createInsert(Value composite, uint32_t index, Value part);
  Value createSelect(Value condition, Value whenTrue, Value whenFalse);
  // In these two, `index` may have any integer type. Unless it is constant, the insertion emits a Select for
  // each element of an array or matrix.
  Value createDynamicExtract(Value composite, Value index);
  Value createDynamicInsert(Value composite, Value index, Value part);
  // Returns the value of `index` if it is constant, clamped to the last element of `composite`.
  std::optional<uint32_t> getConstantIndex(TypeId composite, Value index) const;

  // memory.cpp
  Value createVariable(TypeId type, Value name, InstFlags flags);
  Value createAccess(Value pointer, TypeId type, std::span<const Value> indices);
  Value createLoad(Value pointer, TypeId type);
  void createStore(Value pointer, Value value);
  // Whether `load`, which has a constant address, is safe to execute speculatively. Its region must be
  // closed.
  bool canSpeculateLoad(Value load);
  // Prevents reuse of earlier loads. Call it where memory may change without a writing instruction.
  void invalidateLoads() { ++memoryVersion_; }
  // The number of values that have been spilled to memory for dynamic indexing.
  uint32_t getSpillCount() const { return spillCount_; }
  // The number of instructions added, excluding the kinds that dead code elimination usually removes.
  uint32_t getInstructionCount() const { return instructionCount_; }

  // Implements Op::Coherent: marks each variable that `operand` may refer to as coherent.
  void markCoherent(Value operand);
  // Completes markCoherent() for the handles that are chosen at run time. The function must be complete.
  void markCoherentChoices();
  // Whether a pointer or a Descriptor may refer to coherent memory.
  bool mayBeCoherent(Value pointer) const;

 private:
  // The source of a vector component: a scalar, or component `index` of another vector, or both.
  struct Component {
    Value scalar;
    Value vector;
    uint32_t index = 0;
  };
  using Components = SmallVector<Component, 4>;
  struct Tables;
  static constexpr size_t kMaxOperandCount = 8'000'000;
  // Keys for getCachedValue() that are greater than any child index.
  static constexpr uint32_t kAddressKey = ~0U;
  static constexpr uint32_t kDominatingLoadKey = ~1U;

  Value foldInstruction(Op op, TypeId type, std::span<const Value> operands, InstFlags flags);
  Value findOrAddValue(Op op, TypeId type, std::span<const Value> operands, InstFlags flags = {},
                       uint32_t memoryVersion = 0);
  Value findOrAddValue(Op op, TypeId type, std::initializer_list<Value> operands, InstFlags flags = {},
                       uint32_t memoryVersion = 0) {
    return findOrAddValue(op, type, std::span(operands), flags, memoryVersion);
  }
  Value findEquivalent(uint32_t hash, Op op, TypeId type, std::span<const Value> operands,
                       InstFlags flags) const;
  // Returns the cache entry for the value derived from `base` under `key`. The next call invalidates it.
  Value& getCachedValue(Value base, uint32_t key);
  MutableFunction::InsertPoint getInsertPointAfter(Value value) const;

  // During its lifetime, instructions are inserted directly after `definition`, where they dominate all its
  // uses.
  class InsertPointGuard {
   public:
    InsertPointGuard(Builder& builder, Value definition);
    InsertPointGuard(const InsertPointGuard&) = delete;
    InsertPointGuard& operator=(const InsertPointGuard&) = delete;
    ~InsertPointGuard() { builder_.insertPoint_ = savedInsertPoint_; }

   private:
    Builder& builder_;
    std::optional<MutableFunction::InsertPoint> savedInsertPoint_;
  };

  // fold_composites.cpp
  Component traceComponent(Value vector, uint32_t index);
  Component traceScalar(Value scalar) const;
  void appendComponents(Value value, Components& components);
  Value tryBuildVector(TypeId type, const Components& components);
  Value tryBuildShuffle(TypeId type, const Components& components);
  Value tryBuildConstruct(TypeId type, const Components& components);
  Value tryBuildInsert(TypeId type, const Components& components);
  Value createShuffle(TypeId type, std::span<const Value> operands);
  Value findSourceAggregate(TypeId type, std::span<const Value> parts);
  Value extractFromOpaque(Value aggregate, uint32_t index);
  Value createInsertAtPath(Value composite, std::span<const Value> path, Value part);
  Value simplifyBooleanSelect(Value condition, Value whenTrue, Value whenFalse);
  Value createIndexTest(Value index, uint32_t number);
  Value getSplatValue(Value vector);

  // fold_arithmetic.cpp
  Value foldArithmetic(Op op, TypeId type, std::span<const Value> operands, InstFlags flags);
  Value simplifyUnary(Op op, TypeId type, Value operand);
  Value simplifyWithConstant(Op op, TypeId type, Value left, Value right);
  Value simplifyFloat(Op op, TypeId type, Value left, Value right, InstFlags flags);
  Value simplifyProduct(Op op, TypeId type, Value left, Value right, InstFlags flags);
  bool isZero(Value value) const;
  Value stripSignCast(Value value) const;
  Value stripOperandSignCasts(Op op, TypeId type, std::span<const Value> operands, InstFlags flags);

  // memory.cpp
  bool isReadOnly(Value pointer) const;
  bool isReadOnlyBuffer(Value handle) const;
  bool isVolatile(Value pointer) const;
  bool requiresValidBinding(Value root) const;
  void recordBufferLoad(Value load);
  Value getMemoryRoot(Value pointer) const;
  Value createHandle(Op op, TypeId type, std::span<const Value> operands);
  Value tryIndexHandles(Value handles, TypeId type, Value index);
  Value tryNarrowLoad(Value aggregate, TypeId type, Value index);
  Value tryReindex(std::span<const Value> elements, Value index, uint32_t depth);
  Value tryReindexLoads(std::span<const Value> loads, Value index);
  Value materializeInMemory(Value composite);
  Value tryInterpolate(Value value, Value number, Value operand, uint32_t depth);
  Value tryInterpolateInput(Value pointer, Value number, Value operand);

  Module& module_;
  const ShaderInterface& shaderInterface_;
  const Options& options_;
  const TypeTable& types_;
  ConstantPool& constants_;
  MutableFunction function_;
  std::unique_ptr<Tables> tables_;
  std::unique_ptr<DebugRecorder> debugRecorder_;
  SourceLocation location_ = SourceLocation::None;
  Region region_ = Region::Root;
  std::optional<MutableFunction::InsertPoint> insertPoint_;
  Values nonUniformConstants_;
  Values coherentChoices_;  // Operands of markCoherent() that are not yet traced to their variables.
  Value prologueEnd_;       // Variables, and handles with no computed operands, are inserted after this.
  // Incremented whenever memory may change. Loads of read-only memory have version 0.
  uint32_t memoryVersion_ = 1;
  uint32_t spillCount_ = 0;
  uint32_t instructionCount_ = 0;
  bool exactFloats_ = false;
};

}  // namespace hlspv::ir
