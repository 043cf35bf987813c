// The functions, scopes, lines and variables of NonSemantic.Shader.DebugInfo.100.

#include <algorithm>

#include "spirv/debug_info/declarations.h"
#include "spirv/debug_info/source_scopes.h"
#include "spirv/debug_info/writer.h"

namespace hlspv::spirv {
namespace {

std::vector<FunctionId> collectDebugFunctions(const ModuleState& state) {
  std::vector<FunctionId> functions = state.shaderInterface.reachableFunctions;
  for (const ir::Function& function : state.module.functions) functions.push_back(function.source);
  return functions;
}

class ShaderDebugWriter : public DebugWriter {
 public:
  explicit ShaderDebugWriter(ModuleState& state)
      : state_(state),
        unit_(state.module.unit),
        debug_(state),
        scopes_(unit_, collectDebugFunctions(state)) {}

  void beginFunction(FunctionId source, Id function) override {
    function_ = source;
    site_ = ir::InlineSiteId::None;
    bindings_.clear();
    inlinedAtIds_ = {};
    pendingDefinition_ = function;
  }

  void beforeInstruction(ir::Op op, SourceLocation location, ir::InlineSiteId site) override {
    site_ = site;
    if (op == ir::Op::Label) blockState_ = {};
    const ir::Effect effect = ir::getEffect(op);
    if (effect == ir::Effect::Control || effect == ir::Effect::Terminates) ++controlInstructionCount_;
    const ScopeId functionScope = scopes_.getScope(function_);
    if (!insertionTracker_.allowsDebugInstruction(op) || functionScope == ScopeId::None) return;
    if (pendingDefinition_ != 0) {
      writeScope(functionScope, ir::InlineSiteId::None);
      addCode(HLSPV_DEBUG(DebugFunctionDefinition),
              {getOrDeclareScope(functionScope), std::exchange(pendingDefinition_, 0)});
    }
    for (const Binding& binding : bindings_) writeBinding(binding);
    bindings_.clear();
    writeScope(findScope(location, site), site);
    const DebugDeclarations::Line line = debug_.getLine(location);
    if (location == SourceLocation::None || std::exchange(blockState_.line, line) == line) return;
    const Id lineNumber = debug_.getUInt(line.number);
    addCode(HLSPV_DEBUG(DebugLine),
            {line.source, lineNumber, lineNumber, debug_.getUInt(0), debug_.getUInt(0)});
  }

  void bindVariable(VariableId variable, Id id, bool isPointer) override {
    bindings_.push_back({{variable, site_}, id, isPointer});
  }

  void assignVariable(const ir::DebugVariable& variable, Id id) override {
    // The end of each region assigns the variables that changed in it again, often with the same value.
    const LatestValue latest{variable.indices.empty() ? id : 0, variable.site, controlInstructionCount_};
    if (std::exchange(latestValues_[variable.id], latest) == latest && latest.id != 0) return;
    bindings_.push_back({variable, id, false});
  }

  void finish() override {
    for (const VariableId variable : unit_.globals) {
      const Global* global = state_.globals.find(variable);
      if (global != nullptr && !global->isInNativeHeap()) declareGlobal(variable, *global);
    }
    for (const EntryPoint& entry : state_.shaderInterface.entryPoints) {
      if (scopes_.getScope(entry.wrapper) == ScopeId::None) continue;
      debug_.declare(HLSPV_DEBUG(DebugEntryPoint),
                     {getOrDeclareScope(scopes_.getScope(entry.wrapper)), debug_.getCompilationUnit(),
                      debug_.getString("hlspv"), debug_.getString(Name::None)});
    }
  }

 private:
  struct Binding {
    ir::DebugVariable variable;
    Id id;
    bool isPointer;
  };
  struct LatestValue {
    Id id = 0;  // 0 if only a part of the variable was assigned.
    ir::InlineSiteId site = ir::InlineSiteId::None;
    uint32_t controlInstructionCount = 0;  // Differs between blocks.

