#include "optimize/discard.h"

#include "unit/ir/ir_fixture.h"

namespace hlspv::ir {
namespace {

class DemotionPass : public IrFixture {
 protected:
  DemotionPass() { declareInput("flag", kBoolType); }
  void runPass() { replaceDemotions(context, shaderInterface, module); }
};

TEST_F(DemotionPass, KillsIfNoDerivativeFollows) {
  const char* before = R"(
    function 0 main: void
      %flag: bool = Load @flag
      %if = If %flag, #0
        DemoteToHelperInvocation
        Exit %if, #0
      Else
        Exit %if, #1
      End
      Return)";
  const char* after = R"(
    function 0 main: void
      %flag: bool = Load @flag
      %if = If %flag, #0
        Kill
      Else
        Exit %if, #0
      End
      Return)";
  expectRewrite(before, [&] { runPass(); }, after);
}

TEST_F(DemotionPass, DefersTheKillPastADerivative) {
  const char* before = R"(
    function 0 main: void
      DemoteToHelperInvocation
      %slope: float = DPdx 1.0
      Return)";
  const char* after = R"(
    function 0 main: void
      Store @isDiscarded, false
      Store @isDiscarded, true
      %slope: float = DPdx 1.0
      %isDiscarded: bool = Load @isDiscarded
      If %isDiscarded, #0
        Kill
      End
      Return)";
  expectRewrite(before, [&] { runPass(); }, after);
}

TEST_F(DemotionPass, KeepsTheDemotionIfTheModuleNeedsItsCapability) {
  const char* text = R"(
    function 0 main: void
      %isHelper: bool = IsHelperInvocationEXT
      DemoteToHelperInvocation
      Return)";
  expectUnchanged(text, [&] { runPass(); });
}

}  // namespace
}  // namespace hlspv::ir
