#include "link/io/parameters.h"

#include <algorithm>

#include "link/entry_points.h"
#include "link/io/execution_modes.h"
#include "link/link.h"

namespace hlspv {
namespace {

using Mode = spv::ExecutionMode;

constexpr uint32_t kMaxControlPoints = 32;

struct InputPrimitive {
  Modifier modifier;
  uint32_t vertexCount;
  Mode mode;
};

constexpr InputPrimitive kInputPrimitives[] = {
    {Modifier::Point, 1, Mode::InputPoints},
    {Modifier::Line, 2, Mode::InputLines},
    {Modifier::Triangle, 3, Mode::Triangles},
    {Modifier::LineAdj, 4, Mode::InputLinesAdjacency},
    {Modifier::TriangleAdj, 6, Mode::InputTrianglesAdjacency},
};

// In the order of ObjectKind.
constexpr Mode kStreamModes[] = {Mode::OutputPoints, Mode::OutputLineStrip, Mode::OutputTriangleStrip};

class ParameterMapper {
 public:
  explicit ParameterMapper(IoSignature& signature)
      : signature_(signature),
        linker_(signature.linker),
        builder_(linker_.builder),
        types_(linker_.types),
        entry_(signature.entry),
        location_(linker_.unit.functions[entry_.source].location) {}

  ParameterMapping run() {
    if (entry_.stage == Stage::Hull) addControlPointMode();
    if (entry_.stage == Stage::Mesh) verticesPerPrimitive_ = addMeshTopology(signature_);
    result_.main = mapFunction(entry_.source, "@entryPointOutput", false);
    if (entry_.stage == Stage::Hull) result_.patchConstants = mapPatchFunction();
    if (entry_.stage == Stage::Geometry) checkGeometry();
    if (entry_.stage == Stage::Mesh) checkMesh();
    return result_;
  }

 private:
  Variable getVariable(VariableId id) const { return linker_.unit.variables[id]; }

  void reportBadParameter(VariableId parameter, std::string_view reason) {
    linker_.report(kBadEntryParameter, getVariable(parameter).location, linker_.getVariableName(parameter),
                   reason);
  }

  void reportMissing(std::string_view requirement) {
    linker_.report(kMissingStageAttribute, location_,
                   linker_.getText(linker_.unit.functions[entry_.source].name), requirement);
  }

  IoParameter makeIoParameter(VariableId id, IoDirection direction) const {
    const Variable parameter = getVariable(id);
    return {linker_.getText(parameter.name), parameter.type, parameter.location,
            parameter.annotations,           direction,      true};
  }

  // For an array or patch whose elements are vertices or primitives.
  IoParameter makeArrayedIoParameter(VariableId id, IoDirection direction, IoRate rate) const {
    IoParameter ioParameter = makeIoParameter(id, direction);
    const ObjectType* patch = types_.getObject(ioParameter.type);
    ioParameter.arrayLength = patch != nullptr ? patch->count : types_[ioParameter.type].length;
    ioParameter.type = types_[ioParameter.type].element;
    ioParameter.rate = rate;
    return ioParameter;
  }

  IoParameterId addOutput(IoParameter ioParameter, bool isPatchPhase) {
    if (entry_.stage == Stage::Hull) {
      ioParameter.rate = isPatchPhase ? IoRate::PerPatch : IoRate::PerVertex;
      ioParameter.arrayLength = isPatchPhase ? 0 : controlPointCount_;
    }
    return signature_.addParameter(ioParameter);
  }

  EntryCall mapFunction(FunctionId id, std::string_view resultName, bool isPatchPhase) {
    const Function function = linker_.unit.functions[id];
    EntryCall call{.function = id};
    if (function.returnType != TypeId::Void) {
      if (kRayTracingStages.has(entry_.stage) || entry_.stage == Stage::Geometry)
        reportMissing("to return void");
      call.result = addOutput(
          {resultName, function.returnType, function.location, function.annotations, IoDirection::Out},
          isPatchPhase);
    }
    for (const VariableId parameter : function.parameters) {
      WrapperArgument argument{parameter};
      if (mapParameter(argument, isPatchPhase)) call.arguments.push_back(argument);
    }
    return call;
  }

