#include "compat/glslang/reflection.h"

#include <algorithm>
#include <cstdio>
#include <span>
#include <utility>

#include "reflect/gl_types.h"

namespace hlspv::glslang_api {
namespace {

constexpr std::string_view kCounterSuffix = "@count";

// In the order of BaseType.
constexpr TBasicType kBasicTypes[] = {EbtBool,   EbtInt16,   EbtUint16, EbtInt,    EbtUint,   EbtInt64,
                                      EbtUint64, EbtFloat16, EbtFloat,  EbtDouble, EbtStruct, EbtReference};

// In the order of TextureDimension.
constexpr TSamplerDim kSamplerDimensions[] = {EsdNone, Esd1D, Esd2D, Esd3D, EsdCube, EsdBuffer, EsdSubpass};

TBasicType getBasicType(BaseType type) {
  return kBasicTypes[static_cast<size_t>(type)];
}

TSampler makeSampler(const ReflectedResource& resource) {
  if (resource.kind == ResourceKind::Sampler) return {.sampler = true};
  return {.type = getBasicType(resource.texelType),
          .dim = kSamplerDimensions[static_cast<size_t>(resource.dimension)],
          .arrayed = resource.arrayed,
          .ms = resource.multisampled,
          .image = resource.writable || resource.kind == ResourceKind::InputAttachment,
          .combined = resource.kind == ResourceKind::CombinedImageSampler};
}

// The number of members that are not structs, with arrays of structs expanded.
int countLeafMembers(const ReflectedValue& value) {
  if (value.baseType != BaseType::Struct) return 1;
  uint32_t count = 0;
  for (const ReflectedValue& member : value.members) count += static_cast<uint32_t>(countLeafMembers(member));
  for (const uint32_t length : value.dimensions) count *= std::max(length, 1U);
  return static_cast<int>(count);
}

// Excludes the padding after the last member.
uint32_t getBlockSize(const ReflectedResource& resource) {
  if (resource.stride != 0) return resource.stride;
  const std::vector<ReflectedValue>& members = resource.contents->members;
  const auto last = std::ranges::max_element(members, {}, &ReflectedValue::offset);
  return last == members.end() ? 0 : last->offset + last->size;
}

std::string formatSubscript(uint32_t index) {
  return '[' + std::to_string(index) + ']';
}

}  // namespace

// Adds the objects of one stage to the tables.
class TReflection::StageReflector {
 public:
  StageReflector(TReflection& tables, const CompiledShader& shader, const StageRequest& request)
      : tables_(tables), shader_(shader), request_(request) {}

  void addResource(const ReflectedResource& resource) {
    const bool includesUnused =
        resource.kind == ResourceKind::UniformBuffer && hasOption(EShReflectionSharedStd140UBO);
    if (!resource.used && !includesUnused) return;
    if (resource.contents)
      return addBlock(resource, includesUnused || hasOption(EShReflectionAllBlockVariables));

    TObjectReflection object = makeObject(resource.name, getGlType(resource), getDimensions(resource));
    const bool isSampler = resource.kind != ResourceKind::AccelerationStructure;
    object.type_.basicType_ = isSampler ? EbtSampler : EbtAccStruct;
    if (isSampler) object.type_.sampler_ = makeSampler(resource);
    object.type_.qualifier_ = makeQualifier(resource);
    addUniform(tables_.uniforms, std::move(object));
  }

  // An unused variable is listed too: programs take an input's index as its location.
  void addStageVariable(ReflectionTable& table, const ReflectedStageVariable& variable,
                        TStorageQualifier storage) const {
    TObjectReflection object = makeValue(variable.value.name, variable.value, variable.value.dimensions);
    object.offset = 0;
    object.index = 0;
    object.type_.qualifier_ = {.storage = storage,
                               .layoutLocation = variable.location.value_or(TQualifier::layoutLocationEnd)};
    table.merge(std::move(object), request_.stage);
  }

 private:
  // The position of a value in a block.
  struct MemberPath {
    ReflectionTable* table = nullptr;
    TStorageQualifier storage = EvqUniform;
    int blockIndex = 0;
    std::string name;
    uint32_t offset = 0;
    uint32_t topLevelArrayStride = 0;
  };

  bool hasOption(int options) const { return (request_.options & options) != 0; }

  static std::span<const uint32_t> getDimensions(const ReflectedResource& resource) {
    return {&resource.count, resource.count == 1 ? 0U : 1U};
  }

  TQualifier makeQualifier(const ReflectedResource& resource) const {
    const bool isBuffer =
        resource.kind == ResourceKind::StorageBuffer || resource.kind == ResourceKind::ShaderRecord;
    TQualifier qualifier{.storage = isBuffer ? EvqBuffer : EvqUniform,
                         .layoutPushConstant = resource.kind == ResourceKind::PushConstants,
                         .readonly = isBuffer && !resource.writable};
    if (!resource.binding) return qualifier;
    qualifier.layoutSet = resource.binding->set;
    if (!shader_.unboundResources.contains(resource.name))
      qualifier.layoutBinding = resource.binding->binding;
    return qualifier;
  }

