#include "compat/glslang/intermediate.h"

#include <algorithm>
#include <utility>

namespace hlspv::glslang_api {
namespace {

// In the order of TResourceType. HLSL has no tensors.
constexpr ResourceClass kResourceClasses[] = {
    ResourceClass::Sampler,         ResourceClass::Texture,
    ResourceClass::Image,           ResourceClass::ConstantBuffer,
    ResourceClass::StorageBuffer,   ResourceClass::Uav,
    ResourceClass::CombinedSampler, ResourceClass::AccelerationStructure};

void applyBindingMap(BindingOptions& options, CompiledShader& shader) {
  const BindingMap& map = shader.options.bindings;
  for (const BindingMap::Shift& shift : map.shifts) {
    if (static_cast<size_t>(shift.type) < std::size(kResourceClasses))
      options.shifts.push_back({kResourceClasses[shift.type], static_cast<int32_t>(shift.base), shift.set});
  }
  options.defaultSet = map.defaultSet;
  options.perClass = map.isPerResourceType;
  options.hlslIoMapping = map.usesRegisterClasses;
  options.autoBindGlobals = map.isAutomatic;
  if (map.isAutomatic) return;

  // Programs that bind by name afterwards rely on glslang to leave these resources on binding 0.
  options.assign = [&](const BindingRequest& request) -> std::optional<Binding> {
    if (request.declared) return std::nullopt;
    shader.unboundResources.emplace(request.name);
    return Binding{request.declaredSet.value_or(map.defaultSet.value_or(0)), 0};
  };
}

}  // namespace

bool isEntryPointNotFound(const Diagnostic& diagnostic) {
  return diagnostic.code == "entry-point-not-found";
}

const Result& TIntermediate::parse(std::string path, std::string text, const Options& options,
                                   IncludeCallback includer) {
  path_ = std::move(path);
  text_ = std::move(text);
  options_ = options;
  options_.extras.reflection = true;
  appliedOptions = {.keepUncalledFunctions = options.code.keepUncalledFunctions};

  // A program that requests bindings will call mapIO().
  DeferredOptions predicted = appliedOptions;
  predicted.bindings = requestedBindings;
  parsed_ = runCompiler(predicted, includes_.record(std::move(includer)));
  isEntryPointMissing_ = std::ranges::any_of(parsed_->result.diagnostics, isEntryPointNotFound);
  options_.extras.tree = false;
  return parsed_->result;
}

std::shared_ptr<const CompiledShader> TIntermediate::compile(const DeferredOptions& options) const {
  if (options == parsed_->options || isEntryPointMissing_) return parsed_;
  return runCompiler(options, includes_.replay());
}

std::shared_ptr<const CompiledShader> TIntermediate::runCompiler(const DeferredOptions& deferred,
                                                                 IncludeCallback includer) const {
  const auto shader = std::make_shared<CompiledShader>();
  shader->options = deferred;
  Options options = options_;
  options.preprocess.includer = std::move(includer);
  options.code.optimize = deferred.optimize;
  options.code.debugInfo = deferred.debugInfo;
  options.code.keepUncalledFunctions = deferred.keepUncalledFunctions;
  applyBindingMap(options.bindings, *shader);
  shader->result = hlspv::compile({path_, text_}, options);
  return shader;
}

}  // namespace hlspv::glslang_api
