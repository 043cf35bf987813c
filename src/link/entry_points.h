#pragma once

// Finds the entry points and the exported functions of a translation unit.

#include "link/linker.h"

namespace hlspv {

// Sets the stage, name and source function of each entry point, and collects the exported functions.
void findEntryPoints(Linker& linker, Stage stage);
// Returns the function that [patchconstantfunc] names. Returns None if `entry` has no such attribute, or if
// the function is undefined, which is reported.
FunctionId findPatchFunction(Linker& linker, const EntryPoint& entry);
// Whether a declaration, or a member of its struct type, has a semantic.
bool hasSemantics(const TranslationUnit& unit, const Annotations& annotations, TypeId type);

}  // namespace hlspv
