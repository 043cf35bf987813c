#pragma once

// Reference counting and QueryInterface, for both sides of an interface.

#include <atomic>
#include <new>
#include <type_traits>
#include <utility>

#include "compat/dxc/interfaces.h"

namespace hlspv::compat::dxc {

// Owns one reference.
template <typename Interface>
class ComPtr {
 public:
  ComPtr() = default;
  explicit ComPtr(Interface* object) : object_(object) {
    if (object_) object_->AddRef();
  }
  ComPtr(const ComPtr& other) : ComPtr(other.object_) {}
  ComPtr(ComPtr&& other) noexcept : object_(other.detach()) {}
  template <typename Derived>
  ComPtr(ComPtr<Derived> other) : object_(other.detach()) {}
  ComPtr& operator=(ComPtr other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~ComPtr() {
    if (object_) object_->Release();
  }

  explicit operator bool() const { return object_ != nullptr; }
  Interface* operator->() const { return object_; }
  Interface* get() const { return object_; }
  Interface* detach() { return std::exchange(object_, nullptr); }

  // Releases the object, and returns the address for an output parameter.
  template <typename Pointee = Interface>
  Pointee** resetAndGetAddress() {
    *this = {};
    return reinterpret_cast<Pointee**>(&object_);
  }

 private:
  Interface* object_ = nullptr;
};

// Returns null if `object` does not implement `Interface`.
template <typename Interface>
ComPtr<Interface> queryInterface(IUnknown* object) {
  ComPtr<Interface> result;
  // A client's object may leave an invalid pointer in the output when it fails.
  if (object->QueryInterface(Interface::kId, result.template resetAndGetAddress<void>()) < 0) result.detach();
  return result;
}

// Implements IUnknown for `Interfaces` and their bases. The first interface is the object's identity.
template <typename... Interfaces>
class ComObject : public Interfaces... {
 public:
  virtual ~ComObject() = default;

  // NOLINTBEGIN(readability-identifier-naming)
  HResult HLSPV_STDCALL QueryInterface(const Guid& id, void** object) final {
    if (!object) return kInvalidPointer;
    const bool isFound = ((*object = findInterface<Interfaces>(this, id)) || ...);
    if (!isFound) return kNoInterface;
    AddRef();
    return kOk;
  }

  ReferenceCount HLSPV_STDCALL AddRef() final { return ++referenceCount_; }

  ReferenceCount HLSPV_STDCALL Release() final {
    const ReferenceCount count = --referenceCount_;
    if (count == 0) delete this;
    return count;
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  template <typename Interface>
  static void* findInterface(Interface* object, const Guid& id) {
    if constexpr (!std::is_same_v<Interface, IUnknown>) {
      if (id != Interface::kId) return findInterface<typename Interface::Base>(object, id);
    }
    return id == Interface::kId ? object : nullptr;
  }

  std::atomic<ReferenceCount> referenceCount_ = 0;
};

template <typename Class, typename... Arguments>
ComPtr<Class> makeObject(Arguments&&... arguments) {
  return ComPtr<Class>(new Class(std::forward<Arguments>(arguments)...));
}

// Runs a method's `body`. An exception must not reach the caller, which may be C or another C++ runtime.
template <typename Body>
HResult catchAllocationFailure(const Body& body) {
#ifdef __cpp_exceptions
  try {
    return body();
  } catch (const std::bad_alloc&) {
    return kOutOfMemory;
  }
#else
  return body();
#endif
}

// Passes the ComPtr that `create` returns to the caller of a method.
template <typename Interface, typename Create>
HResult storeObject(Interface** output, const Create& create) {
  if (!output) return kInvalidArgument;
  *output = nullptr;
  return catchAllocationFailure([&] {
    *output = create().detach();
    return kOk;
  });
}

}  // namespace hlspv::compat::dxc
