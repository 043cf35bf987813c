#include "sema/inline_spirv.h"

#include <algorithm>

#include "sema/diagnostic_kinds.h"
#include "sema/inline_type_reference.h"
#include "support/small_vector.h"

namespace hlspv {
namespace {

Attribute makeAttribute(Context& context, AttributeKind kind, SourceLocation location,
                        const SmallVector<Expr*>& arguments) {
  return {kind, location, context.arena.copy(arguments)};
}

// Returns the vk::SpirvOpaqueType that is equivalent to the vk::ext_type `reference`, or None.
TypeId findInlineTypeDefinition(const TranslationUnit& unit, TypeId reference) {
  const Annotations* annotations = unit.typedefAnnotations.get(reference);
  const Attribute* definition =
      annotations != nullptr ? annotations->find(AttributeKind::ExtTypeDef) : nullptr;
  return definition != nullptr ? definition->arguments.back()->type : TypeId::None;
}

// A [[vk::ext_reference]] argument stands for its type, and any other for its constant value.
TypeId checkTypeOperand(Converter& converter, const Variable& parameter, const Expr& argument) {
  std::string_view expected = "a constant scalar";
  if (parameter.direction == ParameterDirection::Reference) {
    if (!isInlineTypeReference(converter.types, argument.type)) return argument.type;
    if (findInlineTypeDefinition(converter.unit, argument.type) != TypeId::None) return argument.type;
    expected = "a type that an earlier call has defined";
  } else if (const ConstantExpr* value = converter.evaluateConstant(&argument);
             value != nullptr && converter.types[value->type].getComponentCount() == 1) {
    const bool isLiteral = parameter.annotations->find(AttributeKind::ExtLiteral) != nullptr;
    return converter.types.getConstantType(value->type, {value->getScalar(0), isLiteral});
  }
  converter.context.diagnostics.report(sema::kBadInlineTypeOperand, argument.location, expected);
  return TypeId::None;
}

}  // namespace

void defineBuiltinInstruction(Converter& converter, FunctionId function, Name templateName,
                              std::span<const TypeId> templateArguments) {
  constexpr uint32_t kOpCooperativeMatrixLength = 4460;
  constexpr uint32_t kCooperativeMatrixCapability = 6022;
  constexpr uint32_t kVulkanMemoryModelCapability = 5345;
  Context& context = converter.context;
  if (context.names[templateName] != "__builtin_spv_CooperativeMatrixLengthKHR" ||
      templateArguments.size() != 1 || converter.types.getObject(templateArguments[0]) == nullptr)
    return;
  AstBuilder& builder = converter.builder;
  const SourceLocation location = converter.unit.functions[function].location;
  const auto makeNumber = [&](uint32_t value) { return builder.makeConstant(kUIntType, value, location); };
  const Attribute attributes[] = {
      makeAttribute(context, AttributeKind::ExtInstruction, location,
                    {makeNumber(kOpCooperativeMatrixLength), builder.makeString(Name::None, location),
                     builder.makeZero(templateArguments[0], location)}),
      makeAttribute(context, AttributeKind::ExtCapability, location,
                    {makeNumber(kCooperativeMatrixCapability)}),
      makeAttribute(context, AttributeKind::ExtCapability, location,
                    {makeNumber(kVulkanMemoryModelCapability)}),
      makeAttribute(context, AttributeKind::ExtExtension, location,
                    {builder.makeString(context.names.intern("SPV_KHR_cooperative_matrix"), location)})};
  converter.unit.functions[function].annotations =
      context.arena.make(Annotations{.attributes = context.arena.copy(attributes)});
}

Expr* checkTypeDefinitionCall(Converter& converter, const CallExpr& call) {
  Context& context = converter.context;
  TranslationUnit& unit = converter.unit;
  const Function& function = unit.functions[call.function];
  const Attribute& definition = *function.annotations->find(AttributeKind::ExtTypeDef);
  const TypeId zero = unit.types.getConstantType(kUIntType, {0});
  SmallVector<TypeId> operands{zero, zero};  // An opaque type has no size or alignment.
  for (size_t i = 0; i < call.arguments.size(); ++i)
    operands.push_back(
        checkTypeOperand(converter, unit.variables[function.parameters[i]], *call.arguments[i]));
  if (std::ranges::contains(operands, TypeId::None)) return converter.builder.makeError(call.location);

  const uint32_t opcode = definition.getInteger(1);
  const TypeId reference = getInlineTypeReference(unit.types, definition.getInteger(0));
  const TypeId previous = findInlineTypeDefinition(unit, reference);
  if (opcode == 0 || opcode > UINT16_MAX) {
    context.diagnostics.report(sema::kBadAttributeArguments, definition.location, "vk::ext_type_def",
                               "an id and the opcode of a type");
    return converter.builder.makeError(call.location);
  }
  const TypeId type =
      unit.types.getObjectType({.kind = ObjectKind::SpirvType, .count = opcode, .arguments = operands});
  if (previous == TypeId::None) {
    SmallVector<Attribute, 4> attributes{makeAttribute(
        context, AttributeKind::ExtTypeDef, definition.location,
        {definition.arguments[0], definition.arguments[1], converter.builder.makeZero(type, call.location)})};
    for (const Attribute& attribute : function.annotations->attributes) {
      if (attribute.kind == AttributeKind::ExtCapability || attribute.kind == AttributeKind::ExtExtension)
        attributes.push_back(attribute);
    }
    unit.typedefAnnotations[reference] =
        context.arena.make(Annotations{.attributes = context.arena.copy(attributes)});
  } else if (previous != type) {
    context.diagnostics.report(sema::kRedefinition, call.location,
                               formatText("vk::ext_type<{}>", definition.getInteger(0)));
  }
  return converter.builder.makeZero(TypeId::Void, call.location);
}

void checkInlineTypesDefined(Converter& converter, SourceLocation location) {
  const TranslationUnit& unit = converter.unit;
  for (uint32_t id = kFixedTypeCount; id < unit.types.getIdBound(); ++id) {
    const auto type = static_cast<TypeId>(id);
    if (!isInlineTypeReference(unit.types, type) || findInlineTypeDefinition(unit, type) != TypeId::None)
      continue;
    const std::span<const TypeId> arguments = unit.types.getObject(type)->arguments;
    if (arguments.size() != 3 || unit.types[arguments[2]].kind != TypeKind::Constant) continue;
    for (uint32_t index = unit.variables.getIdBound() - 1; index > 0; --index) {
      const Variable& variable = unit.variables[static_cast<VariableId>(index)];
      if (variable.type == type) location = variable.location;
    }
    return converter.context.diagnostics.report(sema::kUndefinedInlineType, location,
                                                unit.types.getConstant(arguments[2]).bits);
  }
}

Expr* foldConstantCall(Converter& converter, Expr* expr) {
  const auto* call = expr->as<CallExpr>();
  const BlockStmt* body =
      call != nullptr && call->arguments.empty() ? converter.unit.functions[call->function].body : nullptr;
  const auto* statement =
      body != nullptr && body->statements.size() == 1 ? body->statements[0]->as<ReturnStmt>() : nullptr;
  const ConstantExpr* value = statement != nullptr && statement->value != nullptr
                                  ? converter.evaluateConstant(statement->value)
                                  : nullptr;
  return value != nullptr ? converter.builder.makeConstant(value->type, value->scalars, expr->location)
                          : expr;
}

}  // namespace hlspv
