#include "spirv/disassembler/disassembler.h"

#include <tsl/robin_map.h>

#include <algorithm>
#include <bit>
#include <spirv/unified1/spirv.hpp11>
#include <vector>

#include "spirv/disassembler/grammar.h"
#include "support/hash.h"
#include "support/text.h"

namespace hlspv {
namespace {

constexpr size_t kHeaderWords = 5;
constexpr size_t kResultWidth = 16;
constexpr size_t kTypeWidth = 12;
// A name is printed at each use, and indentation on each line; these limits keep the output size linear.
constexpr size_t kMaxNameLength = 1024;
constexpr size_t kMaxIndentDepth = 64;

// Prints one instruction at a time, in the format of glslang's disassembler.
class InstructionPrinter {
 public:
  explicit InstructionPrinter(std::string& out) : out_(out) {}

  void printInstruction(spv::Op op, std::span<const uint32_t> operands) {
    remainingWords_ = operands;
    const Grammar::Row* row = instructions_.findRow(static_cast<uint32_t>(op));
    if (row == nullptr) {
      startLine(0, 0);
      appendText(out_, "Op{}", static_cast<uint32_t>(op));
    } else {
      std::string_view kinds = row->operands;
      const uint32_t type = consumeIfKind(kinds, "Type");
      const uint32_t result = consumeIfKind(kinds, "Result");
      if (op == spv::Op::OpLabel && !mergeStack_.empty() && mergeStack_.back() == result)
        mergeStack_.pop_back();
      startLine(result, type);
      out_ += row->name;
      if (result != 0 && getName(result).empty()) assignTypeName(op, result);
      printInstructionOperands(op, result, kinds);
    }
    printOperands("Literal*");  // Operands that the grammar does not describe.
    out_ += '\n';
  }

 private:
  uint32_t consumeWord() {
    if (remainingWords_.empty()) return 0;
    const uint32_t word = remainingWords_.front();
    remainingWords_ = remainingWords_.subspan(1);
    return word;
  }

  uint32_t peekWord(size_t index) const {
    return index < remainingWords_.size() ? remainingWords_[index] : 0;
  }

  uint32_t consumeIfKind(std::string_view& kinds, std::string_view expected) {
    std::string_view remainingKinds = kinds;
    if (consumeUntil(remainingKinds, ' ') != expected) return 0;
    kinds = remainingKinds;
    return consumeWord();
  }

  std::string_view getName(uint32_t id) const {
    const auto found = names_.find(id);
    return found == names_.end() ? std::string_view() : found->second;
  }

  std::string formatId(uint32_t id) const {
    const std::string_view name = getName(id);
    return name.empty() ? std::to_string(id) : formatText("{}({})", id, name);
  }

  // Derives a name from the definition of a type that has no OpName.
  void assignTypeName(spv::Op op, uint32_t id) {
    const auto formatScalarName = [&](std::string_view base) {
      return peekWord(0) == 32 ? std::string(base) : formatText("{}{}_t", base, peekWord(0));
    };
    switch (op) {
      case spv::Op::OpTypeBool: names_[id] = "bool"; break;
      case spv::Op::OpTypeInt: names_[id] = formatScalarName("int"); break;
      case spv::Op::OpTypeFloat:
        names_[id] = formatScalarName(remainingWords_.size() > 1 && peekWord(1) == 0 ? "bfloat" : "float");
        break;
      case spv::Op::OpTypeStruct: names_[id] = "struct"; break;
      case spv::Op::OpTypePointer: names_[id] = "ptr"; break;
      case spv::Op::OpTypeVector: {
        const std::string_view component = getName(peekWord(0));
        std::string name(component.substr(0, component.starts_with("bfloat") ? 2 : 1));
        for (const char* bits : {"8", "16", "64"}) {
          if (component.contains(bits)) name += bits;
        }
        names_[id] = peekWord(1) == 1 ? name + "vec" : formatText("{}vec{}", name, peekWord(1));
        break;
      }
      default: break;
    }
  }

  void startLine(uint32_t result, uint32_t type) {
    appendText(out_, "{:>{}}{}{:>{}} ", result != 0 ? formatId(result) : "", kResultWidth,
               result != 0 ? ':' : ' ', type != 0 ? formatId(type) : "", kTypeWidth);
    out_.append(2 * std::min(mergeStack_.size(), kMaxIndentDepth), ' ');
  }

