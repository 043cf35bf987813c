#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

#include "support/hash.h"

namespace hlspv {

// A hash index, built at compile time, over a constant table whose rows have a `name`. Rows that share a name
// must be adjacent.
template <typename Row, size_t Count>
class StaticHashIndex {
 public:
  explicit consteval StaticHashIndex(const Row (&rows)[Count]) : rows_(rows) {
    for (size_t row = 0; row < Count; ++row) {
      if (row > 0 && rows[row].name == rows[row - 1].name) continue;
      size_t slot = hashText(rows[row].name) % kSlotCount;
      while (slots_[slot] != 0) slot = (slot + 1) % kSlotCount;
      slots_[slot] = static_cast<uint16_t>(row + 1);
    }
  }

  constexpr std::span<const Row> findAll(std::string_view name) const {
    for (size_t slot = hashText(name) % kSlotCount; slots_[slot] != 0; slot = (slot + 1) % kSlotCount) {
      const size_t first = slots_[slot] - 1U;
      size_t end = first;
      while (end < Count && rows_[end].name == name) ++end;
      if (end > first) return {rows_ + first, end - first};
    }
    return {};
  }

  constexpr const Row* find(std::string_view name) const {
    const std::span<const Row> rows = findAll(name);
    return rows.empty() ? nullptr : rows.data();
  }

 private:
  static constexpr size_t kSlotCount = std::bit_ceil(2 * Count);

  const Row* rows_;
  std::array<uint16_t, kSlotCount> slots_{};
};

}  // namespace hlspv
