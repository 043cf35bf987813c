#pragma once

// Emits functions. Most IR instructions map directly to one SPIR-V instruction; the others have a method
// here.
//
// Pointers and resource handles are materialized lazily: each is a base and a list of indices, from which one
// access chain is emitted. Likewise, an array or struct loaded from a buffer keeps its memory representation
// while it is only extracted from or stored, and one that is constructed only to be stored is constructed in
// the memory representation.

#include <vector>

#include "spirv/module_state.h"

namespace hlspv::spirv {

class DebugWriter;

class FunctionWriter {
 public:
  // `debug` may be null.
  FunctionWriter(ModuleState& state, DebugWriter* debug);

  void write(uint32_t index);

 private:
  using Operands = std::span<const ir::Value>;

  enum class ValueFlag : uint8_t {
    HasWholeUse,    // An instruction uses the entire value or pointer.
    HasPartialUse,  // A partial use is one that does not need the value materialized.
    HasMultiplePartialUses,
    IsDeferred,
    HasMemoryRepresentation,
    IsRelaxed,
  };

  // The emission state of one IR instruction.
  struct InstState {
    Id id = 0;
    // An index into `pointers_`; for a SampledImage, the block in which `id` is valid.
    uint32_t pointerOrBlock = 0;
    EnumSet<ValueFlag, uint8_t> flags;
  };

  // One of the SPIR-V types that represent an HLSL type.
  struct TypeRepresentation {
    MemoryType memory;
    Id type = 0;  // If 0, getTypeId() derives it from `memory`.
  };

  struct Pointer {
    Id base = 0;
    uint32_t firstIndex = 0;  // Into `indices_`.
    uint32_t indexCount = 0;
    TypeRepresentation representation;
    spv::StorageClass storage = spv::StorageClass::Function;
    VariableId variable = VariableId::None;  // The global that it points into.
    uint32_t lastMember = 0;                 // The last index, if it selects a member.
    uint32_t alignment = 0;                  // Nonzero only for PhysicalStorageBuffer.
    // If nonzero, the index of a row of a transposed matrix. Such a row has no address, so the indices select
    // the whole matrix.
    Id row = 0;
    bool isNonUniform = false;
    bool hasDynamicDescriptorIndex = false;
    bool isRelaxed = false;  // The pointee has a minimum-precision type.
  };

  struct PhiFixup {
    size_t wordOffset;
    ir::Value value;
  };

  // function_writer.cpp
  void analyzeUses();
  void writeHeader();
  void writeDebugInfo();
  Id getDebugValueId(const ir::DebugValue& assignment);
  void writeInstruction(const ir::Inst& inst, Operands operands);
  void copyInstruction(spv::Op op, Operands operands, WordSpan leading = {});
  void writeVariable(Operands operands);
  void decorateVariable(Id id, const ir::Inst& inst, VariableId source);
  Id addLocal(Id type, WordSpan initializer = {});
  void writePhi(Operands operands);
  void writeSwitch(Operands operands);
  void writeCall(Operands operands);
  Id emitSelect(TypeId type, Id condition, Id whenTrue, Id whenFalse);

  Id emitInstruction(spv::Op op, Id type, WordSpan operands, WordSpan trailingOperands = {});
  void defineResult(Id id);
  void decorateResult(Id id, const ir::Inst& inst);
  uint32_t getOperandWord(ir::Value value) {
    return value.isInst() ? instStates_[value.getIndex()].id : getNonInstWord(value);
  }
  uint32_t getNonInstWord(ir::Value value);
  const Global& useGlobal(VariableId variable);
  std::optional<uint64_t> getConstantBits(ir::Value value) const;
  const ir::Inst& getCurrentInst() const { return function_->insts[index_]; }
  bool buildsAggregate(const ir::Inst& inst) const {
    return inst.op == ir::Op::CompositeConstruct && types_[inst.type].isAggregate();
  }
  Id getResultType() { return declarations_.getValueType(getCurrentInst().type); }
  TypeId getIrType(ir::Value value) const { return state_.module.getType(*function_, value); }
  bool hasFlag(ir::Value value, ValueFlag flag) const {
    return value.isInst() && instStates_[value.getIndex()].flags.has(flag);
  }

