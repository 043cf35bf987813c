// Traces `globallycoherent` and `volatile` to module-level variables. SPIR-V decorates variables, not values,
// so a variable is coherent everywhere if any coherent declaration refers to it.

#include <vector>

#include "optimize/builder.h"

namespace hlspv::ir {
namespace {

bool isWritableByOtherInvocations(const TranslationUnit& unit, VariableId id) {
  const hlspv::Variable& variable = unit.variables[id];
  if (variable.storage != Storage::Resource) return variable.storage == Storage::GroupShared;
  const ObjectType* object = unit.types.getObject(unit.types.getBaseElementType(variable.type));
  return object != nullptr && (object->isWritable() || object->kind == ObjectKind::AppendBuffer ||
                               object->kind == ObjectKind::ConsumeBuffer);
}

}  // namespace

void Builder::markCoherent(Value operand) {
  Values pending{operand};
  while (!pending.empty()) {
    const Value root = getMemoryRoot(function_.resolveCopies(pending.back()));
    pending.pop_back();
    if (root.isGlobal()) {
      if (isWritableByOtherInvocations(getUnit(), root.getVariable()))
        module_.coherentVariables[root.getVariable()] = 1;
    } else if (root.isInst() && types_.containsObjects(getType(root))) {
      if (function_.hasOp(root, Op::CompositeConstruct)) {
        pending.append(function_.getOperands(root));
      } else {
        coherentChoices_.push_back(root);
      }
    }
  }
}

// A loop's Result gets its second input only at the end of the loop, so choices cannot be traced earlier.
// Until then no load through one is reused: see isVolatile().
void Builder::markCoherentChoices() {
  if (coherentChoices_.empty()) return;
  std::vector<bool> isVisited(function_.size());
  while (!coherentChoices_.empty()) {
    const Value choice = coherentChoices_.back();
    coherentChoices_.pop_back();
    if (isVisited[choice.getIndex()]) continue;
    isVisited[choice.getIndex()] = true;
    for (const Value input : function_.getOperands(choice)) {
      if (input.isInst() && types_.containsObjects(getType(input))) markCoherent(input);
    }
  }
}

bool Builder::mayBeCoherent(Value pointer) const {
  const Value root = getMemoryRoot(pointer);
  if (root.isGlobal()) return module_.isCoherent(root.getVariable());
  // The round after legalizeResources() resolves a handle that is chosen at run time to its variable.
  const ObjectType* object = root.isInst() ? types_.getObject(getType(root)) : nullptr;
  return object != nullptr && object->isResource() && object->isWritable();
}

}  // namespace hlspv::ir
