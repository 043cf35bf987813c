#pragma once

// A recursive-descent parser that runs semantic analysis as it parses. It must: whether `a < b > (c)` is a
// call, and `(T) - x` a cast, depends on name lookup. The grammar is here, and the language rules in sema/.

#include <functional>
#include <unordered_map>
#include <vector>

#include "ast/layout.h"
#include "parse/diagnostic_kinds.h"
#include "parse/token_cursor.h"
#include "sema/lint_expressions.h"
#include "sema/lint_flow.h"
#include "sema/sema.h"
#include "support/save_and_restore.h"
#include "support/small_vector.h"

namespace hlspv {

// The declaration specifiers: everything before the first declarator.
struct Specifiers {
  TypeId type = TypeId::None;
  SourceLocation location = SourceLocation::None;
  PackMatrix packMatrix = PackMatrix::Default;
  bool isAuto = false;
  bool isTypedef = false;
  bool isIgnored = false;
  bool isReference = false;
  bool isMutable = false;
  EnumSet<Name, uint64_t> keywords;  // The reserved words among the written modifiers.
  const Token* firstToken = nullptr;
  Annotations annotations;
};

// Whether naming an instance of a struct template must also instantiate its definition.
enum class Completion : uint8_t { Required, Deferred };

class Parser final : public ParserCallbacks {
 public:
  Parser(Sema& sema, std::span<const Token> tokens);
  ~Parser();

  void parseTranslationUnit();

 private:
  using TemplateArguments = SmallVector<TemplateArgument, 4>;
  using PackList = SmallVector<const PackSymbol*, 4>;

  enum class ListKind : uint8_t { Expressions, TemplateArguments, Parameters };

  // The syntactic context. Token replay starts with a new one.
  struct State {
    uint32_t loopDepth = 0;
    uint32_t switchDepth = 0;
    uint32_t structDepth = 0;
    bool inTemplateArguments = false;  // If set, `>` is not an operator.
  };

  // A function body that is parsed at the end of its struct or, if `isLazy`, only when a call instantiates
  // it.
  struct DeferredBody {
    TokenPosition start;
    Scope* scope = nullptr;
    bool isLazy = false;
  };
  struct ParameterPack {
    Name name = Name::None;
    const Symbol* symbol = nullptr;
  };
  struct Signature {
    Function function;
    std::span<const ParameterPack> packs;  // Their elements are among function.parameters.
    bool hasAutoReturn = false;
  };
  struct UnparsedDefault {
    TokenPosition start;
    Scope* scope = nullptr;
  };
  struct PeekedName {
    TokenPosition start;
    TokenPosition end;
    LookupResult result;
  };
  // The parts of a template's declarator, found without parsing its types.
  struct DeclaratorLookahead {
    TokenPosition start;  // The start of the qualified name.
    TokenPosition name;
    TokenPosition arguments;  // The `<` after the name.
    TokenPosition owner;      // `Owner` in `Owner<...>::name`.
    bool isFunction = false;
  };
  struct CaseLabel {
    std::optional<uint64_t> value;  // Empty for `default`.
    SourceLocation location;
  };
  struct ExceededLimit {
    SourceLocation location;
    std::string_view quantity;
    uint32_t limit;
  };

  // parser.cpp
  template <typename... Args>
  void report(const DiagnosticKind<Args...>& kind, SourceLocation location,
              const std::type_identity_t<Args>&... arguments) {
    if (!cursor_.isInPanicMode()) context_.diagnostics.report(kind, location, arguments...);
  }
  ParserStatus getStatus() const override;
  void recover(TokenPosition start);
  void reportExpected(std::string_view expected);
  bool expect(TokenKind kind);
  void expectSemicolon();
  Name expectName();
  void skipBrackets();
  void skipDeclaration();
  void abortAtLimit(std::string_view quantity, uint32_t limit) override;
  SaveAndRestore<uint32_t> enterNesting(uint32_t levels = 1);
  std::string_view getText(Name name) const { return context_.names[name]; }