  // Returns false if the parameter will be removed from the function.
  bool mapParameter(WrapperArgument& argument, bool isPatchPhase) {
    const Variable parameter = getVariable(argument.parameter);
    const ObjectType* object = types_.getObject(parameter.type);
    const Modifiers modifiers = parameter.annotations->modifiers;
    // DXC treats a `uniform` parameter that has a semantic as an input.
    const bool hasSemantic = hasSemantics(linker_.unit, *parameter.annotations, parameter.type);
    const bool isUniform =
        modifiers.has(Modifier::Uniform) && !(hasSemantic && linker_.conventions.uniformWithSemanticIsInput);
    const bool isStruct = types_[types_.getBaseElementType(parameter.type)].kind == TypeKind::Struct;
    if (!isUniform && isStruct && types_.containsObjects(parameter.type) &&
        (hasSemantic || kRayTracingStages.has(entry_.stage))) {
      reportBadParameter(argument.parameter, "contains a resource, so it cannot be a stage input or output");
    } else if (isUniform || types_.containsObjects(parameter.type)) {
      mapUniform(argument);
    } else if (kRayTracingStages.has(entry_.stage)) {
      mapRayData(argument);
    } else if (entry_.stage == Stage::Mesh && modifiers.has(Modifier::Payload)) {
      mapTaskPayload(argument);
    } else if (entry_.stage == Stage::Mesh &&
               modifiers.hasAny({Modifier::Vertices, Modifier::Indices, Modifier::Primitives})) {
      mapMeshOutput(argument.parameter);
      return false;
    } else if (object != nullptr && object->isStream() && entry_.stage == Stage::Geometry) {
      mapStream(argument, *object);
    } else if (object != nullptr && object->isPatch()) {
      mapPatch(argument, *object, isPatchPhase);
    } else {
      if (parameter.direction != ParameterDirection::Out) argument.input = addInput(argument.parameter);
      if (parameter.direction != ParameterDirection::In) {
        argument.output = addOutput(makeIoParameter(argument.parameter, IoDirection::Out), isPatchPhase);
      }
    }
    return true;
  }

  IoParameterId addInput(VariableId parameter) {
    if (entry_.stage == Stage::Geometry) {
      addInputPrimitive(parameter);
      if (types_[getVariable(parameter).type].kind == TypeKind::Array) {
        return signature_.addParameter(makeArrayedIoParameter(parameter, IoDirection::In, IoRate::PerVertex));
      }
    }
    IoParameter ioParameter = makeIoParameter(parameter, IoDirection::In);
    if (entry_.stage == Stage::Domain) ioParameter.rate = IoRate::PerPatch;
    return signature_.addParameter(ioParameter);
  }

  void mapUniform(WrapperArgument& argument) {
    Variable global = getVariable(argument.parameter);
    global.storage = Storage::Uniform;
    global.direction = ParameterDirection::In;
    argument.value = builder_.makeVariable(linker_.unit.addVariable(global), global.location);
    argument.isCopied = getVariable(argument.parameter).direction != ParameterDirection::In;
  }

  // Maps a parameter to memory that other shaders access. An output is passed by reference, because a shader
  // can terminate without returning.
  void mapSharedMemory(WrapperArgument& argument, spv::StorageClass storageClass) {
    const Variable parameter = getVariable(argument.parameter);
    const VariableId memory = createInterfaceVariable(linker_.unit, linker_.shaderInterface, parameter.name,
                                                      parameter.type, storageClass, parameter.location);
    linker_.shaderInterface.getOrCreateInterface(memory).keepIfUnused = true;
    entry_.stageVariables.push_back(memory);
    argument.value = builder_.makeVariable(memory, SourceLocation::None);
    if (parameter.direction != ParameterDirection::In)
      linker_.unit.variables[argument.parameter].direction = ParameterDirection::Reference;
  }

  void mapRayData(WrapperArgument& argument) {
    const uint32_t index = rayParameterCount_++;
    const bool isHit = entry_.stage == Stage::AnyHit || entry_.stage == Stage::ClosestHit;
    if (index == 0 && entry_.stage == Stage::Callable) {
      mapSharedMemory(argument, spv::StorageClass::IncomingCallableDataKHR);
    } else if (index == 0 && (isHit || entry_.stage == Stage::Miss)) {
      mapSharedMemory(argument, spv::StorageClass::IncomingRayPayloadKHR);
    } else if (index == 1 && isHit && getVariable(argument.parameter).direction == ParameterDirection::In) {
      mapSharedMemory(argument, spv::StorageClass::HitAttributeKHR);
    } else {
      reportBadParameter(argument.parameter,
                         "is not a payload, callable data or hit attribute parameter of this stage");
    }
  }

  void mapTaskPayload(WrapperArgument& argument) {
    if (getVariable(argument.parameter).direction != ParameterDirection::In) {
      reportBadParameter(argument.parameter, "is a payload, so it must be an 'in' parameter");
    } else if (entry_.model == spv::ExecutionModel::MeshNV) {
      IoParameter ioParameter = makeIoParameter(argument.parameter, IoDirection::In);
      ioParameter.rate = IoRate::PerTask;
      argument.input = signature_.addParameter(ioParameter);
    } else {
      mapSharedMemory(argument, spv::StorageClass::TaskPayloadWorkgroupEXT);
    }
  }

