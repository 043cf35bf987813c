// Prints the AST in the format of glslang's -i: one node per line, after its line number, indented by its
// depth.

#include <algorithm>

#include "ast/constant_fold.h"
#include "ast/traversal.h"
#include "ast_dump/ast_dumper.h"
#include "ast_dump/glslang_spellings.h"
#include "intrinsics/intrinsics.h"
#include "link/name_mangling.h"

namespace hlspv {
namespace {

// Keeps the output size linear for a very deep AST.
constexpr uint32_t kMaxIndentDepth = 128;

class AstDumper {
 public:
  AstDumper(const Context& context, const TranslationUnit& unit, const ShaderInterface& shaderInterface)
      : context_(context),
        unit_(unit),
        types_(unit.types),
        shaderInterface_(shaderInterface),
        spellings_(context, unit, shaderInterface) {
    uint32_t blockCount = 0;
    for (const VariableId global : unit.globals) {
      if (unit.variables[global].origin == Origin::Block) blockIndices_[global] = blockCount++;
    }
  }

  std::string run() {
    SideTable<FunctionId, uint8_t> isReachable;
    for (const FunctionId function : shaderInterface_.reachableFunctions) isReachable[function] = 1;
    printUnit([](FunctionId) { return true; });
    const Stage stage =
        shaderInterface_.entryPoints.size() == 1 ? shaderInterface_.entryPoints[0].stage : Stage::Library;
    appendText(out_, "\n\nLinked {} stage:\n\n\n", getStageInfo(stage).glslangName);
    printUnit([&](FunctionId function) { return isReachable.get(function) != 0; });
    return std::move(out_ += '\n');
  }

 private:
  // Lines that are printed during its lifetime are children of the preceding line.
  class [[nodiscard]] IndentGuard {
   public:
    explicit IndentGuard(uint32_t& depth) : depth_(++depth) {}
    IndentGuard(const IndentGuard&) = delete;
    ~IndentGuard() { --depth_; }

   private:
    uint32_t& depth_;
  };

  void printLine(SourceLocation location, std::string_view text) {
    if (aliasUseLocation_ != SourceLocation::None) location = aliasUseLocation_;
    if (location == SourceLocation::None) {
      out_ += "0:? ";
    } else {
      appendText(out_, "0:{}", context_.sources.getPresumedLocation(location).line);
    }
    appendText(out_, "{:{}}{}\n", "", 2 * std::min(depth_, kMaxIndentDepth), text);
  }

  IndentGuard beginNode(SourceLocation location, std::string_view text) {
    printLine(location, text);
    return IndentGuard(depth_);
  }

  IndentGuard beginNode(const Expr& expr, std::string_view name, std::string_view storage = "temp") {
    return beginNode(expr.location,
                     formatText("{} ( {} {})", name, storage, spellings_.formatType(expr.type)));
  }

  template <typename Filter>
  void printUnit(const Filter& shouldPrint) {
    out_ += "Shader version: 500\n";
    for (const EntryPoint& entry : shaderInterface_.entryPoints) out_ += spellings_.formatModes(entry);
    const IndentGuard unit = beginNode(SourceLocation::None, "Sequence");
    for (const VariableId global : unit_.globals) {
      const Variable& variable = unit_.variables[global];
      if (variable.storage == Storage::Static && variable.constant == nullptr) printInitialization(global);
    }
    for (uint32_t index = 1; index < unit_.functions.getIdBound(); ++index) {
      const auto function = static_cast<FunctionId>(index);
      if (unit_.functions[function].body != nullptr && shouldPrint(function)) printFunction(function);
    }
    printLinkerObjects();
  }

