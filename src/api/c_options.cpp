// The C API's options.

#include "api/c_support.h"
#include "api/option_ranges.h"
#include "target/stages.h"

namespace hlspv {
namespace {

static_assert(haveEqualValues(HLSPV_STAGE_LIBRARY, Stage::Library));
static_assert(haveEqualValues(HLSPV_PRESET_DXC, Conventions::Style::Dxc));
static_assert(haveEqualValues(HLSPV_LAYOUT_SCALAR, LayoutRules::Scalar));
static_assert(haveEqualValues(HLSPV_DEBUG_SHADER_WITH_SOURCE, DebugInfo::ShaderWithSource));
static_assert(haveEqualValues(HLSPV_DENORMAL_FLUSH_TO_ZERO, DenormalMode::FlushToZero));
static_assert(haveEqualValues(HLSPV_CLASS_ACCELERATION_STRUCTURE, ResourceClass::AccelerationStructure));

template <typename Field>
bool assignOptionalInRange(std::optional<Field>& field, int64_t value, int64_t maximum) {
  if (value < HLSPV_NONE || value > maximum) return false;
  field = value == HLSPV_NONE ? std::nullopt : std::optional(static_cast<Field>(value));
  return true;
}

bool* findBooleanOption(Options& options, hlspv_number_option option) {
  switch (option) {
    case HLSPV_OPTION_LENIENT: return &options.language.lenient;
    case HLSPV_OPTION_16BIT_TYPES: return &options.language.enable16BitTypes;
    case HLSPV_OPTION_DX9_COMPATIBLE: return &options.language.dx9Compatible;
    case HLSPV_OPTION_ROW_MAJOR_BY_DEFAULT: return &options.language.rowMajorByDefault;
    case HLSPV_OPTION_LEGACY_PASTING: return &options.preprocess.legacyPasting;
    case HLSPV_OPTION_IGNORE_LINE_DIRECTIVES: return &options.preprocess.ignoreLineDirectives;
    case HLSPV_OPTION_UNIVERSAL: return &options.target.universal;
    case HLSPV_OPTION_VULKAN_MEMORY_MODEL: return &options.target.vulkanMemoryModel;
    case HLSPV_OPTION_MAXIMAL_RECONVERGENCE: return &options.target.maximalReconvergence;
    case HLSPV_OPTION_BINDINGS_PER_CLASS: return &options.bindings.perClass;
    case HLSPV_OPTION_HLSL_IO_MAPPING: return &options.bindings.hlslIoMapping;
    case HLSPV_OPTION_SHIFT_AUTOMATIC_BINDINGS: return &options.bindings.shiftAutomatic;
    case HLSPV_OPTION_FLATTEN_ARRAYS: return &options.bindings.flattenArrays;
    case HLSPV_OPTION_COMBINE_SAMPLERS: return &options.bindings.combineSamplers;
    case HLSPV_OPTION_KEEP_UNUSED_BINDINGS: return &options.bindings.keepUnused;
    case HLSPV_OPTION_INVERT_Y: return &options.stageInterface.invertY;
    case HLSPV_OPTION_DX_POSITION_W: return &options.stageInterface.dxPositionW;
    case HLSPV_OPTION_ALPHABETICAL_LOCATIONS: return &options.stageInterface.alphabeticalLocations;
    case HLSPV_OPTION_KEEP_UNUSED_STAGE_VARIABLES: return &options.stageInterface.keepUnused;
    case HLSPV_OPTION_ZERO_BASED_VERTEX_ID: return &options.stageInterface.zeroBasedVertexId;
    case HLSPV_OPTION_ZERO_BASED_INSTANCE_ID: return &options.stageInterface.zeroBasedInstanceId;
    case HLSPV_OPTION_UNKNOWN_IMAGE_FORMATS: return &options.stageInterface.unknownImageFormats;
    case HLSPV_OPTION_LEGACY_BUFFER_MATRIX_ORDER: return &options.stageInterface.legacyBufferMatrixOrder;
    case HLSPV_OPTION_DECORATE_SEMANTICS: return &options.stageInterface.decorateSemantics;
    case HLSPV_OPTION_DECORATE_USER_TYPES: return &options.stageInterface.decorateUserTypes;
    case HLSPV_OPTION_OPTIMIZE: return &options.code.optimize;
    case HLSPV_OPTION_KEEP_UNCALLED_FUNCTIONS: return &options.code.keepUncalledFunctions;
    case HLSPV_OPTION_NAN_AWARE_MIN_MAX: return &options.code.nanAwareMinMax;
    case HLSPV_OPTION_IEEE_STRICT: return &options.code.ieeeStrict;
    case HLSPV_OPTION_SILENCE_WARNINGS: return &options.warnings.silent;
    case HLSPV_OPTION_WARNINGS_AS_ERRORS: return &options.warnings.asErrors;
    case HLSPV_OPTION_REFLECTION: return &options.extras.reflection;
    case HLSPV_OPTION_LIST_FILES: return &options.extras.files;
    case HLSPV_OPTION_AUTO_BIND_GLOBALS: return &options.bindings.autoBindGlobals;
    case HLSPV_OPTION_PACK_LOCATIONS: return &options.stageInterface.packLocations;
    case HLSPV_OPTION_DIALECT_WARNINGS_ONLY: return &options.warnings.dialectOnly;
    case HLSPV_OPTION_USE_DESCRIPTOR_HEAP: return &options.bindings.useDescriptorHeap;
    case HLSPV_OPTION_DUMP_TREE: return &options.extras.tree;
    case HLSPV_OPTION_DUMP_LOWERED_IR: return &options.extras.loweredIr;
    case HLSPV_OPTION_DUMP_OPTIMIZED_IR: return &options.extras.optimizedIr;
    case HLSPV_OPTION_TIMINGS: return &options.extras.timings;
    default: return nullptr;
  }
}

Conventions::Style* findConventionOption(Conventions& conventions, hlspv_number_option option) {
  switch (option) {
    case HLSPV_OPTION_NAME_CONVENTION: return &conventions.names;
    case HLSPV_OPTION_BINDING_CONVENTION: return &conventions.bindings;
    case HLSPV_OPTION_LOCATION_CONVENTION: return &conventions.locations;
    case HLSPV_OPTION_IMAGE_TYPE_CONVENTION: return &conventions.imageTypes;
    case HLSPV_OPTION_MACRO_CONVENTION: return &conventions.macros;
    default: return nullptr;
  }
}

std::optional<Binding>* findImplicitBinding(BindingOptions& bindings, hlspv_implicit_resource resource) {
  switch (resource) {
    case HLSPV_IMPLICIT_GLOBALS: return &bindings.globals;
    case HLSPV_IMPLICIT_RESOURCE_HEAP: return &bindings.resourceHeap;
    case HLSPV_IMPLICIT_SAMPLER_HEAP: return &bindings.samplerHeap;
    case HLSPV_IMPLICIT_COUNTER_HEAP: return &bindings.counterHeap;
  }
  return nullptr;
}

bool setNumber(Options& options, hlspv_number_option option, int64_t value) {
  if (bool* field = findBooleanOption(options, option)) return assignInRange(*field, value, 0, 1);
  if (Conventions::Style* field = findConventionOption(options.conventions, option))
    return assignInRange(*field, value, 0, HLSPV_PRESET_DXC);
  switch (option) {
    case HLSPV_OPTION_STAGE: return assignOptionalInRange(options.stage, value, toIndex(kLastStage));
    case HLSPV_OPTION_LAYOUT: return assignInRange(options.conventions.layout, value, 0, HLSPV_LAYOUT_SCALAR);
    case HLSPV_OPTION_DEBUG_INFO:
      return assignInRange(options.code.debugInfo, value, 0, HLSPV_DEBUG_SHADER_WITH_SOURCE);
    case HLSPV_OPTION_DENORMAL_MODE:
      return assignInRange(options.code.denormalMode, value, 0, HLSPV_DENORMAL_FLUSH_TO_ZERO);
    case HLSPV_OPTION_LANGUAGE_VERSION:
      return isLanguageVersion(value) && assignInRange(options.language.version, value, 0, UINT32_MAX);
    case HLSPV_OPTION_SHADER_MODEL:
      return assignInRange(options.language.shaderModel, value, kMinShaderModel, kMaxShaderModel);
    case HLSPV_OPTION_VULKAN_MINOR:
      return assignInRange(options.target.vulkanMinor, value, 0, kMaxVulkanMinor);
    case HLSPV_OPTION_SPIRV_MINOR:
      return assignOptionalInRange(options.target.spirvMinor, value, kMaxSpirvMinor);
    case HLSPV_OPTION_DEFAULT_SET:
      return assignOptionalInRange(options.bindings.defaultSet, value, UINT32_MAX);
    case HLSPV_OPTION_RESOURCE_HEAP_STRIDE:
      return assignOptionalInRange(options.bindings.resourceHeapStride, value, UINT32_MAX);
    case HLSPV_OPTION_SAMPLER_HEAP_STRIDE:
      return assignOptionalInRange(options.bindings.samplerHeapStride, value, UINT32_MAX);
    default: return false;
  }
}

bool setText(Options& options, hlspv_text_option option, const char* value) {
  switch (option) {
    case HLSPV_OPTION_ENTRY_POINT: options.entryPoint = value; return true;
    case HLSPV_OPTION_ENTRY_POINT_NAME: options.entryPointName = value; return true;
    case HLSPV_OPTION_PREAMBLE: options.preprocess.preamble = value; return true;
    case HLSPV_OPTION_INCLUDE_FOLDER: options.preprocess.includeFolders.emplace_back(value); return true;
    case HLSPV_OPTION_ALLOWED_EXTENSION: options.target.extensions.emplace_back(value); return true;
    case HLSPV_OPTION_DISABLED_WARNING: options.warnings.disabled.emplace_back(value); return true;
    case HLSPV_OPTION_PROMOTED_WARNING: options.warnings.promoted.emplace_back(value); return true;
    case HLSPV_OPTION_DEMOTED_WARNING: options.warnings.demoted.emplace_back(value); return true;
  }
  return false;
}

bool addShift(Options& options, hlspv_resource_class resourceClass, int32_t amount, int64_t set,
              hlspv_stage stage) {
  BindingOptions::Shift shift{.amount = amount};
  const bool valid =
      assignInRange(shift.resourceClass, resourceClass, 0, HLSPV_CLASS_ACCELERATION_STRUCTURE) &&
      assignOptionalInRange(shift.set, set, UINT32_MAX) &&
      assignOptionalInRange(shift.stage, stage, hlspv::toIndex(hlspv::kLastStage));
  if (valid) options.bindings.shifts.push_back(shift);
  return valid;
}

}  // namespace
}  // namespace hlspv

