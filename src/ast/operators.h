#pragma once

#include <cstdint>
#include <string_view>

namespace hlspv {

enum class UnaryOp : uint8_t { Negate, Not, Complement };

enum class BinaryOp : uint8_t {
  Add,
  Subtract,
  Multiply,  // Component-wise, for matrices too.
  Divide,
  Remainder,  // Takes the sign of the dividend.
  ShiftLeft,  // Both shifts use only the low bits of the shift count.
  ShiftRight,
  BitAnd,
  BitOr,
  BitXor,
  LogicalAnd,
  LogicalOr,
  Equal,
  NotEqual,  // The only comparison that is true for a NaN.
  Less,
  Greater,
  LessEqual,
  GreaterEqual,
};

constexpr bool isShift(BinaryOp op) {
  return op == BinaryOp::ShiftLeft || op == BinaryOp::ShiftRight;
}
constexpr bool isBitwise(BinaryOp op) {
  return isShift(op) || op == BinaryOp::BitAnd || op == BinaryOp::BitOr || op == BinaryOp::BitXor;
}
constexpr bool isLogical(BinaryOp op) {
  return op == BinaryOp::LogicalAnd || op == BinaryOp::LogicalOr;
}
constexpr bool isComparison(BinaryOp op) {
  return op == BinaryOp::Equal || op == BinaryOp::NotEqual || op == BinaryOp::Less ||
         op == BinaryOp::Greater || op == BinaryOp::LessEqual || op == BinaryOp::GreaterEqual;
}

constexpr std::string_view getSpelling(UnaryOp op) {
  switch (op) {
    case UnaryOp::Negate: return "-";
    case UnaryOp::Not: return "!";
    case UnaryOp::Complement: return "~";
  }
  return {};
}

constexpr std::string_view getSpelling(BinaryOp op) {
  switch (op) {
    case BinaryOp::Add: return "+";
    case BinaryOp::Subtract: return "-";
    case BinaryOp::Multiply: return "*";
    case BinaryOp::Divide: return "/";
    case BinaryOp::Remainder: return "%";
    case BinaryOp::ShiftLeft: return "<<";
    case BinaryOp::ShiftRight: return ">>";
    case BinaryOp::BitAnd: return "&";
    case BinaryOp::BitOr: return "|";
    case BinaryOp::BitXor: return "^";
    case BinaryOp::LogicalAnd: return "&&";
    case BinaryOp::LogicalOr: return "||";
    case BinaryOp::Equal: return "==";
    case BinaryOp::NotEqual: return "!=";
    case BinaryOp::Less: return "<";
    case BinaryOp::Greater: return ">";
    case BinaryOp::LessEqual: return "<=";
    case BinaryOp::GreaterEqual: return ">=";
  }
  return {};
}

}  // namespace hlspv
