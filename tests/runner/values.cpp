#include "runner/values.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "support/text.h"

namespace hlspv::test {
namespace {

constexpr uint64_t kHalfSign = 0x8000;
constexpr uint64_t kHalfInfinity = 0x7c00;

struct ValueType {
  std::string_view name;
  bool isFloat;
  size_t size;
};

constexpr ValueType kValueTypes[] = {{"i32", false, 4}, {"f32", true, 4},  {"f16", true, 2},
                                     {"f64", true, 8},  {"i8", false, 1},  {"i16", false, 2},
                                     {"i64", false, 8}, {"u32", false, 4}, {"u8", false, 1},
                                     {"u16", false, 2}, {"u64", false, 8}};

double decodeHalf(uint64_t bits) {
  const auto exponent = static_cast<int>(bits >> 10 & 31);
  const auto fraction = static_cast<double>(bits & 1023);
  double magnitude = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
  if (exponent == 31) magnitude = fraction == 0 ? INFINITY : NAN;
  return (bits & kHalfSign) != 0 ? -magnitude : magnitude;
}

uint64_t encodeHalf(double value) {
  if (std::isnan(value)) return kHalfInfinity | 0x200;
  const double magnitude = std::min(std::abs(value), 65536.0);
  const int exponent = std::max(std::ilogb(magnitude), -14);
  // A fraction that rounds up to 2 carries into the exponent.
  const auto bits = ((exponent + 14L) << 10) + std::lrint(std::ldexp(magnitude, 10 - exponent));
  return static_cast<uint64_t>(bits) | (std::signbit(value) ? kHalfSign : 0);
}

uint64_t encodeFloat(double value, size_t size) {
  if (size == 2) return encodeHalf(value);
  return size == 4 ? std::bit_cast<uint32_t>(static_cast<float>(value)) : std::bit_cast<uint64_t>(value);
}

double decodeFloat(uint64_t bits, size_t size) {
  if (size == 2) return decodeHalf(bits);
  return size == 4 ? std::bit_cast<float>(static_cast<uint32_t>(bits)) : std::bit_cast<double>(bits);
}

bool matchesExpected(const Scalar& expected, uint64_t bits) {
  if (bits == expected.bits) return true;
  if (!expected.isFloat) return false;
  const double expectedValue = decodeFloat(expected.bits, expected.size);
  const double actualValue = decodeFloat(bits, expected.size);
  if (std::isnan(expectedValue)) return std::isnan(actualValue);
  return expected.tolerance > 0 && std::isfinite(expectedValue) &&
         std::abs(actualValue - expectedValue) <= expected.tolerance * std::max(1.0, std::abs(expectedValue));
}

std::string formatScalar(const Scalar& type, uint64_t bits) {
  if (type.isFloat) return formatText("{:.9g}", decodeFloat(bits, type.size));
  const size_t extensionBitCount = 64 - 8 * type.size;
  return formatText("{} ({:#x})", static_cast<int64_t>(bits << extensionBitCount) >> extensionBitCount, bits);
}

bool isFloatLiteral(std::string_view word) {
  return word.find("0x") == kNotFound && word.find_first_of(".en") != kNotFound;
}

uint32_t parseCount(std::string_view text) {
  return static_cast<uint32_t>(parseInteger(text));
}

template <typename T>
std::array<T, 3> parseTriple(std::string_view text, char separator, T defaultValue) {
  std::array<T, 3> triple{defaultValue, defaultValue, defaultValue};
  size_t i = 0;
  for (const std::string_view component : splitText(text, separator))
    triple.at(i++) = static_cast<T>(parseFloat(component));
  return triple;
}

template <typename Target>
struct Setting {
  std::string_view key;
  void (*set)(Target&, std::string_view);
};

constexpr Setting<gpu::Input> kInputSettings[] = {
    {"size", [](gpu::Input& in, std::string_view text) { in.size = parseTriple(text, 'x', 1U); }},
    {"format", [](gpu::Input& in, std::string_view text) { in.format = text; }},
    {"descriptor", [](gpu::Input& in, std::string_view text) { in.descriptorType = text; }},
    {"layers", [](gpu::Input& in, std::string_view text) { in.layerCount = parseCount(text); }},
    {"mips", [](gpu::Input& in, std::string_view text) { in.mipCount = parseCount(text); }},
    {"samples", [](gpu::Input& in, std::string_view text) { in.sampleCount = parseCount(text); }},
    {"filter", [](gpu::Input& in, std::string_view text) { in.sampler.filter = text; }},
    {"address", [](gpu::Input& in, std::string_view text) { in.sampler.address = text; }},
    {"compare", [](gpu::Input& in, std::string_view text) { in.sampler.compare = text; }},
    {"boxes", [](gpu::Input& in, std::string_view text) { in.instance.boxes = parseCount(text) != 0; }},
    {"opaque", [](gpu::Input& in, std::string_view text) { in.instance.opaque = parseCount(text) != 0; }},
    {"id", [](gpu::Input& in, std::string_view text) { in.instance.id = parseCount(text); }},
    {"mask", [](gpu::Input& in, std::string_view text) { in.instance.mask = parseCount(text); }},
    {"translate",
     [](gpu::Input& in, std::string_view text) { in.instance.translation = parseTriple(text, 'x', 0.0F); }},
};

constexpr Setting<gpu::Draw> kDrawSettings[] = {
    {"size", [](gpu::Draw& draw, std::string_view text) { draw.size = parseTriple(text, 'x', 1U); }},
    {"vertices", [](gpu::Draw& draw, std::string_view text) { draw.vertexCount = parseCount(text); }},
    {"instances", [](gpu::Draw& draw, std::string_view text) { draw.instanceCount = parseCount(text); }},
    {"first_vertex", [](gpu::Draw& draw, std::string_view text) { draw.firstVertex = parseCount(text); }},
    {"first_instance", [](gpu::Draw& draw, std::string_view text) { draw.firstInstance = parseCount(text); }},
    {"patch", [](gpu::Draw& draw, std::string_view text) { draw.patchSize = parseCount(text); }},
    {"topology", [](gpu::Draw& draw, std::string_view text) { draw.topology = text; }},
};

template <typename Target, size_t Count>
void applySetting(const Setting<Target> (&settings)[Count], Target& target, std::string_view word) {
  const size_t equals = word.find('=');
  for (const Setting<Target>& setting : settings) {
    if (equals != kNotFound && setting.key == word.substr(0, equals))
      return setting.set(target, word.substr(equals + 1));
  }
  throw std::invalid_argument(formatText("unknown setting '{}'", word));
}

// Parses the words of one IN or OUT directive.
class ValueParser {
 public:
  ValueParser(ResourceValues& values, gpu::Input* input, int line)
      : values_(values), input_(input), line_(line) {}