  void printInstructionOperands(spv::Op op, uint32_t result, std::string_view kinds) {
    if (op != spv::Op::OpLine && op != spv::Op::OpNoLine && pendingMerge_ != 0) {
      mergeStack_.push_back(std::exchange(pendingMerge_, 0));  // The branch after a merge instruction.
    }
    switch (op) {
      case spv::Op::OpName: {
        const uint32_t target = peekWord(0);
        printOperands("Id");
        names_[target] = printString().substr(0, kMaxNameLength);
        return;
      }
      case spv::Op::OpExtInstImport: names_[result] = printString().substr(0, kMaxNameLength); return;
      case spv::Op::OpExtInst: return printExtendedInstruction();
      case spv::Op::OpSpecConstantOp: return printOperands("Literal Id*");
      case spv::Op::OpTypeImage: return printImageType();
      case spv::Op::OpSwitch: return printSwitch();
      case spv::Op::OpSelectionMerge:
      case spv::Op::OpLoopMerge: pendingMerge_ = peekWord(0); break;
      case spv::Op::OpFunctionEnd: mergeStack_.clear(); break;
      default: break;
    }
    printOperands(kinds);
  }

  void printExtendedInstruction() {
    const Grammar::Group* set = grammar_.findGroup(getName(peekWord(0)));
    const Grammar::Row* row =
        set != nullptr && remainingWords_.size() > 1 ? set->findRow(peekWord(1)) : nullptr;
    printOperands("Id Literal");
    if (row != nullptr) appendText(out_, "({})", row->name);
    printOperands("Id*");
  }

  void printImageType() {
    printOperands("Id Dim");
    if (consumeWord() == 1) out_ += " depth";
    if (consumeWord() != 0) out_ += " array";
    if (consumeWord() != 0) out_ += " multi-sampled";
    const uint32_t sampled = consumeWord();
    out_ += sampled == 1 ? " sampled" : sampled == 2 ? " nonsampled" : " runtime";
    const uint32_t format = consumeWord();
    const Grammar::Row* row = grammar_.findGroup("ImageFormat")->findRow(format);
    appendText(out_, " format:{}", row != nullptr ? std::string(row->name) : std::to_string(format));
    printOperands("AccessQualifier");
  }

  void printSwitch() {
    printOperands("Id Id");
    while (remainingWords_.size() >= 2) {
      out_ += '\n';
      startLine(0, 0);
      appendText(out_, "       case {}: ", consumeWord());
      out_ += formatId(consumeWord());
    }
  }

  // Stops when no words remain, because trailing operands can be optional.
  void printOperands(std::string_view kinds) {
    while (!kinds.empty() && !remainingWords_.empty()) {
      const std::string_view kind = consumeUntil(kinds, ' ');
      if (!kind.ends_with('*')) printOperand(kind);
      while (kind.ends_with('*') && !remainingWords_.empty()) printOperand(kind.substr(0, kind.size() - 1));
    }
  }

  void printOperand(std::string_view kind) {
    if (kind == "Id") {
      appendText(out_, " {}", formatId(consumeWord()));
    } else if (kind == "String") {
      printString();
    } else if (kind == "PairIdRefLiteralInteger") {
      printOperands("Id Literal");
    } else if (const Grammar::Group* group = kind == "Literal" ? nullptr : grammar_.findGroup(kind)) {
      group->isMask ? printMask(*group, consumeWord()) : printEnumerant(*group, consumeWord());
    } else {
      appendText(out_, " {}", consumeWord());
    }
  }

  void printEnumerant(const Grammar::Group& group, uint32_t number) {
    const Grammar::Row* row = group.findRow(number);
    if (row == nullptr) return appendText(out_, " {}", number);
    out_ += ' ';
    for (const char c : row->name) out_ += c == '~' ? ' ' : c;
    printOperands(row->operands);
  }

  // Prints the names of all set bits, and then their operands.
  void printMask(const Grammar::Group& group, uint32_t mask) {
    if (mask == 0) out_ += " None";
    std::string operands;
    for (uint32_t bit = 1; bit != 0; bit <<= 1) {
      if ((mask & bit) == 0) continue;
      const Grammar::Row* row = group.findRow(bit);
      appendText(out_, " {}", row != nullptr ? std::string(row->name) : formatText("{:#x}", bit));
      if (row != nullptr && !row->operands.empty()) operands.append(row->operands).append(" ");
    }
    printOperands(operands);
  }

