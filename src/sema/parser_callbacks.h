#pragma once

#include <string_view>

#include "sema/scopes.h"
#include "sema/templates.h"

namespace hlspv {

// The default value describes a parse that has ended.
struct ParserStatus {
  const Token* token = nullptr;  // The next token to consume.
  uint32_t tokenIndex = kEndOfInput;
  bool isInPanicMode = false;  // After a syntax error. Diagnostics are suppressed until the parser recovers.
  bool isAborted = false;
};

// What Sema needs from the parser. Each `replay` function parses stored tokens in the given scope, and then
// restores the state of the interrupted parse.
class ParserCallbacks {
 public:
  virtual ParserStatus getStatus() const = 0;
  // Stops parsing, and reports that `quantity` exceeds `limit`, even during SFINAE.
  virtual void abortAtLimit(std::string_view quantity, uint32_t limit) = 0;

  virtual TypeId replayType(TokenPosition start, Scope* scope) = 0;
  virtual TypeId replayTemplateArgument(TokenPosition start, Scope* scope) = 0;
  // `start` is the `<`.
  virtual TypeList replayTemplateArguments(TokenPosition start, Scope* scope) = 0;
  virtual void replayStructDefinition(TokenPosition start, Scope* scope, TypeId type) = 0;
  virtual void replayDeclaration(TokenPosition start, Scope* scope) = 0;
  // Parses the first declaration of a function template, for its default arguments.
  virtual void replayPrototype(const TemplateDecl& prototype, Scope* bindings,
                               TemplateInstantiation& instance) = 0;
  // Parses `definition`, and stores the type, variable or function signature in `instance`.
  virtual void replayInstance(const TemplateDecl& definition, Scope* bindings,
                              TemplateInstantiation& instance) = 0;
  // Parses the deferred default arguments that a call with `argumentCount` arguments uses.
  virtual void replayDefaultArguments(FunctionId function, size_t argumentCount) = 0;
  // Does nothing unless the body of `function` is deferred.
  virtual void replayFunctionBody(FunctionId function, uint32_t templateDepth) = 0;
  // The same in the middle of an expression that calls `function`.
  virtual void replayCalleeBody(FunctionId function) = 0;

 protected:
  ~ParserCallbacks() = default;
};

}  // namespace hlspv
