// Extended instruction sets and inline SPIR-V.

#include <spirv/unified1/GLSL.std.450.h>
#include <spirv/unified1/NonSemanticDebugPrintf.h>

#include "spirv/diagnostic_kinds.h"
#include "spirv/function_writer.h"

namespace hlspv::spirv {

void FunctionWriter::writeGlslInstruction(Operands operands) {
  const uint32_t instruction = operands[0].getIndex();
  if (instruction >= GLSLstd450InterpolateAtCentroid && instruction <= GLSLstd450InterpolateAtOffset) {
    capabilities_.restrictToStages(Stage::Pixel, "the EvaluateAttribute functions");
    capabilities_.require(spv::Capability::InterpolationFunction);
    if (declarations_.getTraits(getCurrentInst().type).has(Trait::SixteenBit))
      capabilities_.report(kHalfInterpolant);
  }
  if (glslSet_ == 0) glslSet_ = writer_.importInstructionSet("GLSL.std.450");
  copyInstruction(spv::Op::OpExtInst, operands, {glslSet_});
}

void FunctionWriter::writePrintf(Operands operands) {
  capabilities_.requireExtension("SPV_KHR_non_semantic_info", 6);
  const Id text = writer_.addString(state_.context.names[static_cast<Name>(operands[0].getIndex())]);
  copyInstruction(
      spv::Op::OpExtInst, operands.subspan(1),
      {writer_.importInstructionSet("NonSemantic.DebugPrintf"), NonSemanticDebugPrintfDebugPrintf, text});
}

void FunctionWriter::writeDebugBreak() {
  constexpr uint32_t kDebugBreakInstruction = 1;
  capabilities_.requireExtension("SPV_KHR_non_semantic_info", 6);
  copyInstruction(spv::Op::OpExtInst, {},
                  {writer_.importInstructionSet("NonSemantic.DebugBreak"), kDebugBreakInstruction});
}

void FunctionWriter::writeInlineSpirv(Operands operands) {
  const TranslationUnit& unit = state_.module.unit;
  const NameTable& names = state_.context.names;
  const Function& function = unit.functions[static_cast<FunctionId>(operands[0].getIndex())];
  const Attribute& instruction = *function.annotations->find(AttributeKind::ExtInstruction);
  auto op = static_cast<spv::Op>(instruction.getInteger(0));
  WordList words;
  if (instruction.arguments.size() > 1 && instruction.getString(1) != Name::None) {
    words.push_back(writer_.importInstructionSet(names[instruction.getString(1)]));
    words.push_back(toWord(std::exchange(op, spv::Op::OpExtInst)));
  }
  // Sema appends an argument for each operand that is a type.
  for (size_t index = 2; index < instruction.arguments.size(); ++index)
    words.push_back(declarations_.getValueType(instruction.arguments[index]->type));
  for (size_t index = 1; index < operands.size(); ++index) {
    const Variable& parameter = unit.variables[function.parameters[index - 1]];
    if (parameter.annotations->find(AttributeKind::ExtLiteral) == nullptr) {
      words.push_back(getOperandWord(operands[index]));
    } else if (const std::optional<uint64_t> bits = getConstantBits(operands[index])) {
      words.append(declarations_.encodeLiteral(types_.getValueType(parameter.type), *bits));
    } else {
      capabilities_.report(kVariableLiteral, names[parameter.name]);
    }
  }
  capabilities_.requireInstructionCapabilities(op);
  if (op >= spv::Op::OpConstantTrue && op <= spv::Op::OpSpecConstantOp) {
    defineResult(writer_.declare(op, getResultType(), words));
  } else {
    copyInstruction(op, {}, words);
  }
  if (instStates_[index_].id != 0)
    declarations_.applyInlineAttributes(instStates_[index_].id, *function.annotations);
}

}  // namespace hlspv::spirv
