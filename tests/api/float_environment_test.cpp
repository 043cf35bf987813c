#include <gtest/gtest.h>

#include <cfenv>

#include "hlspv/hlspv.h"

namespace hlspv::test {
namespace {

TEST(FloatEnvironment, TheCallersRoundingDirectionIsIgnoredAndRestored) {
  const Source source{"third.frag.hlsl", "float main() : SV_Target { return 1.0f / 3 + sin(0.1f); }"};
  const Result expected = compile(source);
  ASSERT_TRUE(expected.succeeded);

  ASSERT_EQ(std::fesetround(FE_DOWNWARD), 0);
  const Result actual = compile(source);
  const int direction = std::fegetround();
  std::fesetround(FE_TONEAREST);
  EXPECT_EQ(direction, FE_DOWNWARD);
  EXPECT_EQ(actual.module, expected.module);
}

}  // namespace
}  // namespace hlspv::test
