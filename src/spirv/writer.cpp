#include "spirv/writer.h"

#include <algorithm>

#include "support/hash.h"
#include "support/intern_set.h"

namespace hlspv::spirv {
namespace {

uint32_t hashKey(WordSpan key) {
  uint64_t hash = key.size();
  for (const uint32_t word : key) hash = mixHash(hash, word);
  return static_cast<uint32_t>(hash);
}

}  // namespace

Writer::Writer(const Context& context)
    : version_(context.options.target.spirvVersion()),
      keepsNames_(context.options.code.debugInfo != DebugInfo::None),
      memoIndex_(std::make_unique<InternSet<uint32_t>>(128)) {
  memos_.reserve(256);
  memos_.push_back(0);
}

Writer::~Writer() = default;

Id Writer::findMemoized(WordSpan key) const {
  return memos_[memoIndex_->find(hashKey(key), [&](uint32_t start) {
    return std::ranges::equal(key, std::span(memos_).subspan(start + 2, memos_[start + 1]));
  })];
}

Id Writer::addMemoized(WordSpan key, Id id) {
  memoIndex_->add(hashKey(key), static_cast<uint32_t>(memos_.size()));
  memos_.push_back(id);
  memos_.push_back(static_cast<uint32_t>(key.size()));
  memos_.insert(memos_.end(), key.begin(), key.end());
  return id;
}

Id Writer::getType(spv::Op op, WordSpan operands) {
  WordList key{toWord(op)};
  key.append(operands);
  return memoize(key, [&] { return declareDistinctType(op, operands); });
}

Id Writer::declareDistinctType(spv::Op op, WordSpan operands) {
  const Id id = allocateId();
  declarations.add(op, {id}, operands);
  return id;
}

Id Writer::declare(spv::Op op, Id type, WordSpan operands) {
  const Id id = allocateId();
  declarations.add(op, {type, id}, operands);
  return id;
}

Id Writer::importInstructionSet(std::string_view name) {
  for (const Import& imported : importedSets_) {
    if (imported.name == name) return imported.id;
  }
  const Id id = allocateId();
  imports.addWithString(spv::Op::OpExtInstImport, {id}, name);
  importedSets_.push_back({name, id});
  return id;
}

Id Writer::addString(std::string_view text) {
  const Id id = allocateId();
  sources.addWithString(spv::Op::OpString, {id}, text);
  return id;
}

void Writer::addName(Id target, std::string_view text) {
  if (keepsNames_) names.addWithString(spv::Op::OpName, {target}, text);
}

void Writer::addMemberName(Id structType, uint32_t member, std::string_view text) {
  if (keepsNames_ && !text.empty()) names.addWithString(spv::Op::OpMemberName, {structType, member}, text);
}

std::array<const Section*, 10> Writer::getSections() const {
  return {&capabilities, &extensions, &imports,     &entryPoints,  &executionModes,
          &sources,      &names,      &decorations, &declarations, &code};
}

bool Writer::hasOverflowed() const {
  return std::ranges::any_of(getSections(), &Section::hasOverflowed);
}

std::vector<uint32_t> Writer::assemble() const {
  constexpr uint32_t kGenerator = 0;  // Khronos has not assigned one.
  const uint32_t header[] = {spv::MagicNumber, version_, kGenerator, nextId_, 0};
  size_t size = std::size(header);
  for (const Section* section : getSections()) size += section->size();
  std::vector<uint32_t> module;
  module.reserve(size);
  module.assign(std::begin(header), std::end(header));
  for (const Section* section : getSections()) {
    module.insert(module.end(), section->getWords().begin(), section->getWords().end());
  }
  return module;
}

}  // namespace hlspv::spirv
