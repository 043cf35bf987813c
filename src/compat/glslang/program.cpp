#include "hlspv/compat/glslang_api/program.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "compat/glslang/info_log.h"
#include "compat/glslang/intermediate.h"
#include "compat/glslang/reflection.h"

namespace hlspv::glslang_api {

struct TProgram::State {
  void logLinkMessage(std::string_view severity, EShLanguage stage, std::string_view message) {
    log.append(severity).append(": Linking ").append(StageName(stage)).append(" stage: ").append(message) +=
        '\n';
  }

  bool linkStage(EShLanguage stage, EShMessages messages) {
    if (shaders[stage].size() > 1) {
      logLinkMessage("ERROR", stage,
                     "hlspv supports one shader for each stage; pass all the strings to one TShader");
      return false;
    }
    TIntermediate& intermediate = *shaders[stage].front()->getIntermediate();
    if (!intermediate.isParsed()) {
      logLinkMessage("ERROR", stage, "link() requires a successful TShader::parse()");
      return false;
    }
    // Programs search the log for this text to skip the stages that a file does not define.
    if (!intermediate.hasEntryPoint()) logLinkMessage("WARNING", stage, "Entry point not found");
    intermediate.appliedOptions.keepUncalledFunctions = (messages & EShMsgKeepUncalled) != 0;
    intermediates[stage] = &intermediate;
    return true;
  }

  // Returns null if the stage has no entry point or, after logging them, if there are errors.
  std::shared_ptr<const CompiledShader> compileStage(const TIntermediate& intermediate) {
    if (!intermediate.hasEntryPoint()) return nullptr;
    std::shared_ptr<const CompiledShader> shader = intermediate.compile(intermediate.appliedOptions);
    if (shader->result.succeeded) return shader;
    log += formatInfoLog(shader->result.diagnostics, EShMsgDefault);
    return nullptr;
  }

  // The last list contains the shaders whose stage is out of range.
  std::array<std::list<TShader*>, EShLangCount + 1> shaders;
  std::array<TIntermediate*, EShLangCount + 1> intermediates{};
  bool isLinked = false;
  bool isReflected = false;
  TReflection reflection;
  std::string log;
};

namespace {

size_t getStageIndex(EShLanguage stage) {
  return std::min<size_t>(static_cast<size_t>(stage), EShLangCount);
}

}  // namespace

TProgram::TProgram() : state_(std::make_unique<State>()) {}

TProgram::~TProgram() = default;

void TProgram::addShader(TShader* shader) {
  getShaders(shader->getStage()).push_back(shader);
}

std::list<TShader*>& TProgram::getShaders(EShLanguage stage) {
  return state_->shaders[getStageIndex(stage)];
}

bool TProgram::link(EShMessages messages) {
  if (std::exchange(state_->isLinked, true)) return false;
  bool succeeded = true;
  for (size_t i = 0; i < state_->shaders.size(); ++i) {
    if (!state_->shaders[i].empty() && !state_->linkStage(static_cast<EShLanguage>(i), messages))
      succeeded = false;
  }
  return succeeded;
}

bool TProgram::mapIO(TIoMapResolver* /*resolver*/, TIoMapper* /*mapper*/) {
  if (!state_->isLinked) return false;
  for (TIntermediate* intermediate : state_->intermediates) {
    if (intermediate == nullptr || intermediate->requestedBindings == intermediate->appliedOptions.bindings)
      continue;
    intermediate->appliedOptions.bindings = intermediate->requestedBindings;
    if (state_->compileStage(*intermediate) == nullptr) return false;
  }
  return true;
}

TIntermediate* TProgram::getIntermediate(EShLanguage stage) const {
  return state_->intermediates[getStageIndex(stage)];
}

const char* TProgram::getInfoLog() const {
  return state_->log.c_str();
}

const char* TProgram::getInfoDebugLog() const {
  return "";
}

bool TProgram::buildReflection(int options) {
  if (!state_->isLinked || std::exchange(state_->isReflected, true)) return false;
  std::vector<EShLanguage> stages;
  for (int i = 0; i < EShLangCount; ++i) {
    if (state_->intermediates[i] != nullptr) stages.push_back(static_cast<EShLanguage>(i));
  }
  const bool reflectsAnyStage = (options & EShReflectionIntermediateIO) != 0;
  for (const EShLanguage stage : stages) {
    const std::shared_ptr<const CompiledShader> shader = state_->compileStage(*state_->intermediates[stage]);
    if (shader == nullptr) return false;
    state_->reflection.addStage(
        *shader, {.stage = stage,
                  .options = options,
                  .includesInputs = stage == (reflectsAnyStage ? stages.front() : EShLangVertex),
                  .includesOutputs = stage == (reflectsAnyStage ? stages.back() : EShLangFragment)});
  }
  return true;
}

void TProgram::dumpReflection() const {
  if (state_->isReflected) state_->reflection.dump();
}

unsigned TProgram::getLocalSize(int axis) const {
  return axis >= 0 && axis < 3 ? state_->reflection.localSize[axis] : 0;
}

int TProgram::getReflectionIndex(const char* name) const {
  const TReflection& reflection = state_->reflection;
  for (const ReflectionTable* table : {&reflection.uniforms, &reflection.uniformBlocks,
                                       &reflection.bufferVariables, &reflection.bufferBlocks}) {
    if (const int index = table->findIndex(name); index >= 0) return index;
  }
  return -1;
}

int TProgram::getReflectionPipeIOIndex(const char* name, bool isInput) const {
  return (isInput ? state_->reflection.inputs : state_->reflection.outputs).findIndex(name);
}

int TProgram::getNumUniformVariables() const {
  return state_->reflection.uniforms.getCount();
}

const TObjectReflection& TProgram::getUniform(int index) const {
  return state_->reflection.uniforms.getObject(index);
}

int TProgram::getNumUniformBlocks() const {
  return state_->reflection.uniformBlocks.getCount();
}

const TObjectReflection& TProgram::getUniformBlock(int index) const {
  return state_->reflection.uniformBlocks.getObject(index);
}

int TProgram::getNumBufferVariables() const {
  return state_->reflection.bufferVariables.getCount();
}

const TObjectReflection& TProgram::getBufferVariable(int index) const {
  return state_->reflection.bufferVariables.getObject(index);
}

int TProgram::getNumBufferBlocks() const {
  return state_->reflection.bufferBlocks.getCount();
}

const TObjectReflection& TProgram::getBufferBlock(int index) const {
  return state_->reflection.bufferBlocks.getObject(index);
}

int TProgram::getNumPipeInputs() const {
  return state_->reflection.inputs.getCount();
}

const TObjectReflection& TProgram::getPipeInput(int index) const {
  return state_->reflection.inputs.getObject(index);
}

int TProgram::getNumPipeOutputs() const {
  return state_->reflection.outputs.getCount();
}

const TObjectReflection& TProgram::getPipeOutput(int index) const {
  return state_->reflection.outputs.getObject(index);
}

}  // namespace hlspv::glslang_api
