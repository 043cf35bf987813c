#include "ir/constants.h"

#include <algorithm>
#include <array>

#include "support/hash.h"
#include "support/intern_set.h"

namespace hlspv::ir {

ConstantPool::ConstantPool(const TypeTable& types)
    : types_(types), index_(std::make_unique<InternSet<Value>>(128)) {}

ConstantPool::~ConstantPool() = default;

Value ConstantPool::intern(const Constant& constant) {
  uint64_t hash = mixHash(mixHash(toIndex(constant.kind), toIndex(constant.type)), constant.bits);
  for (const Value element : constant.elements) hash = mixHash(hash, element.getBits());
  const auto matches = [&](Value value) {
    const Constant& other = (*this)[value];
    return other.kind == constant.kind && other.type == constant.type && other.bits == constant.bits &&
           std::ranges::equal(other.elements, constant.elements);
  };
  return index_->findOrAdd(static_cast<uint32_t>(hash), matches, [&] {
    constants_.push_back({constant.kind, constant.type, constant.bits, arena_.copy(constant.elements)});
    return Value::fromConstant(getIdBound() - 1);
  });
}

Value ConstantPool::getNumber(TypeId type, uint64_t bits) {
  const Type shape = types_[type];
  if (shape.kind == TypeKind::Scalar) return intern({ConstantKind::Scalar, type, bits, {}});
  std::array<Value, 4> elements;
  elements.fill(getNumber(shape.element, bits));
  return getComposite(type, std::span(elements).first(shape.length));
}

Value ConstantPool::getComposite(TypeId type, std::span<const Value> elements) {
  return intern({ConstantKind::Composite, type, 0, elements});
}

Value ConstantPool::getZero(TypeId type) {
  const TypeKind kind = types_[type].kind;
  if (kind == TypeKind::Scalar || kind == TypeKind::Vector) return getNumber(type, 0);
  return intern({ConstantKind::Zero, type, 0, {}});
}

Value ConstantPool::getUndefined(TypeId type) {
  return intern({ConstantKind::Undefined, type, 0, {}});
}

Value ConstantPool::getElement(Value constant, uint32_t index) {
  const Constant composite = (*this)[constant];
  if (composite.kind == ConstantKind::Composite) return composite.elements[index];
  const TypeId type = types_.getValueType(types_.getChildType(composite.type, index));
  return composite.kind == ConstantKind::Zero ? getZero(type) : getUndefined(type);
}

}  // namespace hlspv::ir
