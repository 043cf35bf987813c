#include "link/entry_points.h"

#include <algorithm>

#include "link/io/system_values.h"
#include "link/link.h"
#include "target/extensions.h"

namespace hlspv {
namespace {

constexpr size_t kMaxListedFunctions = 12;

std::optional<Stage> getDeclaredStage(const NameTable& names, const Function& function) {
  const Attribute* attribute = function.annotations->find(AttributeKind::Shader);
  if (attribute == nullptr) return std::nullopt;
  return findStage(&StageInfo::attributeName, toLower(names[attribute->getString(0)]));
}

void addEntryPoint(Linker& linker, Stage stage, FunctionId function, Name name) {
  spv::ExecutionModel model = getStageInfo(stage).model;
  if (kMeshPipelineStages.has(stage) && usesNvMeshShaders(linker.options.target)) {
    model = stage == Stage::Mesh ? spv::ExecutionModel::MeshNV : spv::ExecutionModel::TaskNV;
  }
  linker.shaderInterface.entryPoints.push_back(
      {.stage = stage, .model = model, .name = name, .source = function});
}

template <typename Visit>
void forEachDefinition(const TranslationUnit& unit, const Visit& visit) {
  for (uint32_t index = 1; index < unit.functions.getIdBound(); ++index) {
    const auto id = static_cast<FunctionId>(index);
    if (unit.functions[id].body != nullptr && !unit.functions[id].isMethod) {
      visit(id, unit.functions[id]);
    }
  }
}

// Lists the last kMaxListedFunctions functions, because an entry point is usually near the end of its file.
std::string formatDefinitionList(const Linker& linker) {
  SmallVector<Name> names;
  forEachDefinition(linker.unit, [&](FunctionId, const Function& function) {
    if (names.empty() || names.back() != function.name) names.push_back(function.name);
  });
  if (names.empty()) return "no function";
  const size_t first = names.size() - std::min(names.size(), kMaxListedFunctions);
  std::string list;
  for (size_t i = first; i < names.size(); ++i) {
    appendText(list, "{}'{}'", i == first ? "" : ", ", linker.getText(names[i]));
  }
  if (first > 0) appendText(list, " and {} more", first);
  return list;
}

SmallVector<FunctionId> findDefinitions(const TranslationUnit& unit, Name name) {
  SmallVector<FunctionId> definitions;
  forEachDefinition(unit, [&](FunctionId id, const Function& function) {
    if (function.name == name) definitions.push_back(id);
  });
  return definitions;
}

bool isEntryPointCandidate(const TranslationUnit& unit, const Function& function) {
  if (function.annotations->find(AttributeKind::NumThreads) != nullptr) return true;
  if (function.annotations->find(AttributeKind::MaxVertexCount) != nullptr) return true;
  const auto isEntryParameter = [&](VariableId id) {
    const Variable& parameter = unit.variables[id];
    const ObjectType* object = unit.types.getObject(parameter.type);
    return parameter.annotations->has(Modifier::Uniform) || (object != nullptr && object->isPatch()) ||
           hasSemantics(unit, *parameter.annotations, parameter.type);
  };
  if (!std::ranges::all_of(function.parameters, isEntryParameter)) return false;
  if (function.returnType == TypeId::Void) return !function.parameters.empty();
  return hasSemantics(unit, *function.annotations, function.returnType);
}

void findNamedEntryPoint(Linker& linker, Stage stage) {
  const Options& options = linker.options;
  SmallVector<FunctionId> definitions = findDefinitions(linker.unit, linker.intern(options.entryPoint));
  if (definitions.empty()) {
    return linker.report(kEntryPointNotFound, SourceLocation::None, options.entryPoint,
                         formatDefinitionList(linker));
  }
  if (definitions.size() > 1) {
    const SourceLocation secondLocation = linker.unit.functions[definitions[1]].location;
    const FunctionId* end = std::remove_if(definitions.begin(), definitions.end(), [&](FunctionId id) {
      return !isEntryPointCandidate(linker.unit, linker.unit.functions[id]);
    });
    if (end != definitions.begin() + 1)
      return linker.report(kEntryPointOverloaded, secondLocation, options.entryPoint);
  }
  addEntryPoint(linker, stage, definitions[0],
                linker.intern(options.entryPointName.empty() ? options.entryPoint : options.entryPointName));
}

void findLibraryEntryPoints(Linker& linker) {
  SideTable<Name, Stages> stagesByName;
  forEachDefinition(linker.unit, [&](FunctionId id, const Function& function) {
    if (const std::optional<Stage> stage = getDeclaredStage(linker.context.names, function)) {
      const Name name = linker.getEmittedName(function.name);
      if (stagesByName.get(name).has(*stage))
        linker.report(kEntryPointOverloaded, function.location, linker.getText(name));
      stagesByName[name].add(*stage);
      addEntryPoint(linker, *stage, id, name);
    } else if (const Attribute* attribute = function.annotations->find(AttributeKind::Shader)) {
      const std::string_view stageName = linker.getText(attribute->getString(0));
      linker.report(kBadStageAttribute, attribute->location, stageName,
                    stageName == "node" ? "supported: it is the stage of work graphs"
                                        : "a shader stage that Vulkan supports");
    }
  });
}

// Returns Pixel or Vertex if the semantic is an output system value of that stage.
std::optional<Stage> inferStageFromSemantic(const Context& context, const Annotations& annotations) {
  const Semantic semantic = parseSemantic(context.names[annotations.semantic]);
  const auto isOutputOf = [&](Stage stage) {
    return findSystemValue(semantic, stage, IoDirection::Out, context.options) != nullptr;
  };
  if (isOutputOf(Stage::Pixel)) return Stage::Pixel;
  return isOutputOf(Stage::Vertex) ? std::optional(Stage::Vertex) : std::nullopt;
}

std::optional<Stage> inferStageFromOutput(const Context& context, const TypeTable& types,
                                          const Annotations& annotations, TypeId type) {
  std::optional<Stage> stage = inferStageFromSemantic(context, annotations);
  if (types[type].kind != TypeKind::Struct) return stage;
  for (const Member& member : types.getMembers(type)) {
    if (!stage) stage = inferStageFromSemantic(context, *member.annotations);
  }
  return stage;
}

std::optional<Stage> inferStage(const Context& context, const TranslationUnit& unit,
                                const Function& function) {
  const auto hasAttribute = [&](AttributeKind kind) { return function.annotations->find(kind) != nullptr; };
  if (hasAttribute(AttributeKind::NumThreads))
    return hasAttribute(AttributeKind::OutputTopology) ? Stage::Mesh : Stage::Compute;
  if (hasAttribute(AttributeKind::MaxVertexCount)) return Stage::Geometry;
  if (hasAttribute(AttributeKind::PatchConstantFunc)) return Stage::Hull;
  if (hasAttribute(AttributeKind::Domain)) return Stage::Domain;
  std::optional<Stage> stage =
      inferStageFromOutput(context, unit.types, *function.annotations, function.returnType);
  for (const VariableId id : function.parameters) {
    const Variable& parameter = unit.variables[id];
    if (!stage && parameter.direction != ParameterDirection::In) {
      stage = inferStageFromOutput(context, unit.types, *parameter.annotations, parameter.type);
    }
  }
  return stage;
}

}  // namespace

bool hasSemantics(const TranslationUnit& unit, const Annotations& annotations, TypeId type) {
  if (annotations.semantic != Name::None) return true;
  type = unit.types.getBaseElementType(type);
  if (unit.types[type].kind != TypeKind::Struct) return false;
  return std::ranges::any_of(unit.types.getMembers(type),
                             [](const Member& member) { return member.annotations->semantic != Name::None; });
}

void findEntryPoints(Linker& linker, Stage stage) {
  if (stage == Stage::Library) {
    findLibraryEntryPoints(linker);
  } else {
    findNamedEntryPoint(linker, stage);
  }
  ShaderInterface& shaderInterface = linker.shaderInterface;
  forEachDefinition(linker.unit, [&](FunctionId id, const Function& function) {
    if (function.annotations->has(Modifier::Export)) shaderInterface.exports.push_back(id);
  });
  if (shaderInterface.entryPoints.empty() && !linker.context.diagnostics.hasErrors()) {
    if (shaderInterface.exports.empty()) {
      linker.report(kEmptyLibrary, SourceLocation::None);
    } else if (!linker.options.target.universal) {
      linker.report(kExportNeedsUniversalTarget, linker.unit.functions[shaderInterface.exports[0]].location);
    }
  }
  if (!linker.options.target.universal) shaderInterface.exports.clear();
  for (const FunctionId id : shaderInterface.exports) {
    const Function& function = linker.unit.functions[id];
    if (linker.types.containsObjects(function.returnType))
      linker.report(kExportReturnsResource, function.location, linker.getText(function.name));
  }
}

FunctionId findPatchFunction(Linker& linker, const EntryPoint& entry) {
  const Function& source = linker.unit.functions[entry.source];
  const Attribute* attribute = source.annotations->find(AttributeKind::PatchConstantFunc);
  if (attribute == nullptr) return FunctionId::None;
  const SmallVector<FunctionId> definitions = findDefinitions(linker.unit, attribute->getString(0));
  if (!definitions.empty()) return definitions.back();
  linker.report(kPatchFunctionNotFound, attribute->location, linker.getText(attribute->getString(0)));
  return FunctionId::None;
}

std::vector<EntryPointCandidate> findEntryPointCandidates(const Context& context,
                                                          const TranslationUnit& unit) {
  SideTable<Name, uint8_t> isPatchFunction;
  forEachDefinition(unit, [&](FunctionId, const Function& function) {
    const Attribute* attribute = function.annotations->find(AttributeKind::PatchConstantFunc);
    if (attribute != nullptr) isPatchFunction[attribute->getString(0)] = 1;
  });
  std::vector<EntryPointCandidate> candidates;
  forEachDefinition(unit, [&](FunctionId, const Function& function) {
    const std::optional<Stage> stage = getDeclaredStage(context.names, function);
    if (!stage && (isPatchFunction.get(function.name) != 0 || !isEntryPointCandidate(unit, function))) return;
    candidates.push_back(
        {std::string(context.names[function.name]), stage ? stage : inferStage(context, unit, function)});
  });
  return candidates;
}

}  // namespace hlspv
