#include "hlspv/compat/glslang_api/shader.h"

#include <charconv>
#include <string_view>

#include "compat/glslang/info_log.h"
#include "compat/glslang/intermediate.h"

namespace hlspv::glslang_api {
namespace {

// In the order of EShLanguage.
constexpr Stage kStages[] = {
    Stage::Vertex,  Stage::Hull,          Stage::Domain,        Stage::Geometry, Stage::Pixel,
    Stage::Compute, Stage::RayGeneration, Stage::Intersection,  Stage::AnyHit,   Stage::ClosestHit,
    Stage::Miss,    Stage::Callable,      Stage::Amplification, Stage::Mesh};
static_assert(std::size(kStages) == EShLangCount);

// The oldest Vulkan 1.x that supports each SPIR-V 1.x.
constexpr uint8_t kMinVulkanMinor[] = {0, 1, 1, 1, 2, 2, 3};

std::optional<uint32_t> parseUnsigned(std::string_view text) {
  uint32_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::string formatLineDirective(std::string_view path) {
  std::string directive = "#line 1 \"";
  for (const char character : path) {
    if (character == '"' || character == '\\') directive += '\\';
    directive += character;
  }
  return directive + "\"\n";
}

// The program's arrays, which it may change until parse().
struct SourceStrings {
  const char* const* strings = nullptr;
  const int* lengths = nullptr;
  const char* const* names = nullptr;
  int count = 0;

  std::string_view getName(int index) const {
    return index < count && names != nullptr && names[index] != nullptr ? names[index] : "";
  }
  std::string getPath(int index) const {
    return getName(index).empty() ? std::to_string(index) : std::string(getName(index));
  }

  // Each string has its own path and line numbers, unless it continues a line of the previous string.
  std::string concatenate() const {
    std::string text;
    for (int i = 0; i < count; ++i) {
      const bool isLineContinued = text.ends_with("\\\n") || text.ends_with("\\\r\n");
      if (i > 0 && (text.empty() || text.ends_with('\n')) && !isLineContinued)
        text += formatLineDirective(getPath(i));
      if (strings[i] == nullptr) continue;
      text += lengths != nullptr && lengths[i] >= 0
                  ? std::string_view(strings[i], static_cast<size_t>(lengths[i]))
                  : std::string_view(strings[i]);
    }
    return text;
  }
};

}  // namespace

struct TShader::State {
  // Returns why the shader cannot be compiled, or an empty string.
  std::string findConfigurationError(EShMessages messages) const {
    if (language == EShSourceNone ? (messages & EShMsgReadHlsl) == 0 : language != EShSourceHlsl) {
      return "hlspv compiles only HLSL, which setEnvInput(EShSourceHlsl, ...) or EShMsgReadHlsl selects; for "
             "GLSL, use the real glslang together with <hlspv/compat/glslang_api.h>";
    }
    if (dialect == EShClientOpenGL || client == EShClientOpenGL)
      return "hlspv does not support EShClientOpenGL";
    if (stage < EShLangVertex || stage >= EShLangCount) return "the stage is not an EShLanguage";
    if (client == EShClientVulkan && (clientVersion < EShTargetVulkan_1_0 || getVulkanMinor() > 4))
      return "the version in setEnvClient() is not one of Vulkan 1.0 to 1.4";
    if (spirvVersion < EShTargetSpv_1_0 || spirvVersion > EShTargetSpv_1_6)
      return "the version in setEnvTarget() is not one of SPIR-V 1.0 to 1.6";
    if (!isResourceSetBindingValid)
      return "setResourceSetBinding() requires one set, or triples of a register, a set and a binding";
    return "";
  }

  int getVulkanMinor() const { return (clientVersion - EShTargetVulkan_1_0) >> 12; }

  // On failure, logs the error.
  std::optional<Options> makeOptions(EShMessages messages) {
    if (const std::string error = findConfigurationError(messages); !error.empty()) {
      const Diagnostic diagnostic{.message = error};
      log += formatInfoLog({&diagnostic, 1}, messages);
      return std::nullopt;
    }
    Options result = options;
    result.stage = kStages[stage];
    if (!entryPoint.empty()) result.entryPoint = result.entryPointName = entryPoint;
    if (!sourceEntryPoint.empty()) result.entryPoint = sourceEntryPoint;
    if (preamble != nullptr) result.preprocess.preamble = preamble;
    const auto spirvMinor = static_cast<uint8_t>((spirvVersion - EShTargetSpv_1_0) >> 8);
    result.target.spirvMinor = spirvMinor;
    result.target.vulkanMinor =
        client == EShClientVulkan ? static_cast<uint8_t>(getVulkanMinor()) : kMinVulkanMinor[spirvMinor];
    result.language.enable16BitTypes = (messages & EShMsgHlslEnable16BitTypes) != 0;
    result.language.dx9Compatible = (messages & EShMsgHlslDX9Compatible) != 0;
    result.code.keepUncalledFunctions = (messages & EShMsgKeepUncalled) != 0;
    result.warnings.silent = (messages & EShMsgSuppressWarnings) != 0;
    result.warnings.dialectOnly = true;
    result.extras.tree = (messages & EShMsgAST) != 0;
    return result;
  }