  void mapMeshOutput(VariableId id) {
    const Variable parameter = getVariable(id);
    const Type type = types_[parameter.type];
    const IoRate rate = parameter.annotations->has(Modifier::Vertices)  ? IoRate::PerVertex
                        : parameter.annotations->has(Modifier::Indices) ? IoRate::Indices
                                                                        : IoRate::PerPrimitive;
    if (parameter.direction == ParameterDirection::In)
      return reportBadParameter(id, "is a mesh output, so it must be an 'out' parameter");
    if (type.kind != TypeKind::Array || type.length == 0 || types_[type.element].kind == TypeKind::Array) {
      return reportBadParameter(id, "is a mesh output, so it must be a one-dimensional array");
    }
    if (getMeshOutputLength(rate) != 0)
      return reportBadParameter(id, "is the second mesh output of its kind");
    if (rate == IoRate::Indices) {
      if (verticesPerPrimitive_ == 0) return;
      const TypeId expected = getNumericType(Scalar::UInt, verticesPerPrimitive_);
      const Type element = types_[type.element];
      if (!element.isNumeric() || !isInteger(element.scalar) || element.rows != 1 ||
          element.columns != verticesPerPrimitive_) {
        return reportBadParameter(
            id, formatText("must be an array of {} for this topology", types_.formatType(expected)));
      }
    }
    result_.meshOutputs.push_back(
        {id, signature_.addParameter(makeArrayedIoParameter(id, IoDirection::Out, rate))});
  }

  uint32_t getMeshOutputLength(IoRate rate) const {
    for (const MeshOutput& output : result_.meshOutputs) {
      if (signature_[output.ioParameter].rate == rate) return signature_[output.ioParameter].arrayLength;
    }
    return 0;
  }

  void checkMesh() {
    if (linker_.context.diagnostics.hasErrors()) return;
    const uint32_t primitiveCount = getMeshOutputLength(IoRate::Indices);

    if (getMeshOutputLength(IoRate::PerPrimitive) != 0 &&
        getMeshOutputLength(IoRate::PerPrimitive) != primitiveCount) {
      reportMissing("as many 'primitives' as 'indices'");
    }
    // Vulkan requires at least one vertex and one primitive, even if the shader writes none.
    addMode(signature_, Mode::OutputVertices, {std::max(getMeshOutputLength(IoRate::PerVertex), 1U)});
    addMode(signature_, Mode::OutputPrimitivesEXT, {std::max(primitiveCount, 1U)});
  }

  void setInputPrimitive(VariableId parameter, const InputPrimitive& primitive) {
    if (inputPrimitive_ != nullptr && inputPrimitive_ != &primitive)
      reportBadParameter(parameter, "has a different input primitive type than an earlier parameter");
    inputPrimitive_ = &primitive;
  }

  void addInputPrimitive(VariableId id) {
    const Variable parameter = getVariable(id);
    for (const InputPrimitive& primitive : kInputPrimitives) {
      if (!parameter.annotations->has(primitive.modifier)) continue;
      const Type type = types_[parameter.type];
      if (type.kind != TypeKind::Array ||
          (type.length != primitive.vertexCount && types_.getScalarCount(parameter.type) != 0)) {
        reportBadParameter(id,
                           formatText("must be an array of {} for this primitive", primitive.vertexCount));
      }
      setInputPrimitive(id, primitive);
    }
  }

  void mapStream(WrapperArgument& argument, const ObjectType& stream) {
    const Function& source = linker_.unit.functions[entry_.source];
    const auto isStream = [&](VariableId id) {
      const ObjectType* object = types_.getObject(getVariable(id).type);
      return object != nullptr && object->isStream();
    };
    IoParameter ioParameter = makeIoParameter(argument.parameter, IoDirection::Out);
    ioParameter.type = stream.element;
    if (std::ranges::count_if(source.parameters, isStream) > 1) {
      ioParameter.stream = static_cast<uint32_t>(result_.streams.size());
      if (stream.kind != ObjectKind::PointStream)
        reportBadParameter(argument.parameter, "is one of several streams, so it must be a PointStream");
    }
    addMode(signature_, kStreamModes[toIndex(stream.kind) - toIndex(ObjectKind::PointStream)]);
    const auto existingStream =
        std::ranges::find(linker_.singleStreams, ioParameter.type, &SingleStream::vertexType);
    const bool isShared = !ioParameter.stream && existingStream != linker_.singleStreams.end();
    const uint32_t streamId = isShared ? existingStream->streamId : linker_.streamCount++;
    if (isShared) {
      entry_.stageVariables.insert(entry_.stageVariables.end(), existingStream->variables.begin(),
                                   existingStream->variables.end());
    } else {
      result_.streams.push_back({signature_.addParameter(ioParameter), streamId});
    }
    hasStream_ = true;
    argument.value =
        builder_.makeConvert(linker_.makeUInt(streamId, location_), getVariable(argument.parameter).type);
    argument.isCopied = true;
  }

