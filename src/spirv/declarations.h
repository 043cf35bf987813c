#pragma once

// Types, constants and decorations, each declared on first use.
//
// A value's type has no explicit layout. The same HLSL type in a buffer is a different SPIR-V type, with
// offsets and strides, in which a bool is a uint and an integer matrix is an array of its stored vectors.

#include <optional>
#include <vector>

#include "ir/ir.h"
#include "link/shader_interface.h"
#include "spirv/capabilities.h"

namespace hlspv::spirv {

// A property of a type, or of any type nested in it.
enum class Trait : uint8_t {
  Computed,
  SixteenBit,
  Float16,
  Int16,
  InlineRequirements,  // A struct or member with [[vk::ext_capability]] or [[vk::ext_extension]].
  Bool,
  // Its memory representation can be a different kind of type than its value representation.
  DiffersInMemory,
  NotNullable,  // OpConstantNull cannot have this type.
};
using Traits = EnumSet<Trait, uint16_t>;

// The struct that a buffer variable or a BufferPointer points to.
struct BlockRequest {
  MemoryType contents;
  // `contents` is the only member. Otherwise it is a struct, and the block has its members.
  bool wrapsContents = false;
  bool isReadOnly = false;
  bool isStorage = false;
  std::optional<spv::Decoration> decoration;
  std::string_view name;
  std::string_view memberName;
};

class Declarations {
 public:
  Declarations(Context& context, const ShaderInterface& shaderInterface, ir::Module& module, Writer& writer,
               CapabilityTracker& capabilities);

  // types.cpp
  Id getValueType(TypeId type) {
    const Id cached = valueTypes_.get(type);
    return cached != 0 ? cached : declareValueType(type);
  }
  Id getMemoryType(MemoryType memory);
  Id getBlockType(const BlockRequest& block);
  Id getArrayType(Id element, uint32_t length, uint32_t stride = 0, bool isTransposed = false);
  // The type of the member, element, row or component at `index`, in the index order of values.
  MemoryType getChildType(MemoryType memory, uint32_t index);
  // Whether `memory` is an integer or bool matrix that is stored column-major.
  bool isTransposed(MemoryType memory) const;
  Traits getTraits(TypeId type);
  bool isRelaxedPrecision(TypeId type) const {
    return isMinPrecision(types_[types_.getBaseElementType(type)].scalar);
  }
  // Which of Trait::Float16 and Trait::Int16 the module declares a scalar type for.
  Traits getDeclaredNarrowTypes() const { return declaredNarrowTypes_; }
  // Declares the capability of each 16-bit type in `type`, for a use that no storage capability covers.
  void requireArithmetic(TypeId type) {
    if (!declaredNarrowTypes_.empty()) requireArithmetic(getTraits(type));
  }
  void requireArithmetic(Traits narrowTypes);
  LayoutCalculator& getLayoutCalculator() { return layouts_; }

  // object_types.cpp
  Id getDescriptorType(const ObjectType& object, spv::ImageFormat format, bool isDepth);
  // The pointee of a BufferPointer. A type other than a struct, vector or scalar is wrapped in a struct.
  MemoryType getPointeeMemoryType(const ObjectType& pointer) const;
  bool isWrapped(TypeId pointee) const;

  // constants.cpp
  Id getConstant(ir::Value value) {
    const Id cached = value.getIndex() < constants_.size() ? constants_[value.getIndex()] : 0;
    return cached != 0 ? cached : declareConstant(value);
  }
  Id getUInt(uint32_t value) { return getConstant(module_.constants.getUInt(value)); }
  Id getNumber(TypeId type, uint64_t bits) { return getConstant(module_.constants.getNumber(type, bits)); }
  Id getSpecConstant(VariableId variable);
  // `expr` is a scalar ConstantExpr or a reference to a specialization constant.
  Id getConstant(const Expr& expr);
  // Encodes the scalar `bits` as a literal operand of one or two words.
  WordList encodeLiteral(TypeId type, uint64_t bits) const;

  // spec_constant_ops.cpp
  // The SPIR-V array of `element` whose length is that of the specialized array `type`.
  Id declareSpecializedArray(TypeId type, Id element, uint32_t stride = 0);
  // Reports an error if `type` is a specialized array, which cannot be constructed from elements.
  void requireFixedLength(TypeId type);

  // decorations.cpp
  void decorate(Id target, const Decoration& decoration, std::optional<uint32_t> member = std::nullopt);
  // Applies [[vk::ext_capability]] and [[vk::ext_extension]].
  void addInlineRequirements(const Annotations& annotations);
  // Calls addInlineRequirements() for each struct and member in `type`, which the optimizer may have split.
  void addMemberRequirements(TypeId type);
  // Calls addInlineRequirements(), and applies the [[vk::ext_decorate]] attributes to `target`.
  void applyInlineAttributes(Id target, const Annotations& annotations,
                             std::optional<uint32_t> member = std::nullopt);

 private:
  // Tags for the second word of a Writer::memoize() key whose first word is 0.
  enum Key : uint32_t { kArrayKey, kSpecializedArrayKey, kStructKey, kBlockKey, kPointerKey };

  struct ForwardPointer {
    Id id;
    const ObjectType* object;
  };

  Id declareValueType(TypeId type);
  Id declareScalarType(Scalar scalar);
  Id getNumericMemoryType(MemoryType memory);
  Id declareStructType(TypeId type, Layout layout, const BlockRequest* block);
  void decorateMember(Id structType, uint32_t index, const Member& member, Layout layout);
  void decorateLayout(Id structType, uint32_t index, MemoryType memory, uint32_t offset);
  void checkOffsets(TypeId type, Layout layout);

  Id declareObjectType(const ObjectType& object);
  Id getImageType(const ObjectType& object, spv::ImageFormat format, bool isDepth);
  Id getInlineType(const ObjectType& object);
  Id getBufferPointerType(const ObjectType& pointer);
  Id getPointeeType(const ObjectType& pointer);
  void defineForwardPointers();

  Id declareConstant(ir::Value value);
  Id declareCompositeConstant(ir::Value value);

  Context& context_;
  const ShaderInterface& shaderInterface_;
  ir::Module& module_;
  TypeTable& types_;
  Writer& writer_;
  CapabilityTracker& capabilities_;
  LayoutCalculator layouts_;
  SideTable<TypeId, Id> valueTypes_;
  SideTable<TypeId, Traits> traits_;
  SideTable<VariableId, Id> specConstants_;
  std::vector<Id> constants_;
  SideTable<TypeId, uint8_t> hasMemberRequirementsAdded_;
  Traits declaredNarrowTypes_;
  uint32_t structDepth_ = 0;
  std::vector<ForwardPointer> forwardPointers_;
};

}  // namespace hlspv::spirv
