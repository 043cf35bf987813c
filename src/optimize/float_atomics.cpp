#include "optimize/float_atomics.h"

#include <algorithm>

#include "ir/control_flow.h"
#include "optimize/diagnostic_kinds.h"
#include "optimize/rewriter.h"

namespace hlspv::ir {
namespace {

using RetypedVariables = SideTable<VariableId, uint8_t>;

// Returns the value type of `type`, with uint in place of each 32-bit float.
TypeId replaceFloatsWithBits(TypeTable& types, TypeId type) {
  type = types.getValueType(type);
  const Type shape = types[type];
  if (shape.kind == TypeKind::Array) {
    return types.getArrayType(replaceFloatsWithBits(types, shape.element), shape.length,
                              types.getSpecializedLength(type));
  }
  if (shape.kind != TypeKind::Struct)
    return shape.isNumeric() && shape.scalar == Scalar::Float ? replaceScalar(type, Scalar::UInt) : type;
  SmallVector<TypeId> members;
  for (const Member& member : types.getMembers(type))
    members.push_back(replaceFloatsWithBits(types, member.type));
  return types.getTupleType(members);
}

class FloatAccessRewriter {
 public:
  FloatAccessRewriter(Context& context, Module& module, const Function& input,
                      const RetypedVariables& isRetyped)
      : context_(context),
        module_(module),
        types_(module.unit.types),
        input_(input),
        isRetyped_(isRetyped),
        rewriter_(input) {}

  Function run() {
    return rewriter_.run([&](uint32_t position) { return rewriteInstruction(position); });
  }

 private:
  // Converts `value` to `type`, which has the same structure.
  Value reinterpret(Value value, TypeId type) {
    const TypeId source = module_.getType(rewriter_.getOutput(), value);
    if (source == type) return value;
    const TypeKind kind = types_[type].kind;
    if (kind == TypeKind::Scalar || kind == TypeKind::Vector)
      return rewriter_.add(Op::Bitcast, type, {value});
    Values children;
    for (uint32_t index = 0; index < types_.getChildCount(type); ++index) {
      const Value child =
          rewriter_.add(Op::CompositeExtract, types_.getValueType(types_.getChildType(source, index)),
                        {value, Value::fromLiteral(index)});
      children.push_back(reinterpret(child, types_.getValueType(types_.getChildType(type, index))));
    }
    return rewriter_.add(Op::CompositeConstruct, type, children);
  }

  Value rewriteInstruction(uint32_t position) {
    const Inst& inst = input_.insts[position];
    const std::span<const Value> inputOperands = input_.getOperands(inst);
    const auto pointer = std::ranges::find_if(inputOperands, [&](Value operand) {
      const Value base = getBasePointer(input_, operand);
      return base.isGlobal() && isRetyped_.get(base.getVariable()) != 0;
    });
    if (pointer == inputOperands.end()) return rewriter_.copyInstruction(position);
    Values operands = rewriter_.mapOperands(position);
    if (inst.op == Op::Access)
      return rewriter_.add(inst.op, replaceFloatsWithBits(types_, inst.type), operands);
    const TypeId pointee = module_.getType(rewriter_.getOutput(), rewriter_.mapValue(*pointer));
    switch (inst.op) {
      case Op::Store: return rewriter_.addVoid(inst.op, {operands[0], reinterpret(operands[1], pointee)});
      case Op::Load:
      case Op::AtomicExchange:
      case Op::AtomicCompareExchange:
        for (Value& operand : std::span(operands).subspan(1)) {
          if (module_.getType(rewriter_.getOutput(), operand) == kFloatType)
            operand = reinterpret(operand, kUIntType);
        }
        return reinterpret(rewriter_.add(inst.op, pointee, operands), inst.type);
      default:
        if (pointer->isGlobal() || input_[*pointer].type != pointee) {
          const VariableId variable = getBasePointer(input_, *pointer).getVariable();
          context_.diagnostics.report(kFloatBitwiseConflict, input_.locations[position],
                                      context_.names[module_.unit.variables[variable].name]);
        }
        return rewriter_.copyInstruction(position);
    }
  }

  Context& context_;
  Module& module_;
  TypeTable& types_;
  const Function& input_;
  const RetypedVariables& isRetyped_;
  FunctionRewriter rewriter_;
};

}  // namespace

void retypeFloatAtomicVariables(Context& context, const ShaderInterface& shaderInterface, Module& module) {
  RetypedVariables isRetyped;
  for (const Function& function : module.functions) {
    for (uint32_t position = 1; position < function.insts.size(); ++position) {
      const Inst& inst = function.insts[position];
      if (inst.op != Op::AtomicCompareExchange || inst.type != kFloatType) continue;
      const Value base = getBasePointer(function, function.getOperands(inst)[0]);
      Variable* variable = base.isGlobal() ? &module.unit.variables[base.getVariable()] : nullptr;
      const VariableInterface* variableInterface =
          variable != nullptr ? shaderInterface.findInterface(base.getVariable()) : nullptr;
      // A mesh payload must keep the type that the mesh shader declares.
      if (variable == nullptr || variable->storage != Storage::GroupShared ||
          (variableInterface != nullptr && variableInterface->storageClass != spv::StorageClass::Workgroup))
        return context.diagnostics.report(kFloatBitwiseTarget, function.locations[position]);
      if (std::exchange(isRetyped[base.getVariable()], 1) == 0)
        variable->type = replaceFloatsWithBits(module.unit.types, variable->type);
    }
  }
  for (Function& function : module.functions)
    function = FloatAccessRewriter(context, module, function, isRetyped).run();
}

}  // namespace hlspv::ir
