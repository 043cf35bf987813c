#include "optimize/function_summary.h"

#include <algorithm>

#include "ir/call_graph.h"
#include "support/small_vector.h"

namespace hlspv::ir {
namespace {

bool isComputed(Value value) {
  return value.isInst();
}

// Whether an image instruction has a computed offset where Vulkan requires a constant.
bool hasComputedOffset(std::span<const Value> operands) {
  using Mask = spv::ImageOperandsMask;
  const auto found = std::ranges::find_if(operands, &Value::isLiteral);
  if (found == operands.end()) return false;
  const auto has = [&](Mask bit) { return (found->getIndex() & static_cast<uint32_t>(bit)) != 0 ? 1 : 0; };
  if (has(Mask::Offset) == 0) return false;
  return isComputed(found[1 + has(Mask::Bias) + has(Mask::Lod) + 2 * has(Mask::Grad)]);
}

bool hasComputedLiteral(const TranslationUnit& unit, std::span<const Value> operands) {
  const std::span<const VariableId> parameters =
      unit.functions[static_cast<FunctionId>(operands[0].getIndex())].parameters;
  for (size_t i = 0; i < parameters.size() && i + 1 < operands.size(); ++i) {
    const Annotations& annotations = *unit.variables[parameters[i]].annotations;
    if (isComputed(operands[i + 1]) && annotations.find(AttributeKind::ExtLiteral) != nullptr) return true;
  }
  return false;
}

// Any integer operand of inline SPIR-V may have to be a constant. Also, one function implements the numbered
// streams of every entry point, and must be specialized to the streams of each.
bool mayRequireKnownOperands(const TypeTable& types, const Function& function, const Inst& inst) {
  if (inst.op == Op::EmitStreamVertex || inst.op == Op::EndStreamPrimitive) return true;
  if (inst.op != Op::InlineSpirv) return false;
  return std::ranges::any_of(function.getOperands(inst), [&](Value operand) {
    if (!operand.isInst()) return false;
    const Type type = types[function[operand].type];
    return type.kind == TypeKind::Scalar && isInteger(type.scalar);
  });
}

// An unsized array of descriptors is meant for dynamic indexing, so it is excluded.
bool indexesObjects(const TypeTable& types, const Function& function, const Inst& inst) {
  const std::span<const Value> operands = function.getOperands(inst);
  if (operands.size() < 2 || !operands[0].isInst() || !std::ranges::any_of(operands.subspan(1), isComputed))
    return false;
  const TypeId whole = function[operands[0]].type;
  return types.containsObjects(whole) && types.getChildCount(whole) > 0;
}

}  // namespace

bool usesUnassignedHandle(Op op, std::span<const Value> operands) {
  switch (op) {
    case Op::SampledImage: return std::ranges::any_of(operands, &Value::isConstant);
    case Op::Descriptor:
    case Op::Contents:
    case Op::Counter:
    case Op::ImageTexelPointer: return operands[0].isConstant();
    default: return false;
  }
}

bool requiresKnownOperands(const TranslationUnit& unit, Op op, std::span<const Value> operands) {
  switch (op) {
    case Op::Interpolate: return true;
    case Op::InlineSpirv: return hasComputedLiteral(unit, operands);
    case Op::EmitStreamVertex:
    case Op::EndStreamPrimitive:
    case Op::ReadClockKHR:
    case Op::ControlBarrier:
    case Op::MemoryBarrier: return std::ranges::any_of(operands, isComputed);

    case Op::ImageGather:
    case Op::ImageSparseGather: return isComputed(operands[2]);
    case Op::ImageDrefGather:
    case Op::ImageSparseDrefGather: return false;
    default: break;
  }
  if (usesUnassignedHandle(op, operands)) return true;
  const bool samples = (op >= Op::ImageSampleImplicitLod && op <= Op::ImageFetch) ||
                       (op >= Op::ImageSparseSampleImplicitLod && op <= Op::ImageSparseFetch);
  return samples && hasComputedOffset(operands);
}

class FunctionSummarizer {
 public:
  FunctionSummarizer(const Module& module, ModuleSummary& moduleSummary)
      : module_(module), moduleSummary_(moduleSummary) {}

  // Bottom-up, because a summary includes those of the function's callees.
  void run() {
    CallGraph(module_).visitBottomUp([&](uint32_t index) {
      summarizeFunction(module_.functions[index], moduleSummary_.functions[index]);
    });
  }

 private:
  bool isStatic(Value value) const {
    return value.isGlobal() && module_.unit.variables[value.getVariable()].storage == Storage::Static;
  }

  void recordStatic(Value value, FunctionSummary& summary) {
    summary.usesStatics = true;
    summary.usesObjectStatics |=
        module_.unit.types.containsObjects(module_.unit.variables[value.getVariable()].type);
    if (!std::exchange(isListed_[value.getVariable()], 1))
      moduleSummary_.statics.push_back(value.getVariable());
  }

  void recordWrite(const Function& function, uint32_t position, Value pointer,
                   FunctionSummary& summary) const {
    while (pointer.isInst() && function[pointer].op == Op::Access) {
      pointer = function.getOperands(function[pointer])[0];
    }
    if (pointer.isLiteral() || isStatic(pointer)) {
      summary.staticWrites_.push_back(pointer);
    } else if (pointer.isInst() && function[pointer].op == Op::Parameter) {
      summary.infos_[pointer.getIndex()].isMarked = 1;
    } else if (!pointer.isInst() || function[pointer].op != Op::Variable) {
      return;
    }
    if (loopDepth_ > 0) summary.writes_.push_back({position, pointer});
  }