using hlspv::modifyOptions;
using hlspv::Options;

hlspv_header_cache* hlspv_header_cache_create() {
  return hlspv::catchExceptions([] { return new hlspv_header_cache{hlspv::makeHeaderCache()}; });
}

void hlspv_header_cache_destroy(hlspv_header_cache* cache) {
  delete cache;
}

hlspv_options* hlspv_options_create(hlspv_preset preset) {
  return hlspv::catchExceptions(
      [&] { return new hlspv_options{preset == HLSPV_PRESET_DXC ? hlspv::dxcOptions() : Options()}; });
}

hlspv_options* hlspv_options_copy(const hlspv_options* options) {
  return options == nullptr ? nullptr : hlspv::catchExceptions([&] { return new hlspv_options(*options); });
}

void hlspv_options_destroy(hlspv_options* options) {
  delete options;
}

bool hlspv_options_set_number(hlspv_options* options, hlspv_number_option option, int64_t value) {
  return modifyOptions(options, [&](Options& target) { return hlspv::setNumber(target, option, value); });
}

bool hlspv_options_set_text(hlspv_options* options, hlspv_text_option option, const char* value) {
  return value != nullptr &&
         modifyOptions(options, [&](Options& target) { return hlspv::setText(target, option, value); });
}

bool hlspv_options_define(hlspv_options* options, const char* name, const char* value) {
  return name != nullptr && modifyOptions(options, [&](Options& target) {
           target.preprocess.macros.push_back(
               {name, value != nullptr ? std::optional<std::string>(value) : std::nullopt});
           return true;
         });
}