  void parseWord(std::string_view word) {
    if (const auto* type = std::ranges::find(kValueTypes, word, &ValueType::name);
        type != std::end(kValueTypes)) {
      type_ = type;
    } else if (word.starts_with('~')) {
      tolerance_ = parseFloat(word.substr(1));
    } else if (word.starts_with('@')) {
      values_.nextOffset = parseCount(word.substr(1));
    } else if (input_ != nullptr && word.find('=') != kNotFound) {
      applySetting(kInputSettings, *input_, word);
    } else if (input_ != nullptr && word.starts_with('&')) {
      storeScalar({.size = 8});
      input_->addresses[values_.scalars.back().offset] = word.substr(1);
    } else if (const size_t star = word.find('*'); star != kNotFound) {
      for (uint32_t i = parseCount(word.substr(star + 1)); i > 0; --i) parseScalar(word.substr(0, star));
    } else if (const size_t dots = word.find(".."); dots != kNotFound) {
      const int64_t last = parseInteger(word.substr(dots + 2));
      for (int64_t i = parseInteger(word.substr(0, dots)); i <= last; ++i) parseScalar(std::to_string(i));
    } else {
      parseScalar(word);
    }
  }

 private:
  void parseScalar(std::string_view word) {
    if (word == "true") word = "1";
    if (word == "false") word = "0";
    const ValueType& type = type_ != nullptr ? *type_ : kValueTypes[isFloatLiteral(word) ? 1 : 0];
    Scalar scalar{type.isFloat, type.size};
    if (word == "_") {
      if (input_ != nullptr) return storeScalar(scalar);
      assignOffset(scalar);
      return;
    }
    scalar.tolerance = tolerance_.value_or(type.size == 2 ? 2e-3 : 1e-5);
    if (type.isFloat) {
      scalar.bits = encodeFloat(parseFloat(word), type.size);
    } else {
      const int64_t value = parseInteger(word);
      const size_t width = 8 * type.size;
      if (width < 64 && value >> width != 0 && value >> (width - 1) != -1) {
        throw std::invalid_argument(formatText("{} does not fit in {}", word, type.name));
      }
      scalar.bits = static_cast<uint64_t>(value) & std::numeric_limits<uint64_t>::max() >> (64 - width);
    }
    storeScalar(scalar);
  }

