#include "optimize/mutable_function.h"

namespace hlspv::ir {

void MutableFunction::reset(size_t expectedSize) {
  storage_.insts.resize(1);
  storage_.locations.resize(1);
  storage_.operands.clear();
  links_.assign(1, {});
  regions_.assign(1, {Region::Root, true});
  storage_.insts.reserve(expectedSize);
  storage_.locations.reserve(expectedSize);
  storage_.operands.reserve(3 * expectedSize);
  links_.reserve(expectedSize);
}

void MutableFunction::linkAdjacent(Value first, Value second) {
  links_[first.getIndex()].next = second;
  links_[second.getIndex()].previous = first;
}

Value MutableFunction::insert(InsertPoint insertPoint, Op op, TypeId type, std::span<const Value> operands,
                              SourceLocation location, InstFlags flags) {
  const Value value = storage_.add(op, type, operands, location, flags);
  const Value following = getNext(insertPoint.after);
  links_.push_back({following, insertPoint.after, insertPoint.region, 0});
  links_[insertPoint.after.getIndex()].next = value;
  links_[following.getIndex()].previous = value;
  return value;
}

void MutableFunction::unlink(Value value) {
  linkAdjacent(getPrevious(value), getNext(value));
}

void MutableFunction::eraseFrom(Value first) {
  const Region closedRegion = openRegion();
  closeRegion(closedRegion);
  for (Value value = first; value; value = getNext(value)) setRegion(value, closedRegion);
  linkAdjacent(getPrevious(first), {});
}

void MutableFunction::moveToEnd(Value before, Value after) {
  const Value first = getNext(before);
  if (first == after) return;
  const Value last = getPrevious(after);
  linkAdjacent(before, after);
  linkAdjacent(getLast(), first);
  linkAdjacent(last, {});
}

void MutableFunction::replaceAllUses(Value value, Value replacement) {
  Inst& inst = getMutableInstruction(value);
  inst.op = Op::CopyObject;
  inst.effect = Effect::Pure;
  inst.operandCount = 1;
  getMutableOperands(value)[0] = replacement;
}

Region MutableFunction::openRegion() {
  const auto region = static_cast<Region>(regions_.size());
  regions_.push_back({region, true});
  return region;
}

bool MutableFunction::isVisible(Value value) {
  if (!value.isInst()) return true;
  Region region = getRegion(value);
  while (regions_[toIndex(region)].representative != region) {
    Region& representative = regions_[toIndex(region)].representative;
    representative = regions_[toIndex(representative)].representative;
    region = representative;
  }
  return regions_[toIndex(region)].isOpen;
}

}  // namespace hlspv::ir
