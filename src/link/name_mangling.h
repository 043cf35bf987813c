#pragma once

// The OpName strings of functions and blocks, in each convention.

#include <string>
#include <string_view>

#include "link/shader_interface.h"
#include "support/context.h"

namespace hlspv {

// `@main(vf4;` or `src.main`. A wrapper has its entry point's name.
std::string getFunctionName(const Context& context, const TranslationUnit& unit,
                            const ShaderInterface& shaderInterface, FunctionId function);
// Returns glslang's mangled name, regardless of the conventions. A wrapper's name also ends in `(`.
std::string getMangledName(const Context& context, const TranslationUnit& unit,
                           const ShaderInterface& shaderInterface, FunctionId function);

// Returns the name of the Block struct of a buffer, a counter or the push constants: `$Global` or
// `type.$Globals`.
std::string getBlockTypeName(const Context& context, const TranslationUnit& unit,
                             const ShaderInterface& shaderInterface, VariableId buffer);
// Returns the name of that struct's only member, for a structured buffer, a byte buffer or a counter. It may
// be empty.
std::string_view getBlockMemberName(const Context& context, const VariableInterface& buffer);

}  // namespace hlspv