  std::string printString() {
    std::string text;
    for (bool isTerminated = false; !isTerminated && !remainingWords_.empty();) {
      const uint32_t word = consumeWord();
      for (uint32_t shift = 0; shift < 32 && !isTerminated; shift += 8) {
        const auto c = static_cast<char>(word >> shift);
        isTerminated = c == '\0';
        if (!isTerminated) text += c;
      }
    }
    appendText(out_, "  \"{}\"", text);
    return text;
  }

  struct IdHash {
    size_t operator()(uint32_t id) const { return static_cast<size_t>(mixHash(0, id)); }
  };

  const Grammar grammar_;
  const Grammar::Group& instructions_ = *grammar_.findGroup("Op");
  std::string& out_;
  std::span<const uint32_t> remainingWords_;  // The unread operands of the current instruction.
  tsl::robin_map<uint32_t, std::string, IdHash> names_;
  std::vector<uint32_t> mergeStack_;  // The merge blocks of the enclosing constructs.
  uint32_t pendingMerge_ = 0;
};

// Detects a module that is truncated at an instruction boundary.
class TruncationDetector {
 public:
  void addInstruction(spv::Op op, std::span<const uint32_t> operands) {
    const auto recordId = [&](std::vector<uint32_t>& ids, size_t index) {
      if (index < operands.size()) ids.push_back(operands[index]);
    };
    hasMemoryModel_ |= op == spv::Op::OpMemoryModel;
    if (op == spv::Op::OpFunction || op == spv::Op::OpFunctionEnd) inFunction_ = op == spv::Op::OpFunction;
    if (op == spv::Op::OpFunction) recordId(definedFunctions_, 1);
    if (op == spv::Op::OpEntryPoint) recordId(referencedFunctions_, 1);
    if (op == spv::Op::OpFunctionCall) recordId(referencedFunctions_, 2);
  }

  std::string findError() {
    if (!hasMemoryModel_) return "OpMemoryModel is missing";
    if (inFunction_) return "the last function has no OpFunctionEnd";
    std::ranges::sort(definedFunctions_);
    for (const uint32_t id : referencedFunctions_) {
      if (!std::ranges::binary_search(definedFunctions_, id))
        return formatText("function {} is referenced but not defined", id);
    }
    return {};
  }

 private:
  std::vector<uint32_t> definedFunctions_;
  std::vector<uint32_t> referencedFunctions_;
  bool hasMemoryModel_ = false;
  bool inFunction_ = false;
};

}  // namespace

Disassembly disassembleModule(std::span<const uint32_t> words) {
  if (!words.empty() && words[0] == std::byteswap(spv::MagicNumber)) {
    std::vector<uint32_t> swapped(words.size());
    std::ranges::transform(words, swapped.begin(), [](uint32_t word) { return std::byteswap(word); });
    return disassembleModule(swapped);
  }
  if (words.empty() || words[0] != spv::MagicNumber)
    return {.error = "word 0 is not the SPIR-V magic number"};
  if (words.size() < kHeaderWords) return {.error = "the header is truncated"};

  Disassembly disassembly;
  appendText(disassembly.text,
             "// Module Version {:x}\n// Generated by (magic number): {:x}\n// Id's are bound by {}\n\n",
             words[1], words[2], words[3]);
  InstructionPrinter printer(disassembly.text);
  TruncationDetector truncationDetector;
  for (size_t offset = kHeaderWords; offset < words.size();) {
    const size_t size = words[offset] >> spv::WordCountShift;
    if (size == 0) return {.error = formatText("the instruction at word {} has a length of zero", offset)};
    if (size > words.size() - offset)
      return {.error = formatText("the instruction at word {} is truncated", offset)};
    const auto op = static_cast<spv::Op>(words[offset] & spv::OpCodeMask);
    const std::span<const uint32_t> operands = words.subspan(offset + 1, size - 1);
    printer.printInstruction(op, operands);
    truncationDetector.addInstruction(op, operands);
    offset += size;
  }
  if (std::string error = truncationDetector.findError(); !error.empty()) return {.error = std::move(error)};
  return disassembly;
}

}  // namespace hlspv
