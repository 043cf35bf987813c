#include "spirv/entry_points.h"

#include <algorithm>
#include <array>

#include "spirv/diagnostic_kinds.h"
#include "target/extra_enumerants.h"

namespace hlspv::spirv {
namespace {

using Mode = spv::ExecutionMode;

class EntryPointWriter {
 public:
  EntryPointWriter(ModuleState& state, uint32_t index)
      : state_(state),
        options_(state.context.options),
        entry_(state.shaderInterface.entryPoints[index]),
        function_(state.analysis.functions[index].id) {
    for (const uint32_t functionIndex : state.analysis.reachableFunctions[index]) {
      const FunctionInfo& info = state.analysis.functions[functionIndex];
      variables_.insert(variables_.end(), info.globals.begin(), info.globals.end());
      if (!derivativeLocation_) derivativeLocation_ = info.derivativeLocation;
      usesQuads_ = usesQuads_ || info.usesQuads;
      usesInterlock_ = usesInterlock_ || info.usesInterlock;
      callsShaders_ = callsShaders_ || info.callsShaders;
      checkMeshCount(info.meshCounts[0], spv::ExecutionMode::OutputVertices, "vertices");
      checkMeshCount(info.meshCounts[1], spv::ExecutionMode::OutputPrimitivesEXT, "primitives");
    }
  }

  void write() {
    const Function& source = state_.module.unit.functions[entry_.source];
    state_.capabilities.stages = entry_.stage;
    state_.capabilities.location = source.location;

    state_.writer.entryPoints.addWithString(spv::Op::OpEntryPoint, {toWord(entry_.model), function_},
                                            state_.context.names[entry_.name], collectInterface());
    for (const ExecutionMode& mode : entry_.modes) writeMode(mode);
    if (options_.target.maximalReconvergence)
      addMode(extra_enumerants::kExecutionModeMaximallyReconvergesKHR);
    requireFloatControls();
    if (usesInterlock_) addMode(getInterlockMode());
    if (kWorkgroupStages.has(entry_.stage)) addDerivativeGroup();
  }

 private:
  void checkMeshCount(FunctionInfo::MeshCount specified, spv::ExecutionMode limit,
                      std::string_view description) {
    const auto mode = std::ranges::find(entry_.modes, limit, &ExecutionMode::mode);
    if (entry_.stage != Stage::Mesh || mode == entry_.modes.end() || specified.count <= mode->literals[0])
      return;
    state_.context.diagnostics.report(kTooManyMeshOutputs, specified.location,
                                      static_cast<Number>(specified.count), description, mode->literals[0]);
  }

  bool isInterpolatedPerSample(VariableId variable) const {
    const VariableInterface* variableInterface = state_.shaderInterface.findInterface(variable);
    return variableInterface != nullptr &&
           std::ranges::contains(variableInterface->decorations, spv::Decoration::Sample, &Decoration::kind);
  }

  WordList collectInterface() {
    if (entry_.fallbackSampleIndex != VariableId::None &&
        std::ranges::none_of(variables_, [&](VariableId id) { return isInterpolatedPerSample(id); })) {
      variables_.push_back(entry_.fallbackSampleIndex);
    }
    for (const VariableId variable : entry_.stageVariables) {
      if (state_.shaderInterface.findInterface(variable)->keepIfUnused) variables_.push_back(variable);
    }
    const bool listsAllGlobals = state_.capabilities.isSpirvAtLeast(4);
    if (listsAllGlobals && options_.bindings.keepUnused) {
      for (const VariableId variable : state_.module.unit.globals) {
        if (state_.globals.find(variable) != nullptr &&
            state_.shaderInterface.findInterface(variable) != nullptr &&
            state_.shaderInterface.findInterface(variable)->binding) {
          variables_.push_back(variable);
        }
      }
    }
    std::ranges::sort(variables_);
    variables_.erase(std::unique(variables_.begin(), variables_.end()), variables_.end());
    WordList ids;
    for (const VariableId variable : variables_) {
      const Global& global = state_.globals[variable];
      const bool isStageVariable =
          global.storage == spv::StorageClass::Input || global.storage == spv::StorageClass::Output;
      const bool isListed = global.isInNativeHeap() && std::ranges::contains(ids, global.id);
      if ((listsAllGlobals || isStageVariable) && !isListed) ids.push_back(global.id);
      // Entry points share built-in inputs, but the capability can depend on the stage.
      if (global.builtIn && global.storage == spv::StorageClass::Input)
        state_.capabilities.useBuiltIn(*global.builtIn);
    }
    checkAtMostOne(spv::StorageClass::PushConstant, kMultiplePushConstants);
    checkAtMostOne(spv::StorageClass::TaskPayloadWorkgroupEXT, kMultipleMeshPayloads);
    checkAtMostOne(spv::StorageClass::HitAttributeKHR, kMultipleHitAttributes);
    return ids;
  }