  void printLinkerObjects() {
    const IndentGuard objects = beginNode(SourceLocation::None, "Linker Objects");
    SmallVector<VariableId> variables;
    for (const VariableId global : unit_.globals) {
      const Storage storage = unit_.variables[global].storage;
      if (storage != Storage::Alias && storage != Storage::Uniform) variables.push_back(global);
    }
    // Stage variables come last: outputs before inputs, and built-ins before the rest.
    std::stable_sort(variables.begin(), variables.end(),
                     [&](VariableId left, VariableId right) { return getSortKey(left) < getSortKey(right); });
    for (const VariableId variable : variables) printSymbol(variable, SourceLocation::None);
  }

  uint32_t getSortKey(VariableId variable) const {
    const VariableInterface* variableInterface = shaderInterface_.findInterface(variable);
    if (unit_.variables[variable].storage != Storage::Interface) return 0;
    return (variableInterface->storageClass == spv::StorageClass::Output ? 1U : 3U) +
           (variableInterface->builtIn ? 0U : 1U);
  }

  void printFunction(FunctionId id) {
    const Function& function = unit_.functions[id];
    const IndentGuard definition =
        beginNode(function.body->location, formatText("Function Definition: {} ( temp {})",
                                                      getMangledName(context_, unit_, shaderInterface_, id),
                                                      spellings_.formatType(function.returnType)));
    {
      const IndentGuard parameters = beginNode(function.body->location, "Function Parameters: ");
      for (const VariableId parameter : function.parameters) printSymbol(parameter, function.body->location);
    }
    printSequence(SourceLocation::None, function.body->statements);
  }

  void printSequence(SourceLocation location, std::span<Stmt* const> statements) {
    if (statements.empty()) return;
    const IndentGuard sequence = beginNode(location, "Sequence");
    for (const Stmt* statement : statements) print(*statement);
  }

  void printSymbol(VariableId id, SourceLocation location) {
    const Variable& variable = unit_.variables[id];
    const std::string name = variable.origin == Origin::Block ? formatText("anon@{}", blockIndices_.get(id))
                                                              : std::string(context_.names[variable.name]);
    printLine(location, formatText("'{}' ({})", name, spellings_.formatDeclaration(id)));
  }

  void printMove(VariableId variable, const Expr& value, SourceLocation location) {
    const IndentGuard move =
        beginNode(location, formatText("move second child to first child ( temp {})",
                                       spellings_.formatType(unit_.variables[variable].type)));
    printSymbol(variable, location);
    print(value);
  }

  void printInitialization(VariableId id) {
    const Variable& variable = unit_.variables[id];
    if (variable.initializer == nullptr) return;
    const IndentGuard sequence = beginNode(variable.location, "Sequence");
    printMove(id, *variable.initializer, variable.location);
  }

  // Prints `heading` and `node` at the same depth. Prints nothing if `node` is null.
  template <typename Node>
  void printLabeledChild(SourceLocation location, std::string_view heading, const Node* node) {
    if (node == nullptr) return;
    printLine(location, heading);
    print(*node);
  }

  static std::string_view getHintSuffix(const Stmt& stmt) {
    constexpr std::string_view kHints[] = {"", ": Unroll", ": DontUnroll", ": DontFlatten", ": Flatten"};
    return kHints[toIndex(stmt.hint)];
  }

  void printIf(const IfStmt& branch) {
    const IndentGuard children = beginNode(
        branch.location, formatText("Test condition and select ( temp void){}", getHintSuffix(branch)));
    printLabeledChild(branch.location, "Condition", branch.condition);
    printLabeledChild(branch.location, "true case", branch.thenBranch);
    printLabeledChild(branch.location, "false case", branch.elseBranch);
  }

  void printLoop(const LoopStmt& loop) {
    const IndentGuard children =
        beginNode(loop.location, formatText("Loop with condition {}tested first{}",
                                            loop.isPreTest ? "" : "not ", getHintSuffix(loop)));
    if (loop.condition == nullptr) printLine(loop.location, "No loop condition");
    printLabeledChild(loop.location, "Loop Condition", loop.condition);
    printLabeledChild(loop.location, "Loop Body", loop.body);
    printLabeledChild(loop.location, "Loop Terminal Expression", loop.step);
  }

