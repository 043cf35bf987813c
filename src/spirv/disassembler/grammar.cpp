#include "spirv/disassembler/grammar.h"

#include <algorithm>
#include <charconv>

namespace hlspv {
namespace {

// cmake/spirv_grammar.cmake describes the format.
constexpr std::string_view kFromHeaders[] = {
#include "spirv_grammar.inc"
};

constexpr char kSupplement[] =
#include "spirv/disassembler/grammar_supplement.inc"
    ;

uint32_t parseGrammarNumber(std::string_view text) {
  const bool isHex = text.starts_with("0x");
  uint32_t number = 0;
  std::from_chars(text.data() + (isHex ? 2 : 0), text.data() + text.size(), number, isHex ? 16 : 10);
  return number;
}

}  // namespace

std::string_view consumeUntil(std::string_view& text, char separator) {
  const std::string_view prefix = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(prefix.size() + 1, text.size()));
  return prefix;
}

// If several rows have the same number, the first one parsed takes precedence.
Grammar::Grammar() {
  size_t group = parse(kSupplement, 0);
  for (const std::string_view text : kFromHeaders) group = parse(text, group);
  for (Group& group : groups_) std::ranges::stable_sort(group.rows, {}, &Row::number);
}

size_t Grammar::parse(std::string_view text, size_t group) {
  while (!text.empty()) {
    std::string_view line = consumeUntil(text, '\n');
    if (line.starts_with('=') || line.starts_with('|')) {
      const Group* existing = findGroup(line.substr(1));
      group = existing != nullptr ? static_cast<size_t>(existing - groups_.data()) : groups_.size();
      if (existing == nullptr) groups_.push_back({line.substr(1), line[0] == '|'});
    } else if (!line.empty()) {
      const uint32_t number = parseGrammarNumber(consumeUntil(line, ' '));
      const std::string_view name = consumeUntil(line, ' ');
      groups_[group].rows.push_back({number, name, line});
    }
  }
  return group;
}

const Grammar::Group* Grammar::findGroup(std::string_view name) const {
  const auto group = std::ranges::find(groups_, name, &Group::name);
  return group == groups_.end() ? nullptr : &*group;
}

const Grammar::Row* Grammar::Group::findRow(uint32_t number) const {
  const auto row = std::ranges::lower_bound(rows, number, {}, &Row::number);
  return row != rows.end() && row->number == number ? &*row : nullptr;
}

}  // namespace hlspv
