#include "optimize/precise.h"

#include <spirv/unified1/GLSL.std.450.h>

#include "optimize/dependence_graph.h"

namespace hlspv::ir {
namespace {

bool canContract(const Function& function, const Inst& inst) {
  switch (inst.op) {
    case Op::FAdd:
    case Op::FSub:
    case Op::FMul:
    case Op::FDiv:
    case Op::FRem:
    case Op::FNegate:
    case Op::VectorTimesScalar:
    case Op::MatrixTimesScalar:
    case Op::VectorTimesMatrix:
    case Op::MatrixTimesVector:
    case Op::MatrixTimesMatrix:
    case Op::OuterProduct:
    case Op::Dot: return true;
    case Op::GlslExtInst: return function.getOperands(inst)[0].getIndex() == GLSLstd450Fma;
    default: return false;
  }
}

}  // namespace

void propagatePrecise(Module& module) {
  const DependenceGraph graph(module, DependenceGraph::Direction::Backward);
  DependenceGraph::NodeSet precise(graph);
  forEachInstruction(module, [&](uint32_t index, Value value, const Inst& inst) {
    if (inst.flags.has(InstFlag::Precise)) precise.insert(graph.getNode(index, value));
  });
  graph.propagate(precise, [](DependenceGraph::Edge) { return true; });
  forEachInstruction(module, [&](uint32_t index, Value value, Inst& inst) {
    inst.flags.remove(InstFlag::Precise);
    if (precise.contains(graph.getNode(index, value)) && canContract(module.functions[index], inst))
      inst.flags.add(InstFlag::Precise);
  });
}

}  // namespace hlspv::ir