  // names.cpp
  const Symbol* findUnqualified(Name name, LookupKind lookup = LookupKind::Ordinary) {
    return scopes_.findUnqualified(name, lookup, cursor_.getIndex());
  }
  const Symbol* findQualified(const Scope* scope, Name name, LookupKind lookup = LookupKind::Ordinary) {
    return scopes_.findQualified(scope, name, lookup, cursor_.getIndex());
  }
  // Looks up the current token. Returns null if it is a keyword or starts a qualified name.
  const Symbol* findPlainName(LookupKind lookup) {
    const bool isPlain =
        cursor_.getIdentifier() >= Name::FirstUnknown && cursor_.peek().kind != TokenKind::ColonColon;
    return isPlain ? findUnqualified(cursor_.getIdentifier(), lookup) : nullptr;
  }
  // With `keepsTemplate`, a template name without arguments is not instantiated, as a declaration requires.
  LookupResult parseName(LookupKind lookup, bool keepsTemplate = false);
  Name parseUnqualifiedName();
  void applyTemplateArguments(LookupResult& result);
  bool peekName(TokenKind& after);
  TemplateArguments parseTemplateArguments(Completion completion = Completion::Required);
  TemplateArgument parseTemplateArgument(Completion completion);

  // types.cpp
  bool atModifier();
  bool atTypeKeyword();
  bool atDeclaration();
  bool atType();
  void parseModifiers(Specifiers& specifiers);
  Specifiers parseSpecifiers(std::span<const Attribute> attributes = {},
                             Completion completion = Completion::Required);
  void checkMajorness(const Specifiers& specifiers);
  void parseTypeSpecifier(Specifiers& specifiers);
  TypeId parseSignedness();
  TypeId parseArraySuffix(TypeId element);
  QualifiedType parseTypeName(Completion completion = Completion::Required);
  Majorness getMajorness(Modifiers modifiers, PackMatrix packMatrix) const;
  QualifiedType parseDecltype();

  // annotations.cpp
  std::span<const Attribute> parseAttributes(std::span<const Attribute> preceding = {});
  void parseAttribute(SmallVector<Attribute, 4>& attributes);
  void parseLayout(Annotations& annotations);
  void parsePostfixAnnotations(Annotations& annotations, bool inStruct);
  void skipEffectAnnotations();
  bool atBitFieldWidth();
  void parseRegister(Annotations& annotations);
  void parsePackOffset(Annotations& annotations);

  // declarations.cpp
  void parseDeclarations(Record* record);
  void parseDeclaration(Record* record, std::span<const Attribute> attributes);
  bool parseKeywordDeclaration(Record* record);
  void parseDeclarators(const Specifiers& specifiers, Record* record);
  bool parseDeclarator(const Specifiers& specifiers, Record* record);
  Declarator beginDeclarator(const Specifiers& specifiers, Name name, SourceLocation location) const;
  Scope* parseDeclaratorName(Name& name);
  void parseVariable(const Specifiers& specifiers, Declarator declarator, Record* record, bool isQualified);
  void parseVariableDefinition(Declarator declarator, bool isAuto);
  std::optional<Initializer> parseOptionalInitializer();
  Initializer parseInitializer();
  void parseNamespace();
  void parseUsing();
  QualifiedType parseAliasTarget(Name name, SourceLocation location);
  void parseStaticAssertion();

  // records.cpp
  TypeId parseStruct();
  TypeId parseStructDeclaredElsewhere();
  TypeId deferStructDefinition(TypeId type);
  TypeId parseStructDefinition(TypeId type, TemplateDecl* origin);
  TypeId parseEnum();
  void parseEnumerators(TypeId type, Scope* scope, bool isScoped);
  void parseBufferBlock(const Specifiers& specifiers);

