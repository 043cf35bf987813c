#include "optimize/expand.h"

#include "unit/ir/ir_fixture.h"

namespace hlspv::ir {
namespace {

class ExpansionPass : public IrFixture {
 protected:
  ExpansionPass() {
    declareInput("i", kIntType);
    declareInput("x", kFloatType);
  }
  void runPass() { expandUndefinedInstructions(options, module); }
};

TEST_F(ExpansionPass, ExpandsASignedRemainder) {
  const char* before = R"(
    function 0 main: void
      %i: int = Load @i
      %remainder: int = SRem %i, 3)";
  const char* after = R"(
    function 0 main: void
      %i: int = Load @i
      %quotient: int = SDiv %i, 3
      %product: int = IMul 3, %quotient
      %remainder: int = ISub %i, %product)";
  expectRewrite(before, [&] { runPass(); }, after);
}

TEST_F(ExpansionPass, ExpandsAClampOnlyIfItsBoundsMayBeReversed) {
  // In GLSL.std.450, FMin is 37, FMax is 40 and FClamp is 43.
  const char* before = R"(
    function 0 main: void
      %x: float = Load @x
      %ordered: float = GlslExtInst #43, %x, 0.0, 1.0
      %unknown: float = GlslExtInst #43, 0.5, %x, 1.0)";
  const char* after = R"(
    function 0 main: void
      %x: float = Load @x
      %ordered: float = GlslExtInst #43, %x, 0.0, 1.0
      %max: float = GlslExtInst #40, 0.5, %x
      %min: float = GlslExtInst #37, %max, 1.0)";
  expectRewrite(before, [&] { runPass(); }, after);
}

}  // namespace
}  // namespace hlspv::ir
