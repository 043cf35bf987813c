#include "optimize/interlock.h"

#include <algorithm>

#include "ir/call_graph.h"
#include "optimize/rewriter.h"

namespace hlspv::ir {
namespace {

bool usesOrderedView(const TypeTable& types, const Function& function) {
  return std::ranges::any_of(function.insts, [&](const Inst& inst) {
    const ObjectType* object = inst.op == Op::Resource ? types.getObject(inst.type) : nullptr;
    return object != nullptr && object->access == ObjectAccess::RasterizerOrdered;
  });
}

bool reachesOrderedView(const Module& module, uint32_t entryIndex) {
  const auto usesView = [&](const Function& function) {
    return usesOrderedView(module.unit.types, function);
  };
  // Most modules have no such view, and need no call graph.
  if (std::ranges::none_of(module.functions, usesView)) return false;
  bool isReached = false;
  CallGraph(module).visitPostOrder(entryIndex,
                                   [&](uint32_t index) { isReached |= usesView(module.functions[index]); });
  return isReached;
}

// Every invocation must begin and end the interlock exactly once, so each Return becomes a jump to one exit.
Function wrapInInterlock(const Function& entry) {
  FunctionRewriter rewriter(entry);
  Value body;
  return rewriter.run([&](uint32_t position) {
    if (position == 1) {
      rewriter.addVoid(Op::BeginInvocationInterlockEXT);
      body = rewriter.addVoid(Op::Block);
    }
    const Value value = entry.insts[position].op == Op::Return ? rewriter.addVoid(Op::Exit, {body})
                                                               : rewriter.copyInstruction(position);
    if (position + 1 == entry.insts.size()) {
      rewriter.addVoid(Op::End);
      rewriter.addVoid(Op::EndInvocationInterlockEXT);
      rewriter.addVoid(Op::Return);
    }
    return value;
  });
}

}  // namespace

bool insertInterlocks(const ShaderInterface& shaderInterface, Module& module) {
  bool isChanged = false;
  for (uint32_t index = 0; index < shaderInterface.entryPoints.size(); ++index) {
    if (shaderInterface.entryPoints[index].stage != Stage::Pixel || !reachesOrderedView(module, index))
      continue;
    module.functions[index] = wrapInInterlock(module.functions[index]);
    isChanged = true;
  }
  return isChanged;
}

}  // namespace hlspv::ir
