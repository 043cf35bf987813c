#include "link/link.h"

#include <algorithm>

#include "link/entry_points.h"
#include "link/io/entry_point_wrapper.h"
#include "link/linker.h"
#include "link/long_vectors.h"
#include "link/resources/resources.h"
#include "link/usage.h"

namespace hlspv {

VariableId createInterfaceVariable(TranslationUnit& unit, ShaderInterface& shaderInterface, Name name,
                                   TypeId type, spv::StorageClass storageClass, SourceLocation location) {
  const VariableId variable = unit.addVariable({.name = name,
                                                .type = type,
                                                .location = location,
                                                .storage = Storage::Interface,
                                                .origin = Origin::Generated});
  VariableInterface& variableInterface = shaderInterface.getOrCreateInterface(variable);
  variableInterface.storageClass = storageClass;
  variableInterface.name = name;
  return variable;
}

VariableId getOrCreateBuiltInInput(Context& context, TranslationUnit& unit, ShaderInterface& shaderInterface,
                                   spv::BuiltIn builtIn, TypeId type) {
  const bool isPixel = std::ranges::contains(shaderInterface.entryPoints, Stage::Pixel, &EntryPoint::stage);
  return Linker(context, unit, shaderInterface).getOrCreateSharedInput(builtIn, type, isPixel);
}

ShaderInterface link(Context& context, TranslationUnit& unit, Stage stage) {
  ShaderInterface shaderInterface;
  Linker linker(context, unit, shaderInterface);
  findEntryPoints(linker, stage);
  if (!checkLongVectors(linker)) return shaderInterface;
  // Before convertGlobals(), because `uniform` parameters become globals.
  for (EntryPoint& entry : shaderInterface.entryPoints) buildWrapper(linker, entry);
  const std::vector<BindableResource> resources = convertGlobals(linker);
  if (context.diagnostics.hasErrors()) return shaderInterface;
  const Usage usage = analyzeUsage(linker);
  initializeDescriptors(linker, resources, usage);
  assignBindings(linker, resources, usage, stage);
  return shaderInterface;
}

}  // namespace hlspv
