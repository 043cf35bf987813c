#include "ir/parse.h"

#include <algorithm>
#include <charconv>
#include <ranges>

#include "ast/constant_fold.h"
#include "ir/text_format.h"
#include "support/parse_float.h"

namespace hlspv::ir {
namespace {

constexpr uint32_t kMaxLiteralWord = (1U << 30) - 1;
constexpr uint32_t kMaxConstantDepth = 1024;

constexpr Op kAllOps[] = {
#define HLSPV_ELEMENT(name, ...) Op::name,
    HLSPV_SPIRV_OPS(HLSPV_ELEMENT) HLSPV_EXTRA_SPIRV_OPS(HLSPV_ELEMENT) HLSPV_PSEUDO_OPS(HLSPV_ELEMENT)
#undef HLSPV_ELEMENT
};

// Returns nothing unless all of `text` is a number. An integer must be in the range of `Number`.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
  if constexpr (std::is_floating_point_v<Number>) {
    const std::optional<Number> number = consumeFloat<Number>(text);
    return text.empty() ? number : std::nullopt;
  } else {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
  }
}

// The type of a scalar constant that has no type suffix.
TypeId inferScalarType(std::string_view text) {
  if (text == "true" || text == "false") return kBoolType;
  if (text.ends_with('u')) return kUIntType;
  return text.find_first_not_of("-0123456789") == std::string_view::npos ? kIntType : kFloatType;
}

std::optional<uint64_t> parseScalarBits(std::string_view text, Scalar scalar) {
  if (scalar == Scalar::Bool)
    return text == "true" || text == "false" ? std::optional<uint64_t>(text == "true") : std::nullopt;
  const auto encode = [&](double number) { return fromDouble(scalar, number); };
  if (scalar == Scalar::Double) return parseNumber<double>(text).transform(encode);
  if (isFloat(scalar)) return parseNumber<float>(text).transform(encode);
  if (isSigned(scalar)) {
    const std::optional<int64_t> number = parseNumber<int64_t>(text);
    const uint64_t bits = wrapInteger(scalar, static_cast<uint64_t>(number.value_or(0)));
    return number == toInteger(scalar, bits) ? std::optional(bits) : std::nullopt;
  }
  if (text.ends_with('u')) text.remove_suffix(1);
  const std::optional<uint64_t> bits = parseNumber<uint64_t>(text);
  return bits && *bits == wrapInteger(scalar, *bits) ? bits : std::nullopt;
}

// Resolves `name` or `name#id`.
template <typename Id>
std::optional<Id> resolveReference(const SymbolIndex<Id>& symbols, std::string_view text, uint32_t idBound) {
  const size_t separator = text.rfind('#');
  if (separator == std::string_view::npos) return symbols.find(text);
  if (!symbols.find(text.substr(0, separator))) return std::nullopt;
  const std::optional<uint32_t> index = parseNumber<uint32_t>(text.substr(separator + 1));
  return index && *index < idBound ? std::optional(static_cast<Id>(*index)) : std::nullopt;
}

// A recursive-descent parser of one line at a time. After an error, its functions return null values.
class TextParser {
 public:
  TextParser(NameTable& names, Module& module)
      : names_(names), module_(module), unit_(module.unit), symbols_(names, module.unit) {}

  std::expected<void, std::string> run(std::string_view text) {
    for (const auto line : std::views::split(text, '\n')) {
      ++lineNumber_;
      line_ = std::string_view(line);
      if (consume("function ")) {
        parseFunctionHeader();
      } else if (!line_.empty()) {
        parseInstruction();
      }
      if (!error_.empty()) break;
    }
    resolveLabels();
    if (!error_.empty()) return std::unexpected(error_);
    return {};
  }

 private:
  // Resolved at the end of the function, because the Results of a loop refer to later instructions.
  struct LabelUse {
    std::string_view label;
    size_t operandIndex;  // Into Function::operands.
    uint32_t lineNumber;
  };

  // Keeps only the first error.
  Value reportError(std::string_view message) {
    if (error_.empty()) error_ = formatText("line {}: {}", lineNumber_, message);
    return {};
  }

  void skipSpaces() { line_.remove_prefix(std::min(line_.find_first_not_of(" \t\r"), line_.size())); }

  bool consume(std::string_view token) {
    skipSpaces();
    if (!line_.starts_with(token)) return false;
    line_.remove_prefix(token.size());
    return true;
  }

  void expectToken(std::string_view token) {
    if (!consume(token)) reportError(formatText("expected '{}' before '{}'", token, line_));
  }

