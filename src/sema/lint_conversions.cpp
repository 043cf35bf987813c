#include "sema/lint_conversions.h"

#include <bit>
#include <cmath>

#include "ast/constant_fold.h"
#include "sema/lint_diagnostic_kinds.h"
#include "support/parse_float.h"

namespace hlspv {
namespace {

// The number of bits that `scalar` is guaranteed to have, which for a minimum-precision type is less than
// that of its storage.
uint32_t getPrecisionBits(Scalar scalar) {
  return isMinPrecision(scalar) ? 16 : getBitWidth(scalar);
}

// Whether `constant` is written as one number, with or without a sign, and is not the result of folding.
bool isWrittenAsLiteral(const SourceManager& sources, const ConstantExpr& constant, Scalar scalar) {
  SourceLocation location = constant.location;
  while (const std::optional<MacroExpansion> expansion = sources.getMacroExpansion(location))
    location = expansion->spelling;
  if (location == SourceLocation::None) return false;
  std::string_view text = sources.getTextFrom(location);
  const std::optional<double> value = consumeFloat<double>(text);
  // A cast keeps its operand's location, but changes its type.
  const bool hasSuffix = !text.empty() && toLower(text[0]) >= 'a' && toLower(text[0]) <= 'z';
  return value && hasSuffix != isLiteral(scalar) && fromDouble(scalar, *value) == constant.getScalar(0);
}

void checkFloatToInteger(Converter& converter, const ConstantExpr& constant, Scalar from, Scalar to) {
  const uint64_t bits = constant.getScalar(0);
  const uint64_t roundTrip = convertScalar(to, convertScalar(from, bits, to), from);
  if (toDouble(from, roundTrip) != toDouble(from, bits) &&
      isWrittenAsLiteral(converter.context.sources, constant, from)) {
    converter.context.diagnostics.report(sema::kLiteralConversion, constant.location, getScalarInfo(to).name);
  }
}

// A change of sign alone, as in `uint mask = -1`, is idiomatic.
void checkIntegerTruncation(Converter& converter, const ConstantExpr& constant, Scalar from, Scalar to) {
  const int64_t value = toInteger(from, constant.getScalar(0));
  const auto bits = static_cast<uint64_t>(value);
  const int width = value < 0 && isSigned(from) ? std::bit_width(~bits) + 1 : std::bit_width(bits);
  if (static_cast<uint32_t>(width) <= getPrecisionBits(to)) return;
  const Scalar narrow = getIntegerScalar(getPrecisionBits(to), isSigned(to));
  converter.context.diagnostics.report(sema::kConstantConversion, constant.location, getScalarInfo(to).name,
                                       value, toInteger(narrow, wrapInteger(narrow, bits)));
}

}  // namespace

void checkConstantConversion(Converter& converter, const Expr& operand, TypeId to) {
  const auto* constant = operand.as<ConstantExpr>();
  const Type source = converter.types[operand.type];
  const Type target = converter.types[to];
  if (constant == nullptr || source.kind != TypeKind::Scalar || target.kind != TypeKind::Scalar ||
      isFloat(target.scalar))
    return;
  if (isFloat(source.scalar)) return checkFloatToInteger(converter, *constant, source.scalar, target.scalar);
  if (isInteger(target.scalar)) checkIntegerTruncation(converter, *constant, source.scalar, target.scalar);
}

void checkImplicitConversion(Converter& converter, const Expr& operand, TypeId to) {
  if (operand.kind == ExprKind::Constant) return checkConstantConversion(converter, operand, to);
  const Type source = converter.types[operand.type];
  const Type target = converter.types[to];
  if (!source.isNumeric() || !target.isNumeric()) return;
  if (getPrecisionBits(target.scalar) < getPrecisionBits(source.scalar) && !isLiteral(source.scalar) &&
      source.scalar != Scalar::Bool && target.scalar != Scalar::Bool &&
      converter.evaluateConstant(&operand) == nullptr) {
    converter.context.diagnostics.report(sema::kPrecisionLoss, operand.location,
                                         converter.types.formatType(operand.type),
                                         converter.types.formatType(to));
  }
}

void checkLiteralRange(Context& context, const Expr& literal, std::string_view text) {
  if (literal.type != kFloatType) return;
  const double value = toDouble(Scalar::Float, literal.to<ConstantExpr>().getScalar(0));
  if (std::isinf(value) && !text.contains('#')) {
    context.diagnostics.report(sema::kLiteralRange, literal.location, text, "large");
  } else if (value == 0 && text.find_first_of("123456789") < text.find_first_of("eEpP")) {
    context.diagnostics.report(sema::kLiteralRange, literal.location, text, "small");
  }
}

}  // namespace hlspv
