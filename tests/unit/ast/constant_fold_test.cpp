#include "ast/constant_fold.h"

#include <gtest/gtest.h>

namespace hlspv::test {
namespace {

TEST(ScalarFolding, ConversionKeepsTheSignAndPayloadOfANan) {
  EXPECT_EQ(convertScalar(Scalar::Float, 0xFF800001, Scalar::Double), 0xFFF8000020000000);
  EXPECT_EQ(convertScalar(Scalar::Double, 0xFFF0000020000001, Scalar::Float), 0xFFC00001);
  EXPECT_EQ(convertScalar(Scalar::Double, 0x7FF0000000000001, Scalar::Float), 0x7FC00000U);
}

TEST(ScalarFolding, ArithmeticGivesOnePositiveNan) {
  EXPECT_EQ(foldBinary(BinaryOp::Divide, Scalar::Float, 0, 0), 0x7FC00000U);
  EXPECT_EQ(foldBinary(BinaryOp::Add, Scalar::Float, 0xFFC00123, 0), 0x7FC00000U);
}

TEST(ScalarFolding, ConversionToAnIntegerSaturates) {
  EXPECT_EQ(convertScalar(Scalar::Double, fromDouble(Scalar::Double, 1e30), Scalar::Int), 0x7FFFFFFFU);
  EXPECT_EQ(convertScalar(Scalar::Double, fromDouble(Scalar::Double, -1e30), Scalar::Int), 0x80000000);
  EXPECT_EQ(convertScalar(Scalar::Double, fromDouble(Scalar::Double, -1), Scalar::UInt), 0U);
  EXPECT_EQ(convertScalar(Scalar::Float, 0xFFC00000, Scalar::Int), 0U);
}

}  // namespace
}  // namespace hlspv::test
