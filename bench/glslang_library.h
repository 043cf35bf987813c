#pragma once

#include <string>

namespace hlspv::bench {

// Empty if the benchmarks were built without glslang's library.
std::string getGlslangLibraryVersion();

// Compiles `text` as `glslang -D -V` does, with the optimizer enabled. Returns whether it succeeded.
bool compileWithGlslang(const std::string& path, const std::string& text);

}  // namespace hlspv::bench
