#include "optimize/push_constants.h"

#include "unit/ir/ir_fixture.h"

namespace hlspv::ir {
namespace {

class PushConstantPass : public IrFixture {
 protected:
  PushConstantPass() {
    declareInput("index", kUIntType);
    declareVariable("table", unit.types.getArrayType(kUIntType, 4), Storage::Interface,
                    spv::StorageClass::PushConstant);
  }
  void runPass() { copyDivergentlyIndexedPushConstants(module, shaderInterface); }
};

TEST_F(PushConstantPass, CopiesAnArrayWithADivergentIndex) {
  const char* before = R"(
    function 0 main: void
      %i: uint = Load @index
      %element: uint = Access @table, %i)";
  const char* after = R"(
    function 0 main: void
      %table: uint[4] = Load @table
      %copy: uint[4] = Variable
      Store %copy, %table
      %i: uint = Load @index
      %element: uint = Access %copy, %i)";
  expectRewrite(before, [&] { runPass(); }, after);
}

TEST_F(PushConstantPass, KeepsAUniformIndex) {
  const char* text = R"(
    function 0 main: void
      %first: uint = Access @table, 0u
      %i: uint = Load %first
      %element: uint = Access @table, %i)";
  expectUnchanged(text, [&] { runPass(); });
}

}  // namespace
}  // namespace hlspv::ir
