#pragma once

#include <string>

#include "link/shader_interface.h"
#include "support/context.h"

namespace hlspv {

// Returns the text of -i: the AST before and after linking, in glslang's format.
std::string dumpAst(const Context& context, const TranslationUnit& unit,
                    const ShaderInterface& shaderInterface);

}  // namespace hlspv