  void checkAtMostOne(spv::StorageClass storage, const DiagnosticKind<>& diagnostic) {
    uint32_t count = 0;
    for (const VariableId variable : variables_) {
      if (state_.globals[variable].storage == storage && ++count == 2)
        state_.context.diagnostics.report(diagnostic, state_.module.unit.variables[variable].location);
    }
  }

  void addMode(Mode mode, WordSpan literals = {}) {
    if (mode == extra_enumerants::kExecutionModeMaximallyReconvergesKHR && callsShaders_)
      return state_.capabilities.report(kCannotReconverge);
    state_.capabilities.useExecutionMode(mode);
    state_.writer.executionModes.add(spv::Op::OpExecutionMode, {function_, toWord(mode)}, literals);
  }

  // As in DXC, the options set modes for 32-bit floats only. Inline SPIR-V that sets one of `alternatives`
  // takes precedence.
  void addFloatControl(Mode mode, std::initializer_list<Mode> alternatives) {
    constexpr uint32_t kWidth = 32;
    const auto overrides = [&](const ExecutionMode& specified) {
      return std::ranges::contains(alternatives, specified.mode) && !specified.literals.empty() &&
             specified.literals[0] == kWidth;
    };
    if (std::ranges::none_of(entry_.modes, overrides)) addMode(mode, {kWidth});
  }

  void requireFloatControls() {
    if (options_.code.denormalMode != DenormalMode::Any) {
      const bool preserves = options_.code.denormalMode == DenormalMode::Preserve;
      addFloatControl(preserves ? Mode::DenormPreserve : Mode::DenormFlushToZero,
                      {Mode::DenormPreserve, Mode::DenormFlushToZero});
    }
    if (options_.code.ieeeStrict)
      addFloatControl(Mode::SignedZeroInfNanPreserve, {Mode::SignedZeroInfNanPreserve});
  }

  void writeMode(const ExecutionMode& mode) {
    if (mode.ids.empty()) return addMode(mode.mode, mode.literals);
    WordList ids;
    for (const Expr* id : mode.ids) ids.push_back(state_.declarations.getConstant(*id));
    // Before Vulkan 1.3, a WorkgroupSize constant overrides LocalSize instead.
    if (mode.mode == Mode::LocalSizeId && options_.target.vulkanMinor < 3 &&
        kWorkgroupStages.has(entry_.stage)) {
      addMode(Mode::LocalSize, getWorkgroupSize());
      return declareWorkgroupSizeConstant(mode, ids);
    }
    state_.capabilities.requireVersion(2, "execution modes with ids");
    state_.capabilities.useExecutionMode(mode.mode);
    state_.writer.executionModes.add(spv::Op::OpExecutionModeId, {function_, toWord(mode.mode)}, ids);
  }

