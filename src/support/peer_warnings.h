#pragma once

// How each warning relates to the warnings of DXC and glslang.

#include <cstdint>
#include <string_view>

namespace hlspv {

// The treatment of a warning in one dialect, before any flag or pragma.
enum class DefaultSeverity : uint8_t {
  Ignored,
  Advisory,  // The dialect's compiler does not report it, so -Werror does not promote it.
  Warning,
  Error,  // An error that flags and pragmas can disable or demote, as they can a warning.
};

struct PeerWarning {
  std::string_view code;
  std::string_view groups;  // The other names that select it in DXC's flags and pragmas, separated by spaces.
  DefaultSeverity dxc = DefaultSeverity::Warning;
  DefaultSeverity glslang = DefaultSeverity::Advisory;

  // Whether `-W<name>` selects this warning.
  bool matchesName(std::string_view name) const;
};

// A `code` that is not in the table gets no groups and the default severities.
PeerWarning getPeerWarning(std::string_view code);

}  // namespace hlspv
