#pragma once

#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <span>
#include <spirv/unified1/spirv.hpp11>
#include <string_view>

#include "support/ids.h"
#include "support/small_vector.h"

namespace hlspv::spirv {

// A SPIR-V result id. 0 is none.
using Id = uint32_t;

// A view of words. One built from a braced list is valid only during the call that it is passed to.
struct WordSpan : std::span<const uint32_t> {
  WordSpan() = default;
  WordSpan(std::initializer_list<uint32_t> words)  // NOLINT(google-explicit-constructor)
      : span(words.begin(), words.size()) {}
  template <typename Range>
  WordSpan(const Range& words) : span(words.data(), words.size()) {}  // NOLINT(google-explicit-constructor)
};

using WordList = SmallVector<uint32_t, 16>;

// Encodes an enumerant or a mask as an operand.
template <typename Enum>
constexpr uint32_t toWord(Enum enumerant) {
  return toIndex(enumerant);
}

inline constexpr size_t kMaxInstructionWords = 0xFFFF;

// A sequence of encoded instructions.
class Section {
 public:
  void add(spv::Op op, WordSpan operands = {}, WordSpan trailingOperands = {}) {
    const size_t start = beginInstruction(op);
    words_.append(operands);
    words_.append(trailingOperands);
    endInstruction(start);
  }

  void addWithString(spv::Op op, WordSpan before, std::string_view text, WordSpan after = {}) {
    const size_t start = beginInstruction(op);
    words_.append(before);
    const size_t first = words_.size();
    words_.resize(first + text.size() / 4 + 1);
    for (size_t i = 0; i < text.size(); ++i) {
      words_[first + i / 4] |= uint32_t{static_cast<unsigned char>(text[i])} << (i % 4 * 8);
    }
    words_.append(after);
    endInstruction(start);
  }

  // Call addOperand() for each operand, and then endInstruction() with the returned offset.
  size_t beginInstruction(spv::Op op) {
    words_.push_back(toWord(op));
    return words_.size() - 1;
  }
  void addOperand(uint32_t operand) { words_.push_back(operand); }
  void endInstruction(size_t start) {
    const size_t count = words_.size() - start;
    hasOverflowed_ = hasOverflowed_ || count > kMaxInstructionWords;
    words_[start] |= static_cast<uint32_t>(count) << spv::WordCountShift;
  }

  void insert(size_t offset, const Section& other) {
    const size_t tailSize = size() - offset;
    words_.resize(size() + other.size());
    uint32_t* gap = words_.data() + offset;
    std::memmove(gap + other.size(), gap, tailSize * sizeof(uint32_t));
    std::memcpy(gap, other.words_.data(), other.size() * sizeof(uint32_t));
  }
  void clear() { words_.clear(); }

  size_t size() const { return words_.size(); }
  WordSpan getWords() const { return words_; }
  uint32_t& operator[](size_t offset) { return words_[offset]; }
  // Whether an instruction exceeded kMaxInstructionWords.
  bool hasOverflowed() const { return hasOverflowed_; }

 private:
  SmallVector<uint32_t, 64> words_;
  bool hasOverflowed_ = false;
};

}  // namespace hlspv::spirv