  static TObjectReflection makeObject(std::string name, uint32_t glType,
                                      std::span<const uint32_t> dimensions) {
    TObjectReflection object;
    object.name = std::move(name);
    object.glDefineType = static_cast<int>(glType);
    object.size = dimensions.empty() ? 1 : static_cast<int>(dimensions[0]);
    object.type_.isArray_ = !dimensions.empty();
    object.type_.arraySize_ = dimensions.empty() ? 0 : object.size;
    return object;
  }

  static TObjectReflection makeValue(std::string name, const ReflectedValue& value,
                                     std::span<const uint32_t> dimensions) {
    TObjectReflection object = makeObject(std::move(name), getGlType(value), dimensions);
    TType& type = object.type_;
    type.basicType_ = getBasicType(value.baseType);
    type.vectorSize_ = value.rows > 1 ? 0 : static_cast<int>(value.columns);
    type.columnCount_ = value.rows > 1 ? static_cast<int>(value.rows) : 0;
    type.rowCount_ = value.rows > 1 ? static_cast<int>(value.columns) : 0;
    return object;
  }

  void addUniform(ReflectionTable& table, TObjectReflection object) const {
    if (object.type_.isArray() && hasOption(EShReflectionBasicArraySuffix)) object.name += "[0]";
    table.merge(std::move(object), request_.stage);
  }

  // Adds one block for each element of an array, and returns the index of the first.
  int addBlockObjects(ReflectionTable& table, const ReflectedResource& resource) const {
    TObjectReflection block;
    block.size = static_cast<int>(getBlockSize(resource));
    block.numMembers = countLeafMembers(*resource.contents);
    block.type_.basicType_ = EbtBlock;
    block.type_.qualifier_ = makeQualifier(resource);
    int firstIndex = 0;
    for (uint32_t i = 0; i < std::max(resource.count, 1U); ++i) {
      block.name = resource.count == 1 ? resource.name : resource.name + formatSubscript(i);
      block.index = table.getCount();
      const int index = table.merge(block, request_.stage).index;
      if (i == 0) firstIndex = index;
    }
    return firstIndex;
  }

  void addBlock(const ReflectedResource& resource, bool includesUnusedMembers) {
    const TStorageQualifier storage = makeQualifier(resource).storage;
    const bool isSeparate = storage == EvqBuffer && hasOption(EShReflectionSeparateBuffers);
    const MemberPath block{
        .table = isSeparate ? &tables_.bufferVariables : &tables_.uniforms,
        .storage = storage,
        .blockIndex = addBlockObjects(isSeparate ? tables_.bufferBlocks : tables_.uniformBlocks, resource)};
    const ReflectedValue& contents = *resource.contents;
    if (resource.stride != 0) return addBufferElement(resource, block);

    // The members of a cbuffer, whose struct has the block's name, are global names.
    const std::string prefix = contents.type == resource.name ? "" : resource.name + '.';
    for (const ReflectedValue& member : contents.members) {
      if (member.used || includesUnusedMembers) addMember(member, prefix, block);
    }
  }

  // A structured buffer's one member is the unbounded array `@data`, and a counter's is the scalar `@count`.
  void addBufferElement(const ReflectedResource& resource, MemberPath path) const {
    const ReflectedValue& element = *resource.contents;
    if (resource.name.ends_with(kCounterSuffix)) {
      path.name = (resource.name + '.').append(kCounterSuffix);
      return addValue(element, {}, 0, path);
    }
    path.name = resource.name + ".@data";
    std::vector<uint32_t> dimensions = element.dimensions;
    dimensions.insert(dimensions.begin(), 0);
    addValue(element, dimensions, resource.stride, path);
  }

  void addMember(const ReflectedValue& member, const std::string& prefix, MemberPath path) const {
    path.name = prefix + member.name;
    path.offset += member.offset;
    addValue(member, member.dimensions, member.arrayStride, path);
  }

  // `dimensions` are those of `value` that remain to be expanded, and `stride` belongs to the first of them.
  void addValue(const ReflectedValue& value, std::span<const uint32_t> dimensions, uint32_t stride,
                MemberPath path) const {
    if (path.topLevelArrayStride == 0) path.topLevelArrayStride = stride;
    const bool isStruct = value.baseType == BaseType::Struct;
    if (dimensions.size() > (isStruct ? 0U : 1U)) return addElements(value, dimensions, stride, path);
    if (isStruct) {
      for (const ReflectedValue& member : value.members) addMember(member, path.name + '.', path);
      return;
    }
    TObjectReflection object = makeValue(std::move(path.name), value, dimensions);
    object.offset = static_cast<int>(path.offset);
    object.index = path.blockIndex;
    object.arrayStride = static_cast<int>(stride);
    object.topLevelArrayStride = static_cast<int>(path.topLevelArrayStride);
    object.type_.qualifier_.storage = path.storage;
    addUniform(*path.table, std::move(object));
  }

