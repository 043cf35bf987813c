#include "link/long_vectors.h"

#include <algorithm>
#include <utility>

#include "link/entry_points.h"
#include "link/long_vector_diagnostic_kinds.h"

namespace hlspv {
namespace {

class LongVectorChecker {
 public:
  explicit LongVectorChecker(Linker& linker) : linker_(linker), types_(linker.types) {}

  void checkGlobal(const Variable& variable) {
    if (variable.storage != Storage::Uniform) return;
    if (variable.origin != Origin::Block) return checkUniform(variable.type, variable.location);
    for (const Member& member : types_.getMembers(types_[variable.type].element))
      checkUniform(member.type, member.location);
  }

  void checkSignature(FunctionId id) {
    const Function& function = linker_.unit.functions[id];
    checkStageType(function.returnType, function.location);
    for (const VariableId parameterId : function.parameters) {
      const Variable& parameter = linker_.unit.variables[parameterId];
      checkStageType(parameter.type, parameter.location);
    }
  }

 private:
  // Looks through the objects whose element is uniform data or a stage variable.
  bool storesLongVector(TypeId type) {
    type = types_.getBaseElementType(type);
    if (const ObjectType* object = types_.getObject(type)) {
      const bool isConstantBuffer =
          object->kind == ObjectKind::ConstantBuffer || object->kind == ObjectKind::TextureBuffer;
      return (isConstantBuffer || object->isPatch() || object->isStream()) &&
             types_.containsLongVector(object->element);
    }
    if (types_.containsLongVector(type)) return true;
    if (!types_.containsObjects(type) || std::exchange(isVisited_[type], 1) != 0) return false;
    return std::ranges::any_of(types_.getMembers(type),
                               [&](const Member& member) { return storesLongVector(member.type); });
  }

  void checkType(const DiagnosticKind<Text>& kind, TypeId type, SourceLocation location) {
    if (storesLongVector(type)) linker_.report(kind, location, types_.formatType(type));
  }
  void checkUniform(TypeId type, SourceLocation location) {
    checkType(kLongVectorInConstantBuffer, type, location);
  }
  void checkStageType(TypeId type, SourceLocation location) {
    checkType(kLongVectorInSignature, type, location);
  }

  Linker& linker_;
  const TypeTable& types_;
  SideTable<TypeId, uint8_t> isVisited_;  // Nested structs would otherwise take exponential time.
};

}  // namespace

bool checkLongVectors(Linker& linker) {
  if (!linker.types.hasLongVectors()) return true;
  LongVectorChecker checker(linker);
  for (const VariableId id : linker.unit.globals) checker.checkGlobal(linker.unit.variables[id]);
  for (const EntryPoint& entry : linker.shaderInterface.entryPoints) {
    checker.checkSignature(entry.source);
    const FunctionId patchFunction =
        entry.stage == Stage::Hull ? findPatchFunction(linker, entry) : FunctionId::None;
    if (patchFunction != FunctionId::None) checker.checkSignature(patchFunction);
  }
  return !linker.context.diagnostics.hasErrors();
}

}  // namespace hlspv
