#include "optimize/uniformity.h"

#include "unit/ir/ir_fixture.h"

namespace hlspv::ir {
namespace {

class NonUniformPass : public IrFixture {
 protected:
  NonUniformPass() {
    declareInput("index", kUIntType);
    declareResource("buffers", unit.types.getArrayType(getStructuredBufferType(kIntType), 4));
  }
  void runPass() { markNonUniformResources(module, shaderInterface, {}); }
};

TEST_F(NonUniformPass, MarksOnlyAResourceWhoseIndexDerivesFromNonUniform) {
  const char* before = R"(
    function 0 main: void
      %i: uint = Load @index
      %marked: uint = NonUniform %i
      %next: uint = IAdd %marked, 1u
      %first: RWStructuredBuffer<int> = Resource @buffers, %i
      %second: RWStructuredBuffer<int> = Resource @buffers, %next)";
  const char* after = R"(
    function 0 main: void
      %i: uint = Load @index
      %marked: uint = NonUniform %i
      %next: uint = IAdd %marked, 1u
      %first: RWStructuredBuffer<int> = Resource @buffers, %i
      %second: RWStructuredBuffer<int> = Resource @buffers, %next [non-uniform])";
  expectRewrite(before, [&] { runPass(); }, after);
}

}  // namespace
}  // namespace hlspv::ir
