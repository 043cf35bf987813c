#pragma once

#include <cstdint>
#include <string_view>

namespace hlspv {

// Combines `word` into `hash`. Every bit of the result depends on both.
constexpr uint64_t mixHash(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
  return hash ^ (hash >> 32);
}

// Hashes eight bytes per iteration. The result is the same at compile time, for constant tables.
constexpr uint32_t hashText(std::string_view text) {
  const auto loadByte = [&](size_t offset) -> uint64_t { return static_cast<unsigned char>(text[offset]); };
  const auto loadWord = [&](size_t offset) {
    return loadByte(offset) | loadByte(offset + 1) << 8 | loadByte(offset + 2) << 16 |
           loadByte(offset + 3) << 24;
  };
  const size_t size = text.size();
  uint64_t hash = size;
  if (size >= 4) {
    size_t offset = 0;
    for (; offset + 8 < size; offset += 8)
      hash = mixHash(hash, loadWord(offset) | loadWord(offset + 4) << 32);
    hash = mixHash(hash, loadWord(offset + 4 <= size ? offset : size - 4) << 32 | loadWord(size - 4));
  } else if (size > 0) {
    hash = mixHash(hash, loadByte(0) << 8 | loadByte(size / 2) << 16 | loadByte(size - 1) << 24);
  }
  return static_cast<uint32_t>(mixHash(hash, 0));
}

}  // namespace hlspv