  void recordCall(const Function& function, uint32_t position, FunctionSummary& summary) const {
    const std::span<const Value> operands = function.getOperands(function.insts[position]);
    const FunctionSummary& callee = moduleSummary_.functions[operands[0].getIndex()];
    if (&callee == &summary) return;
    summary.usesStatics |= callee.usesStatics;
    summary.usesObjectStatics |= callee.usesObjectStatics;
    summary.indexesObjects |= callee.indexesObjects;
    summary.requiresKnownOperands |= callee.requiresKnownOperands;
    summary.mayRequireKnownOperands |= callee.mayRequireKnownOperands;
    // Parameter n is instruction n, as its argument is operand n.
    for (uint32_t i = 1; i < operands.size() && i < callee.infos_.size(); ++i) {
      if (callee.infos_[i].isMarked) recordWrite(function, position, operands[i], summary);
    }
    if (!callee.staticWrites_.empty()) recordWrite(function, position, operands[0], summary);
  }

  // Detecting this in advance saves a restart of partial evaluation.
  void recordIndexedStore(const Function& function, Value pointer, FunctionSummary& summary) const {
    if (!pointer.isInst() || function[pointer].op != Op::Access) return;
    const std::span<const Value> operands = function.getOperands(function[pointer]);
    if (!operands[0].isInst() || function[operands[0]].op != Op::Variable || !operands[1].isInst()) return;
    const TypeKind kind = module_.unit.types[function[operands[0]].type].kind;
    if (kind != TypeKind::Vector && unrollDepth_ == 0) summary.infos_[operands[0].getIndex()].isMarked = 1;
  }

  void recordMarker(const Function& function, uint32_t position, FunctionSummary& summary) {
    OpenConstruct& open = openConstructs_.back();
    summary.infos_[std::exchange(open.marker, position)].nextMarker = position;
    if (function.insts[position].op != Op::End) return;
    summary.infos_[open.opener].end = position;
    updateLoopDepth(function, function.insts[open.opener], -1);
    openConstructs_.pop_back();
  }

  void updateLoopDepth(const Function& function, const Inst& opener, int change) {
    if (opener.op != Op::Loop) return;
    loopDepth_ += change;
    if (function.getOperands(opener)[0] == Value::fromLiteral(ControlHint::Unroll) &&
        !opener.flags.has(InstFlag::UnrollFailed)) {
      unrollDepth_ += change;
    }
  }

  void summarizeFunction(const Function& function, FunctionSummary& summary) {
    const auto size = static_cast<uint32_t>(function.insts.size());
    summary.infos_.resize(size);
    for (const Value operand : function.operands) {
      if (isStatic(operand)) recordStatic(operand, summary);
    }
    for (uint32_t position = 1; position < size; ++position) {
      const Inst& inst = function.insts[position];
      switch (inst.op) {
        case Op::If:
        case Op::SwitchRegion:
        case Op::Loop:
        case Op::Block:
          openConstructs_.push_back({position, position});
          updateLoopDepth(function, inst, 1);
          break;
        case Op::Else:
        case Op::Case:
        case Op::Continuing:
        case Op::End: recordMarker(function, position, summary); break;
        case Op::Return:
        case Op::ReturnValue: summary.returnsEarly |= !openConstructs_.empty(); break;
        case Op::Call: recordCall(function, position, summary); break;
        case Op::Store:
          recordWrite(function, position, function.getOperands(inst)[0], summary);
          recordIndexedStore(function, function.getOperands(inst)[0], summary);
          break;
        case Op::Access:
        case Op::Index: summary.indexesObjects |= indexesObjects(module_.unit.types, function, inst); break;
        case Op::Load:
        case Op::Variable: break;
        default:
          summary.mayRequireKnownOperands |= mayRequireKnownOperands(module_.unit.types, function, inst);
          summary.requiresKnownOperands |=
              requiresKnownOperands(module_.unit, inst.op, function.getOperands(inst));
      }
    }
    summary.mayRequireKnownOperands |= summary.requiresKnownOperands;
  }

  struct OpenConstruct {
    uint32_t opener;
    uint32_t marker;
  };

  const Module& module_;
  ModuleSummary& moduleSummary_;
  SmallVector<OpenConstruct, 32> openConstructs_;
  SideTable<VariableId, uint8_t> isListed_;
  int loopDepth_ = 0;
  int unrollDepth_ = 0;
};

std::span<const FunctionSummary::Write> FunctionSummary::getWritesBetween(uint32_t first,
                                                                          uint32_t last) const {
  return {std::ranges::lower_bound(writes_, first, {}, &Write::position),
          std::ranges::lower_bound(writes_, last, {}, &Write::position)};
}

ModuleSummary summarizeModule(const Module& module) {
  ModuleSummary moduleSummary;
  moduleSummary.functions.resize(module.functions.size());
  FunctionSummarizer(module, moduleSummary).run();
  return moduleSummary;
}

}  // namespace hlspv::ir