  // functions.cpp
  void parseFunction(const Declarator& declarator, bool isAuto, bool isQualified);
  bool takesWorkGraphRecords();
  Signature parseSignature(Declarator declarator, bool isAuto);
  bool parseMethodQualifiers(bool isMethod);
  VariableId parseParameter(bool isPackElement);
  Expr* parseDefaultArgument(TypeId type);
  void parseFunctionEnd(FunctionId function, const Signature& signature, bool isSpecialization);
  void parseBody(FunctionId function, uint32_t templateDepth);

  // statements.cpp
  void parseStatement();
  void parseSimpleStatement(std::span<const Attribute> attributes);
  void parseStatements(bool inSwitch);
  BlockStmt* takeStatements(size_t first, SourceLocation location);
  BlockStmt* parseCompoundStatement();
  Stmt* parseSubstatement();
  Expr* parseDiscardedExpression();
  Expr* checkCondition(Expr* condition);
  Expr* parseCondition();
  Stmt* parseIf(ControlHint hint);
  void parseLoop(std::span<const Attribute> attributes);
  void parseForInitializer();
  void parseLoopAfterInitializer(LoopStmt& loop, Name keyword);
  Expr* parseLoopCondition();
  Stmt* parseSwitch(ControlHint hint);
  Expr* checkSelector(Expr* selector);
  SwitchCase parseCase(TypeId type, TypeId writtenType, std::vector<CaseLabel>& labels);
  Expr* parseCaseValue(TypeId selectorType);
  Stmt* parseJump(StmtKind kind);
  Stmt* parseReturn();

  // expressions.cpp
  Expr* makeError() { return builder_.makeError(cursor_.getLocation()); }
  Expr* checkDepth(Expr* expr);
  Expr* parseExpression();
  Expr* parseAssignment();
  Expr* checkComma(Expr* left, Expr* right, SourceLocation location);
  static bool isFoldOperator(TokenKind kind);
  Expr* checkFoldOperator(const Token& op, Expr* left, Expr* right);
  Expr* parseConditional();
  Expr* parseBinary(int minPrecedence);
  Expr* parseUnary();
  Expr* parsePrefix();
  Expr* checkIncrement(const Token& op, Expr* target, bool isPostfix);
  Expr* parseParenthesized();
  Expr* parseSizeof();
  Expr* parsePostfix(Expr* operand);
  Expr* parseSubscript();
  Expr* parseMember(Expr* base);
  bool atTypeAfterAngle();
  Expr* parseStructMember(Expr* base);
  Expr* parsePrimary();
  Expr* parseNumber();
  Expr* parseString();
  Expr* parseNameSuffix(const LookupResult& result, Expr* object);

  // calls.cpp
  bool parseArguments(ArgumentList& arguments);
  Expr* parseCall(LookupResult callee, Expr* object);
  Expr* parseValueCall(Expr* value);

  // pack_expansions.cpp
  bool hasPacksInScope() const { return scopes_.getCurrentScope()->hasPacks; }
  // Calls `parseElement` for the list element at the cursor or, if that is a pack expansion, for each of its
  // elements.
  template <typename Parse>
  void parseListElement(ListKind list, const Parse& parseElement) {
    if (!hasPacksInScope() || !tryParseExpansion(list, parseElement)) parseElement();
  }
  PackList findUnexpandedPacks(const Token* first, const Token* end);
  const Token* findTrailingEllipsis() const;
  static const Token* findFoldEllipsis(const Token* parenthesis);
  void expandPattern(const Token* end, TokenPosition patternEnd, const std::function<void()>& parsePattern);
  bool tryParseExpansion(ListKind list, const std::function<void()>& parseElement);
  bool tryParseParameterPack(SmallVector<VariableId>& parameters, SmallVector<ParameterPack, 2>& packs);
  Expr* parsePackSize(SourceLocation location);
  Expr* parseFold(const Token* ellipsis);
  Expr* makeEmptyFold(const Token& op);