  void checkGeometry() {
    if (!hasStream_) addMode(signature_, Mode::OutputPoints);
    if (inputPrimitive_ == nullptr && linker_.context.diagnostics.hasErrors()) return;
    if (inputPrimitive_ == nullptr)
      return reportMissing("a parameter marked point, line, triangle, lineadj or triangleadj");
    addMode(signature_, inputPrimitive_->mode);
  }

  void addControlPointMode() {
    const Attribute* count =
        requireAttribute(signature_, AttributeKind::OutputControlPoints, "[outputcontrolpoints]");
    if (count == nullptr) return;
    if (count->getInteger(0) > kMaxControlPoints) {
      return linker_.report(kBadStageAttribute, count->location, formatText("{}", count->getInteger(0)),
                            "a valid control point count; the maximum is 32");
    }
    // Vulkan runs no invocation for a patch with no control points, so the patch constants would not be
    // written.
    controlPointCount_ = std::max(count->getInteger(0), 1U);
    addMode(signature_, Mode::OutputVertices, {controlPointCount_});
  }

  void mapPatch(WrapperArgument& argument, const ObjectType& patch, bool isPatchPhase) {
    const bool isOutput = patch.kind == ObjectKind::OutputPatch;
    if (isPatchPhase && isOutput) {
      // The control points that the control point phase wrote.
      const auto matches = [&](IoParameterId ioParameter) {
        return ioParameter != IoParameterId::None && signature_[ioParameter].type == patch.element &&
               patch.count == controlPointCount_;
      };
      for (const WrapperArgument& other : result_.main.arguments) {
        if (matches(other.output)) argument.input = other.output;
      }
      if (matches(result_.main.result)) argument.input = result_.main.result;
      if (argument.input == IoParameterId::None)
        reportBadParameter(argument.parameter,
                           "must have the type and number of the hull shader's control points");
    } else if (entry_.stage == Stage::Geometry && !isOutput) {
      const auto* primitive = std::ranges::find(kInputPrimitives, patch.count, &InputPrimitive::vertexCount);
      if (primitive == std::end(kInputPrimitives))
        return reportBadParameter(
            argument.parameter,
            "must have 1, 2, 3, 4 or 6 control points, to match a Vulkan input primitive");
      setInputPrimitive(argument.parameter, *primitive);
      argument.input = signature_.addParameter(
          makeArrayedIoParameter(argument.parameter, IoDirection::In, IoRate::PerVertex));
    } else if (entry_.stage != (isOutput ? Stage::Domain : Stage::Hull)) {
      reportBadParameter(argument.parameter, "has a patch type that is not an input of this stage");
    } else if (patch.count == 0 || patch.count > kMaxControlPoints) {
      reportBadParameter(argument.parameter, "must have between 1 and 32 control points");
    } else if (inputPatch_ == IoParameterId::None) {
      inputPatch_ = signature_.addParameter(
          makeArrayedIoParameter(argument.parameter, IoDirection::In, IoRate::PerVertex));
      argument.input = inputPatch_;
    } else if (signature_[inputPatch_].type != patch.element ||
               signature_[inputPatch_].arrayLength != patch.count) {
      reportBadParameter(argument.parameter, "must have the same type as the other input patch");
    } else {
      argument.input = inputPatch_;
    }
  }

  EntryCall mapPatchFunction() {
    const FunctionId function = findPatchFunction(linker_, entry_);
    EntryCall patch =
        function == FunctionId::None ? EntryCall{} : mapFunction(function, "@patchConstantOutput", true);
    const Annotations id{.semantic = linker_.intern("SV_OutputControlPointID")};
    result_.controlPointId =
        signature_.addParameter({"InvocationId", kUIntType, location_, linker_.context.arena.make(id)});
    return patch;
  }

  IoSignature& signature_;
  Linker& linker_;
  AstBuilder& builder_;
  TypeTable& types_;
  EntryPoint& entry_;
  SourceLocation location_;
  ParameterMapping result_;

  uint32_t controlPointCount_ = 1;
  IoParameterId inputPatch_ = IoParameterId::None;
  const InputPrimitive* inputPrimitive_ = nullptr;
  bool hasStream_ = false;
  uint32_t verticesPerPrimitive_ = 0;
  uint32_t rayParameterCount_ = 0;
};

}  // namespace

ParameterMapping mapParameters(IoSignature& signature) {
  return ParameterMapper(signature).run();
}

}  // namespace hlspv
