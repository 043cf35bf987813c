#include <hlspv/hlspv.h>

#include <cstdio>

// Compiles the shader at argv[1], and writes the module to standard output.
int main(int /*argc*/, char** argv) {
  const hlspv::Result result = hlspv::compile({argv[1]});
  std::fputs(hlspv::formatDiagnostics(result.diagnostics).c_str(), stderr);
  std::fwrite(result.module.data(), sizeof(uint32_t), result.module.size(), stdout);
  return result.succeeded ? 0 : 1;
}
