#pragma once

#include "link/linker.h"

namespace hlspv {

// Reports each long vector in a constant buffer or in the signature of an entry point, where HLSL forbids
// them. Returns false if linking cannot continue.
bool checkLongVectors(Linker& linker);

}  // namespace hlspv