  // template_declarations.cpp
  void parseTemplate(Record* record);
  std::span<const TemplateParameter> parseTemplateParameters();
  Name skipValueParameter(const TemplateDecl& earlier);
  const Scope* parsePlainQualifiers();
  void parseStructTemplate(TemplateDecl& templateDecl, bool followsList);
  void parseSpecializedArguments(TemplateDecl& templateDecl);
  DeclaratorLookahead scanDeclarator(const TemplateDecl& templateDecl);
  void parseOtherTemplate(TemplateDecl& templateDecl, Record* record, bool followsList);
  void parseFunctionTemplate(TemplateDecl& templateDecl, const DeclaratorLookahead& lookahead);
  void parseFunctionSpecialization();

  // template_patterns.cpp
  TypePattern parsePattern(const TemplateDecl& templateDecl);
  std::span<const TypePattern> parseArgumentPatterns(const TemplateDecl& templateDecl);
  std::span<const TypePattern> parseParameterPatterns(const TemplateDecl& templateDecl);
  TypePattern parseArrayPattern(const TemplateDecl& templateDecl, TypePattern element);
  void finishListPattern(const TemplateDecl& templateDecl, const Token* first, TypePattern pattern,
                         bool inAngles, SmallVector<TypePattern, 4>& patterns);
  const Symbol* findSkippedName(const Token& name);
  bool opensTemplateArguments(std::span<const TemplateParameter> parameters);
  void skipToNextArgument(std::span<const TemplateParameter> parameters, bool inAngles);

  // token_replay.cpp
  template <typename Parse>
  void replayTokens(TokenPosition start, Scope* scope, const Parse& parseTokens);
  TypeId replayType(TokenPosition start, Scope* scope) override;
  TypeId replayTemplateArgument(TokenPosition start, Scope* scope) override;
  TypeList replayTemplateArguments(TokenPosition start, Scope* scope) override;
  void replayStructDefinition(TokenPosition start, Scope* scope, TypeId type) override;
  void replayDeclaration(TokenPosition start, Scope* scope) override;
  void replayPrototype(const TemplateDecl& prototype, Scope* bindings,
                       TemplateInstantiation& instance) override;
  void replayInstance(const TemplateDecl& definition, Scope* bindings,
                      TemplateInstantiation& instance) override;
  void replayDefaultArguments(FunctionId function, size_t argumentCount) override;
  void replayFunctionBody(FunctionId function, uint32_t templateDepth) override;
  void replayCalleeBody(FunctionId function) override;
  const Symbol* parseVariableInstance(const TemplateDecl& templateDecl);
  void parseFunctionInstance(const TemplateDecl& templateDecl, TemplateInstantiation& instance);

  Sema& sema_;
  Converter& converter_;
  Context& context_;
  TranslationUnit& unit_;
  TypeTable& types_;
  const LanguageOptions& language_;
  AstBuilder& builder_;
  Scopes& scopes_;
  Declarer& declarer_;
  FunctionContext& functionContext_;
  TokenCursor cursor_;
  LayoutCalculator layouts_;
  ExpressionLinter expressionLinter_{converter_};
  FlowLinter flowLinter_{converter_};

  State state_;
  uint32_t nestingDepth_ = 0;
  uint32_t elseIfDepth_ = 0;  // The number of `else if` branches that enclose the cursor.
  std::optional<ExceededLimit> exceededLimit_;
  std::vector<Stmt*> statements_;  // The statements of all open blocks, innermost block last.
  std::optional<PeekedName> peekedName_;
  SideTable<FunctionId, const DeferredBody*> deferredBodies_;
  SideTable<FunctionId, std::span<const ParameterPack>> parameterPacks_;
  std::vector<FunctionId> pendingMethods_;  // Their bodies are parsed at the end of the outermost struct.
  std::unordered_map<const Expr*, UnparsedDefault> unparsedDefaults_;  // By placeholder expression.
  SideTable<VariableId, uint8_t> independentParameters_;  // 1 if the type depends on no template parameter.
};

}  // namespace hlspv
