#include "sema/attributes.h"

#include <algorithm>

#include "sema/diagnostic_kinds.h"
#include "sema/lint_diagnostic_kinds.h"
#include "support/small_vector.h"
#include "support/static_hash_index.h"

namespace hlspv {
namespace {

// The subjects that an attribute may be applied to, and their description in diagnostics.
struct AllowedSubjects {
  AttributeSubjects subjects;
  std::string_view description;
};

using Subject = AttributeSubject;
constexpr AllowedSubjects kOnLoop{Subject::Loop, "loops"};
constexpr AllowedSubjects kOnBranch{Subject::Branch, "'if' and 'switch' statements"};
constexpr AllowedSubjects kOnFunction{Subject::Function, "functions"};
constexpr AllowedSubjects kOnParameter{Subject::Parameter, "parameters"};
constexpr AllowedSubjects kOnField{Subject::Field, "struct members"};
constexpr AllowedSubjects kOnGlobal{Subject::Global, "global variables"};
constexpr AllowedSubjects kOnBindable{Subject::Global, "global variables, cbuffers and tbuffers"};
constexpr AllowedSubjects kOnCounterBuffer{Subject::CounterBuffer, "structured buffers that have a counter"};
constexpr AllowedSubjects kOnSubpassInput{Subject::SubpassInput, "subpass inputs"};
constexpr AllowedSubjects kOnImage{Subject::Image, "writable textures and typed buffers"};
constexpr AllowedSubjects kOnTextureOrSampler{Subject::TextureOrSampler, "textures and samplers"};
constexpr AllowedSubjects kOnStageVariable{{Subject::Function, Subject::Parameter, Subject::Field},
                                           "functions, parameters and struct members"};
constexpr AllowedSubjects kOnVariable{{Subject::Global, Subject::Local, Subject::Parameter},
                                      "variables and parameters"};
constexpr AllowedSubjects kOnDeclaration{kOnVariable.subjects | kOnStageVariable.subjects | Subject::Typedef,
                                         "declarations"};

struct AttributeInfo {
  std::string_view name;  // In lower case.
  AttributeKind kind;
  const AllowedSubjects& allowed;
  // One letter for each argument: `i` an integer, `s` a string, `c` an integer or a 32-bit specialization
  // constant, `v` any constant. An uppercase letter is optional, and `*` repeats the preceding one.
  std::string_view arguments;
};

constexpr AttributeInfo kAttributes[] = {
    {"unroll", AttributeKind::Unroll, kOnLoop, "C"},
    {"loop", AttributeKind::Loop, kOnLoop},
    {"fastopt", AttributeKind::Loop, kOnLoop},
    {"branch", AttributeKind::Branch, kOnBranch},
    {"flatten", AttributeKind::Flatten, kOnBranch},
    {"noinline", AttributeKind::NoInline, kOnFunction},
    {"shader", AttributeKind::Shader, kOnFunction, "s"},
    {"numthreads", AttributeKind::NumThreads, kOnFunction, "ccc"},
    {"wavesize", AttributeKind::WaveSize, kOnFunction, "iII"},
    {"waveopsincludehelperlanes", AttributeKind::WaveOpsIncludeHelperLanes, kOnFunction},
    {"earlydepthstencil", AttributeKind::EarlyDepthStencil, kOnFunction},
    {"maxvertexcount", AttributeKind::MaxVertexCount, kOnFunction, "i"},
    {"instance", AttributeKind::Instance, kOnFunction, "i"},
    {"domain", AttributeKind::Domain, kOnFunction, "s"},
    {"partitioning", AttributeKind::Partitioning, kOnFunction, "s"},
    {"outputtopology", AttributeKind::OutputTopology, kOnFunction, "s"},
    {"outputcontrolpoints", AttributeKind::OutputControlPoints, kOnFunction, "i"},
    {"patchconstantfunc", AttributeKind::PatchConstantFunc, kOnFunction, "s"},
    {"vk::post_depth_coverage", AttributeKind::PostDepthCoverage, kOnFunction},
    {"vk::early_and_late_tests", AttributeKind::EarlyAndLateTests, kOnFunction},
    {"vk::depth_unchanged", AttributeKind::DepthUnchanged, kOnFunction},
    {"vk::stencil_ref_unchanged_front", AttributeKind::StencilRefUnchangedFront, kOnFunction},
    {"vk::stencil_ref_greater_equal_front", AttributeKind::StencilRefGreaterEqualFront, kOnFunction},
    {"vk::stencil_ref_less_equal_front", AttributeKind::StencilRefLessEqualFront, kOnFunction},
    {"vk::stencil_ref_unchanged_back", AttributeKind::StencilRefUnchangedBack, kOnFunction},
    {"vk::stencil_ref_greater_equal_back", AttributeKind::StencilRefGreaterEqualBack, kOnFunction},
    {"vk::stencil_ref_less_equal_back", AttributeKind::StencilRefLessEqualBack, kOnFunction},
    {"vk::binding", AttributeKind::Binding, kOnBindable, "iI"},
    {"vk::counter_binding", AttributeKind::CounterBinding, kOnCounterBuffer, "i"},
    {"vk::global_cbuffer_binding", AttributeKind::GlobalBlockBinding, kOnBindable, "iI"},
    {"vk::input_attachment_index", AttributeKind::InputAttachmentIndex, kOnSubpassInput, "i"},
    {"vk::push_constant", AttributeKind::PushConstant, kOnBindable},
    {"vk::shader_record_ext", AttributeKind::ShaderRecordExt, kOnBindable},
    {"vk::shader_record_nv", AttributeKind::ShaderRecordNv, kOnBindable},
    {"vk::constant_id", AttributeKind::ConstantId, kOnGlobal, "i"},
    {"vk::offset", AttributeKind::Offset, kOnField, "i"},
    {"vk::image_format", AttributeKind::ImageFormat, kOnImage, "s"},
    {"spv::nonwritable", AttributeKind::NonWritable, kOnBindable},
    {"spv::nonreadable", AttributeKind::NonReadable, kOnBindable},
    {"vk::combinedimagesampler", AttributeKind::CombinedImageSampler, kOnTextureOrSampler},
    {"vk::aliased_pointer", AttributeKind::AliasedPointer, kOnVariable},
    {"vk::location", AttributeKind::Location, kOnStageVariable, "i"},
    {"vk::index", AttributeKind::Index, kOnStageVariable, "i"},
    {"vk::builtin", AttributeKind::BuiltIn, kOnStageVariable, "s"},
    {"vk::ext_capability", AttributeKind::ExtCapability, kOnDeclaration, "i"},
    {"vk::ext_extension", AttributeKind::ExtExtension, kOnDeclaration, "s"},
    {"vk::ext_instruction", AttributeKind::ExtInstruction, kOnFunction, "iS"},
    {"vk::ext_literal", AttributeKind::ExtLiteral, kOnParameter},
    {"vk::ext_reference", AttributeKind::ExtReference, kOnParameter},
    {"vk::ext_decorate", AttributeKind::ExtDecorate, kOnDeclaration, "iV*"},
    {"vk::ext_decorate_id", AttributeKind::ExtDecorateId, kOnDeclaration, "iC*"},
    {"vk::ext_decorate_string", AttributeKind::ExtDecorateString, kOnDeclaration, "iS*"},
    {"vk::ext_storage_class", AttributeKind::ExtStorageClass, kOnVariable, "i"},
    {"vk::ext_builtin_input", AttributeKind::ExtBuiltInInput, kOnVariable, "i"},
    {"vk::ext_builtin_output", AttributeKind::ExtBuiltInOutput, kOnVariable, "i"},
    {"vk::ext_type_def", AttributeKind::ExtTypeDef, kOnFunction, "ii"},
    {"vk::spvexecutionmode", AttributeKind::ExtExecutionMode, kOnFunction, "i"},
    // The entries of glslang's layout(...).
    {"layout::binding", AttributeKind::Binding, kOnBindable, "i"},
    {"layout::set", AttributeKind::Set, kOnBindable, "i"},
    {"layout::location", AttributeKind::Location, kOnStageVariable, "i"},
    {"layout::index", AttributeKind::Index, kOnStageVariable, "i"},
    {"layout::offset", AttributeKind::Offset, kOnField, "i"},
    {"layout::constant_id", AttributeKind::ConstantId, kOnGlobal, "i"},
    {"layout::push_constant", AttributeKind::PushConstant, kOnBindable},
    {"layout::input_attachment_index", AttributeKind::InputAttachmentIndex, kOnSubpassInput, "i"},
    {"layout::std140", AttributeKind::Std140, kOnBindable},
    {"layout::std430", AttributeKind::Std430, kOnBindable},
};
constexpr StaticHashIndex kAttributeIndex(kAttributes);

struct IgnoredAttribute {
  std::string_view name;
};
constexpr IgnoredAttribute kIgnoredAttributes[] = {
    {"rootsignature"}, {"allow_uav_condition"}, {"forcecase"},
    {"call"},          {"maxtessfactor"},       {"clipplanes"},
    {"raypayload"},    {"experimental"},        {"groupsharedlimit"}};
constexpr StaticHashIndex kIgnoredAttributeIndex(kIgnoredAttributes);

constexpr std::string_view kFormatPrefix = "spv::format_";

std::string formatAttributeSignature(std::string_view signature) {
  if (signature.empty()) return "no arguments";
  std::string text;
  while (!signature.empty() && signature[0] != '*') {
    const char letter = signature[0];
    const size_t count = std::min(signature.find_first_not_of(letter), signature.size());
    signature.remove_prefix(count);
    const bool isVariadic = signature.starts_with('*');
    const bool isOptional = letter != toLower(letter);
    if (!text.empty()) text += " and ";
    if (isVariadic) {
      text += "any number of ";
    } else if (count == 1) {
      text += isOptional ? "an optional " : "a ";
    } else {
      appendText(text, "{}{} ", isOptional ? "up to " : "", count);
    }
    appendText(text, "{}{}", toLower(letter) == 's' ? "string" : "constant integer",
               isVariadic || count > 1 ? "s" : "");
  }
  return text;
}

// Returns null if `argument` does not match the signature `letter`.
Expr* checkArgument(Converter& converter, char letter, Expr* argument) {
  if (letter == 's') return argument->kind == ExprKind::String ? argument : nullptr;
  if (const auto* reference = argument->as<VariableExpr>(); reference != nullptr && letter == 'c') {
    const bool isSpecConstant =
        converter.unit.variables[reference->variable].annotations->find(AttributeKind::ConstantId) != nullptr;
    const TypeId type = converter.types.getValueType(argument->type);
    if (isSpecConstant) return type == kIntType || type == kUIntType ? argument : nullptr;
  }
  const ConstantExpr* value = converter.evaluateConstant(converter.resolveLiteralType(argument));
  if (value == nullptr || converter.types[value->type].getComponentCount() != 1) return nullptr;
  Expr* constant = converter.builder.makeConstant(value->type, value->scalars, argument->location);
  if (letter == 'v') return constant;
  return isFloat(converter.types[value->type].scalar) ? nullptr
                                                      : converter.builder.makeConvert(constant, kUIntType);
}

bool checkArguments(Converter& converter, std::string_view signature, std::span<Expr* const> arguments,
                    SmallVector<Expr*>& checked) {
  size_t next = 0;
  for (Expr* argument : arguments) {
    if (next == signature.size()) return false;
    checked.push_back(checkArgument(converter, toLower(signature[next]), argument));
    if (checked.back() == nullptr) return false;
    if (!signature.substr(next + 1).starts_with('*')) ++next;
  }
  return next == signature.size() || signature[next] != toLower(signature[next]);
}

// DXC only warns about a misplaced control flow hint, and glslang ignores any misplaced attribute.
const DiagnosticKind<Text, Text>& getMisplacementDiagnostic(const Context& context,
                                                            const AttributeInfo& info) {
  if (info.allowed.subjects.hasAny({Subject::Loop, Subject::Branch})) return sema::kIgnoredStatementAttribute;
  const bool isTolerated = context.options.language.lenient || info.kind == AttributeKind::NoInline ||
                           info.name.starts_with("layout::") || info.name.starts_with("spv::");
  return isTolerated ? sema::kIgnoredAttribute : sema::kMisplacedAttribute;
}

}  // namespace

void checkAttributeSubjects(Context& context, std::span<const Attribute> attributes,
                            AttributeSubjects subjects) {
  for (const Attribute& attribute : attributes) {
    const AttributeInfo& info = *std::ranges::find(kAttributes, attribute.kind, &AttributeInfo::kind);
    if (!info.allowed.subjects.hasAny(subjects)) {
      context.diagnostics.report(getMisplacementDiagnostic(context, info), attribute.location, info.name,
                                 info.allowed.description);
    }
  }
}

bool isIgnoredAttribute(Context& context, std::string_view name, SourceLocation location) {
  const std::string lower = toLower(name);
  if (kAttributeIndex.find(lower) != nullptr || lower.starts_with(kFormatPrefix)) return false;
  if (lower.starts_with("node") && context.options.stage == Stage::Library) {
    context.diagnostics.report(sema::kUnsupportedFeature, location, name, "work graphs");
  } else if (kIgnoredAttributeIndex.find(lower) == nullptr && !lower.starts_with("node")) {
    context.diagnostics.report(sema::kUnknownAttribute, location, name);
  }
  return true;
}

std::optional<Attribute> checkAttribute(Converter& converter, std::string_view name,
                                        std::span<Expr* const> arguments, SourceLocation location) {
  Context& context = converter.context;
  const std::string lower = toLower(name);
  SmallVector<Expr*> checked;
  const AttributeInfo* info = kAttributeIndex.find(lower);
  if (info == nullptr) {
    checked.push_back(
        converter.builder.makeString(context.names.intern(lower.substr(kFormatPrefix.size())), location));
    return Attribute{AttributeKind::ImageFormat, location, context.arena.copy(checked)};
  }
  for (const Expr* argument : arguments) {
    if (argument->type == TypeId::None) return std::nullopt;
  }
  // glslang defaults the missing workgroup dimensions to 1.
  SmallVector<Expr*> paddedArguments(arguments);
  if (info->kind == AttributeKind::NumThreads && context.options.language.lenient &&
      !paddedArguments.empty() && paddedArguments.size() < 3) {
    paddedArguments.resize(3, converter.builder.makeConstant(kUIntType, 1, location));
  }
  if (checkArguments(converter, info->arguments, paddedArguments, checked))
    return Attribute{info->kind, location, context.arena.copy(checked)};
  context.diagnostics.report(sema::kBadAttributeArguments, location, name,
                             formatAttributeSignature(info->arguments));
  return std::nullopt;
}

}  // namespace hlspv
