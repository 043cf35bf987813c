#include "ir/verify.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "ir/control_flow.h"
#include "ir/print.h"

namespace hlspv::ir {
namespace {

// Covers the instructions whose operands the verifier interprets.
uint32_t getMinOperandCount(Op op) {
  switch (op) {
    case Op::Load:
    case Op::If:
    case Op::ReturnValue:
    case Op::Access:
    case Op::Call:
    case Op::Exit:
    case Op::Continue: return 1;
    case Op::Store:
    case Op::Index:
    case Op::CompositeExtract: return 2;
    case Op::Select:
    case Op::CompositeInsert: return 3;
    default: return 0;
  }
}

// Verifies one function in a forward scan. Each check returns an error message, or an empty string.
class Verifier {
 public:
  Verifier(const Module& module, const Function& function)
      : module_(module), types_(module.unit.types), function_(function), regions_(function.insts.size()) {}

  std::string checkInstruction(uint32_t position) {
    const Inst& inst = function_.insts[position];
    const std::span<const Value> operands = function_.getOperands(inst);
    if (inst.type != types_.getValueType(inst.type))
      return formatText("result type '{}' is not a value type", types_.formatType(inst.type));
    if (operands.size() < getMinOperandCount(inst.op))
      return formatText("operand count is {}, expected at least {}", operands.size(),
                        getMinOperandCount(inst.op));
    if (const auto null = std::ranges::find(operands, Value()); null != operands.end())
      return formatText("operand {} is null", null - operands.begin());
    std::string error =
        inst.op == Op::Result ? checkResult(position, operands) : checkOperands(position, inst);
    if (error.empty()) error = checkTypes(inst, operands);
    if (error.empty()) error = updateRegions(position, inst);
    return error;
  }

  // Returns the position of the innermost construct that has no End yet, or 0.
  uint32_t getOpenConstruct() const { return openConstructs_.empty() ? 0 : openConstructs_.back().opener; }

 private:
  struct OpenConstruct {
    uint32_t opener;
    uint32_t region;
  };

  TypeId getType(Value value) const { return module_.getType(function_, value); }

  std::string checkTypesMatch(std::string_view actualRole, TypeId actual, std::string_view expectedRole,
                              TypeId expected) const {
    if (actual == expected) return {};
    return formatText("{} type '{}' does not match {} type '{}'", actualRole, types_.formatType(actual),
                      expectedRole, types_.formatType(expected));
  }

  std::string checkOperands(uint32_t position, const Inst& inst) const {
    for (const Value operand : function_.getOperands(inst)) {
      if (!operand.isInst()) continue;
      const uint32_t definition = operand.getIndex();
      if (definition >= position) return formatText("operand %{} is used before its definition", definition);
      if (isJump(inst.op)) {
        if (!std::ranges::contains(openConstructs_, definition, &OpenConstruct::opener))
          return formatText("target %{} is not an enclosing construct", definition);
      } else if (!isRegionOpen_[regions_[definition]]) {
        return formatText("operand %{} is defined in a closed region", definition);
      } else if (function_[operand].type == TypeId::Void) {
        return formatText("operand %{} has no result", definition);
      }
    }
    return {};
  }

  std::string checkResult(uint32_t position, std::span<const Value> inputs) const {
    const Op previous = function_.insts[position - 1].op;
    if (previous != Op::Result && previous != Op::End && previous != Op::Loop && !dividesConstruct(previous))
      return formatText("follows {}, expected End, Continuing, Case, Loop or Result", getOpName(previous));
    const TypeId type = function_.insts[position].type;
    for (const Value input : inputs) {
      if (getType(input) != type) return checkTypesMatch("input", getType(input), "result", type);
    }
    return {};
  }

  std::string checkCall(std::span<const Value> operands) const {
    const uint32_t calleeIndex = operands[0].getIndex();
    if (calleeIndex >= module_.functions.size()) return formatText("function {} does not exist", calleeIndex);
    const Function& callee = module_.functions[calleeIndex];
    for (size_t i = 1; i < operands.size(); ++i) {
      if (i >= callee.insts.size() || callee.insts[i].op != Op::Parameter) {
        return formatText("argument count {} exceeds the parameter count {} of function {}",
                          operands.size() - 1, i - 1, calleeIndex);
      }
      if (callee.insts[i].type != getType(operands[i]))
        return checkTypesMatch(formatText("argument {}", i), getType(operands[i]), "parameter",
                               callee.insts[i].type);
    }
    return {};
  }