  void printSwitch(const SwitchStmt& switchStmt) {
    printLine(switchStmt.location, formatText("switch{}", getHintSuffix(switchStmt)));
    {
      const IndentGuard condition = beginNode(switchStmt.location, "condition");
      print(*switchStmt.selector);
    }
    const IndentGuard body = beginNode(switchStmt.location, "body");
    const IndentGuard cases = beginNode(switchStmt.location, "Sequence");
    for (const SwitchCase& switchCase : switchStmt.cases) {
      for (const uint64_t value : switchCase.values) {
        const IndentGuard label = beginNode(switchStmt.location, "case:  with expression");
        printNumber(types_[switchStmt.selector->type].scalar, value, switchStmt.location);
      }
      if (switchCase.isDefault) printLine(switchStmt.location, "default: ");
      printSequence(SourceLocation::None, switchCase.statements);
    }
  }

  void printReturn(const ReturnStmt& returnStmt) {
    if (returnStmt.value == nullptr) return printLine(returnStmt.location, "Branch: Return");
    const IndentGuard value = beginNode(returnStmt.location, "Branch: Return with expression");
    print(*returnStmt.value);
  }

  void print(const Stmt& stmt) {
    switch (stmt.kind) {
      case StmtKind::Block: return printSequence(stmt.location, stmt.to<BlockStmt>().statements);
      case StmtKind::Expr: return print(*stmt.to<ExprStmt>().expr);
      case StmtKind::Decl: return printInitialization(stmt.to<DeclStmt>().variable);
      case StmtKind::If: return printIf(stmt.to<IfStmt>());
      case StmtKind::Loop: return printLoop(stmt.to<LoopStmt>());
      case StmtKind::Switch: return printSwitch(stmt.to<SwitchStmt>());
      case StmtKind::Break: return printLine(stmt.location, "Branch: Break");
      case StmtKind::Continue: return printLine(stmt.location, "Branch: Continue");
      case StmtKind::Discard: return printLine(stmt.location, "Branch: Kill");
      case StmtKind::Return: return printReturn(stmt.to<ReturnStmt>());
    }
  }

  void printNumber(Scalar scalar, uint64_t bits, SourceLocation location) {
    const IndentGuard constant = beginNode(location, "Constant:");
    printLine(location, spellings_.formatScalar(scalar, bits));
  }

  void printScalars(const ConstantExpr& constant, TypeId type, size_t& nextIndex) {
    // A zero-initialized array can be far larger than its source text.
    constexpr size_t kMaxPrintedZeros = 1024;
    for (uint32_t i = 0; i < types_.getChildCount(type); ++i) {
      if (constant.scalars.empty() && nextIndex >= kMaxPrintedZeros) return;
      printScalars(constant, types_.getChildType(type, i), nextIndex);
    }
    if (types_.getChildCount(type) != 0) return;
    if (types_[type].getComponentCount() == 1)
      printLine(constant.location,
                spellings_.formatScalar(types_[type].scalar, constant.getScalar(nextIndex)));
    if (types_[type].getComponentCount() == 1 || constant.scalars.empty()) ++nextIndex;
  }

  void printVariable(const VariableExpr& use) {
    const Variable& variable = unit_.variables[use.variable];
    if (variable.storage != Storage::Alias) return printSymbol(use.variable, use.location);
    const SourceLocation savedLocation = aliasUseLocation_;
    if (savedLocation == SourceLocation::None) aliasUseLocation_ = use.location;
    print(*variable.initializer);
    aliasUseLocation_ = savedLocation;
  }

  void printMember(const MemberExpr& member) {
    const auto* contents = member.base->as<DereferenceExpr>();
    const std::string_view name = context_.names[types_.getMembers(member.base->type)[member.index].name];
    const IndentGuard operands = beginNode(member, formatText("{}: direct index for structure", name),
                                           contents != nullptr ? "uniform" : "temp");
    print(contents != nullptr ? *contents->object : *member.base);
    printNumber(contents != nullptr ? Scalar::UInt : Scalar::Int, member.index, member.location);
  }

