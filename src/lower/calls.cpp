// Lowers calls of user functions. `out` and `inout` parameters are pointers, usually to temporaries
// (copy-in/copy-out).
//
// Copying a whole argument out to groupshared or buffer memory would overwrite other invocations' stores.
// Such an argument is passed by reference where that is unobservable; otherwise only its changed scalars are
// stored.

#include <algorithm>

#include "ast/traversal.h"
#include "intrinsics/side_effects.h"
#include "lower/diagnostic_kinds.h"
#include "lower/expression_analysis.h"
#include "lower/function_lowerer.h"

namespace hlspv::lowering {

namespace {

// Inline SPIR-V can decorate a parameter as Aliased.
bool isAliased(const Variable& parameter) {
  return std::ranges::any_of(parameter.annotations->attributes, [](const Attribute& attribute) {
    return attribute.kind == AttributeKind::ExtDecorate &&
           static_cast<spv::Decoration>(attribute.getInteger(0)) == spv::Decoration::Aliased;
  });
}

// Whether the callee may leave some scalars of argument `index` unmodified. A conversion that changes the
// shape stores all of them.
bool mayBePartlyStored(const TranslationUnit& unit, const CallExpr& expr, size_t index) {
  const Function& callee = unit.functions[expr.function];
  const TypeId from = unit.types.getValueType(unit.variables[callee.parameters[index]].type);
  const TypeId to = unit.types.getValueType(expr.arguments[index]->type);
  const Type source = unit.types[from];
  const Type target = unit.types[to];
  const bool hasSameShape = from == to || (source.kind == target.kind && source.length == target.length &&
                                           source.columns == target.columns);
  return hasSameShape && callee.body != nullptr && !alwaysAssigns(callee, callee.parameters[index]);
}

bool hasLongVectorSignature(const TranslationUnit& unit, const Function& function) {
  return unit.types[function.returnType].isLongVector() ||
         std::ranges::any_of(function.parameters, [&](VariableId id) {
           return unit.types[unit.variables[id].type].isLongVector();
         });
}

bool hasBufferParameter(const TranslationUnit& unit, const Function& function) {
  return std::ranges::any_of(function.parameters, [&](VariableId parameter) {
    const ObjectType* object = unit.types.getObject(unit.variables[parameter].type);
    return object != nullptr && object->isBuffer();
  });
}

}  // namespace

// Whether `argument` is passed by reference, because that is required or because eliding the copy is
// unobservable.
bool FunctionLowerer::canPassByReference(const CallExpr& expr, size_t index, const LValue& argument) {
  const Function& callee = unit_.functions[expr.function];
  const Variable& parameter = unit_.variables[callee.parameters[index]];
  const Expr& argumentExpr = *expr.arguments[index];
  if (!argument.isAddressable() || argument.type != types_.getValueType(parameter.type)) return false;
  if (callee.body == nullptr || isAliased(parameter)) return true;
  if (parameter.direction == ParameterDirection::Reference) {
    return argumentExpr.category == ValueCategory::ModifiableLValue || !callee.isMethod || index > 0;
  }
  if (argument.sharing != LValue::Sharing::Private &&
      moduleLowerer.getMemoryEffects(expr.function).synchronizes)
    return true;
  const bool isWholeLocal =
      argumentExpr.kind == ExprKind::Variable && argument.base.isInst() &&
      (argument.sharing == LValue::Sharing::Private || argument.sharing == LValue::Sharing::Output);
  const bool mayBeReference = isWholeLocal || (isInSharedMemory(argument) && !argument.precise);
  return mayBeReference && isUnaliased(expr, index, argument);
}

bool FunctionLowerer::isInSharedMemory(const LValue& lvalue) const {
  switch (lvalue.sharing) {
    case LValue::Sharing::Private: return false;
    case LValue::Sharing::Group: return true;
    case LValue::Sharing::Device: return !lvalue.base.isGlobal();  // Not a stage variable.
    default: return moduleLowerer.receivesSharedMemory(getFunctionId());
  }
}

// Alias analysis: whether the memory of `argument` is accessed only through its parameter, from its
// evaluation until the call returns. An `out` or `inout` parameter of the caller has already passed this test
// for all of the caller's callees.
bool FunctionLowerer::isUnaliased(const CallExpr& expr, size_t index, const LValue& argument) {
  // Comparing the arguments takes quadratic time.
  constexpr size_t kMaxComparedArgumentCount = 32;
  if (expr.arguments.size() > kMaxComparedArgumentCount || argument.sharing == LValue::Sharing::Unknown)
    return false;
  const VariableId root = findRootVariable(*expr.arguments[index]);
  if (argument.isGroupOrDevice()) {
    const SharedMemorySet memory =
        argument.sharing == LValue::Sharing::Group ? getGroupSharedMemory(root) : kDeviceMemory;
    if ((moduleLowerer.getMemoryEffects(expr.function).accessed & memory) != 0) return false;
  }
  const Function& callee = unit_.functions[expr.function];
  for (size_t i = 0; i < expr.arguments.size(); ++i) {
    if (i > index && hasSideEffects(*expr.arguments[i])) return false;
    if (i == index || !takesPointer(types_, unit_.variables[callee.parameters[i]])) continue;
    // The root variable of every buffer is VariableId::None, and `this` may point to any shared memory.
    const VariableId otherRoot = findRootVariable(*expr.arguments[i]);
    const bool isThis = otherRoot != VariableId::None &&
                        unit_.variables[otherRoot].direction == ParameterDirection::Reference;
    if (otherRoot == root || (isThis && argument.isGroupOrDevice())) return false;
  }
  return true;
}

// Whether any scalar differs between two values of one type. Floats of 32 bits are compared as bits; the
// other widths would need an integer capability for that.
Value FunctionLowerer::emitAnyChanged(Value before, Value after) {
  ValueList oldScalars;
  ValueList newScalars;
  builder.appendScalars(before, oldScalars);
  builder.appendScalars(after, newScalars);
  Value isChanged = builder.constants.getBool(false);
  for (size_t i = 0; i < oldScalars.size(); ++i) {
    const Scalar scalar = builder.getScalar(oldScalars[i]);
    const Scalar compared = scalar == Scalar::Float ? Scalar::UInt : scalar;
    const Value oldScalar = builder.emitBitcast(oldScalars[i], compared);
    const Value differs =
        builder.emitBinary(BinaryOp::NotEqual, oldScalar, builder.emitBitcast(newScalars[i], compared));
    isChanged = builder.emitBinary(BinaryOp::LogicalOr, isChanged, differs);
  }
  return isChanged;
}

// `before` and `after` point to the value that was copied from `target` and to the callee's result. `target`
// has their shape, but perhaps another scalar type.
void FunctionLowerer::storeChangedScalars(const LValue& target, Value before, Value after) {
  const TypeId type = builder.getType(before);
  const Type shape = types_[type];
  const auto storeChild = [&](const LValue& child, Value index, uint32_t childIndex) {
    const TypeId childType = types_.getValueType(types_.getChildType(type, childIndex));
    const Value oldChild = builder.emitAccess(before, childType, {index});
    storeChangedScalars(child, oldChild, builder.emitAccess(after, childType, {index}));
  };
  if (shape.kind == TypeKind::Object) return storeLValue(target, builder.emitLoad(after));
  if (shape.kind == TypeKind::Scalar || target.root == LValue::Root::Texel) {
    const Value value = builder.emitLoad(after);
    builder.beginIf(emitAnyChanged(builder.emitLoad(before), value));
    storeLValue(target, shape.isAggregate() ? value : builder.emitCast(value, types_[target.type].scalar));
    return builder.endRegion();
  }
  if (shape.kind == TypeKind::Array) {
    const Value counter = builder.createTemporary(kUIntType);
    builder.emitStore(counter, builder.getUInt(0));
    const Value loop = builder.emitVoid(Op::Loop, {Value::fromLiteral(ControlHint::None)});
    const Value index = builder.emitLoad(counter);
    builder.beginIf(builder.emitBinary(BinaryOp::GreaterEqual, index, shape.length));
    builder.emitVoid(Op::Exit, {loop});
    builder.endRegion();
    LValue element = target;
    selectElement(element, index);
    storeChild(element, index, 0);
    builder.emitVoid(Op::Continuing);
    builder.emitStore(counter, builder.emitBinary(BinaryOp::Add, builder.emitLoad(counter), 1));
    return builder.endRegion();
  }
  for (uint32_t i = 0; i < types_.getChildCount(type); ++i) {
    LValue child = target;
    if (target.components.empty()) {
      selectElement(child, builder.getUInt(i));
    } else {
      selectComponent(child, builder.getUInt(target.components[i]));
    }
    storeChild(child, builder.getUInt(i), i);
  }
}

Value FunctionLowerer::lowerCall(const CallExpr& expr) {
  struct CopyOut {
    LValue original;
    Value pointer;
    TypeId parameterType;
    TypeId argumentType;
    Value snapshot;  // A pointer to the value that was copied in, if only changes are copied out.
  };
  std::vector<CopyOut> copyOuts;
  ValueList arguments;
  const std::span<const VariableId> parameters = unit_.functions[expr.function].parameters;
  for (size_t i = 0; i < parameters.size(); ++i) {
    const Variable parameter = unit_.variables[parameters[i]];
    const Expr& argument = *expr.arguments[i];
    if (!takesPointer(types_, parameter)) {
      arguments.push_back(lowerRValue(argument));
      continue;
    }
    const LValue original = lowerLValue(argument);
    if (canPassByReference(expr, i, original)) {
      if (isInSharedMemory(original) && unit_.functions[expr.function].body != nullptr)
        moduleLowerer.markReceivesSharedMemory(expr.function);
      arguments.push_back(getPointer(original));
      continue;
    }
    const Value pointer = builder.createTemporary(types_.getValueType(parameter.type));
    const bool copiesOut =
        parameter.direction != ParameterDirection::In && argument.category == ValueCategory::ModifiableLValue;
    Value snapshot;
    if (parameter.direction != ParameterDirection::Out || needsCopyInForOut(original, argument, parameter)) {
      const Value initial = builder.emitConvert(loadLValue(original), argument.type, parameter.type);
      builder.emitStore(pointer, initial);
      if (copiesOut && isInSharedMemory(original) && mayBePartlyStored(unit_, expr, i)) {
        snapshot = builder.createTemporary(builder.getType(pointer));
        builder.emitStore(snapshot, initial);
      }
    }
    arguments.push_back(pointer);
    if (copiesOut) copyOuts.push_back({original, pointer, parameter.type, argument.type, snapshot});
  }
  const Value result = emitCall(expr.function, arguments);
  for (const CopyOut& copy : copyOuts) {
    if (copy.snapshot) {
      storeChangedScalars(copy.original, copy.snapshot, copy.pointer);
    } else {
      storeLValue(copy.original,
                  builder.emitConvert(builder.emitLoad(copy.pointer), copy.parameterType, copy.argumentType));
    }
  }
  return result;
}

// An unwritten `out` parameter is undefined, but real shaders rely on the argument keeping its value. If the
// callee writes the parameter, the optimizer removes the load as dead code.
bool FunctionLowerer::needsCopyInForOut(const LValue& original, const Expr& argument,
                                        const Variable& parameter) const {
  return original.root == LValue::Root::Memory &&
         types_.getValueType(argument.type) == types_.getValueType(parameter.type) &&
         unit_.variables[findRootVariable(argument)].storage != Storage::Interface;
}

Value FunctionLowerer::emitCall(FunctionId id, Values arguments) {
  const Function& function = unit_.functions[id];
  const bool isInstruction = function.annotations->find(AttributeKind::ExtInstruction) != nullptr;
  if (isInstruction && hasLongVectorSignature(unit_, function)) {
    moduleLowerer.context.diagnostics.report(kLongVectorInInlineSpirv, builder.sourceInfo.location,
                                             moduleLowerer.context.names[function.name]);
  }
  if (isInstruction && hasBufferParameter(unit_, function)) {
    moduleLowerer.context.diagnostics.report(kBufferInInlineSpirv, builder.sourceInfo.location,
                                             moduleLowerer.context.names[function.name]);
  }
  ValueList operands{isInstruction ? Value::fromLiteral(id)
                                   : Value::fromLiteral(moduleLowerer.getOrAddFunction(id))};
  operands.append(arguments);
  const ValueBuilder::SourceInfo outerSourceInfo =
      std::exchange(builder.sourceInfo, {builder.sourceInfo.location});
  const Value result = builder.emit(isInstruction ? Op::InlineSpirv : Op::Call,
                                    types_.getValueType(function.returnType), operands);
  if (ir::declaresCoherence(*function.annotations) && types_.containsObjects(function.returnType))
    builder.emitVoid(Op::Coherent, {result});
  builder.sourceInfo = outerSourceInfo;
  return result;
}

}  // namespace hlspv::lowering
