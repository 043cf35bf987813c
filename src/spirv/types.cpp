// Numeric, array and struct types, in their value and memory representations.

#include <algorithm>

#include "spirv/declarations.h"
#include "spirv/diagnostic_kinds.h"
#include "support/hash.h"

namespace hlspv::spirv {
namespace {

bool isFloatMatrix(Type value) {
  return value.kind == TypeKind::Matrix && isFloat(value.scalar);
}

bool hasExplicitOffset(const Member& member) {
  const Annotations& annotations = *member.annotations;
  return annotations.packOffset || !annotations.registers.empty() || annotations.find(AttributeKind::Offset);
}

bool hasInlineRequirement(const Annotations& annotations) {
  return annotations.find(AttributeKind::ExtCapability) || annotations.find(AttributeKind::ExtExtension);
}

// spirv-val includes the last vector's padding in the size of a ColMajor matrix, but DirectX's layout may put
// the next member there. It accepts an array of the same vectors.
bool maySplitRows(const TypeTable& types, std::span<const Member> members, size_t index) {
  if (members[index].majorness != Majorness::Row) return false;
  const Type matrix = types[types.getValueType(types.getBaseElementType(members[index].type))];
  if (!isFloatMatrix(matrix) || matrix.columns * getBitWidth(matrix.scalar) % 128 == 0) return false;
  const bool precedesNumericMember =
      index + 1 < members.size() && !types[members[index + 1].type].isAggregate();
  return precedesNumericMember || std::ranges::any_of(members, hasExplicitOffset);
}

}  // namespace

Declarations::Declarations(Context& context, const ShaderInterface& shaderInterface, ir::Module& module,
                           Writer& writer, CapabilityTracker& capabilities)
    : context_(context),
      shaderInterface_(shaderInterface),
      module_(module),
      types_(module.unit.types),
      writer_(writer),
      capabilities_(capabilities),
      layouts_(context, types_) {
  valueTypes_[static_cast<TypeId>(types_.getIdBound())] = 0;
}

Id Declarations::declareScalarType(Scalar scalar) {
  if (scalar == Scalar::Bool) return writer_.getType(spv::Op::OpTypeBool);
  const uint32_t width = getBitWidth(scalar);
  if (width == 16) declaredNarrowTypes_.add(isFloat(scalar) ? Trait::Float16 : Trait::Int16);
  if (width == 64) capabilities_.require(isFloat(scalar) ? spv::Capability::Float64 : spv::Capability::Int64);
  if (isFloat(scalar)) return writer_.getType(spv::Op::OpTypeFloat, {width});
  return writer_.getType(spv::Op::OpTypeInt, {width, isSigned(scalar) ? 1U : 0U});
}

void Declarations::requireArithmetic(Traits narrowTypes) {
  if (narrowTypes.has(Trait::Float16)) capabilities_.require(spv::Capability::Float16);
  if (narrowTypes.has(Trait::Int16)) capabilities_.require(spv::Capability::Int16);
}

Id Declarations::declareValueType(TypeId typeId) {
  const auto declare = [&] {
    const Type type = types_[typeId];
    if (type.valueType != typeId) return getValueType(type.valueType);
    switch (type.kind) {
      case TypeKind::Scalar: return declareScalarType(type.scalar);
      case TypeKind::Vector:
        return writer_.getType(spv::Op::OpTypeVector, {getValueType(type.element), type.length});
      case TypeKind::Matrix:
        if (!isFloat(type.scalar)) return getArrayType(getValueType(type.element), type.length);
        return writer_.getType(spv::Op::OpTypeMatrix, {getValueType(type.element), type.length});
      case TypeKind::Array:
        if (types_.getSpecializedLength(typeId) != nullptr)
          return declareSpecializedArray(typeId, getValueType(type.element));
        if (type.length == 0) capabilities_.report(kUnsizedArray, types_.formatType(typeId));
        return getArrayType(getValueType(type.element), type.length);
      case TypeKind::Struct: return declareStructType(typeId, Layout::None, nullptr);
      case TypeKind::Object:
        if (const Annotations* annotations = module_.unit.typedefAnnotations.get(typeId)) {
          addInlineRequirements(*annotations);
          // For a vk::ext_type, Sema appends an argument that has the equivalent vk::SpirvOpaqueType.
          if (const Attribute* definition = annotations->find(AttributeKind::ExtTypeDef))
            return getValueType(definition->arguments.back()->type);
        }
        return declareObjectType(*types_.getObject(typeId));
      default: return writer_.getType(spv::Op::OpTypeVoid);
    }
  };
  const Id id = declare();
  valueTypes_[typeId] = id;
  return id;
}

// A transposed square matrix needs a distinct type, so that equal type ids imply equal representations.
Id Declarations::getArrayType(Id element, uint32_t length, uint32_t stride, bool isTransposed) {
  if (stride == 0) {
    return length == 0 ? writer_.getType(spv::Op::OpTypeRuntimeArray, {element})
                       : writer_.getType(spv::Op::OpTypeArray, {element, getUInt(length)});
  }
  return writer_.memoize({0, kArrayKey, element, length, stride, isTransposed ? 1U : 0U}, [&] {
    const Id id = length == 0 ? writer_.declareDistinctType(spv::Op::OpTypeRuntimeArray, {element})
                              : writer_.declareDistinctType(spv::Op::OpTypeArray, {element, getUInt(length)});
    writer_.decorate(id, spv::Decoration::ArrayStride, {stride});
    return id;
  });
}

Id Declarations::getMemoryType(MemoryType memory) {
  if (memory.layout == Layout::None) return getValueType(memory.type);
  const Type type = types_[memory.type];
  switch (type.kind) {
    case TypeKind::Array:
      if (types_.getSpecializedLength(memory.type) != nullptr)
        return declareSpecializedArray(memory.type, getMemoryType(getChildType(memory, 0)),
                                       layouts_.getTypeLayout(memory).stride);
      return getArrayType(getMemoryType(getChildType(memory, 0)),
                          layouts_.isZeroSizedArray(memory) ? 1 : type.length,
                          layouts_.getTypeLayout(memory).stride);
    case TypeKind::Struct:
      return writer_.memoize({0, kStructKey, toIndex(memory.type), toIndex(memory.layout)},
                             [&] { return declareStructType(memory.type, memory.layout, nullptr); });
    case TypeKind::Object:
      if (types_.getObject(memory.type)->isPatch())
        capabilities_.report(kOpaqueInMemory, types_.formatType(memory.type));
      return getValueType(memory.type);
    default: return getNumericMemoryType(memory);
  }
}

Id Declarations::getNumericMemoryType(MemoryType memory) {
  const Type type = types_[memory.type];
  if (isFloatMatrix(types_[type.valueType]) && !memory.splitsRows) return getValueType(memory.type);
  const Scalar scalar = type.scalar == Scalar::Bool ? Scalar::UInt : type.scalar;
  const StoredVectors stored = layouts_.getStoredVectors(memory);
  const Id vector = getValueType(getNumericType(scalar, stored.size));
  if (stored.count == 1) return vector;
  return getArrayType(vector, stored.count, layouts_.getTypeLayout(memory).stride, isTransposed(memory));
}

MemoryType Declarations::getChildType(MemoryType memory, uint32_t index) {
  const Type type = types_[memory.type];
  if (type.kind != TypeKind::Struct) {
    memory.type = type.kind == TypeKind::Array ? type.element : types_[type.valueType].element;
    return memory;
  }
  const std::span<const Member> members = types_.getMembers(memory.type);
  MemoryType member = getMemberMemoryType(members[index], memory.layout);
  if (memory.layout != Layout::None && maySplitRows(types_, members, index)) {
    const uint32_t stride =
        layouts_.getTypeLayout({types_.getBaseElementType(member.type), member.layout, Majorness::Row})
            .stride;
    const uint32_t paddedSize = (layouts_.getOccupiedSize(member) + stride - 1) / stride * stride;
    member.splitsRows = layouts_.getAvailableSize(memory.type, memory.layout, index) < paddedSize;
  }
  return member;
}

bool Declarations::isTransposed(MemoryType memory) const {
  const Type value = types_[types_.getValueType(memory.type)];
  return value.kind == TypeKind::Matrix && !isFloat(value.scalar) && memory.layout != Layout::None &&
         memory.majorness == Majorness::Column;
}

Traits Declarations::getTraits(TypeId typeId) {
  if (types_[typeId].length != 0 && types_[typeId].kind == TypeKind::Array &&
      types_.getScalarCount(typeId) == 0)
    return {Trait::Computed, Trait::DiffersInMemory};  // See LayoutCalculator::isZeroSizedArray.
  typeId = types_.getBaseElementType(typeId);
  const Type type = types_[typeId];
  Traits result = Trait::Computed;
  if (type.kind == TypeKind::Struct) {
    if (!traits_.get(typeId).empty()) return traits_.get(typeId);
    const std::span<const Member> members = types_.getMembers(typeId);
    for (size_t index = 0; index < members.size(); ++index) {
      result.add(getTraits(members[index].type));
      if (maySplitRows(types_, members, index)) result.add(Trait::DiffersInMemory);
      if (hasInlineRequirement(*members[index].annotations)) result.add(Trait::InlineRequirements);
    }
    if (hasInlineRequirement(*types_.getNamedType(typeId).annotations)) result.add(Trait::InlineRequirements);
    traits_[typeId] = result;
  } else if (type.kind == TypeKind::Object) {
    result.add(Trait::NotNullable);
  } else {
    if (getBitWidth(type.scalar) == 16)
      result.add({Trait::SixteenBit, isFloat(type.scalar) ? Trait::Float16 : Trait::Int16});
    if (type.scalar == Scalar::Bool) result.add(Trait::Bool);
    const bool isNonFloatMatrix = type.kind == TypeKind::Matrix && !isFloatMatrix(types_[type.valueType]);
    if (type.scalar == Scalar::Bool || isNonFloatMatrix) result.add(Trait::DiffersInMemory);
  }
  return result;
}

Id Declarations::getBlockType(const BlockRequest& block) {
  const MemoryType contents = block.contents;
  const uint32_t flags = toIndex(contents.layout) << 8 | toIndex(contents.majorness) << 3 |
                         (block.wrapsContents ? 4 : 0) | (block.isReadOnly ? 2 : 0) |
                         (block.isStorage ? 1 : 0);
  return writer_.memoize({0, kBlockKey, toIndex(contents.type), flags, hashText(block.name)}, [&] {
    Id id = 0;
    if (block.wrapsContents) {
      id = writer_.declareDistinctType(spv::Op::OpTypeStruct, {getMemoryType(contents)});
      writer_.addName(id, block.name);
      writer_.addMemberName(id, 0, block.memberName);
      decorateLayout(id, 0, contents, 0);
      if (isRelaxedPrecision(contents.type)) writer_.decorateMember(id, 0, spv::Decoration::RelaxedPrecision);
    } else {
      id = declareStructType(contents.type, contents.layout, &block);
    }
    const uint32_t memberCount = block.wrapsContents ? 1 : types_.getChildCount(contents.type);
    for (uint32_t index = 0; block.isReadOnly && index < memberCount; ++index) {
      writer_.decorateMember(id, index, spv::Decoration::NonWritable);
    }
    if (block.decoration) writer_.decorate(id, *block.decoration);
    return id;
  });
}

Id Declarations::declareStructType(TypeId type, Layout layout, const BlockRequest* block) {
  const std::span<const Member> members = types_.getMembers(type);
  capabilities_.checkLimit(members.size(), 16383, "members in a struct or buffer");
  WordList memberTypes;
  ++structDepth_;
  for (const Member& member : members) {
    const bool isUnsized = types_[member.type].isUnsizedArray();
    if (isUnsized && layout != Layout::None && !(block && block->isStorage && &member == &members.back())) {
      capabilities_.report(kUnsizedArray, context_.names[member.name]);
    }
    const TypeId innermost = types_.getBaseElementType(member.type);
    if (types_[innermost].kind == TypeKind::Object && types_.containsObjects(innermost)) {
      capabilities_.report(kOpaqueInMemory, types_.formatType(innermost));
    }
    memberTypes.push_back(
        getMemoryType(getChildType({type, layout}, static_cast<uint32_t>(memberTypes.size()))));
  }
  const Id id = writer_.declareDistinctType(spv::Op::OpTypeStruct, memberTypes);
  // Memoize the struct now, because the pointee of a forward pointer may refer to it.
  if (layout == Layout::None) {
    valueTypes_[type] = id;
  } else if (block == nullptr && !forwardPointers_.empty()) {
    writer_.addMemoized({0, kStructKey, toIndex(type), toIndex(layout)}, id);
  }

  const std::string_view name = block ? block->name : context_.names[types_.getNamedType(type).name];
  if (!name.empty()) writer_.addName(id, name);
  applyInlineAttributes(id, *types_.getNamedType(type).annotations);
  for (uint32_t index = 0; index < members.size(); ++index) decorateMember(id, index, members[index], layout);
  if (layout != Layout::None) {
    const std::span<const uint32_t> offsets = layouts_.getMemberOffsets(type, layout);
    for (uint32_t index = 0; index < members.size(); ++index) {
      decorateLayout(id, index, getChildType({type, layout}, index), offsets[index]);
    }
    checkOffsets(type, layout);
  }
  if (structDepth_ == 1) defineForwardPointers();
  --structDepth_;
  return id;
}

void Declarations::decorateMember(Id structType, uint32_t index, const Member& member, Layout layout) {
  writer_.addMemberName(structType, index, context_.names[member.name]);
  if (isRelaxedPrecision(member.type)) {
    writer_.decorateMember(structType, index, spv::Decoration::RelaxedPrecision);
  }
  // The decorations of a member with a semantic apply to its stage variable.
  if (member.annotations->semantic == Name::None && layout == Layout::None) {
    applyInlineAttributes(structType, *member.annotations, index);
  } else {
    addInlineRequirements(*member.annotations);
  }
}

void Declarations::decorateLayout(Id structType, uint32_t index, MemoryType memory, uint32_t offset) {
  writer_.decorateMember(structType, index, spv::Decoration::Offset, {offset});
  memory.type = types_.getBaseElementType(memory.type);
  if (!isFloatMatrix(types_[types_.getValueType(memory.type)]) || memory.splitsRows) return;
  writer_.decorateMember(structType, index, spv::Decoration::MatrixStride,
                         {layouts_.getTypeLayout(memory).stride});
  const bool storesRows = memory.majorness == Majorness::Row;
  writer_.decorateMember(structType, index,
                         storesRows ? spv::Decoration::ColMajor : spv::Decoration::RowMajor);
}

// Only explicit offsets can overlap or be misaligned.
void Declarations::checkOffsets(TypeId type, Layout layout) {
  const std::span<const Member> members = types_.getMembers(type);
  if (std::ranges::none_of(members, hasExplicitOffset)) return;

  const std::span<const uint32_t> offsets = layouts_.getMemberOffsets(type, layout);
  WordList order;
  for (uint32_t index = 0; index < members.size(); ++index) order.push_back(index);
  std::ranges::sort(order, {}, [&](uint32_t index) { return uint64_t{offsets[index]} << 32 | index; });
  const SourceLocation savedLocation = capabilities_.location;
  uint64_t end = 0;
  Name previous = Name::None;
  for (const uint32_t index : order) {
    const Member& member = members[index];
    const std::string_view name = context_.names[member.name];
    const uint32_t alignment = layouts_.getTypeLayout({member.type, Layout::Scalar}).alignment;
    capabilities_.location = member.location;
    if (offsets[index] < end) {
      capabilities_.report(kOverlappingMembers, name, context_.names[previous]);
    } else if (offsets[index] % alignment != 0) {
      capabilities_.report(kMisalignedMember, name, offsets[index], alignment);
    }
    end = uint64_t{offsets[index]} + layouts_.getOccupiedSize(getChildType({type, layout}, index));
    previous = member.name;
  }
  capabilities_.location = savedLocation;
}

}  // namespace hlspv::spirv
