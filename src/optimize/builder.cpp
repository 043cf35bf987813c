#include "optimize/builder.h"

#include <tsl/robin_map.h>

#include <algorithm>

#include "optimize/debug_recorder.h"
#include "support/hash.h"
#include "support/intern_set.h"

namespace hlspv::ir {
namespace {

// An array with more scalars than this remains a single SSA value, or stays in memory.
constexpr uint64_t kMaxSplitArrayScalars = 256;

uint32_t hashInstruction(Op op, TypeId type, std::span<const Value> operands) {
  uint64_t hash = uint64_t{toIndex(op)} << 32 | toIndex(type);
  for (const Value operand : operands) hash = mixHash(hash, operand.getBits());
  return static_cast<uint32_t>(mixHash(hash, 0));
}

bool usesPrecise(const Module& module) {
  const auto isPrecise = [&](VariableId id) {
    return module.unit.variables[id].annotations->has(Modifier::Precise);
  };
  return std::ranges::any_of(module.unit.globals, isPrecise) ||
         std::ranges::any_of(module.functions, [](const Function& function) {
           return std::ranges::any_of(function.insts,
                                      [](Inst inst) { return inst.flags.has(InstFlag::Precise); });
         });
}

}  // namespace

struct Builder::Tables {
  struct KeyHash {
    size_t operator()(uint64_t key) const { return mixHash(0, key); }
  };

  explicit Tables(size_t bucketCount) : availableValues(bucketCount) {}

