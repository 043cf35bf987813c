#include "optimize/legality.h"

#include "ir/control_flow.h"
#include "optimize/diagnostic_kinds.h"

namespace hlspv::ir {
namespace {

bool isAtomic(Op op) {
  return (op >= Op::AtomicExchange && op <= Op::AtomicXor) || op == Op::AtomicFAddEXT;
}

// Statics, payloads and stage variables are private to an invocation. Inline SPIR-V may specify any storage
// class.
bool isInvocationPrivate(const Variable& global) {
  return global.storage == Storage::Static ||
         (global.storage == Storage::Interface &&
          global.annotations->find(AttributeKind::ExtStorageClass) == nullptr);
}

bool isInvocationPrivate(const Module& module, const Function& function, Value pointer) {
  pointer = getBasePointer(function, pointer);
  if (pointer.isGlobal()) return isInvocationPrivate(module.unit.variables[pointer.getVariable()]);
  return function[pointer].op == Op::Variable || function[pointer].op == Op::Parameter;
}

// Whether an `op` with an object result identifies that object at compile time.
bool identifiesObject(Op op) {
  return op != Op::Result && op != Op::Select && op != Op::Index && op != Op::CompositeExtract &&
         op != Op::Parameter;
}

// Returns false after reporting an error.
bool checkObjects(Context& context, const Module& module, const Function& function, uint32_t position) {
  const Inst& inst = function.insts[position];
  const TypeTable& types = module.unit.types;
  if (!identifiesObject(inst.op) || inst.op == Op::CompositeConstruct) return true;
  for (const Value operand : function.getOperands(inst)) {
    if (operand.isLiteral() || operand.isGlobal()) continue;
    const TypeId type = module.getType(function, operand);
    if (toIndex(type) < kFixedTypeCount || !types.containsObjects(type) ||
        types[type].kind == TypeKind::Struct)
      continue;
    if (operand.isConstant() || !identifiesObject(function[operand].op)) {
      context.diagnostics.report(kObjectNotKnown, function.locations[position], types.formatType(type));
      return false;
    }
  }
  return true;
}

void checkFunction(Context& context, const Module& module, const Function& function,
                   bool mayHaveUnknownObjects) {
  uint32_t depth = 0;
  for (uint32_t position = 1; position < function.insts.size(); ++position) {
    const Inst& inst = function.insts[position];
    const SourceLocation location = function.locations[position];
    if (inst.op == Op::End) --depth;
    if (opensConstruct(inst.op) && ++depth > kMaxNestingDepth) {
      return context.diagnostics.report(kControlFlowTooDeep, location, kMaxNestingDepth);
    }
    if (inst.op == Op::Interpolate) return context.diagnostics.report(kInterpolantNotInput, location);
    if (isAtomic(inst.op) && isInvocationPrivate(module, function, function.getOperands(inst)[0])) {
      return context.diagnostics.report(kAtomicOnLocal, location);
    }
    if (mayHaveUnknownObjects && !checkObjects(context, module, function, position)) return;
  }
}

}  // namespace

void checkLegality(Context& context, const Module& module, bool mayHaveUnknownObjects) {
  for (const Function& function : module.functions)
    checkFunction(context, module, function, mayHaveUnknownObjects);
}

}  // namespace hlspv::ir
