#include "optimize/variable_promoter.h"

#include <tsl/robin_map.h>

#include <algorithm>

#include "optimize/debug_recorder.h"
#include "support/hash.h"

namespace hlspv::ir {
namespace {

// A variable whose value is spilled more often than this stays in memory.
constexpr uint8_t kMaxSpillCount = 2;
// A store to a member copies the list of all members, so a larger struct has one slot for each member.
constexpr uint32_t kMaxMembersPerSlot = 128;

}  // namespace

struct FailedAssumptions::Table {
  tsl::robin_map<uint64_t, Kind> kinds;
};

FailedAssumptions::FailedAssumptions() = default;
FailedAssumptions::~FailedAssumptions() = default;

FailedAssumptions::Kind FailedAssumptions::findInTable(uint64_t key) const {
  const auto entry = table_->kinds.find(key);
  return entry == table_->kinds.end() ? Kind::None : entry->second;
}

void FailedAssumptions::recordAndRestart(uint64_t key, Kind kind) {
  if (!table_) table_ = std::make_unique<Table>();
  Kind& recorded = table_->kinds[key];
  if (recorded == kind || recorded == Kind::StaysInMemory) return;
  recorded = kind;
  needsRestart_ = true;
}

void FailedAssumptions::record(uint64_t key, Kind kind) {
  const bool neededRestart = needsRestart_;
  recordAndRestart(key, kind);
  needsRestart_ = neededRestart;
}

void VariablePromoter::reset() {
  entries_.clear();
  undoLog_.clear();
  scope_ = 0;
  scopeCount_ = 0;
}

bool VariablePromoter::containsObjectKind(TypeId type, ObjectKind kind) const {
  const TypeTable& types = builder_.getTypes();
  if (!types.containsObjects(type)) return false;
  type = types.getBaseElementType(type);
  if (const ObjectType* object = types.getObject(type)) return object->kind == kind;
  return std::ranges::any_of(types.getMembers(type),
                             [&](const Member& member) { return containsObjectKind(member.type, kind); });
}

// A RayQuery cannot be copied, so its value is a pointer to it. Replaces each RayQuery that is a constant in
// `value` with the corresponding one in `previous`, or else with a new variable.
Value VariablePromoter::fillRayQueries(TypeId type, Value value, Value previous, Value name) {
  const TypeTable& types = builder_.getTypes();
  const bool isDecomposed = value.isConstant() || builder_.getFunction().hasOp(value, Op::CompositeConstruct);
  if (!isDecomposed || !containsObjectKind(type, ObjectKind::RayQuery)) return value;
  if (value.isConstant() && types.getObject(types.getBaseElementType(type)) != nullptr) {
    return previous ? previous : builder_.createVariable(type, name, {});
  }
  Values parts;
  for (uint32_t i = 0; i < types.getChildCount(type); ++i) {
    const Value part = builder_.createExtract(value, i);
    parts.push_back(fillRayQueries(builder_.getChildType(type, i), part,
                                   previous ? builder_.createExtract(previous, i) : previous, name));
  }
  return builder_.createConstruct(type, parts);
}

uint32_t VariablePromoter::addSlot(TypeId type) {
  entries_.push_back({Kind::Slot, false, 0, type, builder_.getConstants().getUndefined(type), scope_, 0});
  if (DebugRecorder* recorder = builder_.getDebugRecorder())
    recorder->declareSlot(size() - 1, VariableId::None);
  return size() - 1;
}

void VariablePromoter::defineEntry(uint32_t index, TypeId type, uint64_t key, Value name, InstFlags flags) {
  const TypeTable& types = builder_.getTypes();
  const FailedAssumptions::Kind failure = failedAssumptions_.find(key);
  Entry entry{Kind::Slot, flags.has(InstFlag::Precise), 0, type, {}, scope_, key};
  // SPIR-V cannot construct a value of a specialized array's type.
  const bool needsMemory =
      failure == FailedAssumptions::Kind::StaysInMemory || types.containsSpecializedArray(type);
  if (needsMemory && !types.containsObjects(type)) {
    entry.kind = Kind::Memory;
    entry.value = builder_.createVariable(type, name, flags);
  } else if (types[type].kind == TypeKind::Struct && (failure == FailedAssumptions::Kind::HasPartInMemory ||
                                                      types.getChildCount(type) > kMaxMembersPerSlot)) {
    entry.kind = Kind::Split;
    entry.link = size();
    entries_.resize(size() + types.getChildCount(type));
    for (uint32_t i = 0; i < types.getChildCount(type); ++i) {
      if (DebugRecorder* recorder = builder_.getDebugRecorder())
        recorder->declareMemberSlot(entry.link + i, index, i);
      defineEntry(entry.link + i, builder_.getChildType(type, i), mixHash(key, i), name, flags);
    }
  } else {
    // A hit object is default-initialized to the empty one.
    ConstantPool& constants = builder_.getConstants();
    const bool isZero = containsObjectKind(type, ObjectKind::HitObject);
    entry.value =
        fillRayQueries(type, isZero ? constants.getZero(type) : constants.getUndefined(type), {}, name);
  }
  entries_[index] = entry;
}

Value VariablePromoter::declareVariable(TypeId type, uint64_t key, Value name, InstFlags flags) {
  const uint32_t index = size();
  entries_.emplace_back();
  if (DebugRecorder* recorder = builder_.getDebugRecorder()) recorder->declareSlot(index, name.getVariable());
  defineEntry(index, type, key, name, flags);
  return getPointer(index);
}

Value VariablePromoter::getPointer(uint32_t index) const {
  return entries_[index].kind == Kind::Memory ? entries_[index].value : Value::fromLiteral(index);
}

uint32_t VariablePromoter::findSlot(uint32_t index) const {
  while (entries_[index].kind == Kind::Part) index = entries_[index].link;
  return index;
}

Value VariablePromoter::createAccess(Value pointer, TypeId type, std::span<const Value> indices) {
  for (; pointer.isLiteral() && !indices.empty(); indices = indices.subspan(1)) {
    const Entry parent = entries_[pointer.getIndex()];
    const uint32_t child = builder_.getConstantIndex(parent.type, indices[0]).value_or(0);
    if (parent.kind == Kind::Split) {
      pointer = getPointer(parent.link + child);
    } else {
      entries_.push_back({Kind::Part, false, 0, builder_.getChildType(parent.type, child), indices[0],
                          pointer.getIndex(), mixHash(parent.key, child)});
      pointer = Value::fromLiteral(size() - 1);
    }
  }
  return builder_.createAccess(pointer, type, indices);
}

Value VariablePromoter::readEntry(uint32_t index) {
  const Entry entry = entries_[index];
  if (entry.kind == Kind::Slot) {
    // The value may merge several stores, and then the conditions that choose among them are precise too.
    if (entry.isPrecise) builder_.markPrecise(entry.value);
    return entry.value;
  }
  if (entry.kind == Kind::Part) {
    const Value parent = readEntry(entry.link);
    const uint32_t initialSpillCount = builder_.getSpillCount();
    const Value part = builder_.createDynamicExtract(parent, entry.value);
    if (builder_.getSpillCount() != initialSpillCount &&
        ++entries_[findSlot(index)].spillCount > kMaxSpillCount)
      keepInMemory(index);
    return part;
  }
  Values parts;
  for (uint32_t i = 0; i < builder_.getTypes().getChildCount(entry.type); ++i) {
    parts.push_back(createLoad(getPointer(entry.link + i), entries_[entry.link + i].type));
  }
  return builder_.createConstruct(entry.type, parts);
}

Value VariablePromoter::createLoad(Value pointer, TypeId type) {
  return pointer.isLiteral() ? readEntry(pointer.getIndex()) : builder_.createLoad(pointer, type);
}

// Whether a store to the part at `index` is cheap as an insertion into the whole value, or must be one.
bool VariablePromoter::canUpdateAsValue(uint32_t index) const {
  const TypeTable& types = builder_.getTypes();
  bool isCheap = true;
  for (; entries_[index].kind == Kind::Part; index = entries_[index].link) {
    const TypeId parent = entries_[entries_[index].link].type;
    const TypeKind kind = types[parent].kind;
    if (kind == TypeKind::Array && types.containsObjects(parent)) return true;
    if (kind == TypeKind::Array && !builder_.shouldSplit(parent)) isCheap = false;
    if (kind != TypeKind::Vector && entries_[index].value.isInst()) isCheap = false;
  }
  return isCheap;
}

// Only structs are split, so the outermost enclosing array, matrix or vector moves to memory. Returns its
// index.
uint32_t VariablePromoter::keepInMemory(uint32_t index) {
  uint32_t outermost = index;
  for (; entries_[index].kind == Kind::Part; index = entries_[index].link) {
    const uint32_t parent = entries_[index].link;
    if (builder_.getTypes()[entries_[parent].type].kind != TypeKind::Struct) outermost = parent;
  }
  failedAssumptions_.recordAndRestart(entries_[outermost].key, FailedAssumptions::Kind::StaysInMemory);
  for (index = outermost; entries_[index].kind == Kind::Part; index = entries_[index].link) {
    failedAssumptions_.recordAndRestart(entries_[entries_[index].link].key,
                                        FailedAssumptions::Kind::HasPartInMemory);
  }
  return outermost;
}

void VariablePromoter::writeEntry(uint32_t index, Value value) {
  while (entries_[index].kind == Kind::Part) {
    const Entry part = entries_[index];
    value = builder_.createDynamicInsert(readEntry(part.link), part.value, value);
    index = part.link;
  }
  assignSlot(index, value);
}

void VariablePromoter::createStore(Value pointer, Value value) {
  if (!pointer.isLiteral()) return builder_.createStore(pointer, value);
  const uint32_t index = pointer.getIndex();
  const Entry entry = entries_[index];
  if (entry.kind == Kind::Split) {
    for (uint32_t i = 0; i < builder_.getTypes().getChildCount(entry.type); ++i) {
      createStore(getPointer(entry.link + i), builder_.createExtract(value, i));
    }
    return;
  }
  const uint32_t slot = findSlot(index);
  if (entries_[slot].isPrecise) builder_.markPrecise(value);
  if (!canUpdateAsValue(index)) {
    // This attempt will be discarded, and continues only to find other failed assumptions. The opaque value
    // prevents folding that depends on the missing store.
    const uint32_t array = keepInMemory(index);
    return writeEntry(array, builder_.append(Op::Nop, entries_[array].type, {}));
  }
  if (containsObjectKind(entry.type, ObjectKind::RayQuery))
    value = fillRayQueries(entry.type, value, readEntry(index), {});
  writeEntry(index, value);
}

Value VariablePromoter::materializePointer(Value pointer) {
  if (!pointer.isLiteral()) return pointer;
  const TypeId type = entries_[pointer.getIndex()].type;
  if (builder_.getTypes().containsObjects(type)) return readEntry(pointer.getIndex());
  keepInMemory(pointer.getIndex());
  return builder_.createVariable(type, {}, {});
}

void VariablePromoter::markPrecise(Value pointer) {
  if (pointer.isLiteral()) {
    Entry& entry = entries_[findSlot(pointer.getIndex())];
    entry.isPrecise = true;
    for (uint32_t i = 0; entry.kind == Kind::Split && i < builder_.getTypes().getChildCount(entry.type); ++i)
      markPrecise(getPointer(entry.link + i));
  } else if (builder_.getFunction().hasOp(pointer, Op::Variable)) {
    builder_.markPrecise(pointer);
  }
}

void VariablePromoter::assignSlot(uint32_t slot, Value value) {
  Entry& entry = entries_[slot];
  if (entry.link != scope_) undoLog_.push_back({slot, entry.value, std::exchange(entry.link, scope_)});
  if (DebugRecorder* recorder = builder_.getDebugRecorder())
    recorder->recordAssignment(slot, entry.value, value);
  entry.value = value;
}

void VariablePromoter::collectUnchangedSlots(Value pointer, SmallVector<uint32_t, 8>& slots) const {
  if (!pointer.isLiteral()) return;
  const uint32_t root = findSlot(pointer.getIndex());
  const Entry& entry = entries_[root];
  if (entry.kind == Kind::Split) {
    for (uint32_t i = 0; i < builder_.getTypes().getChildCount(entry.type); ++i) {
      collectUnchangedSlots(getPointer(entry.link + i), slots);
    }
  } else if (entry.link != scope_) {
    slots.push_back(root);
  }
}

VariablePromoter::Scope VariablePromoter::openScope() {
  return {std::exchange(scope_, ++scopeCount_), size(), static_cast<uint32_t>(undoLog_.size())};
}

void VariablePromoter::collectChanges(const Scope& scope, std::vector<Change>& changes) const {
  for (const UndoRecord& undo : std::span(undoLog_).subspan(scope.firstUndo)) {
    if (undo.slot < scope.firstEntry) changes.push_back({undo.slot, entries_[undo.slot].value});
  }
}

void VariablePromoter::undoScope(const Scope& scope) {
  for (; undoLog_.size() > scope.firstUndo; undoLog_.pop_back()) {
    const UndoRecord& undo = undoLog_.back();
    entries_[undo.slot].value = undo.value;
    entries_[undo.slot].link = undo.scope;
  }
}

void VariablePromoter::closeScope(const Scope& scope) {
  undoScope(scope);
  scope_ = scope.outer;
}

}  // namespace hlspv::ir
