#include "optimize/interlock.h"

#include "unit/ir/ir_fixture.h"

namespace hlspv::ir {
namespace {

class InterlockPass : public IrFixture {
 protected:
  InterlockPass() {
    declareResource("view", getStructuredBufferType(kIntType, ObjectAccess::RasterizerOrdered));
  }
  void runPass() { insertInterlocks(shaderInterface, module); }
};

TEST_F(InterlockPass, WrapsAnEntryPointWhoseCalleeUsesAView) {
  const char* before = R"(
    function 0 main: void
      Call #1
      Return
    function 1 useView: void
      %view: RasterizerOrderedStructuredBuffer<int> = Resource @view
      Return)";
  const char* after = R"(
    function 0 main: void
      BeginInvocationInterlockEXT
      %body = Block
        Call #1
        Exit %body
      End
      EndInvocationInterlockEXT
      Return
    function 1 useView: void
      %view: RasterizerOrderedStructuredBuffer<int> = Resource @view
      Return)";
  expectRewrite(before, [&] { runPass(); }, after);
}

TEST_F(InterlockPass, IgnoresAViewInAnUnreachableFunction) {
  const char* text = R"(
    function 0 main: void
      Return
    function 1 useView: void
      %view: RasterizerOrderedStructuredBuffer<int> = Resource @view
      Return)";
  expectUnchanged(text, [&] { runPass(); });
}

}  // namespace
}  // namespace hlspv::ir
