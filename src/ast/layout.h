#pragma once

// Sizes, alignments and offsets in memory, for the emitter, reflection, sizeof and Load<T>.

#include <span>

#include "ast/types.h"
#include "support/context.h"

namespace hlspv {

enum class Layout : uint8_t {
  None,  // Memory that is not externally visible.
  GlslangUniform,
  GlslangStorage,
  GlslangPushConstant,  // As GlslangStorage, except that the block's own members are not packed.
  RelaxedUniform,
  RelaxedStorage,
  Std140,
  Std430,
  DirectXUniform,
  DirectXStorage,  // Used by sizeof and byte address buffers.
  Scalar,          // The same rules, for buffers that SPIR-V declares. Also DirectX's structured buffers.
};

Layout getUniformLayout(LayoutRules rules);
Layout getStorageLayout(LayoutRules rules);
// A tbuffer is a storage buffer, but DirectX packs it as a cbuffer.
Layout getTextureBufferLayout(LayoutRules rules);
Layout getPushConstantLayout(LayoutRules rules);

// A declared type together with its memory layout.
struct MemoryType {
  TypeId type = TypeId::None;
  Layout layout = Layout::None;
  Majorness majorness = Majorness::Column;
  bool splitsRows = false;  // A float matrix in it is declared as an array of its rows.
};

// Returns the memory type of `member` in a struct that has `layout`.
constexpr MemoryType getMemberMemoryType(const Member& member, Layout layout) {
  return {member.type, layout == Layout::GlslangPushConstant ? Layout::GlslangStorage : layout,
          member.majorness};
}

struct TypeLayout {
  uint32_t size = 0;
  uint32_t alignment = 1;
  uint32_t stride = 0;  // Between an array's elements, or a matrix's stored vectors.
};

// A scalar, vector or matrix is stored as `count` vectors of `size` components. A long vector is stored as an
// array of its scalars, which the layouts of storage buffers pack tightly.
struct StoredVectors {
  uint32_t count = 1;
  uint32_t size = 1;
};

// Caches the layout of each struct, so a nested struct is laid out only once.
class LayoutCalculator {
 public:
  LayoutCalculator(Context& context, const TypeTable& types) : context_(context), types_(types) {}

  TypeLayout getTypeLayout(MemoryType memory);
  // Whether `memory` is an array of empty structs and has size 0. Its stride is still nonzero, so SPIR-V must
  // declare it with one element.
  bool isZeroSizedArray(MemoryType memory) const;
  // Returns one offset for each member, honoring packoffset, register(cN) and vk::offset. The block of global
  // uniforms, whose struct name starts with `$`, has its own rules.
  std::span<const uint32_t> getMemberOffsets(TypeId structType, Layout layout);
  // Returns the distance from the offset of member `index` to the next greater offset, or UINT32_MAX.
  uint32_t getAvailableSize(TypeId structType, Layout layout, size_t index);
  StoredVectors getStoredVectors(MemoryType memory) const;
  // Returns the size without trailing padding, up to the end of the last component.
  uint32_t getOccupiedSize(MemoryType memory);
  // Whether packing produced an offset that only Vulkan's scalar block layout allows.
  bool needsScalarLayout(MemoryType memory);

 private:
  struct StructLayout {
    Layout layout;
    TypeLayout typeLayout;
    uint32_t occupiedSize;
    std::span<const uint32_t> offsets;
    std::span<const uint32_t> ascendingOffsets;
    const StructLayout* next;  // The same struct under other rules.
    uint16_t validOffsetMask = 0;

    uint32_t getAvailableSize(size_t index) const;
  };

  TypeLayout computeNumericLayout(MemoryType memory) const;
  TypeLayout computeObjectLayout(const ObjectType& object) const;
  const StructLayout& getStructLayout(TypeId structType, Layout layout);
  uint16_t getValidOffsetMask(MemoryType memory);
  uint16_t computeValidOffsetMask(std::span<const Member> members, const StructLayout& structLayout);
  TypeLayout computeMemberLayout(const Member& member, Layout layout, bool isGlobals);
  uint32_t computeMemberOffset(const Member& member, uint32_t next, Layout layout, bool isGlobals);

  Context& context_;
  const TypeTable& types_;
  SideTable<TypeId, const StructLayout*> structs_;
};

}  // namespace hlspv