    bool operator==(const LatestValue&) const = default;
  };
  // The DebugScope and DebugLine in effect in the current block.
  struct BlockState {
    Id scope = 0;
    Id inlinedAt = 0;
    DebugDeclarations::Line line;
  };

  void addCode(uint32_t instruction, WordSpan operands) {
    debug_.addInstruction(state_.writer.code, instruction, operands);
  }

  // Skips the calls of generated functions that have no scope.
  ir::InlineSiteId findVisibleSite(ir::InlineSiteId site) const {
    while (site != ir::InlineSiteId::None &&
           scopes_.getScope(state_.module.inlineSites[site].callee) == ScopeId::None)
      site = state_.module.inlineSites[site].parent;
    return site;
  }

  FunctionId getFunction(ir::InlineSiteId site) const {
    site = findVisibleSite(site);
    return site == ir::InlineSiteId::None ? function_ : state_.module.inlineSites[site].callee;
  }

  ScopeId findScope(SourceLocation location, ir::InlineSiteId site) const {
    return scopes_.findScope(location, getFunction(site));
  }

  // Returns 0 for code that is not inlined.
  Id getOrDeclareInlinedAt(ir::InlineSiteId site) {
    SmallVector<ir::InlineSiteId> undeclared;
    for (site = findVisibleSite(site); site != ir::InlineSiteId::None && inlinedAtIds_.get(site) == 0;
         site = findVisibleSite(state_.module.inlineSites[site].parent))
      undeclared.push_back(site);
    Id id = inlinedAtIds_.get(site);
    for (; !undeclared.empty(); undeclared.pop_back()) {
      const ir::InlineSite& call = state_.module.inlineSites[undeclared.back()];
      WordList operands{debug_.getUInt(debug_.getLine(call.location).number),
                        getOrDeclareScope(findScope(call.location, call.parent))};
      if (id != 0) operands.push_back(id);
      id = inlinedAtIds_[undeclared.back()] = debug_.declare(HLSPV_DEBUG(DebugInlinedAt), operands);
    }
    return id;
  }

  void writeScope(ScopeId scope, ir::InlineSiteId site) {
    const Id id = getOrDeclareScope(scope);
    const Id inlinedAt = getOrDeclareInlinedAt(site);
    if (blockState_.scope == id && blockState_.inlinedAt == inlinedAt) return;
    blockState_.scope = id;
    blockState_.inlinedAt = inlinedAt;
    if (inlinedAt == 0) return addCode(HLSPV_DEBUG(DebugScope), {id});
    addCode(HLSPV_DEBUG(DebugScope), {id, inlinedAt});
  }

  Id getOrDeclareScope(ScopeId id) {
    if (scopeIds_.get(id) != 0) return scopeIds_.get(id);
    const SourceScope& source = scopes_[id];
    const DebugDeclarations::Line line = debug_.getLine(source.location);
    const Id declared = source.parent == ScopeId::None
                            ? declareFunction(unit_.functions[source.function], line)
                            : debug_.declare(HLSPV_DEBUG(DebugLexicalBlock),
                                             {line.source, debug_.getUInt(line.number), debug_.getUInt(0),
                                              getOrDeclareScope(source.parent)});
    return scopeIds_[id] = declared;
  }

  Id declareFunction(const Function& function, DebugDeclarations::Line line) {
    const Id flags = debug_.getUInt(HLSPV_DEBUG(FlagIsPublic));
    WordList signature{flags, debug_.getType({function.returnType})};
    for (const VariableId parameter : function.parameters) {
      signature.push_back(debug_.getType({unit_.variables[parameter].type}));
    }
    const Id name = debug_.getString(function.name);
    const Id lineNumber = debug_.getUInt(line.number);
    return debug_.declare(
        HLSPV_DEBUG(DebugFunction),
        {name, debug_.declare(HLSPV_DEBUG(DebugTypeFunction), signature), line.source, lineNumber,
         debug_.getUInt(0), debug_.getCompilationUnit(), name, flags, lineNumber});
  }

