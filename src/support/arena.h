#pragma once

#include <cstddef>
#include <cstring>
#include <new>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

namespace hlspv {

// A bump allocator. It frees its memory only when it is destroyed, and runs no destructors.
class Arena {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  void* allocate(size_t size) {
    size = (size + kAlignment - 1) & ~(kAlignment - 1);
    if (size > static_cast<size_t>(end_ - next_)) grow(size);
    return std::exchange(next_, next_ + size);
  }

  template <typename T>
  T* make(const T& value = {}) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    return new (allocate(sizeof(T))) T(value);
  }

  // Returns `count` value-initialized elements.
  template <typename T>
  std::span<T> makeArray(size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    auto* elements = static_cast<T*>(allocate(count * sizeof(T)));  // NOLINT(bugprone-sizeof-expression)
    for (size_t i = 0; i < count; ++i) new (elements + i) T();
    return {elements, count};
  }

  // Copies a contiguous `range` into the arena.
  template <typename Range>
  auto copy(const Range& range) {
    using T = std::remove_cvref_t<decltype(*std::data(range))>;
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= kAlignment);
    const size_t bytes = std::size(range) * sizeof(T);  // NOLINT(bugprone-sizeof-expression)
    void* elements = allocate(bytes);
    if (bytes != 0) std::memcpy(elements, std::data(range), bytes);
    return std::span<T>(static_cast<T*>(elements), std::size(range));
  }

  std::string_view copyText(std::string_view text) { return {copy(text).data(), text.size()}; }

 private:
  static constexpr size_t kAlignment = 8;

  struct alignas(kAlignment) Page {
    Page* previous;
  };

  void grow(size_t size);

  std::byte* next_ = nullptr;
  std::byte* end_ = nullptr;
  Page* lastPage_ = nullptr;
  size_t pageSize_ = size_t{16} << 10;
};

}  // namespace hlspv
