#include "optimize/partial_evaluation.h"

#include "unit/ir/ir_fixture.h"

namespace hlspv::ir {
namespace {

class PartialEvaluationPass : public IrFixture {
 protected:
  PartialEvaluationPass() {
    declareInput("in", kIntType);
    declareOutput("out", kIntType);
    declareInput("flag", kBoolType);
  }
  void runPass() {
    Builder builder(module, shaderInterface, options);
    partiallyEvaluate(context, shaderInterface, module, builder, true);
  }
};

TEST_F(PartialEvaluationPass, FoldsConstantsAndIdentities) {
  const char* before = R"(
    function 0 main: void
      %x: int = Load @in
      %one: int = ISub 3, 2
      %product: int = IMul %x, %one
      Store @out, %product
      Return)";
  const char* after = R"(
    function 0 main: void
      %x: int = Load @in
      Store @out, %x
      Return)";
  expectRewrite(before, [&] { runPass(); }, after);
}

TEST_F(PartialEvaluationPass, EliminatesCommonSubexpressions) {
  const char* before = R"(
    function 0 main: void
      %x: int = Load @in
      %a: int = IMul %x, 3
      %b: int = IMul 3, %x
      %sum: int = IAdd %a, %b
      Store @out, %sum
      Return)";
  const char* after = R"(
    function 0 main: void
      %x: int = Load @in
      %a: int = IMul %x, 3
      %sum: int = IAdd %a, %a
      Store @out, %sum
      Return)";
  expectRewrite(before, [&] { runPass(); }, after);
}

TEST_F(PartialEvaluationPass, ReusesALoadOnlyUntilAStore) {
  const char* before = R"(
    function 0 main: void
      %a: int = Load @out
      %b: int = Load @out
      %sum: int = IAdd %a, %b
      Store @out, %sum
      %c: int = Load @out
      Store @out, %c
      Return)";
  const char* after = R"(
    function 0 main: void
      %a: int = Load @out
      %sum: int = IAdd %a, %a
      Store @out, %sum
      %c: int = Load @out
      Store @out, %c
      Return)";
  expectRewrite(before, [&] { runPass(); }, after);
}

TEST_F(PartialEvaluationPass, EliminatesADeadLoop) {
  const char* before = R"(
    function 0 main: void
      %loop = Loop #0
        %i: int = Result 0, %next
        %limit: int = Load @in
        %done: bool = SGreaterThan %i, %limit
        If %done, #0
          Exit %loop
        End
        %next: int = IAdd %i, 1
      End
      Return)";
  const char* after = R"(
    function 0 main: void
      Return)";
  expectRewrite(before, [&] { runPass(); }, after);
}

TEST_F(PartialEvaluationPass, InlinesCalls) {
  const char* before = R"(
    function 0 main: void
      %x: int = Load @in
      %y: int = Call #1, %x
      Store @out, %y
      Return
    function 1 negate: int
      %p: int = Parameter
      %result: int = SNegate %p
      ReturnValue %result)";
  const char* after = R"(
    function 0 main: void
      %x: int = Load @in
      %y: int = SNegate %x
      Store @out, %y
      Return)";
  expectRewrite(before, [&] { runPass(); }, after);
}

TEST_F(PartialEvaluationPass, PromotesAVariableToSsaForm) {
  static_assert(toIndex(ControlHint::DontFlatten) == 3);
  const char* before = R"(
    function 0 main: void
      %v: int = Variable "v"
      Store %v, 1
      %flag: bool = Load @flag
      If %flag, #3
        Store %v, 2
      End
      %x: int = Load %v
      Store @out, %x
      Return)";
  const char* after = R"(
    function 0 main: void
      %flag: bool = Load @flag
      %if = If %flag, #3
        Exit %if, #0
      Else
        Exit %if, #1
      End
      %x: int = Result 2, 1
      Store @out, %x
      Return)";
  expectRewrite(before, [&] { runPass(); }, after);
}

TEST_F(PartialEvaluationPass, ConvertsASmallIfToASelect) {
  const char* before = R"(
    function 0 main: void
      %v: int = Variable "v"
      Store %v, 1
      %flag: bool = Load @flag
      If %flag, #0
        Store %v, 2
      End
      %x: int = Load %v
      Store @out, %x
      Return)";
  const char* after = R"(
    function 0 main: void
      %flag: bool = Load @flag
      %x: int = Select %flag, 2, 1
      Store @out, %x
      Return)";
  expectRewrite(before, [&] { runPass(); }, after);
}

TEST_F(PartialEvaluationPass, UnrollsALoopWithAHint) {
  static_assert(toIndex(ControlHint::Unroll) == 1);
  const char* before = R"(
    function 0 main: void
      %loop = Loop #1
        %i: int = Result 0, %next
        %done: bool = IEqual %i, 2
        If %done, #0
          Exit %loop
        End
        Store @out, %i
        %next: int = IAdd %i, 1
      End
      Return)";
  const char* after = R"(
    function 0 main: void
      Store @out, 0
      Store @out, 1
      Return)";
  expectRewrite(before, [&] { runPass(); }, after);
}

}  // namespace
}  // namespace hlspv::ir