  // Reads up to the first of `delimiters` that is outside <> and [], which a type's name may contain.
  std::string_view readWord(std::string_view delimiters = " \t\r,)") {
    size_t length = 0;
    for (int depth = 0; length < line_.size() && (depth > 0 || !delimiters.contains(line_[length]));
         ++length) {
      if (line_[length] == '<' || line_[length] == '[') ++depth;
      if (line_[length] == '>' || line_[length] == ']') --depth;
    }
    const std::string_view word = line_.substr(0, length);
    line_.remove_prefix(length);
    return word;
  }

  std::optional<TypeId> resolveType(std::string_view name) {
    if (const auto type = resolveReference(symbols_.types, name, unit_.types.getIdBound())) return type;
    const size_t dimensions = name.find('[', name.rfind('>') + 1);
    if (dimensions == std::string_view::npos) return std::nullopt;
    std::optional<TypeId> type = resolveType(name.substr(0, dimensions));
    // The last dimension is the innermost.
    for (name.remove_prefix(dimensions); type && !name.empty(); name = name.substr(0, name.rfind('['))) {
      if (!name.ends_with(']')) return std::nullopt;
      const std::string_view digits = name.substr(0, name.size() - 1).substr(name.rfind('[') + 1);
      const std::optional<uint32_t> length = digits.empty() ? 0 : parseNumber<uint32_t>(digits);
      if (!length) return std::nullopt;
      type = unit_.types.getArrayType(*type, *length);
    }
    return type;
  }

  TypeId parseType() {
    skipSpaces();
    const std::string_view start = line_;
    const std::string_view name = readWord();
    std::optional<TypeId> type = resolveType(name);
    // Some built-in types have a name of two words, such as "descriptor heap".
    if (!type) {
      skipSpaces();
      readWord();
      type = resolveType(start.substr(0, start.size() - line_.size()));
    }
    if (!type) reportError(formatText("unknown type '{}'", name));
    return type.value_or(TypeId::None);
  }

  void expectEndOfLine() {
    skipSpaces();
    if (!line_.empty()) reportError(formatText("unexpected '{}'", line_));
  }

  void parseFunctionHeader() {
    resolveLabels();
    if (parseNumber<size_t>(readWord()) != module_.functions.size())
      reportError(formatText("expected function index {}", module_.functions.size()));
    skipSpaces();
    const std::string_view name = line_.substr(0, line_.rfind(": "));
    line_.remove_prefix(name.size());
    expectToken(":");
    function_ = &module_.functions.emplace_back();
    function_->returnType = parseType();
    expectEndOfLine();
    if (const auto source = symbols_.functions.find(name)) {
      function_->source = *source;
    } else {
      hlspv::Function declaration;
      declaration.name = names_.intern(name);
      declaration.returnType = function_->returnType;
      function_->source = unit_.functions.add(declaration);
      symbols_.functions.add(name, function_->source);
    }
  }

  void parseInstruction() {
    if (function_ == nullptr) {
      reportError("expected 'function' before the first instruction");
      return;
    }
    const TypeId type = consume("%") ? parseLabelDefinition() : TypeId::Void;
    skipSpaces();
    const std::string_view name = readWord();
    const Op* op = std::ranges::find_if(kAllOps, [&](Op other) { return getOpName(other) == name; });
    if (op == std::end(kAllOps)) {
      reportError(formatText("unknown instruction '{}'", name));
      return;
    }
    Values operands;
    skipSpaces();
    for (bool hasOperand = !line_.empty() && line_[0] != '['; hasOperand; hasOperand = consume(","))
      operands.push_back(parseOperand(function_->operands.size() + operands.size(), type));
    function_->add(*op, type, operands, SourceLocation::None, parseFlags());
    expectEndOfLine();
  }

  // Returns the type of the instruction.
  TypeId parseLabelDefinition() {
    const std::string_view label = readWord(" :");
    if (labels_.find(label)) reportError(formatText("redefinition of '%{}'", label));
    labels_.add(label, static_cast<uint32_t>(function_->insts.size()));
    const TypeId type = consume(":") ? parseType() : TypeId::Void;
    expectToken("=");
    return type;
  }

  InstFlags parseFlags() {
    InstFlags flags;
    while (consume("[")) {
      const std::string_view name = readWord("]");
      const FlagName* found = std::ranges::find(kFlagNames, name, &FlagName::name);
      if (found == std::end(kFlagNames)) {
        reportError(formatText("unknown flag '{}'", name));
        break;
      }
      flags.add(found->flag);
      expectToken("]");
    }
    return flags;
  }

