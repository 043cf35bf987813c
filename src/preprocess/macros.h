#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "preprocess/token_flags.h"
#include "support/context.h"

namespace hlspv::pp {

enum class MacroKind : uint8_t {
  Unparsed,  // Becomes Object or Function on first use.
  Object,
  Function,
  // Built in:
  Line,
  File,
  Counter,
  IncludeLevel,
  HasFeature,
  HasInclude,  // Has a value only in #if.
  Pragma,      // Takes effect only when it reaches the output.
};

// Most macros in a large header are never used, so a definition is parsed lazily.
struct Macro {
  std::string_view definition;                     // The text after the name.
  SourceLocation location = SourceLocation::None;  // Of the name.
  uint32_t nameSize = 0;                           // In source bytes.
  const Token* body = nullptr;                     // `#` and `##` have become flags on their operands.
  uint32_t bodySize = 0;
  uint16_t parameterCount = 0;  // Including the `...`.
  MacroKind kind = MacroKind::Unparsed;
  bool isVariadic : 1 = false;
  bool hasPaste : 1 = false;
  bool isExpanding : 1 = false;

  std::span<const Token> getBody() const { return {body, bodySize}; }
  bool isBuiltIn() const { return kind > MacroKind::Function; }
};

class MacroTable {
 public:
  explicit MacroTable(Context& context);

  Macro* find(Name name) const { return toIndex(name) < macros_.size() ? macros_[toIndex(name)] : nullptr; }
  // The length of the longest prefix of `tokens` with no macro name, `#`, invalid character or EndOfFile.
  size_t countPlainTokens(std::span<const Token> tokens);
  // `end` is the location just after the name, where `definition` starts.
  void defineMacro(const Token& name, SourceLocation end, std::string_view definition);
  void undefineMacro(Name name);

  // For `#pragma push_macro` and `pop_macro`.
  void pushDefinition(Name name);
  void popDefinition(Name name);

  // Parses the parameters and the body of `macro`, and reports their errors.
  void parseDefinition(Macro& macro);

 private:
  struct SavedDefinition {
    Macro* macro;
    const SavedDefinition* previous;
  };

  void resizeToNameCount();
  Macro*& getEntry(Name name);
  bool areEquivalent(Macro& first, Macro& second);

  Context& context_;
  std::vector<Macro*> macros_;  // Indexed by Name.
  SideTable<Name, const SavedDefinition*> saved_;
  std::vector<Token> body_;
};

}  // namespace hlspv::pp
