#include "support/peer_warnings.h"

#include <algorithm>
#include <ranges>

namespace hlspv {
namespace {

using enum DefaultSeverity;

// Warnings about style are ignored in the glslang dialect: they are frequent in correct code.
constexpr PeerWarning kPeerWarnings[] = {
    // The preprocessor.
    {"extra-tokens", "endif-labels", Warning, Warning},
    {"ignored-pragmas", "unknown-pragmas pragmas", Warning, Warning},
    {"invalid-token-paste", "", Warning, Warning},
    {"macro-redefined", "", Warning, Warning},
    {"pragma-message", "#pragma-messages"},
    {"warning-directive", "#warnings", Warning, Warning},
    // Attributes.
    {"ignored-attributes", "attributes"},
    {"unknown-attributes", "attributes", Warning, Warning},
    // Declarations.
    {"duplicate-decl-specifier", "", Warning, Ignored},
    {"ignored-initializer", "hlsl-buffer-initializer hlsl-groupshared-initializer"},
    // Conversions.
    {"constant-conversion", "conversion non-gcc", Advisory},  // DXC omits it in unreachable code.
    {"conversion", "non-gcc"},
    {"literal-conversion", "const-expr-overflow conversion non-gcc"},
    {"literal-range", "non-gcc"},
    {"precision-loss", "conversion non-gcc", Warning, Ignored},
    // Operators.
    {"assignment-as-condition", "parentheses all"},
    {"bitwise-op-parentheses", "parentheses all", Warning, Ignored},
    {"integer-overflow", "", Advisory},  // DXC omits it in unreachable code.
    {"logical-op-parentheses", "parentheses all", Warning, Ignored},
    {"parentheses", "all"},
    {"parentheses-equality", "parentheses all", Warning, Ignored},
    {"shift-op-parentheses", "parentheses all"},
    {"unsequenced", "sequence-point", Warning, Ignored},
    // Statements.
    {"dangling-else", "parentheses all", Warning, Ignored},
    {"switch", "all", Warning, Ignored},
    {"switch-bool", "all", Warning, Ignored},
    {"unmatched-selector", "switch all", Warning, Ignored},
    {"unused-comparison", "unused-value unused most all"},
    {"unused-intrinsic-result", "unused-value unused most all"},
    {"unused-value", "unused most all"},
    // Control flow.
    {"array-bounds", "", Advisory},
    {"parameter-usage", "", Advisory, Ignored},
    {"return-type", "most all", Error},
    {"uninitialized", "most all"},
    {"unwritten-output", "parameter-usage"},
};

}  // namespace

bool PeerWarning::matchesName(std::string_view name) const {
  return name == code || name == "everything" ||
         std::ranges::any_of(std::views::split(groups, ' '),
                             [&](const auto& group) { return std::string_view(group) == name; });
}

PeerWarning getPeerWarning(std::string_view code) {
  const PeerWarning* row = std::ranges::find(kPeerWarnings, code, &PeerWarning::code);
  return row != std::end(kPeerWarnings) ? *row : PeerWarning{.code = code, .groups = ""};
}

}  // namespace hlspv
