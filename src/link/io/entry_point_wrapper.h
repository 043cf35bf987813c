#pragma once

// The function that OpEntryPoint names: it loads the inputs, calls the source entry function and stores the
// outputs.

#include "link/linker.h"

namespace hlspv {

// Creates the stage variables, the wrapper function and the execution modes of `entry`.
void buildWrapper(Linker& linker, EntryPoint& entry);

}  // namespace hlspv