  // pointers.cpp
  Pointer getPointer(ir::Value value);
  void definePointer(const Pointer& pointer);
  void addIndex(Pointer& pointer, Id index);
  void indexPointer(Pointer& pointer, ir::Value index);
  Id emitAccessChain(Pointer pointer);
  void writeAccess(Operands operands);
  void writeContents(ir::Value handle);
  void writeArrayLength(ir::Value array);
  WordList getMemoryOperands(const Pointer& pointer, bool isStore);
  Id emitLoad(const Pointer& pointer, Id address);
  void emitStore(const Pointer& pointer, Id address, Id value, TypeRepresentation representation);
  void writeLoad(ir::Value source);
  void writeStore(ir::Value target, ir::Value value);

  // conversions.cpp
  Id getTypeId(const TypeRepresentation& representation) {
    return representation.type != 0 ? representation.type
                                    : declarations_.getMemoryType(representation.memory);
  }
  TypeRepresentation getValueRepresentation(TypeId type) const { return {{types_.getValueType(type)}}; }
  void defineWithRepresentation(Id id, TypeRepresentation representation);
  void writeExtract(Operands operands);
  Id materializeValue(ir::Value value, TypeRepresentation representation);
  Id convertRepresentation(Id value, TypeRepresentation from, TypeRepresentation to);
  Id convertNumeric(Id value, MemoryType memory, bool toMemory);
  Id convertBools(Id value, uint32_t size, bool toMemory);

  // resources.cpp
  void writeResource(Operands operands);
  Pointer getBinding(ir::Value handle);
  Id getDescriptor(ir::Value handle);
  Id emitDescriptorPointer(Pointer binding);
  Id loadDescriptor(const Pointer& binding);
  Id extractImage(const Pointer& binding, Id loaded);
  Id combineWithSampler(ir::Value combine, bool usesDepthView);
  Id getImage(ir::Value handle);
  Id getImageOperand(ir::Value image, bool usesDepthView);
  const Global* findImageGlobal(ir::Value image);
  void markNonUniform(Id id, const Global& resource);
  void requireDynamicIndexing(const Global& resource);

  // image_instructions.cpp
  Id padTexel(ir::Value texel, spv::ImageFormat format);
  void writeTexelPointer(Operands operands);
  void writeImageInstruction(spv::Op op, Operands operands);

  // relaxed_precision.cpp
  void markRelaxed(Id id);
  bool movesOnlyRelaxedValues(const ir::Inst& inst) const;
  void propagateRelaxedPrecision();

  // special_instructions.cpp
  void writeWithCapabilities(spv::Op op, Operands operands);
  void writeAtomic(spv::Op op, Operands operands);
  void writeBarrier(spv::Op op, Operands operands);
  Id getMemoryScope(ir::Value scope);

  // extended_instructions.cpp
  void writeGlslInstruction(Operands operands);
  void writePrintf(Operands operands);
  void writeDebugBreak();
  void writeInlineSpirv(Operands operands);

  // ray_tracing.cpp
  void writeRayCall(spv::Op op, Operands operands);
  void writeHitObjectInstruction(Operands operands);
  void writeNvRayCall(spv::Op op, Operands operands);
  void recordRayFlags(ir::Value flags);

  ModuleState& state_;
  const Options& options_;
  TypeTable& types_;
  Writer& writer_;
  Section& code_;
  CapabilityTracker& capabilities_;
  Declarations& declarations_;
  DebugWriter* debug_;
  SideTable<VariableId, const FunctionInfo*> lastUser_;
  SideTable<VariableId, uint8_t> hasDebugValue_;
  Id glslSet_ = 0;

  // Per-function state.
  const ir::Function* function_ = nullptr;
  FunctionInfo* functionInfo_ = nullptr;
  uint32_t index_ = 0;
  Id block_ = 0;
  bool hasRelaxedResult_ = false;
  size_t localsOffset_ = 0;
  Section locals_;
  std::vector<InstState> instStates_;
  std::vector<Pointer> pointers_;
  SmallVector<Id, 64> indices_;
  SmallVector<PhiFixup, 16> phiFixups_;
};

}  // namespace hlspv::spirv
