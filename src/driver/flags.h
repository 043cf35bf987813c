#pragma once

// The tables that describe a dialect's flags. The parser, --help and the generated docs read them.

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "driver/driver.h"

namespace hlspv::driver {

class ArgumentParser;

// The names of one flag, separated by spaces. One name may end in `*`: its value is then joined to it in
// the same argument, or is the next argument if nothing is joined.
class OptionNames {
 public:
  consteval OptionNames(const char* list) {  // NOLINT(google-explicit-constructor)
    for (std::string_view rest = list; !rest.empty();) {
      const std::string_view spelling = rest.substr(0, rest.find(' '));
      rest.remove_prefix(rest.size() == spelling.size() ? rest.size() : spelling.size() + 1);
      if (spelling.ends_with('*')) prefix_ = spelling.substr(0, spelling.size() - 1);
      names_.at(count_++) = spelling.ends_with('*') ? prefix_ : spelling;
    }
  }

  std::span<const std::string_view> getNames() const { return {names_.data(), count_}; }
  bool contains(std::string_view name) const { return std::ranges::contains(getNames(), name); }
  // The name that a value can be joined to, or an empty string.
  std::string_view getPrefix() const { return prefix_; }

 private:
  std::array<std::string_view, 6> names_{};
  size_t count_ = 0;
  std::string_view prefix_;
};

using FlagHandler = void (*)(ArgumentParser&);

// A flag without its names, so that dialects can share it.
struct FlagBehavior {
  std::string_view operands;  // As --help prints them.
  std::string_view help;
  FlagHandler handler;
};

struct Flag : FlagBehavior {
  constexpr Flag(OptionNames names, FlagBehavior behavior) : FlagBehavior(behavior), names(names) {}
  constexpr Flag(OptionNames names, std::string_view operands, std::string_view help, FlagHandler handler)
      : Flag(names, {operands, help, handler}) {}

  OptionNames names;
};

struct FlagGroup {
  enum class Kind : uint8_t { Applied, Ignored, Rejected };

  std::string_view title;
  std::span<const Flag> flags;
  Kind kind = Kind::Applied;
};

constexpr FlagGroup makeIgnoredGroup(std::span<const Flag> flags) {
  return {"Accepted and ignored", flags, FlagGroup::Kind::Ignored};
}

constexpr FlagGroup makeRejectedGroup(std::span<const Flag> flags) {
  return {"Rejected", flags, FlagGroup::Kind::Rejected};
}

struct DialectTable {
  std::string_view command;
  std::string_view summary;
  std::string_view examples;
  std::span<const FlagGroup> groups;    // In addition to getSharedFlagGroups().
  std::string_view implicitMacroValue;  // The value of NAME after -DNAME.
  bool acceptsSlashPrefix = false;      // `/Fo` is `-Fo`.
  bool ignoresLongFlagCase = false;     // `--AMB` is `--amb`.
  bool acceptsSpacedValues = false;     // `"-HV 2021"` is `-HV 2021`.
  bool hasPerInputFlags = false;        // The stage and entry point apply to the inputs that follow them.
  Options (*getDefaultOptions)() = nullptr;
  // Called after the last argument, to resolve and check flags that depend on each other.
  void (*finalizeOptions)(ArgumentParser&) = nullptr;
};

namespace glslang {
extern const DialectTable kDialect;
}
namespace glslc {
extern const DialectTable kDialect;
}
namespace dxc {
extern const DialectTable kDialect;
}

const DialectTable& getFlagTable(Dialect dialect);

// The flags that every dialect has.
std::span<const FlagGroup> getSharedFlagGroups();

}  // namespace hlspv::driver
