#include "sema/lint_statements.h"

#include "sema/attributes.h"
#include "sema/lint_diagnostic_kinds.h"

namespace hlspv {
namespace {

// Inspects the source text, because a macro that expands to nothing leaves no token between the two.
bool followsDirectly(const SourceManager& sources, SourceLocation parenthesis, SourceLocation semicolon) {
  if (sources.getMacroExpansion(parenthesis) || sources.getMacroExpansion(semicolon)) return false;
  const std::string_view text = sources.getTextFrom(parenthesis);
  const size_t next = text.find_first_not_of(" \t", 1);
  return next != std::string_view::npos && text[next] == ';';
}

}  // namespace

void checkStatementAttributes(Context& context, std::span<const Attribute> attributes, Name keyword) {
  if (keyword == Name::If || keyword == Name::Switch)
    return checkAttributeSubjects(context, attributes, AttributeSubject::Branch);
  if (keyword != Name::For && keyword != Name::While && keyword != Name::Do)
    return checkAttributeSubjects(context, attributes, {});

  checkAttributeSubjects(context, attributes, AttributeSubject::Loop);
  const Annotations annotations{.attributes = attributes};
  const Attribute* unroll = annotations.find(AttributeKind::Unroll);
  if (unroll != nullptr && annotations.find(AttributeKind::Loop) != nullptr &&
      !context.options.language.lenient)
    context.diagnostics.report(sema::kConflictingLoopAttributes, unroll->location);
}

void checkBranchWithoutElse(Context& context, const IfStmt& branch, SourceLocation parenthesis,
                            const Token& body) {
  if (body.kind == TokenKind::Semicolon && followsDirectly(context.sources, parenthesis, body.location))
    context.diagnostics.report(sema::kEmptyBody, body.location, "'if'");
  const auto* inner = branch.thenBranch->as<IfStmt>();
  if (inner != nullptr && inner->elseBranch != nullptr && inner->location == body.location)
    context.diagnostics.report(sema::kDanglingElse, inner->location);
}

void checkEmptyLoop(Context& context, const LoopStmt& loop, SourceLocation parenthesis,
                    SourceLocation semicolon, const Token& next) {
  const SourceManager& sources = context.sources;
  if (next.kind == TokenKind::RightBrace || next.kind == TokenKind::EndOfFile ||
      !followsDirectly(sources, parenthesis, semicolon))
    return;
  if (next.kind == TokenKind::LeftBrace ||
      sources.getPresumedLocation(next.location).column > sources.getPresumedLocation(loop.location).column) {
    context.diagnostics.report(sema::kEmptyBody, semicolon, "loop");
  }
}

}  // namespace hlspv
