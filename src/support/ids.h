#pragma once

#include <cassert>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

namespace hlspv {

// Returns the numeric value of a typed id, which is an `enum class X : uint32_t { None }`.
template <typename Id>
  requires std::is_enum_v<Id>
constexpr uint32_t toIndex(Id id) {
  return static_cast<uint32_t>(id);
}

// Whether the `key` of each row is the enumerator whose value is the row's index. A table that is indexed by
// an enum asserts this, so that a misplaced row or enumerator does not compile.
consteval bool isIndexedBy(const auto& rows, auto key) {
  uint32_t index = 0;
  for (const auto& row : rows) {
    if (toIndex(row.*key) != index++) return false;
  }
  return true;
}

// Owns one record for each id. Index 0 is Id::None, and holds a default record. add() invalidates references,
// so keep ids across calls instead.
template <typename Id, typename T>
class ValueStore {
 public:
  Id add(T record) {
    records_.push_back(std::move(record));
    return static_cast<Id>(records_.size() - 1);
  }

  T& operator[](Id id) { return records_[toIndex(id)]; }
  const T& operator[](Id id) const { return records_[toIndex(id)]; }

  // One more than the last id, which is the size that a side table needs.
  uint32_t getIdBound() const { return static_cast<uint32_t>(records_.size()); }

 private:
  std::vector<T> records_ = std::vector<T>(1);
};

// A dense map from ids that another store allocates. An id that was never written maps to T{}.
template <typename Id, typename T>
class SideTable {
 public:
  T get(Id id) const { return toIndex(id) < values_.size() ? values_[toIndex(id)] : T{}; }

  T& operator[](Id id) {
    if (toIndex(id) >= values_.size()) values_.resize(toIndex(id) + toIndex(id) / 4 + 16);
    return values_[toIndex(id)];
  }

 private:
  std::vector<T> values_;
};

// A bit set of the enumerators of `Enum`, whose values must be less than the width of `Bits`.
template <typename Enum, typename Bits = uint32_t>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(Enum member) : bits_(getMask(member)) {}  // NOLINT(google-explicit-constructor)
  constexpr EnumSet(std::initializer_list<Enum> members) {
    for (const Enum member : members) add(member);
  }

  constexpr bool has(Enum member) const { return (bits_ & getMask(member)) != 0; }
  constexpr bool hasAny(EnumSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr Bits getBits() const { return bits_; }
  constexpr void add(EnumSet other) { bits_ |= other.bits_; }
  constexpr void remove(EnumSet other) { bits_ &= static_cast<Bits>(~other.bits_); }

  friend constexpr EnumSet operator|(EnumSet left, EnumSet right) {
    left.add(right);
    return left;
  }
  friend constexpr EnumSet operator&(EnumSet left, EnumSet right) {
    left.bits_ &= right.bits_;
    return left;
  }
  friend constexpr bool operator==(EnumSet left, EnumSet right) = default;

 private:
  static constexpr Bits getMask(Enum member) { return static_cast<Bits>(Bits{1} << toIndex(member)); }

  Bits bits_ = 0;
};

}  // namespace hlspv