  // By default, the first element represents an array of aggregates, and has no subscript.
  void addElements(const ReflectedValue& value, std::span<const uint32_t> dimensions, uint32_t stride,
                   const MemberPath& array) const {
    const uint32_t innerStride = dimensions.size() > 1 ? stride / std::max(dimensions[1], 1U) : 0;
    if (!hasOption(EShReflectionStrictArraySuffix | EShReflectionAllBlockVariables |
                   EShReflectionSharedStd140UBO))
      return addValue(value, dimensions.subspan(1), innerStride, array);
    for (uint32_t i = 0; i < std::max(dimensions[0], 1U); ++i) {
      MemberPath element = array;
      element.name += formatSubscript(i);
      element.offset += i * stride;
      addValue(value, dimensions.subspan(1), innerStride, std::move(element));
    }
  }

  TReflection& tables_;
  const CompiledShader& shader_;
  const StageRequest& request_;
};

void TReflection::addStage(const CompiledShader& shader, const StageRequest& request) {
  StageReflector reflector(*this, shader, request);
  const Reflection& reflection = shader.result.reflection;
  for (const ReflectedResource& resource : reflection.resources) reflector.addResource(resource);
  for (const ReflectedResource& resource : reflection.resources) {
    if (resource.counter.empty()) continue;
    uniformBlocks.linkCounter(resource.name, resource.counter);
    bufferBlocks.linkCounter(resource.name, resource.counter);
  }

  const ReflectedEntryPoint& entryPoint = reflection.entryPoints.front();
  if (request.includesInputs) {
    for (const ReflectedStageVariable& input : entryPoint.inputs)
      reflector.addStageVariable(inputs, input, EvqVaryingIn);
  }
  if (request.includesOutputs) {
    for (const ReflectedStageVariable& output : entryPoint.outputs)
      reflector.addStageVariable(outputs, output, EvqVaryingOut);
  }
  if (request.stage == EShLangCompute) localSize = entryPoint.groupSize;
}

void TReflection::dump() const {
  uniforms.dump("Uniform");
  uniformBlocks.dump("Uniform block");
  bufferVariables.dump("Buffer variable");
  bufferBlocks.dump("Buffer block");
  inputs.dump("Pipeline input");
  outputs.dump("Pipeline output");
  if (std::ranges::max(localSize) <= 1) return;
  for (size_t axis = 0; axis < localSize.size(); ++axis) {
    if (localSize[axis] > 1) std::printf("Local size %c: %u\n", "XYZ"[axis], localSize[axis]);
  }
  std::puts("");
}

TObjectReflection& ReflectionTable::merge(TObjectReflection object, EShLanguage stage) {
  const auto [entry, isNew] = indices_.emplace(object.name, getCount());
  if (isNew) objects_.push_back(std::move(object));
  TObjectReflection& merged = objects_[entry->second];
  merged.stages = static_cast<EShLanguageMask>(merged.stages | 1U << stage);
  return merged;
}

int ReflectionTable::findIndex(std::string_view name) const {
  const auto entry = indices_.find(name);
  return entry == indices_.end() ? -1 : entry->second;
}

const TObjectReflection& ReflectionTable::getObject(int index) const {
  static const TObjectReflection invalid = TObjectReflection::badReflection();
  return index >= 0 && index < getCount() ? objects_[index] : invalid;
}

void ReflectionTable::linkCounter(std::string_view bufferName, std::string_view counterName) {
  if (const int index = findIndex(bufferName); index >= 0)
    objects_[index].counterIndex = findIndex(counterName);
}

void ReflectionTable::dump(const char* title) const {
  std::printf("%s reflection:\n", title);
  for (const TObjectReflection& object : objects_) object.dump();
  std::puts("");
}

void TObjectReflection::dump() const {
  std::printf("%s: offset %d, type %x, size %d, index %d, binding %d, stages %u", name.c_str(), offset,
              static_cast<unsigned>(glDefineType), size, index, getBinding(), static_cast<unsigned>(stages));
  if (counterIndex != -1) std::printf(", counter %d", counterIndex);
  if (numMembers != -1) std::printf(", numMembers %d", numMembers);
  if (arrayStride != 0) std::printf(", arrayStride %d", arrayStride);
  if (topLevelArrayStride != 0) std::printf(", topLevelArrayStride %d", topLevelArrayStride);
  std::puts("");
}

}  // namespace hlspv::glslang_api
