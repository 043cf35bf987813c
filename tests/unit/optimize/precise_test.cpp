#include "optimize/precise.h"

#include "unit/ir/ir_fixture.h"

namespace hlspv::ir {
namespace {

class PrecisePass : public IrFixture {
 protected:
  PrecisePass() {
    declareInput("in", kFloatType);
    declareOutput("out", kFloatType);
  }
  void runPass() { propagatePrecise(module); }
};

TEST_F(PrecisePass, MarksOnlyTheArithmeticThatReachesAPreciseVariable) {
  const char* before = R"(
    function 0 main: void
      %x: float = Load @in
      %v: float = Variable "v" [precise]
      %product: float = FMul %x, %x
      %unrelated: float = FAdd %x, %x
      Store %v, %product
      Store @out, %unrelated)";
  const char* after = R"(
    function 0 main: void
      %x: float = Load @in
      %v: float = Variable "v"
      %product: float = FMul %x, %x [precise]
      %unrelated: float = FAdd %x, %x
      Store %v, %product
      Store @out, %unrelated)";
  expectRewrite(before, [&] { runPass(); }, after);
}

}  // namespace
}  // namespace hlspv::ir
