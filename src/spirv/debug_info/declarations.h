#pragma once

#include <spirv/unified1/NonSemanticShaderDebugInfo100.h>

#include "spirv/debug_info/sources.h"
#include "spirv/module_state.h"

namespace hlspv::spirv {

#define HLSPV_DEBUG(name) NonSemanticShaderDebugInfo100##name

// The sources and types of NonSemantic.Shader.DebugInfo.100, in which every operand is an id.
class DebugDeclarations {
 public:
  // A DebugSource, and a line in it. Columns are always 0: a location is a point, not a range.
  struct Line {
    Id source = 0;
    uint32_t number = 0;

    friend bool operator==(Line left, Line right) = default;
  };

  explicit DebugDeclarations(ModuleState& state);

  Id addInstruction(Section& section, uint32_t instruction, WordSpan operands,
                    WordSpan trailingOperands = {});
  Id declare(uint32_t instruction, WordSpan operands, WordSpan trailingOperands = {}) {
    return addInstruction(state_.writer.declarations, instruction, operands, trailingOperands);
  }
  Id getUInt(uint32_t value) { return state_.declarations.getUInt(value); }
  Id getString(Name name);
  Id getString(std::string_view text) { return getString(state_.context.names.intern(text)); }
  Id getNone();
  Id getCompilationUnit() const { return compilationUnit_; }
  Line getLine(SourceLocation location);
  // A type with no layout is described as tightly packed.
  Id getType(MemoryType memory);

 private:
  struct File {
    Id source = 0;
    size_t lineCount = 0;
  };

  void declareFile(FileId file);
  Id declareType(MemoryType memory);
  Id declareBasicType(Scalar scalar);
  Id declareCompositeType(Name name, SourceLocation location, uint32_t tag, Id size, WordSpan members);
  Id declareStructType(MemoryType memory);

  ModuleState& state_;
  const TypeTable& types_;
  SourcePathStrings paths_;
  Id instructionSet_;
  Id compilationUnit_ = 0;
  Id none_ = 0;
  FileId mainFile_ = FileId::None;
  SideTable<FileId, File> files_;
  SideTable<Name, Id> strings_;
};

}  // namespace hlspv::spirv
