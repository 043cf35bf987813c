#pragma once

#include <span>

#include "ast/nodes.h"
#include "preprocess/token.h"
#include "support/context.h"

namespace hlspv {

// Checks the attributes of a statement that is not a declaration. `keyword` is its first word, if any.
void checkStatementAttributes(Context& context, std::span<const Attribute> attributes, Name keyword);

// Warns about an empty body and of a dangling `else`. `parenthesis` ends the condition of `branch`, and
// `body` is the next token.
void checkBranchWithoutElse(Context& context, const IfStmt& branch, SourceLocation parenthesis,
                            const Token& body);

// Checks a loop whose body is only `semicolon`. That is an idiom, so it is reported only if `next` appears to
// start the body: it opens a block, or is indented further than the loop.
void checkEmptyLoop(Context& context, const LoopStmt& loop, SourceLocation parenthesis,
                    SourceLocation semicolon, const Token& next);

}  // namespace hlspv