  // Returns TypeId::None if the index of a struct member is not a constant in range.
  TypeId getIndexedType(TypeId type, std::span<const Value> indices) const {
    for (const Value index : indices) {
      const bool isMember = types_[type].kind == TypeKind::Struct;
      const uint64_t number = index.isConstant() ? module_.constants[index].bits : index.getIndex();
      if (isMember && (index.isInst() || number >= types_.getChildCount(type))) return TypeId::None;
      type = types_.getValueType(types_.getChildType(type, isMember ? static_cast<uint32_t>(number) : 0));
    }
    return type;
  }

  std::string checkTypes(const Inst& inst, std::span<const Value> operands) const {
    switch (inst.op) {
      case Op::Load: return checkTypesMatch("result", inst.type, "pointee", getType(operands[0]));
      case Op::Store: return checkTypesMatch("value", getType(operands[1]), "pointee", getType(operands[0]));
      case Op::If: return checkTypesMatch("condition", getType(operands[0]), "required", kBoolType);
      case Op::ReturnValue:
        return checkTypesMatch("value", getType(operands[0]), "return", function_.returnType);
      case Op::Select:
        if (getType(operands[1]) != inst.type)
          return checkTypesMatch("true operand", getType(operands[1]), "result", inst.type);
        return checkTypesMatch("false operand", getType(operands[2]), "result", inst.type);
      case Op::Access:
      case Op::Index:
      case Op::CompositeExtract:
        return checkTypesMatch("result", inst.type, "element",
                               getIndexedType(getType(operands[0]), operands.subspan(1)));
      case Op::CompositeInsert:
        return checkTypesMatch("value", getType(operands[0]), "element",
                               getIndexedType(inst.type, operands.subspan(2)));
      case Op::Call: return checkCall(operands);
      default: return {};
    }
  }

  uint32_t openRegion() {
    isRegionOpen_.push_back(true);
    return static_cast<uint32_t>(isRegionOpen_.size() - 1);
  }

  std::string updateRegions(uint32_t position, const Inst& inst) {
    if (inst.op == Op::End || dividesConstruct(inst.op)) {
      if (openConstructs_.empty()) return "no construct is open";
      const Op opener = function_.insts[openConstructs_.back().opener].op;
      const Op expected = inst.op == Op::Else ? Op::If : inst.op == Op::Case ? Op::SwitchRegion : Op::Loop;
      if (inst.op != Op::End && opener != expected)
        return formatText("the enclosing construct is {}, expected {}", getOpName(opener),
                          getOpName(expected));
      // Which values of a loop's body are visible in its continuing region is not checked.
      if (inst.op != Op::Continuing) isRegionOpen_[openConstructs_.back().region] = false;
      if (inst.op == Op::End) openConstructs_.pop_back();
      if (inst.op == Op::Else || inst.op == Op::Case) openConstructs_.back().region = openRegion();
    }
    regions_[position] = openConstructs_.empty() ? 0 : openConstructs_.back().region;
    if (opensConstruct(inst.op)) openConstructs_.push_back({position, openRegion()});
    return {};
  }

  const Module& module_;
  const TypeTable& types_;
  const Function& function_;
  std::vector<uint32_t> regions_;  // For each instruction.
  std::vector<bool> isRegionOpen_{true};
  std::vector<OpenConstruct> openConstructs_;
};

}  // namespace

std::string findVerifierError(const Module& module) {
  for (size_t index = 0; index < module.functions.size(); ++index) {
    const Function& function = module.functions[index];
    const auto formatError = [&](uint32_t position, std::string_view message) {
      return formatText("function {}, %{} {}: {}", index, position, getOpName(function.insts[position].op),
                        message);
    };
    Verifier verifier(module, function);
    for (uint32_t position = 1; position < function.insts.size(); ++position) {
      const std::string error = verifier.checkInstruction(position);
      if (!error.empty()) return formatError(position, error);
    }
    if (const uint32_t opener = verifier.getOpenConstruct())
      return formatError(opener, "the construct has no End");
  }
  return {};
}

void verifyModule([[maybe_unused]] const Context& context, [[maybe_unused]] const Module& module,
                  [[maybe_unused]] std::string_view passName) {
#ifndef NDEBUG
  const std::string error = findVerifierError(module);
  if (error.empty()) return;
  std::fputs(formatText("invalid IR after {}: {}\n{}", passName, error, printModule(context, module)).c_str(),
             stderr);
  std::abort();
#endif
}

}  // namespace hlspv::ir
