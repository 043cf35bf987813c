#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <vector>

#include "ir/ir.h"

namespace hlspv::ir {

// Copies a function instruction by instruction, so that a pass can insert or replace some. Unlike the
// Builder it neither folds nor reuses values.
class FunctionRewriter {
 public:
  explicit FunctionRewriter(const Function& input);

  // Calls `rewrite(position)` for each input instruction, and returns the new function. `rewrite` returns the
  // value that replaces the instruction's result.
  template <typename Rewrite>
  Function run(const Rewrite& rewrite) {
    return run(rewrite, [&](uint32_t position) { return mapOperands(position); });
  }

  // For a pass that changes the inputs of Result instructions. A loop's Results refer to later instructions,
  // so `mapInputs(position)` supplies the operands of every Result once the whole function is copied.
  template <typename Rewrite, typename MapInputs>
  Function run(const Rewrite& rewrite, const MapInputs& mapInputs) {
    for (uint32_t position = 1; position < input_.insts.size(); ++position) {
      location_ = input_.locations[position];
      if (input_.hasDebugInfo()) copyDebugValues(position);
      mapped_[position] = rewrite(position);
      if (input_.hasDebugInfo())
        output_.inlineSites.resize(output_.insts.size(), input_.inlineSites[position]);
    }
    for (uint32_t position = 1; position < input_.insts.size(); ++position) {
      if (input_.insts[position].op != Op::Result) continue;
      std::ranges::copy(mapInputs(position),
                        output_.operands.begin() + output_[mapped_[position]].firstOperand);
    }
    return std::move(output_);
  }

  // Returns the output value that replaces `value`, or null for an instruction that is not rewritten yet.
  Value mapValue(Value value) const { return value.isInst() ? mapped_[value.getIndex()] : value; }

  // Returns the operands of the input instruction at `position`, as values of the output.
  Values mapOperands(uint32_t position) const;
  Value copyInstruction(uint32_t position);

  Value add(Op op, TypeId type, std::span<const Value> operands, InstFlags flags = {}) {
    return output_.add(op, type, operands, location_, flags);
  }
  Value add(Op op, TypeId type, std::initializer_list<Value> operands, InstFlags flags = {}) {
    return add(op, type, std::span(operands), flags);
  }
  Value addVoid(Op op, std::initializer_list<Value> operands = {}) { return add(op, TypeId::Void, operands); }

  const Function& getOutput() const { return output_; }

 private:
  void copyDebugValues(uint32_t position);

  const Function& input_;
  Function output_;
  std::vector<Value> mapped_;  // For each input instruction.
  SourceLocation location_ = SourceLocation::None;
};

}  // namespace hlspv::ir
