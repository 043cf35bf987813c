#pragma once

#include <span>
#include <string>
#include <vector>

#include "preprocess/lexer.h"
#include "preprocess/macros.h"
#include "support/small_vector.h"

namespace hlspv::pp {

// The spellings of `tokens`, with one space wherever the source has whitespace between them.
std::string joinTokens(std::span<const Token> tokens, const NameTable& names);
// Convert `text` to a string literal and back. Only quotes and backslashes are escaped.
std::string quoteString(std::string_view text);
std::string unquoteString(std::string_view literal);

// Expands macros in the tokens of a lexer.
//
// A macro's replacement list is pushed on a stack of pending tokens, above an end marker, and is rescanned
// before any further token from the lexer. The macro is disabled until its marker is popped.
class Expander {
 public:
  class Host {
   public:
    // Handles a directive inside the arguments of a macro call.
    virtual void handleDirectiveInArguments(const Token& hash) = 0;
    virtual uint32_t getIncludeLevel() const = 0;

   protected:
    ~Host() = default;
  };

  Expander(Context& context, MacroTable& macros, Lexer& lexer, Host& host);

  // Returns the next fully expanded token. A directive's `#` and EndOfFile are returned unchanged.
  Token readExpanded() {
    for (;;) {
      Token token = readUnexpanded();
      if (!tryExpand(token)) return token;
    }
  }
  Token readUnexpanded() {
    Token token;
    popToken(token);
    if (hasFlag(token, kMacroEnd)) skipEndMarkers(token);
    return token;
  }
  // Consumes and returns the longest run of upcoming tokens that need no preprocessing.
  std::span<const Token> takePlainTokens() {
    if (!pending_.empty()) return {};
    if (batch_.empty()) batch_ = lexer_.lexBatch(batchBuffer_);
    const std::span<const Token> plainTokens = batch_.first(macros_.countPlainTokens(batch_));
    batch_ = batch_.subspan(plainTokens.size());
    return plainTokens;
  }
  // If `token` starts a macro expansion, pushes the replacement list and returns true.
  bool tryExpand(Token& token) {
    Macro* macro = macros_.find(token.name);
    return macro != nullptr && tryExpand(token, *macro);
  }

  void pushToken(const Token& token) { pending_.push_back(token); }
  bool hasPending() const { return !pending_.empty(); }
  void discardPending();

  // After a limit is exceeded, no macro is expanded.
  bool hasExceededLimit() const { return hasExceededLimit_; }

 private:
  // A range of indices into workStack_.
  struct Range {
    uint32_t begin = 0;
    uint32_t end = 0;
  };
  struct Argument {
    Range unexpanded;
    Range expanded;
    bool isExpanded = false;  // Whether `expanded` is set.
  };
  using Arguments = SmallVector<Argument, 6>;

  void popToken(Token& token) {
    if (!pending_.empty()) {
      token = pending_.back();
      pending_.pop_back();
    } else if (!batch_.empty()) {
      token = batch_.front();
      batch_ = batch_.subspan(1);
    } else {
      lexNextToken(token);
    }
  }
  void lexNextToken(Token& token);
  void skipEndMarkers(Token& token);
  bool tryExpand(Token& name, Macro& macro);
  bool expandBuiltIn(Token& name, MacroKind kind);
  bool hasFeature(const Token& name);
  bool expandCall(const Token& name, Macro& macro);
  bool collectArguments(const Token& name, const Macro& macro, Arguments& arguments);
  bool checkArgumentCount(const Token& name, const Macro& macro, Arguments& arguments);
  void expandArgument(const Token& name, Argument& argument);
  void substituteArguments(const Token& name, Macro& macro, std::span<const Argument> arguments);
  uint32_t appendBody(std::span<const Token> body, const Macro& macro, std::span<const Argument> arguments,
                      uint32_t locationOffset, uint32_t left);
  void appendString(const Token& origin, const std::string& literal);
  void appendOperand(Token token, std::span<const Argument> arguments);
  void pasteTokens(uint32_t right, SourceLocation location);
  void pushReplacement(const Token& name, Macro& macro, std::span<const Token> tokens,
                       uint32_t locationOffset);
  uint32_t addExpansion(const Token& name, const Macro& macro);
  bool consumeSteps(size_t steps, SourceLocation location);
  void reportLimitExceeded(SourceLocation location, std::string_view limitName, uint32_t limit);

  uint32_t getStackSize() const { return static_cast<uint32_t>(workStack_.size()); }
  std::span<const Token> getTokens(Range range) const {
    return {workStack_.data() + range.begin, range.end - range.begin};
  }

  Context& context_;
  MacroTable& macros_;
  Lexer& lexer_;
  Host& host_;
  uint16_t unexpandedOperandFlags_;   // The flags of a parameter whose argument is not expanded.
  std::vector<Token> pending_;        // A stack: the next token is last.
  std::vector<Macro*> activeMacros_;  // One for each marker in pending_.
  std::vector<Token> workStack_;      // The arguments and results of the active calls, innermost last.
  std::span<Token> batch_;            // Lexed but not yet read.
  TokenBuffer batchBuffer_;
  size_t stepCount_ = 0;
  uint32_t depth_ = 0;
  uint32_t counter_ = 0;
  bool hasExceededLimit_ = false;
};

}  // namespace hlspv::pp
