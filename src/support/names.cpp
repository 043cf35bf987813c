#include "support/names.h"

#include <algorithm>

#include "support/encoding.h"
#include "support/hash.h"

namespace hlspv {
namespace {

constexpr size_t kInitialSlotCount = 2048;
// The load factor is low, because a collision costs a mispredicted branch and a slot only four bytes.
constexpr size_t kMinSlotsPerName = 4;

// The first sixteen bytes of a string, padded with zeros.
struct Prefix {
  static constexpr size_t kSize = 16;

  Prefix(const char* padded, size_t size) {
    static constexpr unsigned char kMasks[2 * kSize] = {255, 255, 255, 255, 255, 255, 255, 255,
                                                        255, 255, 255, 255, 255, 255, 255, 255};
    const unsigned char* mask = kMasks + kSize - std::min(size, kSize);
    lowMask = loadWord(mask);
    highMask = loadWord(mask + 8);
    low = loadWord(padded) & lowMask;
    high = loadWord(padded + 8) & highMask;
  }

  static uint64_t loadWord(const void* bytes) {
    uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof(word));
    return word;
  }

  uint32_t computeHash() const { return static_cast<uint32_t>(mixHash(high * 0xD6E8FEB86659FD93U, low)); }

  bool isPrefixOf(const char* padded) const {
    return (((loadWord(padded) & lowMask) ^ low) | ((loadWord(padded + 8) & highMask) ^ high)) == 0;
  }

  uint64_t lowMask;
  uint64_t highMask;
  uint64_t low;
  uint64_t high;
};

}  // namespace

NameTable::NameTable() : slots_(kInitialSlotCount) {
#define HLSPV_SPELLING(id, spelling) spelling " "
  static constexpr char kKeywords[] = HLSPV_KEYWORDS(HLSPV_SPELLING) "                ";
#undef HLSPV_SPELLING
  for (const char* start = kKeywords; *start != ' ';) {
    const char* end = skipIdentifierCharacters(start);
    internPadded({start, end});
    start = end + 1;
  }
}

// `start` points to at least sixteen readable bytes that begin with `text`. `persist` returns a padded copy
// of `text` that lives as long as the table.
template <typename Persist>
[[gnu::noinline]] Name NameTable::findOrAdd(std::string_view text, const char* start, Persist persist) {
  const Prefix prefix(start, text.size());
  const bool isLong = text.size() > Prefix::kSize;
  const uint32_t hash = prefix.computeHash() ^ (isLong ? hashText(text.substr(Prefix::kSize)) : 0);

  for (size_t probe = hash;; ++probe) {
    Name& slot = slots_[probe & (slots_.size() - 1)];
    if (slot == Name::None) return add({persist(), static_cast<uint32_t>(text.size()), hash}, slot);
    const Record& record = records_[slot];
    if (record.hash == hash && prefix.isPrefixOf(record.text) && record.size == text.size() &&
        (!isLong || (*this)[slot] == text))
      return slot;
  }
}

Name NameTable::add(Record record, Name& slot) {
  const Name name = slot = records_.add(record);
  if (records_.getIdBound() * kMinSlotsPerName > slots_.size()) {
    slots_.assign(2 * slots_.size(), Name::None);
    for (uint32_t index = 1; index < records_.getIdBound(); ++index) {
      size_t probe = records_[static_cast<Name>(index)].hash;
      while (slots_[probe & (slots_.size() - 1)] != Name::None) ++probe;
      slots_[probe & (slots_.size() - 1)] = static_cast<Name>(index);
    }
  }
  return name;
}

Name NameTable::intern(std::string_view text) {
  if (text.empty()) return Name::None;
  char start[Prefix::kSize] = {};
  text.copy(start, sizeof(start));
  return findOrAdd(text, start, [&] { return copyPadded(text, arena_, Prefix::kSize).data(); });
}

Name NameTable::internPadded(std::string_view text) {
  if (text.size() <= Prefix::kSize) {  // Fast path: the name is in the first slot probed.
    const Prefix prefix(text.data(), text.size());
    const Name name = slots_[prefix.computeHash() & (slots_.size() - 1)];
    if (records_[name].size == text.size() && prefix.isPrefixOf(records_[name].text)) return name;
  }
  return findOrAdd(text, text.data(), [start = text.data()] { return start; });
}

}  // namespace hlspv