  InternSet<Value> availableValues;
  tsl::robin_map<uint64_t, Value, KeyHash> cachedValues;
};

Builder::Builder(Module& module, const ShaderInterface& shaderInterface, const Options& options)
    : module_(module),
      shaderInterface_(shaderInterface),
      options_(options),
      types_(module.unit.types),
      constants_(module.constants),
      exactFloats_(options.code.ieeeStrict || !options.code.optimize || usesPrecise(module)) {
  if (options.code.debugInfo >= DebugInfo::Shader)
    debugRecorder_ = std::make_unique<DebugRecorder>(module, function_);
}

Builder::~Builder() = default;

void Builder::reset(size_t expectedSize) {
  function_.reset(expectedSize);
  tables_.reset();
  tables_ = std::make_unique<Tables>(expectedSize);
  region_ = Region::Root;
  prologueEnd_ = {};
  coherentChoices_.clear();
  if (debugRecorder_) debugRecorder_->reset();
}

bool Builder::isUndefined(Value value) const {
  if (!value.isConstant()) return false;
  const Constant& constant = constants_[value];
  if (constant.kind != ConstantKind::Zero) return constant.kind == ConstantKind::Undefined;
  return types_[constant.type].kind == TypeKind::Object && types_.containsObjects(constant.type) &&
         types_.getObject(constant.type)->kind != ObjectKind::HitObject;
}

bool Builder::shouldSplit(TypeId type) const {
  const Type shape = types_[type];
  if (shape.kind != TypeKind::Array) return shape.kind == TypeKind::Struct;
  if (shape.length == 0 || types_.containsSpecializedArray(type)) return false;
  return (types_.containsObjects(type) ? shape.length : types_.getScalarCount(type)) <= kMaxSplitArrayScalars;
}

Value Builder::append(Op op, TypeId type, std::span<const Value> operands, InstFlags flags) {
  const MutableFunction::InsertPoint insertPoint =
      insertPoint_.value_or(MutableFunction::InsertPoint{function_.getLast(), region_});
  const Value value = function_.insert(insertPoint, op, type, operands, location_, flags);
  if (op != Op::CompositeConstruct && op != Op::Exit && op != Op::Contents) ++instructionCount_;
  if (insertPoint_) {
    insertPoint_->after = value;
    if (insertPoint.after == prologueEnd_) prologueEnd_ = value;
  } else if (op == Op::Parameter) {
    prologueEnd_ = value;
  } else if (function_[value].effect == Effect::Writes) {
    invalidateLoads();
  }
  return value;
}

Value Builder::findEquivalent(uint32_t hash, Op op, TypeId type, std::span<const Value> operands,
                              InstFlags flags) const {
  return tables_->availableValues.find(hash, [&](Value value) {
    const Inst inst = function_[value];
    return inst.op == op && inst.type == type &&
           inst.flags.has(InstFlag::Relaxed) == flags.has(InstFlag::Relaxed) &&
           std::ranges::equal(function_.getOperands(value), operands);
  });
}

// Common subexpression elimination (CSE) by scoped value numbering: returns an equal instruction that
// dominates the insertion point and has the same `memoryVersion`, or else appends a new one.
Value Builder::findOrAddValue(Op op, TypeId type, std::span<const Value> operands, InstFlags flags,
                              uint32_t memoryVersion) {
  const uint32_t hash = hashInstruction(op, type, operands);
  if (const Value equal = findEquivalent(hash, op, type, operands, flags)) {
    // Under an InsertPointGuard, a visible instruction may come after the insertion point.
    if (!insertPoint_ && function_.getMemoryVersion(equal) == memoryVersion && function_.isVisible(equal))
      return equal;
    tables_->availableValues.remove(hash, equal);
  }
  const Value value = append(op, type, operands, flags);
  function_.setMemoryVersion(value, memoryVersion);
  tables_->availableValues.add(hash, value);
  return value;
}

Value Builder::findOrAddResult(Value marker, TypeId type, std::span<const Value> inputs) {
  const uint32_t hash =
      static_cast<uint32_t>(mixHash(hashInstruction(Op::Result, type, inputs), marker.getBits()));
  const Value equal = findEquivalent(hash, Op::Result, type, inputs, {});
  if (equal && function_.getMemoryVersion(equal) == marker.getIndex()) return equal;
  const Value value = function_.insert({marker, region_}, Op::Result, type, inputs, location_);
  function_.setMemoryVersion(value, marker.getIndex());
  tables_->availableValues.add(hash, value);
  return value;
}

Value& Builder::getCachedValue(Value base, uint32_t key) {
  return tables_->cachedValues[uint64_t{base.getBits()} << 32 | key];
}

MutableFunction::InsertPoint Builder::getInsertPointAfter(Value value) const {
  if (!value || !value.isInst() || function_.hasOp(value, Op::Parameter)) return {prologueEnd_, Region::Root};
  Value after = value;
  if (function_.hasOp(value, Op::Result) || function_.hasOp(value, Op::CopyObject)) {
    while (function_.hasOp(function_.getNext(after), Op::Result) ||
           function_.hasOp(function_.getNext(after), Op::CopyObject)) {
      after = function_.getNext(after);
    }
  }
  return {after, function_.getRegion(value)};
}

Builder::InsertPointGuard::InsertPointGuard(Builder& builder, Value definition)
    : builder_(builder), savedInsertPoint_(builder.insertPoint_) {
  builder.insertPoint_ = builder.getInsertPointAfter(definition);
}

void Builder::markPrecise(Value value) {
  if (value.isInst()) function_.getMutableInstruction(value).flags.add(InstFlag::Precise);
}

Value Builder::add(Op op, TypeId type, std::span<const Value> operands, InstFlags flags) {
  Value value = foldInstruction(op, type, operands, flags);
  if (!value) {
    const Effect effect = getEffect(op);
    if (effect == Effect::Pure || effect == Effect::Derivative) {
      value = findOrAddValue(op, type, operands, flags);
    } else {
      value = append(op, type, operands, flags);
    }
  }
  if (flags.has(InstFlag::Precise)) markPrecise(value);
  return value;
}

Value Builder::foldInstruction(Op op, TypeId type, std::span<const Value> operands, InstFlags flags) {
  switch (op) {
    case Op::CopyObject: return operands[0];
    case Op::CompositeConstruct: return createConstruct(type, operands);
    case Op::CompositeExtract: {
      Value part = operands[0];
      for (const Value index : operands.subspan(1)) part = createExtract(part, index.getIndex());
      return part;
    }
    case Op::CompositeInsert: return createInsertAtPath(operands[1], operands.subspan(2), operands[0]);
    case Op::VectorShuffle: return createShuffle(type, operands);
    case Op::VectorExtractDynamic:
    case Op::Index: return createDynamicExtract(operands[0], operands[1]);
    case Op::VectorInsertDynamic: return createDynamicInsert(operands[0], operands[2], operands[1]);
    case Op::Select: return createSelect(operands[0], operands[1], operands[2]);
    case Op::NonUniform:
      if (operands[0].isConstant()) nonUniformConstants_.push_back(operands[0]);
      return operands[0].isConstant() || function_.hasOp(operands[0], Op::NonUniform) ? operands[0] : Value();
    case Op::Resource:
    case Op::Contents:
    case Op::Counter:
    case Op::SpecConstant: return createHandle(op, type, operands);
    case Op::Interpolate:
      return tryInterpolate(operands[1], operands[0], operands.size() > 2 ? operands[2] : Value(), 0);
    default: return foldArithmetic(op, type, operands, flags);
  }
}

}  // namespace hlspv::ir
