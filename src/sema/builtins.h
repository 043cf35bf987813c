#pragma once

// The names that HLSL itself declares.

#include <span>
#include <string_view>

#include "sema/scopes.h"
#include "support/small_vector.h"
#include "support/typo_correction.h"

namespace hlspv {

// Creates the symbol for a name such as "float3x4", "Texture2D", "vk::DeviceScope" or "lerp". Returns null if
// `name` is not built in.
const Symbol* makeBuiltinSymbol(Converter& converter, Scopes& scopes, std::string_view name);

struct IntrinsicCallSite;

// Sets the parts of `call` that depend on name lookup: the qualified name of the intrinsic that `name` found
// as `symbol`, which may be null, and a result type that is a built-in struct.
void completeIntrinsicCallSite(Converter& converter, Scopes& scopes, Name name, const Symbol* symbol,
                               IntrinsicCallSite& call);

// A type or a constant (TypeKind::Constant) between angle brackets.
struct TemplateArgument {
  TypeId type = TypeId::None;
  Modifiers modifiers;
};

const BuiltinTemplate* findBuiltinTemplate(std::string_view name, const LanguageOptions& language);
// Whether `<` after its name begins arguments.
bool takesArguments(const BuiltinTemplate& builtin);

// Returns the type `Name<arguments>`. Reports invalid arguments, and then returns None.
TypeId instantiateBuiltinTemplate(Converter& converter, const BuiltinTemplate& builtin,
                                  std::span<const TemplateArgument> arguments, Majorness defaultMajorness,
                                  SourceLocation location);

// The inverse, for deduction. Returns false unless `type` is an instance of `builtin`.
bool getBuiltinTemplateArguments(TypeTable& types, const BuiltinTemplate& builtin, TypeId type,
                                 SmallVector<TypeId>& arguments);

// For typo correction. The first returns an empty string unless `name` is a GLSL name.
std::string_view findHlslNameForGlsl(std::string_view name);
void addBuiltinTemplateCandidates(TypoCorrector& corrector);

bool isWorkGraphType(std::string_view name);

// If the undeclared `name` belongs to a disabled or unsupported feature, reports that and returns true.
bool reportUnavailableName(Context& context, std::string_view name, SourceLocation location);

}  // namespace hlspv