  // All components must have the same type, and the linker's constants can be signed or unsigned.
  void declareWorkgroupSizeConstant(const ExecutionMode& mode, WordList& ids) {
    const auto hasWorkgroups = [](const EntryPoint& entry) { return kWorkgroupStages.has(entry.stage); };
    if (std::ranges::count_if(state_.shaderInterface.entryPoints, hasWorkgroups) > 1)
      state_.capabilities.report(kSharedWorkgroupSize);
    const Id unsignedType = state_.declarations.getValueType(kUIntType);
    for (size_t axis = 0; axis < ids.size(); ++axis) {
      const Expr* size = mode.ids[axis];
      while (const auto* convert = size->as<ConvertExpr>()) size = convert->operand;
      if (state_.module.unit.types.getValueType(size->type) == kUIntType) continue;
      ids[axis] = state_.writer.declare(spv::Op::OpSpecConstantOp, unsignedType,
                                        {toWord(spv::Op::OpIAdd), ids[axis], state_.declarations.getUInt(0)});
    }
    const Id size =
        state_.writer.declare(spv::Op::OpSpecConstantComposite,
                              state_.declarations.getValueType(getVectorType(Scalar::UInt, 3)), ids);
    state_.writer.decorate(size, spv::Decoration::BuiltIn, {toWord(spv::BuiltIn::WorkgroupSize)});
  }

  uint32_t getDefaultValue(const Expr& size) const {
    if (const auto* convert = size.as<ConvertExpr>()) return getDefaultValue(*convert->operand);
    const auto* reference = size.as<VariableExpr>();
    const ConstantExpr* value =
        reference ? state_.module.unit.variables[reference->variable].constant : size.as<ConstantExpr>();
    return value != nullptr ? static_cast<uint32_t>(value->getScalar(0)) : 1;
  }

  std::array<uint32_t, 3> getWorkgroupSize() const {
    std::array<uint32_t, 3> size{1, 1, 1};
    for (const ExecutionMode& mode : entry_.modes) {
      for (size_t axis = 0; axis < size.size(); ++axis) {
        if (mode.mode == Mode::LocalSize && axis < mode.literals.size()) size[axis] = mode.literals[axis];
        if (mode.mode == Mode::LocalSizeId && axis < mode.ids.size())
          size[axis] = getDefaultValue(*mode.ids[axis]);
      }
    }
    return size;
  }

  // Shader Model 6.6 defines which threads form a quad. Under glslang's rules only derivatives, and not quad
  // operations, require the execution mode.
  void addDerivativeGroup() {
    if (!derivativeLocation_ && (!usesQuads_ || options_.language.lenient)) return;
    const auto isGroupMode = [](const ExecutionMode& mode) {
      return mode.mode == Mode::DerivativeGroupQuadsNV || mode.mode == Mode::DerivativeGroupLinearNV;
    };
    if (std::ranges::any_of(entry_.modes, isGroupMode)) return;
    if (derivativeLocation_) state_.capabilities.location = *derivativeLocation_;
    if (entry_.model == spv::ExecutionModel::MeshNV || entry_.model == spv::ExecutionModel::TaskNV) {
      if (derivativeLocation_) state_.capabilities.report(kNotInNvMesh, "derivatives");
      return;
    }
    const auto [x, y, z] = getWorkgroupSize();
    if (x % 2 == 0 && y % 2 == 0) {
      addMode(Mode::DerivativeGroupQuadsNV);
    } else if (x % 4 == 0 && y == 1 && z == 1) {
      addMode(Mode::DerivativeGroupLinearNV);
    } else if (derivativeLocation_) {
      state_.capabilities.report(kDerivativeGroupSize);
    }
  }

  Mode getInterlockMode() const {
    Mode mode = Mode::PixelInterlockOrderedEXT;
    for (const VariableId variable : entry_.stageVariables) {
      const VariableInterface& variableInterface = *state_.shaderInterface.findInterface(variable);
      if (variableInterface.builtIn == spv::BuiltIn::ShadingRateKHR)
        return Mode::ShadingRateInterlockOrderedEXT;
      if (variableInterface.builtIn == spv::BuiltIn::SampleId || isInterpolatedPerSample(variable)) {
        mode = Mode::SampleInterlockOrderedEXT;
      }
    }
    return mode;
  }

  ModuleState& state_;
  const Options& options_;
  const EntryPoint& entry_;
  Id function_;
  std::vector<VariableId> variables_;
  std::optional<SourceLocation> derivativeLocation_;
  bool usesQuads_ = false;
  bool usesInterlock_ = false;
  bool callsShaders_ = false;
};

}  // namespace

void writeEntryPoint(ModuleState& state, uint32_t index) {
  EntryPointWriter(state, index).write();
}

}  // namespace hlspv::spirv
