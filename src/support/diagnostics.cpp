#include "support/diagnostics.h"

#include <algorithm>

#include "support/diagnostic_kinds.h"
#include "support/hash.h"
#include "support/ids.h"
#include "support/peer_warnings.h"
#include "support/simd_scan.h"
#include "support/source_manager.h"

namespace hlspv {
namespace {

constexpr size_t kMaxBacktraceLength = 8;
constexpr size_t kMaxNoteCount = 100;
constexpr size_t kMaxSourceLineLength = 2000;

}  // namespace

void DiagnosticsEngine::add(const DiagnosticKind<>& kind, SourceLocation location,
                            fmt::format_args arguments) {
  Severity severity = kind.severity;
  if (suppressionDepth_ > 0) {
    errorCount_ += severity == Severity::Error ? 1 : 0;
    return;
  }
  const auto formatMessage = [&] {
    std::string text;
    appendFormatted(text, kind.format, arguments);
    return text;
  };
  if (severity == Severity::Note) {
    if (acceptsNotes_ && !reported_.empty() && reported_.back().notes.size() < kMaxNoteCount) {
      reported_.back().notes.push_back(makeDiagnostic(severity, kind.code, location, formatMessage()));
    }
    return;
  }

  acceptsNotes_ = false;
  if (severity == Severity::Warning) {
    if (hasReachedErrorLimit()) return;
    const WarningAction action = getWarningAction(kind, location);
    if (action == WarningAction::Ignore) return;
    if (action == WarningAction::Warn && (warnings_.silent || reportedWarningCount_ == kMaxWarningCount))
      return;
    if (action == WarningAction::Error) severity = Severity::Error;
  }
  if (severity == Severity::Error) ++errorCount_;
  if (hasReachedErrorLimit()) return;

  std::string text = formatMessage();
  if (!tryAccept(severity, location, text)) return;
  reported_.push_back(makeDiagnostic(severity, kind.code, location, std::move(text)));
  acceptsNotes_ = true;
  addBacktraceNotes(location);
}

void DiagnosticsEngine::addPragmaAction(SourceLocation location, WarningAction action,
                                        std::string_view code) {
  size_t previousCount = pragmas_.size();
  if (action == WarningAction::Push) pushStack_.push_back(previousCount);
  if (action == WarningAction::Pop && !pushStack_.empty()) {
    previousCount = pushStack_.back();
    pushStack_.pop_back();
  }
  // A push or a pop has no code, and sets no action, so the chain skips it.
  if (previousCount > 0 && pragmas_[previousCount - 1].code.empty())
    previousCount = pragmas_[previousCount - 1].previousCount;
  pragmas_.push_back({location, action, code, previousCount});
}

WarningAction DiagnosticsEngine::getWarningAction(const DiagnosticKind<>& warning,
                                                  SourceLocation location) const {
  const PeerWarning peer = getPeerWarning(warning.code);
  const auto isListed = [&](const std::vector<std::string>& names, std::string_view prefix = "") {
    return std::ranges::any_of(names, [&](std::string_view name) {
      return name.starts_with(prefix) && peer.matchesName(name.substr(prefix.size()));
    });
  };
  const DefaultSeverity severity = isGlslangDialect_ ? peer.glslang : peer.dxc;
  const bool isReportedByPeer =
      !warning.isAdvisory && (severity == DefaultSeverity::Warning || severity == DefaultSeverity::Error);
  const bool canBeError =
      isReportedByPeer && !isListed(warnings_.demoted) && !isListed(warnings_.disabled, "error=");
  // A warning's own code overrides the name of its group, and promotes even one that only hlspv reports.
  const bool isPromotedByCode = std::ranges::contains(warnings_.promoted, warning.code) &&
                                !std::ranges::contains(warnings_.disabled, warning.code);
  const bool isPromoted =
      !warnings_.silent &&
      (isPromotedByCode || (canBeError && (warnings_.asErrors || isListed(warnings_.promoted))));

  if (const Pragma* pragma = findPragma(peer, location)) {
    if (pragma->action == WarningAction::Warn) return isPromoted ? WarningAction::Error : WarningAction::Warn;
    // A pragma written for the dialect's compiler must not promote a warning that only hlspv reports.
    const bool isUnknownToPeer = pragma->code != warning.code && !canBeError;
    return pragma->action == WarningAction::Error && (isUnknownToPeer || warnings_.silent)
               ? WarningAction::Warn
               : pragma->action;
  }
  if (isPromoted && isPromotedByCode) return WarningAction::Error;
  if (severity == DefaultSeverity::Ignored || isListed(warnings_.disabled)) return WarningAction::Ignore;
  // DXC prints `#pragma message` too, although it never promotes it.
  const bool isRequestedMessage = !isGlslangDialect_ && warning.code == "pragma-message";
  if (warnings_.dialectOnly && !isReportedByPeer && !isRequestedMessage) return WarningAction::Ignore;
  return isPromoted || (canBeError && severity == DefaultSeverity::Error) ? WarningAction::Error
                                                                          : WarningAction::Warn;
}

// The last matching pragma before `location` applies, ignoring those between a push and its pop.
const DiagnosticsEngine::Pragma* DiagnosticsEngine::findPragma(const PeerWarning& warning,
                                                               SourceLocation location) const {
  const auto next = std::ranges::partition_point(
      pragmas_, [&](const Pragma& pragma) { return sources_.isBefore(pragma.location, location); });
  for (auto count = static_cast<size_t>(next - pragmas_.begin()); count > 0;
       count = pragmas_[count - 1].previousCount) {
    const Pragma& pragma = pragmas_[count - 1];
    if (!pragma.code.empty() && warning.matchesName(pragma.code)) return &pragma;
  }
  return nullptr;
}

// Counts a diagnostic. Returns false if it is a duplicate or exceeds the error limit.
bool DiagnosticsEngine::tryAccept(Severity severity, SourceLocation location, std::string_view text) {
  const uint64_t key = uint64_t{toIndex(location)} << 32 | hashText(text);
  if (std::ranges::contains(reportedKeys_, key)) return false;
  reportedKeys_.push_back(key);
  ++(severity == Severity::Error ? reportedErrorCount_ : reportedWarningCount_);
  if (!hasReachedErrorLimit()) return true;

  std::string notice;
  appendFormatted(notice, kTooManyErrors.format, fmt::make_format_args(kMaxErrorCount));
  reported_.push_back(
      makeDiagnostic(Severity::Error, kTooManyErrors.code, SourceLocation::None, std::move(notice)));
  return false;
}

Diagnostic DiagnosticsEngine::makeDiagnostic(Severity severity, std::string_view code,
                                             SourceLocation location, std::string text) const {
  const PresumedLocation presumed = sources_.getPresumedLocation(location);
  Diagnostic diagnostic{severity,      std::string(code), std::move(text), std::string(presumed.path),
                        presumed.line, presumed.column};
  if (presumed.column <= kMaxSourceLineLength) {
    diagnostic.sourceLine = sources_.getLineText(location).substr(0, kMaxSourceLineLength);
  }
  return diagnostic;
}

// Adds the macro backtrace and the include stack of `location`, each innermost first.
void DiagnosticsEngine::addBacktraceNotes(SourceLocation location) {
  auto expansion = sources_.getMacroExpansion(location);
  for (size_t count = 0; expansion && count < kMaxBacktraceLength;
       ++count, expansion = sources_.getMacroExpansion(expansion->use)) {
    const char* name = sources_.getTextFrom(expansion->name).data();
    report(kExpandedFromMacro, expansion->spelling,
           {name, static_cast<size_t>(skipIdentifierCharacters(name) - name)});
  }
  for (size_t count = 0; count < kMaxBacktraceLength; ++count) {
    location = sources_.getIncludeLocation(location);
    if (location == SourceLocation::None) break;
    report(kIncludedFrom, location);
  }
}

}  // namespace hlspv
