#include "sema/lint_annotations.h"

#include "sema/attributes.h"
#include "sema/diagnostic_kinds.h"
#include "sema/inline_type_reference.h"
#include "sema/lint_diagnostic_kinds.h"

namespace hlspv {
namespace {

AttributeSubjects getResourceSubjects(const ObjectType& object) {
  using enum AttributeSubject;
  switch (object.kind) {
    case ObjectKind::Sampler:
    case ObjectKind::ComparisonSampler: return TextureOrSampler;
    case ObjectKind::Texture:
    case ObjectKind::SampledTexture:
      if (object.shape == TextureShape::Subpass) return SubpassInput;
      if (object.isWritable() || object.shape == TextureShape::Buffer) return {TextureOrSampler, Image};
      return TextureOrSampler;
    case ObjectKind::StructuredBuffer: return object.isWritable() ? CounterBuffer : AttributeSubjects();
    case ObjectKind::AppendBuffer:
    case ObjectKind::ConsumeBuffer: return CounterBuffer;
    default: return {};
  }
}

AttributeSubjects getSubjects(const TypeTable& types, AttributeSubjects declaration, TypeId type) {
  const ObjectType* object = types.getObject(types.getBaseElementType(type));
  return object != nullptr ? declaration | getResourceSubjects(*object) : declaration;
}

AttributeSubject getDeclarationSubject(Storage storage) {
  if (storage == Storage::Local) return AttributeSubject::Local;
  return storage == Storage::Parameter ? AttributeSubject::Parameter : AttributeSubject::Global;
}

void checkLocalAnnotations(Context& context, const Variable& local) {
  static constexpr struct {
    Modifier modifier;
    char spelling[16];
  } kInterfaceModifiers[] = {{Modifier::Uniform, "uniform"},
                             {Modifier::In, "in"},
                             {Modifier::Out, "out"},
                             {Modifier::Linear, "linear"},
                             {Modifier::Centroid, "centroid"},
                             {Modifier::NoInterpolation, "nointerpolation"},
                             {Modifier::NoPerspective, "noperspective"},
                             {Modifier::Sample, "sample"}};
  for (const auto& [modifier, spelling] : kInterfaceModifiers) {
    if (local.annotations->has(modifier))
      return context.diagnostics.report(sema::kMisplacedModifier, local.location, "a local variable",
                                        spelling);
  }
  if (local.annotations->semantic != Name::None)
    context.diagnostics.report(sema::kSemanticOnLocal, local.location, context.names[local.name]);
}

void checkVariableAnnotations(Context& context, const TranslationUnit& unit, const Variable& variable) {
  if (variable.storage == Storage::Local && !context.options.language.lenient)
    checkLocalAnnotations(context, variable);
  if (variable.annotations->attributes.empty()) return;
  checkAttributeSubjects(context, variable.annotations->attributes,
                         getSubjects(unit.types, getDeclarationSubject(variable.storage), variable.type));
}

void checkMemberAttributes(Context& context, const TypeTable& types, TypeId type, bool isBlock) {
  // A member of a cbuffer is a global variable too.
  const AttributeSubjects declaration =
      isBlock ? AttributeSubjects{AttributeSubject::Field, AttributeSubject::Global}
              : AttributeSubject::Field;
  for (const Member& member : types.getMembers(type)) {
    if (!member.annotations->attributes.empty())
      checkAttributeSubjects(context, member.annotations->attributes,
                             getSubjects(types, declaration, member.type));
  }
}

}  // namespace

void checkAnnotations(Context& context, const TranslationUnit& unit) {
  const TypeTable& types = unit.types;
  SideTable<TypeId, uint8_t> isBlock;
  for (uint32_t id = 1; id < unit.variables.getIdBound(); ++id) {
    const Variable& variable = unit.variables[static_cast<VariableId>(id)];
    if (variable.origin == Origin::Block) isBlock[types.getObject(variable.type)->element] = 1;
    if (variable.annotations != &kNoAnnotations) checkVariableAnnotations(context, unit, variable);
  }
  for (uint32_t id = 1; id < unit.functions.getIdBound(); ++id) {
    checkAttributeSubjects(context, unit.functions[static_cast<FunctionId>(id)].annotations->attributes,
                           AttributeSubject::Function);
  }
  for (uint32_t id = 0; id < types.getIdBound(); ++id) {
    const auto type = static_cast<TypeId>(id);
    if (const Annotations* annotations = unit.typedefAnnotations.get(type);
        annotations != nullptr && !isInlineTypeReference(types, type))
      checkAttributeSubjects(context, annotations->attributes, AttributeSubject::Typedef);
    if (types[type].kind == TypeKind::Struct)
      checkMemberAttributes(context, types, type, isBlock.get(type) != 0);
  }
}

}  // namespace hlspv
