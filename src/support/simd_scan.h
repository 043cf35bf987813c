#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#if defined(__SSE2__) || defined(_M_X64)
#define HLSPV_SSE2
#include <emmintrin.h>
#elif defined(__AARCH64EL__) || defined(_M_ARM64)
#define HLSPV_NEON
#include <arm_neon.h>
#endif

namespace hlspv {

// Text is padded if this many bytes after its end are readable. A scanner then checks bounds only at the
// first padding byte, which in a source file is a zero sentinel.
inline constexpr size_t kTextPadding = 72;

// Sixteen bytes of text, tested in parallel. Bit i of a result corresponds to byte i.
class ByteBlock {
 public:
  static constexpr size_t kSize = 16;

  explicit ByteBlock(const char* text) { std::memcpy(&bytes_, text, kSize); }

#ifdef HLSPV_SSE2
  template <char... Characters>
  uint32_t matchAnyOf() const {
    __m128i matches = _mm_setzero_si128();
    ((matches = _mm_or_si128(matches, _mm_cmpeq_epi8(bytes_, _mm_set1_epi8(Characters)))), ...);
    return toBitMask(matches);
  }

  // ASCII letters and digits, `_` and `$`.
  uint32_t matchIdentifierCharacters() const {
    const __m128i letters = matchRange(_mm_or_si128(bytes_, _mm_set1_epi8(0x20)), 'a', 'z');
    return toBitMask(_mm_or_si128(letters, matchRange(bytes_, '0', '9'))) | matchAnyOf<'_', '$'>();
  }

 private:
  static uint32_t toBitMask(__m128i lanes) { return static_cast<uint32_t>(_mm_movemask_epi8(lanes)); }

  // Biases `first` to the minimum signed byte, so that one comparison tests both bounds.
  static __m128i matchRange(__m128i bytes, char first, char last) {
    return _mm_cmplt_epi8(_mm_add_epi8(bytes, _mm_set1_epi8(static_cast<char>(128 - first))),
                          _mm_set1_epi8(static_cast<char>(last - first - 127)));
  }

  __m128i bytes_;
#elif defined(HLSPV_NEON)
  template <char... Characters>
  uint32_t matchAnyOf() const {
    return toBitMask(compareWithAny<Characters...>());
  }

  uint32_t matchIdentifierCharacters() const {
    const uint8x16_t letters = matchRange(vorrq_u8(bytes_, vdupq_n_u8(0x20)), 'a', 'z');
    return toBitMask(vorrq_u8(vorrq_u8(letters, matchRange(bytes_, '0', '9')), compareWithAny<'_', '$'>()));
  }

 private:
  template <char... Characters>
  uint8x16_t compareWithAny() const {
    uint8x16_t matches = vdupq_n_u8(0);
    ((matches = vorrq_u8(matches, vceqq_u8(bytes_, vdupq_n_u8(static_cast<uint8_t>(Characters))))), ...);
    return matches;
  }

  // NEON has no movemask. Each lane keeps one bit of its own, and pairwise additions merge each eight lanes.
  static uint32_t toBitMask(uint8x16_t lanes) {
    uint8x16_t bits = vandq_u8(lanes, vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201)));
    bits = vpaddq_u8(bits, bits);
    bits = vpaddq_u8(bits, bits);
    bits = vpaddq_u8(bits, bits);
    return vgetq_lane_u16(vreinterpretq_u16_u8(bits), 0);
  }

  static uint8x16_t matchRange(uint8x16_t bytes, uint8_t first, uint8_t last) {
    return vcleq_u8(vsubq_u8(bytes, vdupq_n_u8(first)), vdupq_n_u8(static_cast<uint8_t>(last - first)));
  }

  uint8x16_t bytes_;
#else
  template <char... Characters>
  uint32_t matchAnyOf() const {
    return matchIf([](char c) { return ((c == Characters) || ...); });
  }

  uint32_t matchIdentifierCharacters() const {
    return matchIf([](char c) {
      return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
             c == '$';
    });
  }

 private:
  template <typename Predicate>
  uint32_t matchIf(const Predicate& predicate) const {
    uint32_t matches = 0;
    for (size_t i = 0; i < kSize; ++i) matches |= uint32_t{predicate(bytes_[i])} << i;
    return matches;
  }

  char bytes_[kSize];
#endif
};

// Returns the first occurrence of any of `Characters`. The text must be padded, and must contain one.
template <char... Characters>
const char* findAnyOf(const char* cursor) {
  for (;; cursor += ByteBlock::kSize) {
    if (const uint32_t matches = ByteBlock(cursor).matchAnyOf<Characters...>())
      return cursor + std::countr_zero(matches);
  }
}

template <char... Characters>
const char* skipAllOf(const char* cursor) {
  for (;; cursor += ByteBlock::kSize) {
    const auto count = static_cast<size_t>(std::countr_zero(~ByteBlock(cursor).matchAnyOf<Characters...>()));
    if (count < ByteBlock::kSize) return cursor + count;
  }
}

inline const char* skipIdentifierCharacters(const char* cursor) {
  for (;; cursor += ByteBlock::kSize) {
    const auto count = static_cast<size_t>(std::countr_zero(~ByteBlock(cursor).matchIdentifierCharacters()));
    if (count < ByteBlock::kSize) return cursor + count;
  }
}

}  // namespace hlspv