  void printDereference(const DereferenceExpr& contents) {
    if (types_[contents.type].kind != TypeKind::Array) return print(*contents.object);
    const IndentGuard operands = beginNode(contents, "@data: direct index for structure", "buffer");
    print(*contents.object);
    printNumber(Scalar::UInt, 0, contents.location);
  }

  void printSwizzle(const SwizzleExpr& swizzle) {
    const uint32_t count = types_[swizzle.type].getComponentCount();
    const bool isMatrix = types_[swizzle.base->type].kind == TypeKind::Matrix;
    const IndentGuard operands = beginNode(swizzle, isMatrix     ? "matrix swizzle"
                                                    : count == 1 ? "direct index"
                                                                 : "vector swizzle");
    print(*swizzle.base);
    if (count == 1 && !isMatrix) return printNumber(Scalar::Int, swizzle.components[0], swizzle.location);
    const IndentGuard components = beginNode(swizzle.location, "Sequence");
    const uint32_t columns = types_[swizzle.base->type].columns;
    for (uint32_t i = 0; i < count; ++i) {
      if (isMatrix) printNumber(Scalar::Int, swizzle.components[i] / columns, swizzle.location);
      printNumber(Scalar::Int, swizzle.components[i] % columns, swizzle.location);
    }
  }

  void printBitField(const BitFieldExpr& field) {
    const IndentGuard operands = beginNode(field, "bitfieldExtract");
    print(*field.storage);
    printNumber(Scalar::Int, field.offset, field.location);
    printNumber(Scalar::Int, field.width, field.location);
  }

  void printConditional(const ConditionalExpr& conditional) {
    const IndentGuard children =
        beginNode(conditional.location, formatText("Test condition and select ( temp {}){}",
                                                   spellings_.formatType(conditional.type),
                                                   conditional.shortCircuit ? "" : ": no shortcircuit"));
    printLabeledChild(conditional.location, "Condition", conditional.condition);
    printLabeledChild(conditional.location, "true case", conditional.whenTrue);
    printLabeledChild(conditional.location, "false case", conditional.whenFalse);
  }

  void printConversion(const ConvertExpr& conversion) {
    const Type from = types_[conversion.operand->type];
    const Type to = types_[conversion.type];
    if (from.valueType == to.valueType) return print(*conversion.operand);
    const bool keepsShape = to.getComponentCount() != 0 && from.rows == to.rows && from.columns == to.columns;
    printOperands(conversion,
                  keepsShape ? formatText("Convert {} to {}", GlslangSpellings::getScalarName(from.scalar),
                                          GlslangSpellings::getScalarName(to.scalar))
                             : spellings_.formatConstructor(conversion.type));
  }

  // Prints the operands of nested comma expressions as siblings.
  void printCommaOperands(const Expr& expr) {
    const auto* sequence = expr.as<CommaExpr>();
    if (sequence == nullptr) return print(expr);
    printCommaOperands(*sequence->first);
    printCommaOperands(*sequence->second);
  }

  void printTemporary(const TemporaryExpr& temporary) {
    const SourceLocation location = unit_.variables[temporary.variable].location;
    const IndentGuard sequence = beginNode(location, "Sequence");
    printMove(temporary.variable, *temporary.value, location);
    printCommaOperands(*temporary.body);
  }

  void printOperands(const Expr& expr, std::string_view name) {
    const IndentGuard operands = beginNode(expr, name);
    for (const Expr* operand : getOperands(expr)) print(*operand);
  }

  bool isImage(const Expr& expr) const {
    const ObjectType* object = types_.getObject(expr.type);
    return object != nullptr && object->isWritable();
  }

