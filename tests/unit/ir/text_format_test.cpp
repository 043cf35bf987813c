#include "hlspv/hlspv.h"
#include "unit/ir/ir_fixture.h"

namespace hlspv::ir {
namespace {

class IrText : public IrFixture {
 protected:
  void expectRoundTrip(std::string_view text) {
    ASSERT_EQ(loadModule(text), "") << text;
    EXPECT_EQ(printModule(context, module), text);
  }
};

TEST_F(IrText, RoundTripsConstantsAndFlags) {
  expectRoundTrip(R"(function 0 main: void
  Printf #0, true, -2147483648, 4294967295u, 0.1, -0.0, 1.e+20, -inf, nan
  Printf #0, -1:int16_t, 18446744073709551615u:uint64_t, 0.5:float16_t, 0.1:double
  Printf #0, (1.0, undefined:float), (1:int64_t, 2:int64_t), ((1.0, 2.0), (3.0, 4.0)):float2x2
  Printf #0, zero:float3x3, ((1, 2, 3):int[3], zero:int[3]):int[2][3], undefined:uint[]
  %5: float = Variable "x" [precise] [relaxed] [pointer] [read-only] [inverted] [unroll-failed] [non-uniform]
)");
}

TEST_F(IrText, RoundTripsTheOutputOfLoweringAndOptimization) {
  constexpr std::string_view kSource = R"(
    RWStructuredBuffer<float> Data;
    [noinline] float scale(float x, inout int count) { ++count; return x * 0.5; }
    [numthreads(1, 1, 1)] void main() {
      float2 values[3] = {1, 2, 3, 4, 5, 6};
      int count = 0;
      for (int i = 0; i < Data[0]; ++i) {
        switch (i) {
          case 1: continue;
          case 2: values[i].x = 7;
          default: Data[i] = scale(values[count].y, count);
        }
      }
    })";
  options.stage = Stage::Compute;
  options.extras.loweredIr = options.extras.optimizedIr = true;
  const Result result = compile({"test.hlsl", kSource}, options);
  ASSERT_TRUE(result.succeeded);
  declareResource("Data", getStructuredBufferType(kFloatType));
  expectRoundTrip(result.loweredIr);
  expectRoundTrip(result.optimizedIr);
}

TEST_F(IrText, DistinguishesVariablesWithTheSameName) {
  declareOutput("x", kFloatType);
  declareOutput("x", kIntType);
  expectRoundTrip("function 0 main: void\n  Store @x, 1.0\n  Store @x#2, 1\n");
}

TEST_F(IrText, ReportsErrorsWithTheirLine) {
  EXPECT_EQ(loadModule("Return"), "line 1: expected 'function' before the first instruction");
  EXPECT_EQ(loadModule("function 1 f: void"), "line 1: expected function index 0");
  constexpr std::pair<const char*, const char*> kCases[] = {
      {"Jump", "unknown instruction 'Jump'"},
      {"%x: real = Nop", "unknown type 'real'"},
      {"%x: int[2 = Nop", "unknown type 'int[2 = Nop'"},
      {"%x: int Nop", "expected '=' before 'Nop'"},
      {"Not %x", "undefined label '%x'"},
      {"Not @x", "unknown variable '@x'"},
      {"Not #1073741824", "invalid literal '#1073741824'"},
      {"Not 2147483648", "invalid constant '2147483648' of type 'int'"},
      {"Not (1, 2.0)", "the elements of the constant do not match type 'int2'"},
      {"Not (1)", "a composite constant that is not a vector needs a type suffix"},
      {"Not 1 2", "unexpected '2'"},
      {"Not 1 [fast]", "unknown flag 'fast'"},
  };
  for (const auto& [line, message] : kCases)
    EXPECT_EQ(loadModule(formatText("function 0 f: void\n{}\nReturn", line)),
              formatText("line 2: {}", message));
  EXPECT_EQ(loadModule("function 0 f: void\n%x = Block\n%x = Block"), "line 3: redefinition of '%x'");
}

}  // namespace
}  // namespace hlspv::ir
