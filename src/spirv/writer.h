#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include "spirv/section.h"
#include "support/context.h"

namespace hlspv::spirv {

// A module under construction: its sections and a table of deduplicated declarations. Independent of HLSL.
class Writer {
 public:
  explicit Writer(const Context& context);
  ~Writer();

  Id allocateId() { return nextId_++; }
  Id getIdBound() const { return nextId_; }

  // Returns the id memoized for `key`, calling `create` on a miss. `create` may call memoize() recursively.
  template <typename Create>
  Id memoize(WordSpan key, const Create& create) {
    const Id cached = findMemoized(key);
    return cached != 0 ? cached : addMemoized(key, create());
  }
  Id findMemoized(WordSpan key) const;
  Id addMemoized(WordSpan key, Id id);

  // Deduplicated types. Their keys start with the opcode, so other keys must start with 0 or another opcode.
  Id getType(spv::Op op, WordSpan operands = {});
  Id getPointerType(spv::StorageClass storage, Id pointee) {
    return getType(spv::Op::OpTypePointer, {toWord(storage), pointee});
  }
  // These are not deduplicated.
  Id declareDistinctType(spv::Op op, WordSpan operands);
  Id declare(spv::Op op, Id type, WordSpan operands = {});

  Id importInstructionSet(std::string_view name);
  Id addString(std::string_view text);

  // Names are omitted if the debug level is None.
  bool keepsNames() const { return keepsNames_; }
  void addName(Id target, std::string_view text);
  void addMemberName(Id structType, uint32_t member, std::string_view text);

  void decorate(Id target, spv::Decoration kind, WordSpan literals = {}) {
    decorations.add(spv::Op::OpDecorate, {target, toWord(kind)}, literals);
  }
  void decorateMember(Id structType, uint32_t member, spv::Decoration kind, WordSpan literals = {}) {
    decorations.add(spv::Op::OpMemberDecorate, {structType, member, toWord(kind)}, literals);
  }

  bool hasOverflowed() const;
  std::vector<uint32_t> assemble() const;

  // In the order of SPIR-V's logical layout.
  Section capabilities;
  Section extensions;
  Section imports;  // Ends with OpMemoryModel.
  Section entryPoints;
  Section executionModes;
  Section sources;
  Section names;
  Section decorations;
  Section declarations;
  Section code;

 private:
  struct Import {
    std::string_view name;
    Id id;
  };

  std::array<const Section*, 10> getSections() const;

  uint32_t version_;
  bool keepsNames_;
  Id nextId_ = 1;
  SmallVector<Import, 4> importedSets_;
  // Each entry is an id, a key length and the key. `memoIndex_` holds the offsets of the entries.
  std::vector<uint32_t> memos_;
  std::unique_ptr<InternSet<uint32_t>> memoIndex_;
};

}  // namespace hlspv::spirv
