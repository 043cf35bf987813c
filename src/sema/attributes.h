#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sema/conversions.h"

namespace hlspv {

// What an attribute is applied to. A variable also matches each resource subject that its type belongs to.
enum class AttributeSubject : uint8_t {
  Loop,
  Branch,  // An `if` or a `switch`.
  Function,
  Parameter,
  Local,
  Global,
  Field,
  Typedef,
  CounterBuffer,
  SubpassInput,
  Image,  // A resource that may have a texel format.
  TextureOrSampler,
};
using AttributeSubjects = EnumSet<AttributeSubject>;

// Reports each of `attributes` that applies to none of `subjects`.
void checkAttributeSubjects(Context& context, std::span<const Attribute> attributes,
                            AttributeSubjects subjects);

// Whether attribute `name` has no effect on a SPIR-V module, so that its arguments need not be parsed. `name`
// is qualified, as in "vk::binding". Warns if it is unknown.
bool isIgnoredAttribute(Context& context, std::string_view name, SourceLocation location);

// Checks the arguments of an attribute that is not ignored.
std::optional<Attribute> checkAttribute(Converter& converter, std::string_view name,
                                        std::span<Expr* const> arguments, SourceLocation location);

}  // namespace hlspv
