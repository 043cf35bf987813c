#pragma once

#include "lower/value_builder.h"

namespace hlspv::lowering {

// An expression that is evaluated up to, but not including, its load or store. It can also hold an rvalue, so
// that subscripts and member accesses have one implementation.
struct LValue {
  enum class Root : uint8_t {
    Value,      // `base` is an rvalue, which cannot be stored to.
    Memory,     // `base` is a pointer.
    Resource,   // `base` is a resource's variable.
    Texel,      // `base` is a texture's handle.
    Aggregate,  // An alias that is an aggregate of other lvalues: see `aggregate`.
  };
  // Which other invocations may access the memory.
  enum class Sharing : uint8_t {
    Private,
    // An `out` or `inout` parameter: private, unless its function synchronizes or receives shared memory.
    Output,
    Unknown,
    Group,
    Device,
  };

  Root root = Root::Value;
  Sharing sharing = Sharing::Private;
  bool precise = false;
  Value base;
  TypeId type = TypeId::None;  // The value type at the end of `path`.
  SmallVector<Value, 4> path;  // Indices into `base`.
  // At most one of these selects a part of the value at `path`.
  SmallVector<uint8_t, 4> components;  // A swizzle of two or more components, or empty.
  const BitFieldExpr* bitField = nullptr;

  Value coordinate;  // For Root::Texel.
  Value level;       // For Root::Texel: the mip level or sample index, if any.
  const ConstructExpr* aggregate = nullptr;

  bool isGroupOrDevice() const { return sharing == Sharing::Group || sharing == Sharing::Device; }
  // Whether a pointer can represent the lvalue.
  bool isAddressable() const { return root == Root::Memory && components.empty() && bitField == nullptr; }
};

}  // namespace hlspv::lowering
