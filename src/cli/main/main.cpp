#include "cli/main/heap.h"
#include "cli/program.h"

int HLSPV_MAIN(count, arguments) {
  hlspv::cli::prepareHeap();
  return hlspv::cli::runProgram(count, arguments, nullptr);
}