  std::string getPath() const {
    return source.getName(0).empty() && !sourceFile.empty() ? sourceFile : source.getPath(0);
  }

  void logDiagnostics(std::vector<Diagnostic> diagnostics, EShMessages messages) {
    std::erase_if(diagnostics, isEntryPointNotFound);
    replaceSourceFile(diagnostics);
    log += formatInfoLog(diagnostics, messages);
  }

  // The name from setSourceFile() does not appear in glslang's log.
  void replaceSourceFile(std::vector<Diagnostic>& diagnostics) const {
    for (Diagnostic& diagnostic : diagnostics) {
      if (diagnostic.path == getPath()) diagnostic.path = source.getPath(0);
      replaceSourceFile(diagnostic.notes);
    }
  }

  EShLanguage stage = EShLangVertex;
  SourceStrings source;
  const char* preamble = nullptr;
  std::string sourceFile;
  std::string entryPoint;
  std::string sourceEntryPoint;
  EShSource language = EShSourceNone;
  EShClient dialect = EShClientNone;
  EShClient client = EShClientNone;
  int clientVersion = 0;
  int spirvVersion = EShTargetSpv_1_0;
  bool isResourceSetBindingValid = true;
  Options options;  // Contains the settings that need no translation.
  TIntermediate intermediate;
  std::string log;
  std::string debugLog;
};

TShader::TShader(EShLanguage stage) : state_(std::make_unique<State>()) {
  state_->stage = stage;
}

TShader::~TShader() = default;

void TShader::setStrings(const char* const* strings, int count) {
  setStringsWithLengths(strings, nullptr, count);
}

// As in glslang, the names remain, so a program can replace a string with its preprocessed text.
void TShader::setStringsWithLengths(const char* const* strings, const int* lengths, int count) {
  const SourceStrings& previous = state_->source;
  setStringsWithLengthsAndNames(strings, lengths, count <= previous.count ? previous.names : nullptr, count);
}

void TShader::setStringsWithLengthsAndNames(const char* const* strings, const int* lengths,
                                            const char* const* names, int count) {
  state_->source = {strings, lengths, names, count};
}

void TShader::getStrings(const char* const*& strings, int& count) const {
  strings = state_->source.strings;
  count = state_->source.count;
}

void TShader::setPreamble(const char* preamble) {
  state_->preamble = preamble;
}

void TShader::setSourceFile(const char* path) {
  state_->sourceFile = path != nullptr ? path : "";
}

void TShader::setEntryPoint(const char* name) {
  state_->entryPoint = name;
}

void TShader::setSourceEntryPoint(const char* name) {
  state_->sourceEntryPoint = name;
}

void TShader::setEnvInput(EShSource language, EShLanguage /*stage*/, EShClient dialect,
                          int /*dialectVersion*/) {
  state_->language = language;
  state_->dialect = dialect;
}

void TShader::setEnvClient(EShClient client, EShTargetClientVersion version) {
  state_->client = client;
  state_->clientVersion = version;
}

void TShader::setEnvTarget(EShTargetLanguage language, EShTargetLanguageVersion version) {
  state_->spirvVersion = language == EShTargetSpv ? version : EShTargetSpv_1_0;
}

void TShader::setEnvTargetHlslFunctionality1() {
  state_->options.stageInterface.decorateSemantics = true;
}

bool TShader::getEnvTargetHlslFunctionality1() const {
  return state_->options.stageInterface.decorateSemantics;
}

void TShader::setInvertY(bool enabled) {
  state_->options.stageInterface.invertY = enabled;
}

void TShader::setDxPositionW(bool enabled) {
  state_->options.stageInterface.dxPositionW = enabled;
}

void TShader::setFlattenUniformArrays(bool enabled) {
  state_->options.bindings.flattenArrays = enabled;
}

void TShader::setNoStorageFormat(bool enabled) {
  state_->options.stageInterface.unknownImageFormats = enabled;
}

void TShader::setTextureSamplerTransformMode(EShTextureSamplerTransformMode mode) {
  state_->options.bindings.combineSamplers = mode == EShTexSampTransUpgradeTextureRemoveSampler;
}

void TShader::setAutoMapBindings(bool enabled) {
  state_->intermediate.requestedBindings.isAutomatic = enabled;
}

void TShader::setHlslIoMapping(bool enabled) {
  state_->intermediate.requestedBindings.usesRegisterClasses = enabled;
}

void TShader::setBindingsPerResourceType() {
  state_->intermediate.requestedBindings.isPerResourceType = true;
}

void TShader::setShiftBinding(TResourceType type, unsigned base) {
  state_->intermediate.requestedBindings.shifts.push_back({type, base});
}

void TShader::setShiftBindingForSet(TResourceType type, unsigned base, unsigned set) {
  // In glslang, a base of 0 does not override the shift for all sets.
  if (base != 0) state_->intermediate.requestedBindings.shifts.push_back({type, base, set});
}

void TShader::setResourceSetBinding(const std::vector<std::string>& values) {
  std::optional<uint32_t>& defaultSet = state_->intermediate.requestedBindings.defaultSet;
  defaultSet = values.size() == 1 ? parseUnsigned(values[0]) : std::nullopt;
  std::vector<BindingOptions::NamedBinding>& named = state_->options.bindings.named;
  named.clear();
  for (size_t i = 0; i + 2 < values.size(); i += 3) {
    const std::optional<uint32_t> set = parseUnsigned(values[i + 1]);
    const std::optional<uint32_t> binding = parseUnsigned(values[i + 2]);
    if (set && binding) named.push_back({values[i], {*set, *binding}});
  }
  state_->isResourceSetBindingValid = defaultSet || named.size() * 3 == values.size();
}

bool TShader::parse(const TBuiltInResource* limits, int defaultVersion, EProfile /*defaultProfile*/,
                    bool /*forceDefaults*/, bool forwardCompatible, EShMessages messages,
                    Includer& includer) {
  return parse(limits, defaultVersion, forwardCompatible, messages, includer);
}

bool TShader::parse(const TBuiltInResource* limits, int defaultVersion, EProfile /*defaultProfile*/,
                    bool /*forceDefaults*/, bool forwardCompatible, EShMessages messages) {
  return parse(limits, defaultVersion, forwardCompatible, messages);
}

bool TShader::parse(const TBuiltInResource* limits, int defaultVersion, bool forwardCompatible,
                    EShMessages messages) {
  ForbidIncluder includer;
  return parse(limits, defaultVersion, forwardCompatible, messages, includer);
}

bool TShader::parse(const TBuiltInResource* /*limits*/, int /*defaultVersion*/, bool /*forwardCompatible*/,
                    EShMessages messages, Includer& includer) {
  const std::optional<Options> options = state_->makeOptions(messages);
  if (!options) return false;
  const SourceStrings& source = state_->source;
  const Result& result = state_->intermediate.parse(state_->getPath(), source.concatenate(), *options,
                                                    adaptIncluder(includer, std::string(source.getName(0))));
  state_->logDiagnostics(result.diagnostics, messages);
  state_->debugLog += result.tree;
  return state_->intermediate.isParsed();
}

bool TShader::preprocess(const TBuiltInResource* /*limits*/, int /*defaultVersion*/,
                         EProfile /*defaultProfile*/, bool /*forceDefaults*/, bool /*forwardCompatible*/,
                         EShMessages messages, std::string* output, Includer& includer) {
  std::optional<Options> options = state_->makeOptions(messages);
  if (!options) return false;
  const SourceStrings& source = state_->source;
  options->preprocess.includer = adaptIncluder(includer, std::string(source.getName(0)));
  PreprocessResult result = preprocessSource({state_->getPath(), source.concatenate()}, *options);
  state_->logDiagnostics(std::move(result.diagnostics), messages);
  *output = std::move(result.text);
  return result.succeeded;
}

const char* TShader::getInfoLog() const {
  return state_->log.c_str();
}

const char* TShader::getInfoDebugLog() const {
  return state_->debugLog.c_str();
}

EShLanguage TShader::getStage() const {
  return state_->stage;
}

TIntermediate* TShader::getIntermediate() const {
  return &state_->intermediate;
}

}  // namespace hlspv::glslang_api
