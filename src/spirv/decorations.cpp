// Decorations from the linker and from inline SPIR-V attributes.

#include "spirv/declarations.h"

namespace hlspv::spirv {

void Declarations::decorate(Id target, const Decoration& decoration, std::optional<uint32_t> member) {
  capabilities_.useDecoration(decoration.kind, decoration.literals);
  WordList operands{target};
  if (member) operands.push_back(*member);
  operands.push_back(toWord(decoration.kind));
  if (decoration.text != Name::None) {
    if (!capabilities_.isSpirvAtLeast(4) && decoration.kind != spv::Decoration::UserSemantic &&
        decoration.kind != spv::Decoration::UserTypeGOOGLE) {
      capabilities_.addExtension("SPV_GOOGLE_decorate_string");
    }
    writer_.decorations.addWithString(member ? spv::Op::OpMemberDecorateString : spv::Op::OpDecorateString,
                                      operands, context_.names[decoration.text]);
  } else if (!decoration.ids.empty() && !member) {
    if (!capabilities_.isSpirvAtLeast(2)) capabilities_.addExtension("SPV_GOOGLE_hlsl_functionality1");
    for (const Expr* id : decoration.ids) operands.push_back(getConstant(*id));
    writer_.decorations.add(spv::Op::OpDecorateId, operands);
  } else {
    writer_.decorations.add(member ? spv::Op::OpMemberDecorate : spv::Op::OpDecorate, operands,
                            decoration.literals);
  }
}

void Declarations::addInlineRequirements(const Annotations& annotations) {
  for (const Attribute& attribute : annotations.attributes) {
    if (attribute.kind == AttributeKind::ExtCapability) {
      capabilities_.addCapability(static_cast<spv::Capability>(attribute.getInteger(0)));
    } else if (attribute.kind == AttributeKind::ExtExtension) {
      capabilities_.addExtension(context_.names[attribute.getString(0)]);
    }
  }
}

void Declarations::addMemberRequirements(TypeId type) {
  type = types_.getBaseElementType(type);
  if (types_[type].kind != TypeKind::Struct || !getTraits(type).has(Trait::InlineRequirements)) return;
  if (std::exchange(hasMemberRequirementsAdded_[type], 1) != 0) return;
  addInlineRequirements(*types_.getNamedType(type).annotations);
  for (const Member& member : types_.getMembers(type)) {
    addInlineRequirements(*member.annotations);
    addMemberRequirements(member.type);
  }
}

void Declarations::applyInlineAttributes(Id target, const Annotations& annotations,
                                         std::optional<uint32_t> member) {
  if (annotations.attributes.empty()) return;
  addInlineRequirements(annotations);
  std::vector<Decoration> decorations;
  addInlineDecorations(context_, annotations, decorations);
  for (const Decoration& decoration : decorations) decorate(target, decoration, member);
}

}  // namespace hlspv::spirv
