#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace hlspv {

// The names and operands of SPIR-V's instructions and enumerants. Only the disassembler needs them, so they
// are stored as text and indexed when it runs.
class Grammar {
 public:
  struct Row {
    uint32_t number = 0;
    std::string_view name;
    // Space-separated operand kinds: Type, Result, Id, Literal, String or a group's name. A `*` suffix makes
    // the last one variadic.
    std::string_view operands;
  };
  // The instructions ("Op"), one enumeration, or one extended instruction set.
  struct Group {
    std::string_view name;
    bool isMask = false;
    std::vector<Row> rows;

    const Row* findRow(uint32_t number) const;
  };

  Grammar();

  const Group* findGroup(std::string_view name) const;

 private:
  // `group` is the index of the group that is open before `text`. Returns that of the one open after it.
  size_t parse(std::string_view text, size_t group);

  std::vector<Group> groups_;
};

// Returns the prefix of `text` before the first `separator`, or all of `text`, and removes both from it.
std::string_view consumeUntil(std::string_view& text, char separator);

}  // namespace hlspv
