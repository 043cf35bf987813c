#include "optimize/legality.h"

#include "unit/ir/ir_fixture.h"

namespace hlspv::ir {
namespace {

class LegalityCheck : public IrFixture {
 protected:
  LegalityCheck() {
    declareVariable("shared", kUIntType, Storage::GroupShared, spv::StorageClass::Workgroup);
  }
  void runPass() { checkLegality(context, module, false); }
};

TEST_F(LegalityCheck, AcceptsAnAtomicOnGroupSharedMemory) {
  const char* text = R"(
    function 0 main: void
      %old: uint = AtomicIAdd @shared, 1u, 0u, 1u)";
  expectUnchanged(text, [&] { runPass(); });
}

TEST_F(LegalityCheck, RejectsAnAtomicOnALocal) {
  const char* text = R"(
    function 0 main: void
      %local: uint = Variable
      %old: uint = AtomicIAdd %local, 1u, 0u, 1u)";
  ASSERT_EQ(loadModule(text), "");
  runPass();
  EXPECT_TRUE(context.diagnostics.hasErrors());
}

}  // namespace
}  // namespace hlspv::ir
