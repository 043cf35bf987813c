#pragma once

namespace hlspv::cli {

// Tunes malloc for a process that runs for about a millisecond. Call it before any other function.
void prepareHeap();

}  // namespace hlspv::cli