  Value parseOperand(size_t operandIndex, TypeId instructionType) {
    if (consume("%")) {
      labelUses_.push_back({readWord(), operandIndex, lineNumber_});
      return {};
    }
    if (consume("@")) {
      const std::string_view name = readWord();
      const auto variable = resolveReference(symbols_.globals, name, unit_.variables.getIdBound());
      return variable ? Value::fromGlobal(*variable)
                      : reportError(formatText("unknown variable '@{}'", name));
    }
    if (consume("#")) {
      const std::string_view digits = readWord();
      const std::optional<uint32_t> word = parseNumber<uint32_t>(digits);
      return word && *word <= kMaxLiteralWord ? Value::fromLiteral(*word)
                                              : reportError(formatText("invalid literal '#{}'", digits));
    }
    return consume("\"") ? parseLocalName(instructionType) : parseConstant(0);
  }

  Value parseLocalName(TypeId type) {
    const std::string_view name = readWord("\"");
    expectToken("\"");
    if (name.empty()) return Value::fromLiteral(VariableId::None);
    return Value::fromLiteral(unit_.addVariable({.name = names_.intern(name), .type = type}));
  }

  Value parseConstant(uint32_t depth) {
    if (consume("(")) return parseComposite(depth);
    const std::string_view text = readWord(" \t\r,):");
    const TypeId type = consume(":") ? parseType() : inferScalarType(text);
    if (text == "undefined") return module_.constants.getUndefined(type);
    if (text == "zero") return module_.constants.getZero(type);
    const Type shape = unit_.types[type];
    const std::optional<uint64_t> bits =
        shape.kind == TypeKind::Scalar ? parseScalarBits(text, shape.scalar) : std::nullopt;
    if (bits) return module_.constants.getNumber(type, *bits);
    return reportError(formatText("invalid constant '{}' of type '{}'", text, unit_.types.formatType(type)));
  }

  Value parseComposite(uint32_t depth) {
    if (depth == kMaxConstantDepth)
      return reportError(formatText("constant nests more than {} deep", kMaxConstantDepth));
    Values elements;
    if (!consume(")")) {
      do {
        elements.push_back(parseConstant(depth + 1));
      } while (error_.empty() && consume(","));
      expectToken(")");
    }
    if (!error_.empty()) return {};
    const TypeId type = consume(":") ? parseType() : inferVectorType(elements);
    if (type == TypeId::None)
      return reportError("a composite constant that is not a vector needs a type suffix");
    const TypeTable& types = unit_.types;
    bool isValid = elements.size() == types.getChildCount(type);
    for (uint32_t i = 0; isValid && i < elements.size(); ++i)
      isValid = module_.constants.getType(elements[i]) == types.getValueType(types.getChildType(type, i));
    if (isValid) return module_.constants.getComposite(type, elements);
    return reportError(
        formatText("the elements of the constant do not match type '{}'", types.formatType(type)));
  }

  // Returns TypeId::None unless `elements` can form a vector.
  TypeId inferVectorType(const Values& elements) const {
    if (elements.size() < 2 || elements.size() > 4) return TypeId::None;
    const Type first = unit_.types[module_.constants.getType(elements[0])];
    return first.kind == TypeKind::Scalar
               ? getVectorType(first.scalar, static_cast<uint32_t>(elements.size()))
               : TypeId::None;
  }

  void resolveLabels() {
    for (const LabelUse& use : std::exchange(labelUses_, {})) {
      if (!error_.empty()) return;
      if (const std::optional<uint32_t> position = labels_.find(use.label)) {
        function_->operands[use.operandIndex] = Value::fromInst(*position);
      } else {
        lineNumber_ = use.lineNumber;
        reportError(formatText("undefined label '%{}'", use.label));
      }
    }
    labels_ = {};
  }

  NameTable& names_;
  Module& module_;
  TranslationUnit& unit_;
  TextSymbols symbols_;
  Function* function_ = nullptr;
  SymbolIndex<uint32_t> labels_;  // The positions of the labeled instructions of `function_`.
  std::vector<LabelUse> labelUses_;
  std::string_view line_;  // The part of the current line that is not consumed yet.
  uint32_t lineNumber_ = 0;
  std::string error_;
};

}  // namespace

std::expected<void, std::string> parseModule(NameTable& names, std::string_view text, Module& module) {
  return TextParser(names, module).run(text);
}

}  // namespace hlspv::ir
