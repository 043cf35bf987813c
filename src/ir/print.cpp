#include "ir/print.h"

#include <algorithm>

#include "ast/constant_fold.h"
#include "ir/control_flow.h"
#include "ir/text_format.h"

namespace hlspv::ir {
namespace {

// Keeps the output linear in the size of very deeply nested code.
constexpr size_t kMaxIndentDepth = 128;

constexpr TypeId kImpliedScalarTypes[] = {kBoolType, kIntType, kUIntType, kFloatType};

class Printer {
 public:
  Printer(const Context& context, const Module& module)
      : names_(context.names), module_(module), unit_(module.unit), symbols_(context.names, module.unit) {}

  std::string run() {
    for (size_t index = 0; index < module_.functions.size(); ++index) {
      const Function& function = module_.functions[index];
      appendText(out_, "{}function {} {}: {}\n", index == 0 ? "" : "\n", index,
                 names_[unit_.functions[function.source].name], formatType(function.returnType));
      size_t depth = 1;
      for (uint32_t position = 1; position < function.insts.size(); ++position) {
        const Op op = function.insts[position].op;
        if (op == Op::End && depth > 1) --depth;
        out_.append(
            2 * (std::min(depth, kMaxIndentDepth) - (dividesConstruct(op) || op == Op::Label ? 1 : 0)), ' ');
        printInst(function, position);
        if (opensConstruct(op)) ++depth;
      }
    }
    return std::move(out_);
  }

 private:
  std::string formatType(TypeId id) const {
    return symbols_.types.formatReference(unit_.types.formatType(id), id);
  }
  std::string formatGlobal(VariableId id) const {
    return symbols_.globals.formatReference(names_[unit_.variables[id].name], id);
  }

  void printInst(const Function& function, uint32_t position) {
    const Inst& inst = function.insts[position];
    if (inst.type != TypeId::Void) {
      appendText(out_, "%{}: {} = ", position, formatType(inst.type));
    } else if (opensConstruct(inst.op) || inst.op == Op::Label) {
      appendText(out_, "%{} = ", position);
    }
    out_ += getOpName(inst.op);
    const char* separator = " ";
    for (const Value operand : function.getOperands(inst)) {
      out_ += std::exchange(separator, ", ");
      if (inst.op == Op::Variable && operand.isLiteral()) {
        appendText(out_, "\"{}\"", names_[unit_.variables[operand.getVariable()].name]);
      } else {
        printValue(operand);
      }
    }
    for (const auto& [flag, name] : kFlagNames) {
      if (inst.flags.has(flag)) appendText(out_, " [{}]", name);
    }
    out_ += '\n';
  }

  void printValue(Value value) {
    if (value.isConstant()) return printConstant(module_.constants[value]);
    if (value.isGlobal()) return appendText(out_, "@{}", formatGlobal(value.getVariable()));
    appendText(out_, "{}{}", value.isInst() ? '%' : '#', value.getIndex());
  }

  void printConstant(const Constant& constant) {
    const Type type = unit_.types[constant.type];
    bool isTypeImplied = false;
    switch (constant.kind) {
      case ConstantKind::Scalar:
        printScalar(type.scalar, constant.bits);
        isTypeImplied = std::ranges::contains(kImpliedScalarTypes, constant.type);
        break;
      case ConstantKind::Composite:
        out_ += '(';
        for (const char* separator = ""; const Value element : constant.elements) {
          out_ += std::exchange(separator, ", ");
          printValue(element);
        }
        out_ += ')';
        isTypeImplied = type.kind == TypeKind::Vector;
        break;
      case ConstantKind::Zero: out_ += "zero"; break;
      case ConstantKind::Undefined: out_ += "undefined"; break;
    }
    if (!isTypeImplied) appendText(out_, ":{}", formatType(constant.type));
  }

  void printScalar(Scalar scalar, uint64_t bits) {
    if (scalar == Scalar::Bool) return appendText(out_, "{}", bits != 0);
    if (scalar == Scalar::Double) return appendText(out_, "{:#}", toDouble(scalar, bits));
    if (isFloat(scalar)) return appendText(out_, "{:#}", static_cast<float>(toDouble(scalar, bits)));
    if (isSigned(scalar)) return appendText(out_, "{}", toInteger(scalar, bits));
    appendText(out_, "{}u", bits);
  }

  const NameTable& names_;
  const Module& module_;
  const TranslationUnit& unit_;
  const TextSymbols symbols_;
  std::string out_;
};

}  // namespace

std::string printModule(const Context& context, const Module& module) {
  return Printer(context, module).run();
}

}  // namespace hlspv::ir