  Id getOrDeclareLocal(VariableId id, ScopeId owner) {
    if (localIds_.get(id) != 0) return localIds_.get(id);
    const Variable& variable = unit_.variables[id];
    const DebugDeclarations::Line line = debug_.getLine(variable.location);
    WordList operands{debug_.getString(variable.name),
                      debug_.getType({variable.type}),
                      line.source,
                      debug_.getUInt(line.number),
                      debug_.getUInt(0),
                      getOrDeclareScope(owner),
                      debug_.getUInt(HLSPV_DEBUG(FlagIsLocal))};
    const std::span<const VariableId> parameters = unit_.functions[scopes_[owner].function].parameters;
    if (const auto found = std::ranges::find(parameters, id); found != parameters.end()) {
      operands.push_back(debug_.getUInt(static_cast<uint32_t>(found - parameters.begin()) + 1));
    }
    return localIds_[id] = debug_.declare(HLSPV_DEBUG(DebugLocalVariable), operands);
  }

  void writeBinding(const Binding& binding) {
    const ir::DebugVariable& variable = binding.variable;
    if (unit_.variables[variable.id].name == Name::None) return;
    // A static variable has no scope, and is described as a local of the function that holds it.
    const bool isLocal = scopes_.getScope(variable.id) != ScopeId::None;
    const ScopeId scope = isLocal ? scopes_.getScope(variable.id) : scopes_.getScope(function_);
    // A debugger ignores a variable that is declared outside its scope.
    writeScope(scope, isLocal ? variable.site : ir::InlineSiteId::None);
    if (emptyExpression_ == 0) emptyExpression_ = debug_.declare(HLSPV_DEBUG(DebugExpression), {});
    WordList operands{getOrDeclareLocal(variable.id, scope), binding.id, emptyExpression_};
    for (const uint32_t index : variable.indices) operands.push_back(debug_.getUInt(index));
    addCode(binding.isPointer ? HLSPV_DEBUG(DebugDeclare) : HLSPV_DEBUG(DebugValue), operands);
  }

  void declareGlobal(VariableId id, const Global& global) {
    const Variable& variable = unit_.variables[id];
    const bool describesContents =
        global.resource == nullptr || (global.resource->isBuffer() && !global.isWrapped &&
                                       unit_.types[variable.type].kind != TypeKind::Array);
    const DebugDeclarations::Line line = debug_.getLine(variable.location);
    const Id name = debug_.getString(variable.name);
    debug_.declare(HLSPV_DEBUG(DebugGlobalVariable),
                   {name, debug_.getType(describesContents ? global.contents : MemoryType{variable.type}),
                    line.source, debug_.getUInt(line.number), debug_.getUInt(0), debug_.getCompilationUnit(),
                    name, global.id, debug_.getUInt(HLSPV_DEBUG(FlagIsDefinition))});
  }

  ModuleState& state_;
  const TranslationUnit& unit_;
  DebugDeclarations debug_;
  SourceScopes scopes_;
  SideTable<ScopeId, Id> scopeIds_;
  SideTable<VariableId, Id> localIds_;
  Id emptyExpression_ = 0;

  DebugInsertionTracker insertionTracker_;
  Id pendingDefinition_ = 0;  // The function whose DebugFunctionDefinition is not yet written.
  FunctionId function_ = FunctionId::None;
  ir::InlineSiteId site_ = ir::InlineSiteId::None;  // Of the current instruction.
  SideTable<ir::InlineSiteId, Id> inlinedAtIds_;
  std::vector<Binding> bindings_;
  SideTable<VariableId, LatestValue> latestValues_;
  uint32_t controlInstructionCount_ = 0;
  BlockState blockState_;
};

}  // namespace

std::unique_ptr<DebugWriter> makeShaderDebugWriter(ModuleState& state) {
  return std::make_unique<ShaderDebugWriter>(state);
}

}  // namespace hlspv::spirv
