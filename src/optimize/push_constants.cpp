#include "optimize/push_constants.h"

#include <algorithm>

#include "optimize/rewriter.h"
#include "optimize/uniformity.h"

namespace hlspv::ir {
namespace {

// Returns the module-level variable that `base`, the first operand of an Access, refers to, or null.
Value findBaseVariable(const Function& function, Value base) {
  for (const Op op : {Op::Contents, Op::Resource}) {
    if (base.isInst() && function[base].op == op) base = function.getOperands(function[base])[0];
  }
  return base.isGlobal() ? base : Value();
}

// Rewrites one function. The copies are made on entry, where push constants are always safe to read.
class PushConstantCopier {
 public:
  PushConstantCopier(const Module& module, const Function& input)
      : module_(module),
        types_(module.unit.types),
        input_(input),
        rewriter_(input),
        redirections_(input.insts.size()) {}

  // Plans a copy if `access` has a divergent index into an array.
  template <typename Predicate>
  void planCopy(Value access, const Predicate& isDivergent) {
    const std::span<const Value> operands = input_.getOperands(input_[access]);
    // The copy covers the part that the leading constant indices select.
    Copy copy{access, 1, module_.getType(input_, operands[0]), {}};
    bool isNeeded = false;
    TypeId type = copy.type;
    for (uint32_t i = 1; i < operands.size(); ++i) {
      isNeeded |= types_[type].kind == TypeKind::Array && isDivergent(operands[i]);
      const bool isMember = types_[type].kind == TypeKind::Struct;
      const auto child = static_cast<uint32_t>(isMember ? module_.constants[operands[i]].bits : 0);
      type = types_.getValueType(types_.getChildType(type, child));
      if (copy.prefixLength == i && !operands[i].isInst()) copy = {access, i + 1, type, {}};
    }
    if (!isNeeded) return;
    const auto existing = std::ranges::find_if(
        copies_, [&](const Copy& other) { return std::ranges::equal(getPrefix(other), getPrefix(copy)); });
    redirections_[access.getIndex()] = static_cast<uint32_t>(existing - copies_.begin()) + 1;
    if (existing == copies_.end()) copies_.push_back(copy);
  }

  bool hasCopies() const { return !copies_.empty(); }

  Function run() {
    return rewriter_.run([&](uint32_t position) {
      const Inst& inst = input_.insts[position];
      if (inst.op != Op::Parameter && !copies_[0].variable) {
        for (Copy& copy : copies_) addCopy(copy);
      }
      if (redirections_[position] == 0) return rewriter_.copyInstruction(position);
      const Copy& copy = copies_[redirections_[position] - 1];
      Values operands = rewriter_.mapOperands(position);
      operands[copy.prefixLength - 1] = copy.variable;
      return rewriter_.add(Op::Access, inst.type, std::span(operands).subspan(copy.prefixLength - 1));
    });
  }

 private:
  struct Copy {
    Value access;           // The first Access that uses the copy.
    uint32_t prefixLength;  // The number of operands of `access` that address the copied part.
    TypeId type;
    Value variable;
  };

  std::span<const Value> getPrefix(const Copy& copy) const {
    return input_.getOperands(input_[copy.access]).first(copy.prefixLength);
  }

  // Clones the Resource and Contents instructions that compute `base`.
  Value cloneBasePointer(Value base) {
    if (!base.isInst()) return base;
    const Inst& inst = input_[base];
    return rewriter_.add(inst.op, inst.type, {cloneBasePointer(input_.getOperands(inst)[0])}, inst.flags);
  }

  void addCopy(Copy& copy) {
    Values prefix(getPrefix(copy));
    prefix[0] = cloneBasePointer(prefix[0]);
    const Value source = prefix.size() == 1 ? prefix[0] : rewriter_.add(Op::Access, copy.type, prefix);
    const Value contents = rewriter_.add(Op::Load, copy.type, {source});
    copy.variable = rewriter_.add(Op::Variable, copy.type, {});
    rewriter_.addVoid(Op::Store, {copy.variable, contents});
  }

  const Module& module_;
  const TypeTable& types_;
  const Function& input_;
  FunctionRewriter rewriter_;
  std::vector<Copy> copies_;
  std::vector<uint32_t> redirections_;  // For each Access, its index in copies_ plus one.
};

}  // namespace

bool indexesPushConstants(const ShaderInterface& shaderInterface, const Function& function,
                          const Inst& access) {
  const std::span<const Value> operands = function.getOperands(access);
  if (std::ranges::none_of(operands.subspan(1), &Value::isInst)) return false;
  const Value variable = findBaseVariable(function, operands[0]);
  const VariableInterface* variableInterface =
      variable ? shaderInterface.findInterface(variable.getVariable()) : nullptr;
  return variableInterface != nullptr && variableInterface->storageClass == spv::StorageClass::PushConstant;
}

void copyDivergentlyIndexedPushConstants(Module& module, const ShaderInterface& shaderInterface) {
  const DependenceGraph graph(module, DependenceGraph::Direction::Forward);
  const DivergenceAnalysis divergence(module, shaderInterface, graph,
                                      DivergenceAnalysis::Scope::InvocationGroup);
  for (uint32_t index = 0; index < module.functions.size(); ++index) {
    Function& function = module.functions[index];
    PushConstantCopier copier(module, function);
    for (uint32_t position = 1; position < function.insts.size(); ++position) {
      const Inst& inst = function.insts[position];
      if (inst.op != Op::Access || !indexesPushConstants(shaderInterface, function, inst)) continue;
      copier.planCopy(Value::fromInst(position),
                      [&](Value value) { return divergence.isDivergent(index, value); });
    }
    if (copier.hasCopies()) function = copier.run();
  }
}

}  // namespace hlspv::ir