bool hlspv_options_shift(hlspv_options* options, hlspv_resource_class resource_class, int32_t amount,
                         int64_t set, hlspv_stage stage) {
  return modifyOptions(
      options, [&](Options& target) { return hlspv::addShift(target, resource_class, amount, set, stage); });
}

bool hlspv_options_bind(hlspv_options* options, const char* name, uint32_t set, uint32_t binding) {
  return hlspv_options_bind_for_stage(options, name, set, binding, HLSPV_STAGE_NONE);
}

bool hlspv_options_bind_for_stage(hlspv_options* options, const char* name, uint32_t set, uint32_t binding,
                                  hlspv_stage stage) {
  std::optional<hlspv::Stage> onlyStage;
  if (name == nullptr || !hlspv::assignOptionalInRange(onlyStage, stage, hlspv::toIndex(hlspv::kLastStage)))
    return false;
  return modifyOptions(options, [&](Options& target) {
    target.bindings.named.push_back({name, {set, binding}, onlyStage});
    return true;
  });
}

bool hlspv_options_bind_register(hlspv_options* options, char letter, uint32_t number, uint32_t space,
                                 uint32_t set, uint32_t binding) {
  if (!hlspv::isRegisterLetter(letter)) return false;
  return modifyOptions(options, [&](Options& target) {
    target.bindings.registers.push_back({letter, number, space, {set, binding}});
    return true;
  });
}

bool hlspv_options_bind_implicit(hlspv_options* options, hlspv_implicit_resource resource, uint32_t set,
                                 uint32_t binding) {
  return modifyOptions(options, [&](Options& target) {
    std::optional<hlspv::Binding>* field = hlspv::findImplicitBinding(target.bindings, resource);
    if (field != nullptr) *field = {set, binding};
    return field != nullptr;
  });
}

bool hlspv_options_set_header_cache(hlspv_options* options, hlspv_header_cache* cache) {
  if (options == nullptr) return false;
  options->headerCache = cache != nullptr ? cache->cache : nullptr;
  options->options.preprocess.headerCache = options->headerCache.get();
  return true;
}
