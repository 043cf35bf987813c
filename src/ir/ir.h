#pragma once

// The intermediate representation: SPIR-V's instructions in static single assignment (SSA) form, in
// structured regions, with no memory layouts. text_format.h describes how it is printed.
//
// Values. A function is one array of instructions, and a definition precedes its uses. Every type is
// a value type (ast/types.h). A matrix is its rows, so floatRxC is SPIR-V's matrix of R vectors; only
// SPIR-V's matrix instructions compute on whole ones. A constant index is a Literal where SPIR-V requires
// one. Image instructions use the Offset and ConstOffsets operands, and the emitter writes ConstOffset
// for a constant.
//
// Pointers. There are no pointer types: a pointer has the type of what it points to. A pointer is a
// Global, a by-reference Parameter or one of the instructions below, never the result of a region, so
// the emitter can trace each to its memory, whose layout Load and Store convert from and to.
//   Variable [name [constant]]  A local, undefined each time this executes, or read-only with that value.
//                               `name` is a Literal VariableId.
//   Access pointer, indices...  Into a composite. A member's index is a constant.
//   Contents handle             A buffer's memory, as DereferenceExpr; also of a BufferPointer.
//   Counter handle              The integer that is a structured buffer's counter.
//   ImageTexelPointer           Takes a handle instead of the image's pointer.
// ArrayLength takes only the pointer to the unsized array.
//
// Resources. A value of a resource type is a handle: a binding and its array indices. Before
// resource legalization, a handle may occur wherever a value can. Afterward, each use names a Resource.
//   Resource global, indices...  With too few indices, an array of handles.
//   Descriptor handle            The image, sampler or acceleration structure itself. Of a combined
//                                image sampler, the image.
//   SampledImage image [, sampler]
//                                Takes handles, and returns the operand of a sampling instruction. The
//                                emitter repeats it in each block that uses it.
//   NonUniform index             The index, marked. The optimizer propagates the mark to the values computed
//                                from it, and sets InstFlag::NonUniform on each Resource that one indexes.
//   Coherent operand             No result. The operand is a pointer, or a value that holds handles, that was
//                                reached through a `globallycoherent` or `volatile` declaration. The
//                                optimizer replaces this with entries in Module::coherentVariables.
//
// Hit objects. Until hit object legalization a hit object is a value: an instruction that records one returns
// it, the others take it in place of SPIR-V's pointer, and a constant is the empty hit object. Afterward, the
// first operand of each is a Global.
//
// Other instructions.
//   Parameter                    Functions open with one for each parameter.
//   Index composite, index       Dynamic extraction from any value. The optimizer leaves none.
//   SpecConstant global
//   GlslExtInst number, operands...
//                                From GLSL.std.450.
//   Interpolate number, value [, operand]
//                                GLSL.std.450's InterpolateAt..., or with number 0 the input's value at
//                                vertex `operand`. The optimizer traces `value` to its stage variable,
//                                and emits a GlslExtInst on the pointer.
//   Printf text, values...       `text` is a Literal Name.
//   DebugBreak                   From NonSemantic.DebugBreak.
//   InlineSpirv function, operands...
//                                The [[vk::ext_instruction]] function with this Literal FunctionId. For a
//                                [[vk::ext_literal]] parameter the emitter writes the constant's bits.
//   Call function, arguments...  `function` is a Literal index into Module::functions.
//
// Regions. Each of these opens a construct, which End closes. `hint` is a Literal ControlHint.
//   If condition, hint           Its first region, then optionally Else and a second.
//   SwitchRegion selector, hint  Regions that each open with `Case isDefault, constants...`. The end of
//                                one falls through to the next.
//   Loop hint                    A body, then Continuing and a region whose end is the back edge.
//   Block                        One region, executed once.
//   Exit construct               Jumps past the End of a SwitchRegion, Loop or Block, from any depth.
//   Continue loop                Jumps to its Continuing, from any depth.
// Exit, Continue, Return, ReturnValue and Effect::Terminates instructions end their region. A value is
// visible only in the rest of its own region and those nested there; a loop's body and continuing region are
// separate.
//
// In the output of lowering, values leave a region only through variables. The optimized form adds:
//   Result values...             An SSA phi, directly after an End, Continuing, Case or Loop: one value for
//                                each incoming edge. Edge 0 of a Case comes from the SwitchRegion and edge 1
//                                from the previous case; edge 0 of a Loop enters it and 1 is the back edge.
//   Exit construct, edge         Every other edge is a jump with a Literal number, so no region falls
//   Continue loop, edge          through to its Else or Continuing, and only a loop to its End.
// Every If has an Else and may be the target of an Exit that ends one of its regions; where only one does,
// that region is otherwise empty. Every SwitchRegion has a default. A Loop that no Continue targets has
// no Continuing, and a continuing region can use the values that the body defines before the first construct
// that contains a Continue. A construct that no Exit targets ends its region.
//
// The emitter's input (see spirv/lower_to_cfg.h) has no regions, only SPIR-V's basic blocks (Label, Phi,
// merges, branches, and Switch with constants for its cases), whose operands may be forward references.

