#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <new>
#include <span>
#include <type_traits>

namespace hlspv {

// A vector of trivially copyable elements that stores the first `InlineCapacity` without heap allocation.
template <typename T, uint32_t InlineCapacity = 8>
class SmallVector {
  static_assert(std::is_trivially_copyable_v<T>);
  static constexpr size_t kElementSize = sizeof(T);  // NOLINT(bugprone-sizeof-expression)

 public:
  SmallVector() {}  // NOLINT(modernize-use-equals-default): `{}` must not clear the storage.
  SmallVector(std::initializer_list<T> elements) { append({elements.begin(), elements.size()}); }
  explicit SmallVector(std::span<const T> elements) { append(elements); }
  SmallVector(const SmallVector& other) { append(other); }
  SmallVector& operator=(const SmallVector& other) {
    if (this != &other) {
      clear();
      append(other);
    }
    return *this;
  }
  ~SmallVector() { release(); }

  void push_back(T element) {
    if (size_ == capacity_) reserve(size_t{size_} + 1);
    new (data_ + size_++) T(element);
  }
  void append(std::span<const T> elements) {
    reserve(size_ + elements.size());
    for (const T& element : elements) new (data_ + size_++) T(element);
  }
  void resize(size_t size, T fill = {}) {
    reserve(size);
    while (size_ < size) new (data_ + size_++) T(fill);
    size_ = static_cast<uint32_t>(size);
  }
  void pop_back() { --size_; }
  void clear() { size_ = 0; }

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* data() { return data_; }
  const T* data() const { return data_; }
  T* begin() { return data_; }
  const T* begin() const { return data_; }
  T* end() { return data_ + size_; }
  const T* end() const { return data_ + size_; }
  T& back() { return (*this)[size_ - 1]; }
  const T& back() const { return (*this)[size_ - 1]; }
  T& operator[](size_t index) {
    assert(index < size_);
    return data_[index];
  }
  const T& operator[](size_t index) const {
    assert(index < size_);
    return data_[index];
  }

 private:
  void reserve(size_t capacity) {
    if (capacity <= capacity_) return;
    void* newData = ::operator new(2 * capacity * kElementSize);
    std::memcpy(newData, data_, size_ * kElementSize);
    release();
    data_ = static_cast<T*>(newData);
    capacity_ = static_cast<uint32_t>(2 * capacity);
  }
  void release() {
    if (capacity_ > InlineCapacity) ::operator delete(data_);
  }

  alignas(T) std::byte storage_[InlineCapacity * kElementSize];
  T* data_ = reinterpret_cast<T*>(storage_);
  uint32_t size_ = 0;
  uint32_t capacity_ = InlineCapacity;
};

}  // namespace hlspv