  void assignOffset(Scalar& scalar) {
    scalar.line = line_;
    scalar.offset = (values_.nextOffset + scalar.size - 1) / scalar.size * scalar.size;
    values_.nextOffset = scalar.offset + scalar.size;
  }

  void storeScalar(Scalar scalar) {
    assignOffset(scalar);
    values_.scalars.push_back(scalar);
    if (input_ == nullptr) return;
    input_->data.resize(std::max(input_->data.size(), values_.nextOffset));
    std::memcpy(&input_->data[scalar.offset], &scalar.bits, scalar.size);
  }

  ResourceValues& values_;
  gpu::Input* input_;  // Null for OUT.
  int line_;
  const ValueType* type_ = nullptr;
  std::optional<double> tolerance_;
};

std::string getResourceName(const Directive& directive) {
  if (directive.argument.empty()) return directive.keyword == "IN" ? "In" : "Out";
  return directive.argument == "$Globals" ? "$Global" : directive.argument;
}

}  // namespace

void Execution::applyDirective(const Directive& directive) {
  std::string text = directive.text;
  std::ranges::replace_if(text, [](char c) { return c == ',' || c == '(' || c == ')'; }, ' ');
  if (directive.keyword == "GROUPS") {
    job.groupCounts = parseTriple(text, ' ', 1U);
  } else if (directive.keyword == "DRAW") {
    for (const std::string& word : splitWords(text)) applySetting(kDrawSettings, job.draw, word);
  } else if (directive.keyword == "IN" || directive.keyword == "OUT") {
    const std::string name = getResourceName(directive);
    const bool isInput = directive.keyword == "IN";
    if (!isInput) job.outputs.insert(name);
    ValueParser parser((isInput ? inputs_ : expected_)[name], isInput ? &job.inputs[name] : nullptr,
                       directive.line);
    for (const std::string& word : splitWords(text)) parser.parseWord(word);
  }
}

Failures Execution::compareResults(const gpu::Results& results) const {
  Failures failures;
  for (const auto& [name, values] : expected_) {
    const gpu::Bytes& bytes = results.outputs.at(name);
    for (const Scalar& expected : values.scalars) {
      if (expected.offset + expected.size > bytes.size()) {
        failures.push_back({expected.line, formatText("{} has only {} bytes", name, bytes.size())});
        break;
      }
      uint64_t bits = 0;
      std::memcpy(&bits, &bytes[expected.offset], expected.size);
      if (matchesExpected(expected, bits)) continue;
      failures.push_back(
          {expected.line,
           formatText("value {} of {} is {}, expected {}", expected.offset / expected.size, name,
                      formatScalar(expected, bits), formatScalar(expected, expected.bits))});
    }
  }
  return failures;
}

}  // namespace hlspv::test
