#include "ast/layout.h"

#include <algorithm>
#include <bit>
#include <optional>

namespace hlspv {
namespace {

constexpr uint32_t kRegisterSize = 16;
constexpr uint16_t kAllOffsetsValid = 0xFFFF;

enum class Rule : uint8_t {
  PowerOfTwoVectors,   // A vector is aligned to its size, rounded up to a power of two.
  RegisterAligned,     // Arrays, matrices and structs are aligned to 16 bytes.
  PackedVectors,       // A vector member may have any offset at which it does not straddle 16 bytes.
  NoTailPadding,       // An array, matrix or struct ends at its last component.
  DegenerateMatrices,  // 1xN and Nx1 matrices have a majorness, and are not laid out as vectors.
  GlslangPlacement,    // A struct is as large as if its members were not packed.
  PaddedEmptyArrays,   // Each element of an array of empty structs takes a register.
};
using Rules = EnumSet<Rule, uint8_t>;

constexpr Rules getRules(Layout layout) {
  constexpr Rules kRelaxed{Rule::PowerOfTwoVectors, Rule::PackedVectors};
  constexpr Rules kGlslang = kRelaxed | Rules{Rule::DegenerateMatrices, Rule::GlslangPlacement};
  switch (layout) {
    case Layout::GlslangUniform: return kGlslang | Rule::RegisterAligned;
    case Layout::GlslangStorage:
    case Layout::GlslangPushConstant: return kGlslang;
    case Layout::RelaxedUniform: return kRelaxed | Rules{Rule::RegisterAligned, Rule::PaddedEmptyArrays};
    case Layout::RelaxedStorage: return kRelaxed;
    case Layout::Std140: return {Rule::PowerOfTwoVectors, Rule::RegisterAligned, Rule::PaddedEmptyArrays};
    case Layout::Std430: return Rule::PowerOfTwoVectors;
    case Layout::DirectXUniform:
      return {Rule::RegisterAligned, Rule::PackedVectors, Rule::NoTailPadding, Rule::DegenerateMatrices};
    default: return {};
  }
}

// Whether `layout` is intended to satisfy Vulkan's relaxed block layout.
constexpr bool targetsRelaxedLayout(Layout layout) {
  return getRules(layout).has(Rule::PowerOfTwoVectors);
}

// Sizes saturate instead of overflowing.
uint32_t clampSize(uint64_t size) {
  return static_cast<uint32_t>(std::min<uint64_t>(size, 0xFFFFFF00U));
}

uint32_t roundUp(uint64_t offset, uint32_t alignment) {
  return clampSize((offset + alignment - 1) / alignment * alignment);
}

uint32_t getComponentSize(Type type) {
  return getBitWidth(type.scalar) / 8;
}

TypeLayout computeArrayLayout(TypeLayout element, uint32_t count, Rules rules) {
  const uint32_t alignment =
      std::max(element.alignment, rules.has(Rule::RegisterAligned) ? kRegisterSize : 1);
  // SPIR-V allows no stride of 0.
  const uint32_t stride = roundUp(element.size != 0 ? element.size : 4, alignment);
  const uint32_t omittedPadding = rules.has(Rule::NoTailPadding) && count > 0 ? stride - element.size : 0;
  return {clampSize(uint64_t{stride} * count - omittedPadding), alignment, stride};
}

bool straddlesRegister(uint32_t offset, uint32_t size) {
  return offset % kRegisterSize != 0 && offset % kRegisterSize + size > kRegisterSize;
}

std::optional<uint32_t> findRegisterOffset(const Member& member) {
  for (const Register& assignment : member.annotations->registers) {
    if (assignment.letter == 'c') return clampSize(uint64_t{assignment.number} * kRegisterSize);
  }
  return std::nullopt;
}

}  // namespace

Layout getUniformLayout(LayoutRules rules) {
  switch (rules) {
    case LayoutRules::Glslang: return Layout::GlslangUniform;
    case LayoutRules::Relaxed: return Layout::RelaxedUniform;
    case LayoutRules::OpenGl: return Layout::Std140;
    case LayoutRules::DirectX: return Layout::DirectXUniform;
    case LayoutRules::Scalar: return Layout::Scalar;
  }
  return Layout::None;
}

Layout getStorageLayout(LayoutRules rules) {
  switch (rules) {
    case LayoutRules::Glslang: return Layout::GlslangStorage;
    case LayoutRules::Relaxed: return Layout::RelaxedStorage;
    case LayoutRules::OpenGl: return Layout::Std430;
    case LayoutRules::DirectX:
    case LayoutRules::Scalar: return Layout::Scalar;
  }
  return Layout::None;
}

Layout getTextureBufferLayout(LayoutRules rules) {
  return rules == LayoutRules::DirectX ? Layout::DirectXUniform : getStorageLayout(rules);
}

Layout getPushConstantLayout(LayoutRules rules) {
  return rules == LayoutRules::Glslang ? Layout::GlslangPushConstant : getStorageLayout(rules);
}

TypeLayout LayoutCalculator::getTypeLayout(MemoryType memory) {
  const Type type = types_[memory.type];
  switch (type.kind) {
    case TypeKind::Scalar:
    case TypeKind::Vector:
    case TypeKind::Matrix:
    case TypeKind::Enum: return computeNumericLayout(memory);
    case TypeKind::Array: {
      const TypeLayout element = getTypeLayout({type.element, memory.layout, memory.majorness});
      return computeArrayLayout(element, isZeroSizedArray(memory) ? 0 : type.length, getRules(memory.layout));
    }
    case TypeKind::Struct: return getStructLayout(memory.type, memory.layout).typeLayout;
    case TypeKind::Object: return computeObjectLayout(*types_.getObject(memory.type));
    default: return {};
  }
}

bool LayoutCalculator::isZeroSizedArray(MemoryType memory) const {
  const Type type = types_[memory.type];
  return type.kind == TypeKind::Array && type.length != 0 && memory.layout != Layout::None &&
         types_.getScalarCount(type.element) == 0 && !getRules(memory.layout).has(Rule::PaddedEmptyArrays);
}

std::span<const uint32_t> LayoutCalculator::getMemberOffsets(TypeId structType, Layout layout) {
  return getStructLayout(structType, layout).offsets;
}

uint32_t LayoutCalculator::getAvailableSize(TypeId structType, Layout layout, size_t index) {
  return getStructLayout(structType, layout).getAvailableSize(index);
}

uint32_t LayoutCalculator::StructLayout::getAvailableSize(size_t index) const {
  const auto nextOffset = std::ranges::upper_bound(ascendingOffsets, offsets[index]);
  return nextOffset == ascendingOffsets.end() ? UINT32_MAX : *nextOffset - offsets[index];
}

StoredVectors LayoutCalculator::getStoredVectors(MemoryType memory) const {
  const Type type = types_[memory.type];
  if (type.isLongVector()) return {type.length, 1};
  const bool isDegenerate = type.rows == 1 || type.columns == 1;
  if (type.kind != TypeKind::Matrix ||
      (isDegenerate && !getRules(memory.layout).has(Rule::DegenerateMatrices))) {
    return {1, type.getComponentCount()};
  }
  if (memory.majorness == Majorness::Row) return {type.rows, type.columns};
  return {type.columns, type.rows};
}

uint32_t LayoutCalculator::getOccupiedSize(MemoryType memory) {
  const Type type = types_[memory.type];
  const TypeLayout typeLayout = getTypeLayout(memory);
  if (type.kind == TypeKind::Struct) return getStructLayout(memory.type, memory.layout).occupiedSize;
  if (typeLayout.stride == 0 || typeLayout.size == 0) return typeLayout.size;
  if (type.kind == TypeKind::Array) {
    const uint32_t last = getOccupiedSize({type.element, memory.layout, memory.majorness});
    return clampSize(uint64_t{typeLayout.stride} * (type.length - 1) + last);
  }
  const StoredVectors stored = getStoredVectors(memory);
  return typeLayout.stride * (stored.count - 1) + stored.size * getComponentSize(type);
}

bool LayoutCalculator::needsScalarLayout(MemoryType memory) {
  return (getValidOffsetMask(memory) & 1) == 0;
}

// Bit n is set if Vulkan's relaxed block layout allows `memory` to start n bytes into a 16-byte register.
uint16_t LayoutCalculator::getValidOffsetMask(MemoryType memory) {
  const Type type = types_[memory.type];
  if (type.kind == TypeKind::Struct) return getStructLayout(memory.type, memory.layout).validOffsetMask;
  const TypeLayout typeLayout = getTypeLayout(memory);
  uint16_t mask = kAllOffsetsValid;
  if (!targetsRelaxedLayout(memory.layout)) return mask;
  if (type.kind == TypeKind::Array) {
    // As in the SPIR-V validator, only the first element of an unsized array is checked.
    const uint16_t element = getValidOffsetMask({type.element, memory.layout, memory.majorness});
    for (uint32_t index = 0; index < std::clamp(type.length, 1U, kRegisterSize); ++index) {
      mask &= std::rotr(element, static_cast<int>(index * (typeLayout.stride % kRegisterSize)));
    }
  } else if (type.isNumeric() && getStoredVectors(memory).count == 1) {
    const uint32_t size = getOccupiedSize(memory);
    mask = size >= kRegisterSize ? 1 : static_cast<uint16_t>((2U << (kRegisterSize - size)) - 1);
  }
  return mask;
}

uint16_t LayoutCalculator::computeValidOffsetMask(std::span<const Member> members,
                                                  const StructLayout& structLayout) {
  const Layout layout = structLayout.layout;
  const std::span<const uint32_t> offsets = structLayout.offsets;
  uint16_t mask = kAllOffsetsValid;
  for (size_t index = 0; index < members.size() && targetsRelaxedLayout(layout); ++index) {
    const MemoryType memory = getMemberMemoryType(members[index], layout);
    mask &= std::rotr(getValidOffsetMask(memory), static_cast<int>(offsets[index] % kRegisterSize));
    if (offsets[index] % computeMemberLayout(members[index], layout, false).alignment != 0) return 0;
    if (types_[memory.type].isNumeric() && getStoredVectors(memory).count == 1) continue;
    // Another member starts in the tail padding of this one.
    if (structLayout.getAvailableSize(index) < getTypeLayout(memory).size) return 0;
  }
  return mask;
}

TypeLayout LayoutCalculator::computeNumericLayout(MemoryType memory) const {
  const Type type = types_[memory.type];
  const Rules rules = getRules(memory.layout);
  const StoredVectors stored = getStoredVectors(memory);
  const uint32_t size = stored.size * getComponentSize(type);
  const bool isArray =
      stored.count > 1 || (type.kind == TypeKind::Matrix && rules.has(Rule::GlslangPlacement));
  const bool isPowerOfTwoAligned =
      rules.has(Rule::PowerOfTwoVectors) || (isArray && rules.has(Rule::RegisterAligned));
  const TypeLayout vector{size, isPowerOfTwoAligned ? std::bit_ceil(size) : getComponentSize(type), 0};
  return isArray ? computeArrayLayout(vector, stored.count, rules) : vector;
}

// Resources have size 0.
TypeLayout LayoutCalculator::computeObjectLayout(const ObjectType& object) const {
  if (object.kind == ObjectKind::BufferPointer) return {8, 8, 0};
  if (object.kind != ObjectKind::SpirvType) return {};
  // A vk::ext_type states no size, so reserve the size of the largest vector.
  if (object.isInlineTypeReference()) return {32, 32, 0};
  const auto getArgument = [&](size_t index) {
    return clampSize(types_.getConstant(object.arguments[index]).bits);
  };
  return {getArgument(0), std::max(getArgument(1), 1U), 0};
}

// Returns the size of `member`, and its alignment before the rule against straddling a register applies.
TypeLayout LayoutCalculator::computeMemberLayout(const Member& member, Layout layout, bool isGlobals) {
  const Rules rules = getRules(layout);
  const MemoryType memory = getMemberMemoryType(member, layout);
  TypeLayout result = getTypeLayout(memory);
  const Type innermost = types_[types_.getBaseElementType(member.type)];
  const bool isGlslang = rules.has(Rule::GlslangPlacement);
  const bool isStrict = (isGlslang && isGlobals) || layout == Layout::GlslangPushConstant;
  if (!rules.has(Rule::PackedVectors) || innermost.getComponentCount() == 0 || isStrict) return result;

  const uint32_t component = getComponentSize(innermost);
  const StoredVectors stored =
      getStoredVectors({types_.getBaseElementType(member.type), layout, member.majorness});
  const bool isVector = types_[member.type].kind != TypeKind::Array && stored.count == 1;
  if (isVector && component <= 4) result.alignment = component;
  if (isGlslang && rules.has(Rule::RegisterAligned) && result.stride != 0 && result.size != 0) {
    // glslang excludes the padding of the last vector to four components from the size.
    const uint32_t paddedSize = roundUp(uint64_t{stored.size} * component, kRegisterSize);
    result.size -= std::min(4 * component, paddedSize) - stored.size * component;
  }
  return result;
}

// Returns the offset of `member`, given that the previous member ends at `next`.
uint32_t LayoutCalculator::computeMemberOffset(const Member& member, uint32_t next, Layout layout,
                                               bool isGlobals) {
  const Rules rules = getRules(layout);
  const bool isGlslang = rules.has(Rule::GlslangPlacement);
  if (const Attribute* attribute = member.annotations->find(AttributeKind::Offset))
    return attribute->getInteger(0);
  std::optional<uint32_t> explicitOffset = member.annotations->packOffset;
  if (!explicitOffset && (isGlobals || isGlslang)) explicitOffset = findRegisterOffset(member);
  // glslang rounds up a packoffset or register that is misaligned for the member.
  if (explicitOffset && !isGlslang) return *explicitOffset;

  const TypeLayout packed = computeMemberLayout(member, layout, isGlobals);
  const uint32_t offset = roundUp(explicitOffset.value_or(next), packed.alignment);
  const bool isVector =
      types_[member.type].isNumeric() && getStoredVectors(getMemberMemoryType(member, layout)).count == 1;
  const bool needsPadding =
      rules.has(Rule::PackedVectors) && isVector && straddlesRegister(offset, packed.size);
  return needsPadding ? roundUp(offset, kRegisterSize) : offset;
}

const LayoutCalculator::StructLayout& LayoutCalculator::getStructLayout(TypeId structType, Layout layout) {
  for (const StructLayout* cached = structs_.get(structType); cached != nullptr; cached = cached->next) {
    if (cached->layout == layout) return *cached;
  }
  const Rules rules = getRules(layout);
  const bool isGlslang = rules.has(Rule::GlslangPlacement);
  const bool isGlobals = context_.names[types_.getNamedType(structType).name].starts_with('$');
  const std::span<const Member> members = types_.getMembers(structType);
  const std::span<uint32_t> offsets = context_.arena.makeArray<uint32_t>(members.size());

  // In the block of global uniforms, DXC puts the members with no register after all those that have one.
  const bool registersFirst = isGlobals && !isGlslang;
  uint32_t next = 0;
  for (const Member& member : registersFirst ? members : std::span<const Member>()) {
    if (const std::optional<uint32_t> offset = findRegisterOffset(member)) {
      next =
          std::max(next, clampSize(uint64_t{*offset} + computeMemberLayout(member, layout, isGlobals).size));
    }
  }

  TypeLayout typeLayout{0, rules.has(Rule::RegisterAligned) ? kRegisterSize : 1, 0};
  uint32_t unpackedEnd = 0;
  uint32_t occupied = 0;
  for (size_t index = 0; index < members.size(); ++index) {
    const Member& member = members[index];
    const MemoryType memory = getMemberMemoryType(member, layout);
    const TypeLayout unpacked = getTypeLayout(memory);
    offsets[index] = computeMemberOffset(member, next, layout, isGlobals);
    const uint32_t end =
        clampSize(uint64_t{offsets[index]} + computeMemberLayout(member, layout, isGlobals).size);
    if (!registersFirst || !findRegisterOffset(member)) next = end;
    unpackedEnd = clampSize(uint64_t{roundUp(unpackedEnd, unpacked.alignment)} + unpacked.size);
    typeLayout.size = std::max({typeLayout.size, end, isGlslang ? unpackedEnd : 0});
    typeLayout.alignment = std::max(typeLayout.alignment, unpacked.alignment);
    occupied = std::max(occupied, clampSize(uint64_t{offsets[index]} + getOccupiedSize(memory)));
  }
  if (!rules.has(Rule::NoTailPadding)) typeLayout.size = roundUp(typeLayout.size, typeLayout.alignment);

  const std::span<uint32_t> ascending = context_.arena.copy(offsets);
  std::ranges::sort(ascending);
  StructLayout* result = context_.arena.make(
      StructLayout{layout, typeLayout, occupied, offsets, ascending, structs_.get(structType)});
  result->validOffsetMask = computeValidOffsetMask(members, *result);
  structs_[structType] = result;
  return *result;
}

}  // namespace hlspv