  void printCompoundAssign(const CompoundAssignExpr& assignment) {
    if (!assignment.isPostfix)
      return printOperands(assignment, formatText("{} second child into first child",
                                                  GlslangSpellings::getCompoundAssignName(assignment.op)));
    const IndentGuard target =
        beginNode(assignment, assignment.op == BinaryOp::Add ? "Post-Increment" : "Post-Decrement");
    print(*assignment.target);
  }

  // Returns the name of a node whose children are exactly its operands.
  std::string getNodeName(const Expr& expr) const {
    if (const auto* index = expr.as<IndexExpr>())
      return index->index->kind == ExprKind::Constant ? "direct index" : "indirect index";
    if (const auto* texel = expr.as<TexelExpr>())
      return std::string(GlslangSpellings::getIntrinsicSpelling("Load", isImage(*texel->texture)));
    if (const auto* unary = expr.as<UnaryExpr>())
      return std::string(GlslangSpellings::getUnaryName(unary->op));
    if (const auto* binary = expr.as<BinaryExpr>())
      return std::string(
          GlslangSpellings::getBinaryName(binary->op, types_[expr.type].getComponentCount() == 1));
    if (const auto* call = expr.as<CallExpr>())
      return "Function Call: " + getMangledName(context_, unit_, shaderInterface_, call->function);
    if (const auto* call = expr.as<IntrinsicExpr>()) {
      return std::string(GlslangSpellings::getIntrinsicSpelling(
          getIntrinsicName(call->intrinsic), !call->arguments.empty() && isImage(*call->arguments[0])));
    }
    if (const auto* instruction = expr.as<InstructionExpr>())
      return formatText("spirv_instruction {}", instruction->opcode);
    if (expr.kind == ExprKind::Construct) return spellings_.formatConstructor(expr.type);
    return expr.kind == ExprKind::Assign ? "move second child to first child" : "Comma";
  }

  void print(const Expr& expr) {
    switch (expr.kind) {
      case ExprKind::Constant: {
        const IndentGuard constant = beginNode(expr.location, "Constant:");
        size_t nextIndex = 0;
        return printScalars(expr.to<ConstantExpr>(), expr.type, nextIndex);
      }
      case ExprKind::String: {
        const IndentGuard constant = beginNode(expr.location, "Constant:");
        return printLine(expr.location, formatText("\"{}\"", context_.names[expr.to<StringExpr>().text]));
      }
      case ExprKind::Variable: return printVariable(expr.to<VariableExpr>());
      case ExprKind::Member: return printMember(expr.to<MemberExpr>());
      case ExprKind::BitField: return printBitField(expr.to<BitFieldExpr>());
      case ExprKind::Swizzle: return printSwizzle(expr.to<SwizzleExpr>());
      case ExprKind::Dereference: return printDereference(expr.to<DereferenceExpr>());
      case ExprKind::Conditional: return printConditional(expr.to<ConditionalExpr>());
      case ExprKind::CompoundAssign: return printCompoundAssign(expr.to<CompoundAssignExpr>());
      case ExprKind::Convert: return printConversion(expr.to<ConvertExpr>());
      case ExprKind::Temporary: return printTemporary(expr.to<TemporaryExpr>());
      default: return printOperands(expr, getNodeName(expr));
    }
  }

  const Context& context_;
  const TranslationUnit& unit_;
  const TypeTable& types_;
  const ShaderInterface& shaderInterface_;
  GlslangSpellings spellings_;
  SideTable<VariableId, uint32_t> blockIndices_;
  std::string out_;
  uint32_t depth_ = 0;
  SourceLocation aliasUseLocation_ = SourceLocation::None;  // An alias's nodes are printed at its use.
};

}  // namespace

std::string dumpAst(const Context& context, const TranslationUnit& unit,
                    const ShaderInterface& shaderInterface) {
  return AstDumper(context, unit, shaderInterface).run();
}

}  // namespace hlspv
