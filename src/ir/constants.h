#pragma once

#include <memory>
#include <span>
#include <vector>

#include "ast/types.h"
#include "ir/value.h"
#include "support/arena.h"

namespace hlspv::ir {

enum class ConstantKind : uint8_t {
  Scalar,
  Composite,  // May have undefined elements.
  Zero,       // Of matrices, aggregates and objects only. For an object it is equivalent to Undefined.
  Undefined,
};

struct Constant {
  ConstantKind kind = ConstantKind::Undefined;
  TypeId type = TypeId::None;
  uint64_t bits = 0;  // See ast/constant_fold.h.
  std::span<const Value> elements;
};

// Interns the constants of a module. Every `type` argument must be a value type.
class ConstantPool {
 public:
  explicit ConstantPool(const TypeTable& types);
  ~ConstantPool();

  // Returns a scalar, or a vector or matrix with `bits` in every component.
  Value getNumber(TypeId type, uint64_t bits);
  Value getUInt(uint32_t value) { return getNumber(kUIntType, value); }
  Value getBool(bool value) { return getNumber(kBoolType, value ? 1 : 0); }
  Value getComposite(TypeId type, std::span<const Value> elements);
  Value getZero(TypeId type);
  Value getUndefined(TypeId type);
  // `constant` may be of any kind, but its type must have children.
  Value getElement(Value constant, uint32_t index);

  // Interning another constant invalidates the reference, but not its `elements`.
  const Constant& operator[](Value value) const { return constants_[value.getIndex()]; }
  TypeId getType(Value value) const { return (*this)[value].type; }
  uint32_t getIdBound() const { return static_cast<uint32_t>(constants_.size()); }

 private:
  Value intern(const Constant& constant);

  const TypeTable& types_;
  Arena arena_;
  std::vector<Constant> constants_;
  std::unique_ptr<InternSet<Value>> index_;
};

}  // namespace hlspv::ir
