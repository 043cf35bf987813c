#include "driver/help.h"

#include <algorithm>

#include "driver/strings.h"
#include "support/text.h"

namespace hlspv::driver {
namespace {

constexpr size_t kLineWidth = 100;
constexpr size_t kHelpColumn = 30;

// Appends `word` to the last line, or wraps to a new line that starts at column `indent`.
void appendWord(std::string& out, std::string_view word, size_t indent) {
  const size_t column = out.size() - out.rfind('\n') - 1;
  if (column < indent) {
    out.append(indent - column, ' ');
  } else if (column + 1 + word.size() <= kLineWidth) {
    out += ' ';
  } else {
    out.append("\n").append(indent, ' ');
  }
  out += word;
}

void appendFlag(std::string& out, const Flag& flag) {
  const size_t start = out.size();
  const std::vector<std::string> usages = formatUsages(flag);
  for (const std::string& usage : usages) appendWord(out, &usage == &usages.back() ? usage : usage + ',', 2);
  if (out.size() - start >= kHelpColumn) out += '\n';
  for (const std::string_view word : splitString(flag.help, ' ')) appendWord(out, word, kHelpColumn);
  out += '\n';
}

}  // namespace

std::vector<std::string> formatUsages(const Flag& flag) {
  const std::span<const std::string_view> names = flag.names.getNames();
  std::vector<std::string> usages(names.begin(), names.end());
  for (std::string& usage : usages) {
    if (usage == flag.names.getPrefix()) {
      usage += flag.operands;
    } else if (&usage == &usages.back() && !flag.operands.empty()) {
      usage += formatText(" {}", flag.operands);
    }
  }
  return usages;
}

std::vector<FlagGroup> getAllFlagGroups(const DialectTable& dialect) {
  std::vector<FlagGroup> groups(dialect.groups.begin(), dialect.groups.end());
  const auto isApplied = [](const FlagGroup& group) { return group.kind == FlagGroup::Kind::Applied; };
  groups.insert(std::ranges::find_if_not(groups, isApplied), getSharedFlagGroups().begin(),
                getSharedFlagGroups().end());
  return groups;
}

std::string formatHelp(const DialectTable& dialect) {
  std::string out = formatText("Usage: {} [flags] file...\n{}\n\n", dialect.command, dialect.summary);
  for (const std::string_view example : splitString(dialect.examples, '\n'))
    appendText(out, "  {}\n", example);
  for (const FlagGroup& group : getAllFlagGroups(dialect)) {
    if (group.kind == FlagGroup::Kind::Rejected) continue;
    appendText(out, "\n{}:\n", group.title);
    for (const Flag& flag : group.flags) appendFlag(out, flag);
  }
  return out;
}

}  // namespace hlspv::driver
