#include "unit/ir/ir_fixture.h"

namespace hlspv::ir {
namespace {

class IrVerifier : public IrFixture {
 protected:
  std::string verifyBody(std::string_view body) {
    return loadModule("function 0 main: void\n" + std::string(body));
  }
};

TEST_F(IrVerifier, RejectsAnOperandFromAClosedRegion) {
  const std::string construct = "If true, #0\n %sum: uint = IAdd 1u, 1u\n End\n";
  EXPECT_EQ(verifyBody(construct), "");
  EXPECT_EQ(verifyBody(construct + "%use: uint = IAdd %sum, 1u"),
            "function 0, %4 IAdd: operand %2 is defined in a closed region");
}

TEST_F(IrVerifier, RejectsInvalidOperands) {
  EXPECT_EQ(verifyBody("%a: int = Not %b\n %b: int = Not 1"),
            "function 0, %1 Not: operand %2 is used before its definition");
  EXPECT_EQ(verifyBody("%a = Nop\n %b: int = Not %a"), "function 0, %2 Not: operand %1 has no result");
  EXPECT_EQ(verifyBody("Store 1"), "function 0, %1 Store: operand count is 1, expected at least 2");
}

TEST_F(IrVerifier, NamesMismatchedTypes) {
  EXPECT_EQ(verifyBody("%v: float = Variable\n Store %v, 1u"),
            "function 0, %2 Store: value type 'uint' does not match pointee type 'float'");
  EXPECT_EQ(verifyBody("%x: int = CompositeExtract (1.0, 2.0), #0"),
            "function 0, %1 CompositeExtract: result type 'int' does not match element type 'float'");
  EXPECT_EQ(verifyBody("Block\n End\n %x: int = Result 1.0"),
            "function 0, %3 Result: input type 'float' does not match result type 'int'");
}

TEST_F(IrVerifier, RejectsInvalidCalls) {
  const std::string callee = "\nfunction 1 f: void\n %p: int = Parameter";
  EXPECT_EQ(verifyBody("Call #2" + callee), "function 0, %1 Call: function 2 does not exist");
  EXPECT_EQ(verifyBody("Call #1, 1.0" + callee),
            "function 0, %1 Call: argument 1 type 'float' does not match parameter type 'int'");
  EXPECT_EQ(verifyBody("Call #1, 1, 2" + callee),
            "function 0, %1 Call: argument count 2 exceeds the parameter count 1 of function 1");
}

TEST_F(IrVerifier, RejectsInvalidConstructs) {
  EXPECT_EQ(verifyBody("%b = Block\n End\n Exit %b"),
            "function 0, %3 Exit: target %1 is not an enclosing construct");
  EXPECT_EQ(verifyBody("If true, #0"), "function 0, %1 If: the construct has no End");
  EXPECT_EQ(verifyBody("End"), "function 0, %1 End: no construct is open");
  EXPECT_EQ(verifyBody("Block\n Else"), "function 0, %2 Else: the enclosing construct is Block, expected If");
}

}  // namespace
}  // namespace hlspv::ir
