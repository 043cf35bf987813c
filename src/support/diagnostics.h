#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "hlspv/diagnostic.h"
#include "hlspv/options.h"
#include "support/source_location.h"
#include "support/text.h"

namespace hlspv {

class SourceManager;
struct PeerWarning;

// One kind of diagnostic, declared once in the diagnostic_kinds.h of its directory:
//   inline constexpr DiagnosticKind<Text> kUndeclared{Severity::Error, "undeclared", "'{}' is not declared"};
// `code` is the name that tests expect and, for a warning, that -Wno-<code> takes.
template <typename... Args>
struct DiagnosticKind {
  Severity severity;
  std::string_view code;
  std::string_view format;
  // Set for a warning that glslang and DXC do not report, which -Werror therefore does not promote. Any other
  // warning is one of DXC's, and peer_warnings.cpp records whether glslang reports it too.
  bool isAdvisory = false;
};

using Text = std::string_view;
using Number = int64_t;

// The effect of a pragma on the warnings after it.
enum class WarningAction : uint8_t { Push, Pop, Ignore, Warn, Error };

// Collects the errors and warnings of one compilation. It attaches the macro backtrace and the include stack
// of each as notes, and drops duplicates.
class DiagnosticsEngine {
 public:
  DiagnosticsEngine(const SourceManager& sources, const WarningOptions& warnings, bool isGlslangDialect)
      : sources_(sources), warnings_(warnings), isGlslangDialect_(isGlslangDialect) {}

  // A note attaches to the preceding error or warning, and is dropped if that one is.
  template <typename... Args>
  void report(const DiagnosticKind<Args...>& kind, SourceLocation location,
              const std::type_identity_t<Args>&... arguments) {
    add({kind.severity, kind.code, kind.format, kind.isAdvisory}, location,
        fmt::make_format_args(arguments...));
  }

  // Inside trySuppressed(), this includes the suppressed errors.
  uint32_t getErrorCount() const { return errorCount_; }
  bool hasErrors() const { return errorCount_ > 0; }

  // True once further errors are dropped, so that a stage can stop early.
  bool hasReachedErrorLimit() const { return reportedErrorCount_ > kMaxErrorCount; }

  // Calls must be in source order. `code` must outlive this object.
  void addPragmaAction(SourceLocation location, WarningAction action, std::string_view code = {});

  // Runs `action` with all diagnostics suppressed. Returns true if it caused no error.
  template <typename Action>
  bool trySuppressed(const Action& action) {
    const uint32_t savedCount = errorCount_;
    ++suppressionDepth_;
    action();
    --suppressionDepth_;
    return std::exchange(errorCount_, savedCount) == savedCount;
  }

  std::vector<Diagnostic> takeDiagnostics() { return std::move(reported_); }

 private:
  static constexpr uint32_t kMaxErrorCount = 50;
  static constexpr uint32_t kMaxWarningCount = 500;

  struct Pragma {
    SourceLocation location;
    WarningAction action;
    std::string_view code;
    // One more than the index of the pragma that this one overrides, or 0. A pop skips those since its push.
    size_t previousCount;
  };

  void add(const DiagnosticKind<>& kind, SourceLocation location, fmt::format_args arguments);
  WarningAction getWarningAction(const DiagnosticKind<>& warning, SourceLocation location) const;
  const Pragma* findPragma(const PeerWarning& warning, SourceLocation location) const;
  bool tryAccept(Severity severity, SourceLocation location, std::string_view text);
  Diagnostic makeDiagnostic(Severity severity, std::string_view code, SourceLocation location,
                            std::string text) const;
  void addBacktraceNotes(SourceLocation location);

  const SourceManager& sources_;
  const WarningOptions& warnings_;
  bool isGlslangDialect_;
  std::vector<Diagnostic> reported_;
  std::vector<uint64_t> reportedKeys_;  // The location and the text hash of each diagnostic.
  std::vector<Pragma> pragmas_;
  std::vector<size_t> pushStack_;  // The indices in pragmas_ of the unmatched pushes.
  uint32_t errorCount_ = 0;
  uint32_t reportedErrorCount_ = 0;
  uint32_t reportedWarningCount_ = 0;
  uint32_t suppressionDepth_ = 0;
  bool acceptsNotes_ = false;
};

}  // namespace hlspv
