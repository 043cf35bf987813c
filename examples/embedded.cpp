// Runs a shader that hlspv_add_shaders() compiled into the program. It does not link the compiler.

#include <cstdint>
#include <cstdio>

#include "gpu/gpu.h"
#include "squares.comp.h"

int main() {
  const hlspv::gpu::Job job{.modules = {{std::begin(squares_comp), std::end(squares_comp)}},
                            .outputs = {"squares"}};
  const auto squares = hlspv::gpu::fromBytes<uint32_t>(hlspv::gpu::Device().run(job).outputs.at("squares"));
  std::printf("%u %u %u %u\n", squares[0], squares[1], squares[2], squares[3]);
}
