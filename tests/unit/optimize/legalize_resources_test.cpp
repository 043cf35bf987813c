#include "optimize/legalize_resources.h"

#include "unit/ir/ir_fixture.h"

namespace hlspv::ir {
namespace {

class ResourceLegalizationPass : public IrFixture {
 protected:
  ResourceLegalizationPass() {
    declareInput("flag", kBoolType);
    declareResource("a", getStructuredBufferType(kIntType));
    declareResource("b", getStructuredBufferType(kIntType));
  }
  void runPass() { legalizeResources(context, shaderInterface, module); }
};

TEST_F(ResourceLegalizationPass, SwitchesOnASelectedHandle) {
  const char* before = R"(
    function 0 main: void
      %a: RWStructuredBuffer<int> = Resource @a
      %b: RWStructuredBuffer<int> = Resource @b
      %flag: bool = Load @flag
      %choice: RWStructuredBuffer<int> = Select %flag, %a, %b
      %data: int[] = Contents %choice
      %element: int = Access %data, 0u
      Store %element, 7
      Return)";
  const char* after = R"(
    function 0 main: void
      %a: RWStructuredBuffer<int> = Resource @a
      %encodedA: uint[1] = CompositeConstruct 2u
      %b: RWStructuredBuffer<int> = Resource @b
      %encodedB: uint[1] = CompositeConstruct 3u
      %flag: bool = Load @flag
      %choice: uint[1] = Select %flag, %encodedA, %encodedB
      %id: uint = CompositeExtract %choice, #0
      %switch = SwitchRegion %id, #0
      Case #0, 2u
        %boundA: RWStructuredBuffer<int> = Resource @a
        %dataA: int[] = Contents %boundA
        %elementA: int = Access %dataA, 0u
        Store %elementA, 7
        Exit %switch
      Case #1
        %boundB: RWStructuredBuffer<int> = Resource @b
        %dataB: int[] = Contents %boundB
        %elementB: int = Access %dataB, 0u
        Store %elementB, 7
        Exit %switch
      End
      Return)";
  expectRewrite(before, [&] { runPass(); }, after);
}

TEST_F(ResourceLegalizationPass, EncodesTheBackEdgeOfALoop) {
  const char* before = R"(
    function 0 main: void
      %a: RWStructuredBuffer<int> = Resource @a
      Loop #0
        %choice: RWStructuredBuffer<int> = Result %a, %b
        %b: RWStructuredBuffer<int> = Resource @b
      End)";
  const char* after = R"(
    function 0 main: void
      %a: RWStructuredBuffer<int> = Resource @a
      %encodedA: uint[1] = CompositeConstruct 2u
      Loop #0
        %choice: uint[1] = Result %encodedA, %encodedB
        %b: RWStructuredBuffer<int> = Resource @b
        %encodedB: uint[1] = CompositeConstruct 3u
      End)";
  expectRewrite(before, [&] { runPass(); }, after);
}

}  // namespace
}  // namespace hlspv::ir
