#pragma once

#include "ir/ir.h"
#include "support/call_graph.h"

namespace hlspv::ir {

// A function is identified by its index in Module::functions.
class CallGraph final : public BasicCallGraph<uint32_t> {
 public:
  explicit CallGraph(const Module& module) : module_(module) {}

  // Visits every function of the module, callees before callers.
  template <typename Visit>
  void visitBottomUp(const Visit& visit) {
    for (uint32_t root = 0; root < module_.functions.size(); ++root) visitPostOrder(root, visit);
  }

 private:
  void collectCallSites(uint32_t caller, std::vector<CallSite>& callSites) const override {
    const Function& function = module_.functions[caller];
    for (size_t index = 0; index < function.insts.size(); ++index) {
      const Inst& inst = function.insts[index];
      if (inst.op == Op::Call)
        callSites.push_back({function.getOperands(inst)[0].getIndex(), function.locations[index]});
    }
  }

  const Module& module_;
};

}  // namespace hlspv::ir