#include <algorithm>
#include <span>
#include <vector>

#include "ast/translation_unit.h"
#include "ir/constants.h"
#include "ir/debug_info.h"
#include "ir/ops.h"
#include "ir/value.h"
#include "support/small_vector.h"

namespace hlspv::ir {

using Values = SmallVector<Value, 8>;

enum class InstFlag : uint8_t {
  Precise,    // On a Variable or Parameter: every value that flows into it. On arithmetic: NoContraction.
  Relaxed,    // RelaxedPrecision.
  IsPointer,  // On a Parameter that is passed by reference.
  // The optimizer sets the following.
  ReadOnly,      // On a pointer whose memory does not change.
  Inverted,      // On an If whose first region runs when the condition is false.
  UnrollFailed,  // On a Loop that has an unroll hint but cannot be unrolled.
  NonUniform,    // On a Resource whose indices may differ within a wave.
};
using InstFlags = EnumSet<InstFlag, uint8_t>;

struct Inst {
  Op op = Op::Nop;
  InstFlags flags;
  Effect effect = Effect::Pure;
  TypeId type = TypeId::Void;  // Void if there is no result.
  uint32_t firstOperand = 0;   // Into Function::operands.
  uint32_t operandCount = 0;
};
static_assert(sizeof(Inst) == 16);

struct Function {
  FunctionId source = FunctionId::None;  // For its name and attributes. None for a generated one.
  TypeId returnType = TypeId::Void;
  std::vector<Inst> insts = std::vector<Inst>(1);  // The first is a Nop, so that no Value is zero.
  std::vector<SourceLocation> locations = std::vector<SourceLocation>(1);  // One for each instruction.
  std::vector<Value> operands;
  // These two are empty without shader debug information.
  std::vector<InlineSiteId> inlineSites;  // One for each instruction.
  std::vector<DebugValue> debugValues;    // Sorted by position.

  // `newOperands` must not alias `operands`.
  Value add(Op op, TypeId type, std::span<const Value> newOperands, SourceLocation location,
            InstFlags flags = {}) {
    insts.push_back({op, flags, getEffect(op), type, static_cast<uint32_t>(operands.size()),
                     static_cast<uint32_t>(newOperands.size())});
    locations.push_back(location);
    for (const Value operand : newOperands) operands.push_back(operand);
    return Value::fromInst(static_cast<uint32_t>(insts.size() - 1));
  }

  const Inst& operator[](Value value) const { return insts[value.getIndex()]; }
  std::span<const Value> getOperands(const Inst& inst) const {
    return {operands.data() + inst.firstOperand, inst.operandCount};
  }

  bool hasDebugInfo() const { return !inlineSites.empty(); }
  std::span<const DebugValue> getDebugValues(uint32_t position) const {
    return std::ranges::equal_range(debugValues, position, {}, &DebugValue::position);
  }
};

inline bool declaresCoherence(const Annotations& annotations) {
  return annotations.modifiers.hasAny({Modifier::GloballyCoherent, Modifier::Volatile});
}

struct Module {
  explicit Module(TranslationUnit& unit) : unit(unit), constants(unit.types) {}

  // Returns the pointee type for a pointer, and TypeId::None for a Literal.
  TypeId getType(const Function& function, Value value) const {
    if (value.isInst()) return function[value].type;
    if (value.isConstant()) return constants.getType(value);
    return value.isGlobal() ? unit.types.getValueType(unit.variables[value.getVariable()].type)
                            : TypeId::None;
  }

  // Whether accesses to a resource or a groupshared variable must observe other invocations' writes.
  bool isCoherent(VariableId variable) const {
    return coherentVariables.get(variable) != 0 || declaresCoherence(*unit.variables[variable].annotations);
  }

  TranslationUnit& unit;
  ConstantPool constants;
  SideTable<VariableId, uint8_t> coherentVariables;  // Nonzero if the operand of a Coherent may refer to it.
  // Whether reachable code calls GetAttributeAtVertex for vertex 0, which yields the same IR as a plain load.
  bool readsAttributeAtVertexZero = false;
  ValueStore<InlineSiteId, InlineSite> inlineSites;
  // The entry points' wrappers, then the exports, each in the linker's order; then their callees.
  std::vector<Function> functions;
};

}  // namespace hlspv::ir
