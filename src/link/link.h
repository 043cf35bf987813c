#pragma once

#include <string>
#include <vector>

#include "hlspv/hlspv.h"
#include "link/shader_interface.h"
#include "support/context.h"

namespace hlspv {

// Adds the entry-point wrappers, stage variables and $Global to `unit`, and binds its resources. Reports
// recursion and calls to undefined functions.
ShaderInterface link(Context& context, TranslationUnit& unit, Stage stage);

// Returns the functions that have the attributes or semantics of an entry point.
std::vector<EntryPointCandidate> findEntryPointCandidates(const Context& context,
                                                          const TranslationUnit& unit);

// Adds a generated Interface variable to `unit`, and its VariableInterface to `shaderInterface`.
VariableId createInterfaceVariable(TranslationUnit& unit, ShaderInterface& shaderInterface, Name name,
                                   TypeId type, spv::StorageClass storageClass, SourceLocation location);

// Returns the shared Input variable of `builtIn`, for an intrinsic that reads it.
VariableId getOrCreateBuiltInInput(Context& context, TranslationUnit& unit, ShaderInterface& shaderInterface,
                                   spv::BuiltIn builtIn, TypeId type);

}  // namespace hlspv
