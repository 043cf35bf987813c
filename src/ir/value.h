#pragma once

#include <cassert>
#include <cstdint>

#include "ast/nodes.h"

namespace hlspv::ir {

// An operand: an instruction of the same function, a constant, a module-level variable, or a literal word.
// The default value is null.
class Value {
 public:
  constexpr Value() = default;

  static constexpr Value fromInst(uint32_t index) { return {kInst, index}; }
  static constexpr Value fromConstant(uint32_t index) { return {kConstant, index}; }
  static constexpr Value fromGlobal(VariableId variable) { return {kGlobal, toIndex(variable)}; }
  // A number below 2^30, or an id or enumerator.
  template <typename Word>
  static constexpr Value fromLiteral(Word word) {
    return {kLiteral, static_cast<uint32_t>(word)};
  }

  constexpr bool isInst() const { return getTag() == kInst; }
  constexpr bool isConstant() const { return getTag() == kConstant; }
  constexpr bool isGlobal() const { return getTag() == kGlobal; }
  constexpr bool isLiteral() const { return getTag() == kLiteral; }
  constexpr explicit operator bool() const { return bits_ != 0; }

  // The instruction's or constant's index, or the literal's word.
  constexpr uint32_t getIndex() const { return bits_ >> kTagBits; }
  constexpr VariableId getVariable() const { return static_cast<VariableId>(getIndex()); }
  constexpr uint32_t getBits() const { return bits_; }

  friend constexpr bool operator==(Value left, Value right) = default;

 private:
  enum Tag : uint32_t { kInst, kConstant, kGlobal, kLiteral };
  static constexpr uint32_t kTagBits = 2;

  constexpr Value(Tag tag, uint32_t index) : bits_(index << kTagBits | tag) {
    assert(this->getIndex() == index);
  }
  constexpr uint32_t getTag() const { return bits_ & ((1U << kTagBits) - 1); }

  uint32_t bits_ = 0;
};

}  // namespace hlspv::ir
