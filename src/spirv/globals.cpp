#include "spirv/globals.h"

#include <algorithm>

#include "link/name_mangling.h"
#include "spirv/diagnostic_kinds.h"
#include "target/conventions.h"
#include "target/extra_enumerants.h"

namespace hlspv::spirv {

using spv::Capability;
using spv::StorageClass;

namespace {

bool canWrite(const ObjectType& resource) {
  return resource.isWritable() || resource.kind == ObjectKind::AppendBuffer ||
         resource.kind == ObjectKind::ConsumeBuffer;
}

// Formats the type name for SPV_GOOGLE_user_type, such as `rwtexture2d:<float>`.
std::string formatUserType(const TypeTable& types, const Variable& variable, const ObjectType& resource) {
  if (variable.origin == Origin::Block)
    return resource.kind == ObjectKind::ConstantBuffer ? "cbuffer" : "tbuffer";
  std::string name = toLower(getObjectName(resource));
  if (resource.element == TypeId::None || resource.kind == ObjectKind::ByteBuffer) return name;
  const std::string samples = resource.count != 0 ? formatText(",{}", resource.count) : "";
  return formatText("{}:<{}{}>", name, types.formatType(resource.element), samples);
}

}  // namespace

Global& Globals::declare(VariableId id, View view) {
  const Variable& variable = unit_.variables[id];
  const SourceLocation savedLocation = capabilities_.location;
  if (variable.location != SourceLocation::None) capabilities_.location = variable.location;

  const VariableInterface defaultInterface{.storageClass = variable.storage == Storage::GroupShared
                                                               ? StorageClass::Workgroup
                                                               : StorageClass::Private,
                                           .name = variable.name};
  const VariableInterface& variableInterface =
      shaderInterface_.findInterface(id) != nullptr ? *shaderInterface_.findInterface(id) : defaultInterface;
  Global& global = *context_.arena.make(Global{.storage = variableInterface.storageClass});
  const ObjectType* object = unit_.types.getObject(unit_.types.getBaseElementType(variable.type));
  const bool isHeapView = isNativeHeapView(context_.options, variable);
  Id type = 0;
  if (object != nullptr && variable.storage == Storage::GroupShared &&
      unit_.types.containsObjects(variable.type))
    capabilities_.report(kOpaqueInMemory, unit_.types.formatType(variable.type));
  if (object != nullptr && object->isResource()) {
    global.resource = object;
    if (object->isBuffer()) {
      const TypeId viewElement = getScalarType(view == View::Wide ? Scalar::UInt64 : Scalar::UInt16);
      initializeBuffer(id, variableInterface, view == View::Primary ? object->element : viewElement, global);
    } else {
      initializeDescriptor(id, variableInterface, view, global);
    }
    if (!isHeapView) type = getDescriptorArrayType(variable.type, global.elementType);
  } else {
    const Type declared = unit_.types[variable.type];
    global.isFlattened = analysis_.flattensPerVertexInputs && declared.kind == TypeKind::Array &&
                         isPerVertexInput(variableInterface);
    global.contents = {unit_.types.getValueType(global.isFlattened ? declared.element : variable.type),
                       variableInterface.layout, variable.majorness};
    global.isRelaxed = declarations_.isRelaxedPrecision(variable.type) ||
                       std::ranges::contains(variableInterface.decorations, spv::Decoration::RelaxedPrecision,
                                             &Decoration::kind);
    type = global.elementType = declarations_.getMemoryType(global.contents);
  }
  require16BitStorage(global);
  if (!context_.diagnostics.hasErrors() &&
      declarations_.getLayoutCalculator().needsScalarLayout(global.contents))
    capabilities_.report(kNeedsScalarLayout, context_.names[variable.name]);
  // The id operands of a decoration must be declared before its target.
  std::vector<Decoration> inlineDecorations;
  addInlineDecorations(context_, *variable.annotations, inlineDecorations);
  for (const std::vector<Decoration>* decorations :
       {&variableInterface.decorations, &std::as_const(inlineDecorations)}) {
    for (const Decoration& decoration : *decorations) {
      for (const Expr* operand : decoration.ids) declarations_.getConstant(*operand);
    }
  }
  if (isHeapView) {
    declareHeapView(id, global);
  } else {
    declareVariable(id, variableInterface, view, type, global);
  }
  if (&variableInterface == &defaultInterface)
    declarations_.applyInlineAttributes(global.id, *variable.annotations);
  if (object != nullptr && object->kind == ObjectKind::BufferPointer) {
    writer_.decorate(global.id, spv::Decoration::AliasedPointer);
  }
  capabilities_.location = savedLocation;
  return global;
}

void Globals::declareHeapView(VariableId id, Global& global) {
  const Origin heap = unit_.variables[id].origin;
  const ObjectType& resource = *global.resource;
  if (global.isCombined) capabilities_.report(kNotInNativeHeap, "a combined image sampler");
  if (resource.kind == ObjectKind::AccelerationStructure) heaps_.checkAccelerationStructureStride();
  global.id = heaps_.getVariable(heap);
  const Id descriptorType =
      resource.isBuffer() ? writer_.getType(extra_enumerants::kOpTypeBufferEXT, {toWord(global.storage)})
                          : global.elementType;
  global.heapArrayType = heaps_.getArrayType(heap, descriptorType);
  global.isCoherent = isCoherent(id, resource);
}

bool Globals::hasCoherentHeapView() const {
  return context_.options.bindings.useDescriptorHeap &&
         std::ranges::any_of(unit_.globals, [&](VariableId id) {
           const Variable& variable = unit_.variables[id];
           return isNativeHeapView(context_.options, variable) &&
                  isCoherent(id, *unit_.types.getObject(unit_.types.getBaseElementType(variable.type)));
         });
}

bool Globals::isCoherent(VariableId id, const ObjectType& resource) const {
  return resource.access == ObjectAccess::RasterizerOrdered || (canWrite(resource) && module_.isCoherent(id));
}

void Globals::declareVariable(VariableId id, const VariableInterface& variableInterface, View view, Id type,
                              Global& global) {
  // An id in a decoration must be declared before its target.
  const bool decoratesCounter =
      context_.options.stageInterface.decorateSemantics && variableInterface.counter != VariableId::None;
  const Id counter = decoratesCounter ? (*this)[variableInterface.counter].id : 0;

  global.id = writer_.declare(spv::Op::OpVariable, writer_.getPointerType(global.storage, type),
                              {toWord(global.storage)});
  if (view == View::Narrow || view == View::Wide) {
    writer_.addName(global.id, formatText("{}.{}", context_.names[variableInterface.name],
                                          view == View::Wide ? "wide" : "narrow"));
  } else if (variableInterface.name != Name::None || unit_.variables[id].origin == Origin::Block) {
    writer_.addName(global.id, context_.names[variableInterface.name]);
  }
  decorate(variableInterface, view, global);
  if (decoratesCounter) {
    capabilities_.useDecoration(spv::Decoration::CounterBuffer, {});
    writer_.decorations.add(spv::Op::OpDecorateId,
                            {global.id, toWord(spv::Decoration::CounterBuffer), counter});
  }
  if (global.resource != nullptr) decorateResource(id, variableInterface, global);
}

void Globals::initializeBuffer(VariableId id, const VariableInterface& variableInterface, TypeId element,
                               Global& global) {
  const ObjectType& buffer = *global.resource;
  const bool holdsArray = buffer.kind != ObjectKind::ConstantBuffer &&
                          buffer.kind != ObjectKind::TextureBuffer && !variableInterface.isCounter;
  global.contents = {holdsArray ? unit_.types.getArrayType(element, 0) : element, variableInterface.layout,
                     buffer.majorness};
  global.isWrapped = unit_.types[global.contents.type].kind != TypeKind::Struct;
  global.isStorageBuffer = global.storage == StorageClass::StorageBuffer;
  const bool usesBufferBlock = global.isStorageBuffer && !capabilities_.isSpirvAtLeast(3);
  if (usesBufferBlock) global.storage = StorageClass::Uniform;
  const std::string name =
      writer_.keepsNames() ? getBlockTypeName(context_, unit_, shaderInterface_, id) : "";
  global.elementType = declarations_.getBlockType(
      {.contents = global.contents,
       .wrapsContents = global.isWrapped,
       .isReadOnly = global.isStorageBuffer && !canWrite(buffer),
       .isStorage = global.isStorageBuffer,
       .decoration = usesBufferBlock ? spv::Decoration::BufferBlock : spv::Decoration::Block,
       .name = name,
       .memberName = getBlockMemberName(context_, variableInterface)});
}

void Globals::initializeDescriptor(VariableId id, const VariableInterface& variableInterface, View view,
                                   Global& global) {
  ObjectType object = *global.resource;
  const ImageUses uses = analysis_.imageUses.get(id);
  global.hasDepthView = uses.has(ImageUse::Compare) && uses.has(ImageUse::Sample) &&
                        resolveConventions(context_.options.conventions).imageTypesHaveDepthFlag;
  const bool isDepth = global.hasDepthView ? view == View::Depth : uses.has(ImageUse::Compare);
  global.storage = StorageClass::UniformConstant;
  global.format = variableInterface.format;
  if (object.kind == ObjectKind::Texture || object.kind == ObjectKind::SampledTexture) {
    global.isCombined = variableInterface.isCombined || object.kind == ObjectKind::SampledTexture;
    global.isRelaxed = declarations_.isRelaxedPrecision(object.element);
    object.kind = ObjectKind::Texture;
    global.imageType = declarations_.getDescriptorType(object, variableInterface.format, isDepth);
    if (global.isCombined) object.kind = ObjectKind::SampledTexture;
  }
  global.elementType = declarations_.getDescriptorType(object, variableInterface.format, isDepth);
}

// Vulkan's descriptor arrays are one-dimensional, so `type` is flattened.
Id Globals::getDescriptorArrayType(TypeId type, Id element) {
  if (unit_.types[type].kind != TypeKind::Array) return element;
  if (unit_.types.getSpecializedLength(type) != nullptr)
    return declarations_.declareSpecializedArray(type, element);
  const uint64_t length = unit_.types.getScalarCount(type);
  if (length == 0) capabilities_.require(Capability::RuntimeDescriptorArray);
  return declarations_.getArrayType(element, static_cast<uint32_t>(length));
}

void Globals::require16BitStorage(const Global& global) {
  if (!declarations_.getTraits(global.contents.type).has(Trait::SixteenBit)) return;
  if (global.isStorageBuffer) {
    capabilities_.require(Capability::StorageBuffer16BitAccess);
  } else if (global.storage == StorageClass::Uniform) {
    capabilities_.require(Capability::UniformAndStorageBuffer16BitAccess);
  } else if (global.storage == StorageClass::PushConstant) {
    capabilities_.require(Capability::StoragePushConstant16);
  } else if (global.storage == StorageClass::Input || global.storage == StorageClass::Output) {
    capabilities_.require(Capability::StorageInputOutput16);
  } else {
    if (global.storage == StorageClass::ShaderRecordBufferKHR)
      capabilities_.require(Capability::StorageBuffer16BitAccess);
    declarations_.requireArithmetic(global.contents.type);
  }
}

void Globals::decorate(const VariableInterface& variableInterface, View view, Global& global) {
  if (variableInterface.binding) {
    writer_.decorate(global.id, spv::Decoration::DescriptorSet, {variableInterface.binding->set});
    writer_.decorate(global.id, spv::Decoration::Binding, {variableInterface.binding->binding});
  }
  if (variableInterface.builtIn) {
    global.builtIn = variableInterface.builtIn;
    capabilities_.useBuiltIn(*variableInterface.builtIn);
    writer_.decorate(global.id, spv::Decoration::BuiltIn, {toWord(*variableInterface.builtIn)});
  }
  if (variableInterface.location)
    writer_.decorate(global.id, spv::Decoration::Location, {*variableInterface.location});
  if (variableInterface.semantic != Name::None && context_.options.stageInterface.decorateSemantics) {
    declarations_.decorate(global.id,
                           {.kind = spv::Decoration::UserSemantic, .text = variableInterface.semantic});
  }
  if (global.isRelaxed) writer_.decorate(global.id, spv::Decoration::RelaxedPrecision);
  if (global.isFlattened) writer_.decorate(global.id, spv::Decoration::Flat);
  for (const Decoration& decoration : variableInterface.decorations) {
    const spv::Decoration kind = decoration.kind;
    if (kind == spv::Decoration::RelaxedPrecision && global.isRelaxed) continue;
    if (kind == spv::Decoration::Flat && (view == View::NotFlat || global.isFlattened)) continue;
    if (kind == spv::Decoration::PerVertexKHR && global.isFlattened) continue;
    if (kind == spv::Decoration::Volatile) {
      makeVolatile(global);
    } else {
      declarations_.decorate(global.id, decoration);
    }
  }
}

// The Vulkan memory model has a memory operand on each access instead of the decoration.
void Globals::makeVolatile(Global& global) {
  if (!std::exchange(global.isVolatile, true) && !capabilities_.hasVulkanMemoryModel())
    writer_.decorate(global.id, spv::Decoration::Volatile);
}

void Globals::decorateResource(VariableId id, const VariableInterface& variableInterface, Global& global) {
  const Variable& variable = unit_.variables[id];
  const ObjectType& resource = *global.resource;
  global.isCoherent = isCoherent(id, resource);
  if (global.isCoherent && !capabilities_.hasVulkanMemoryModel()) {
    writer_.decorate(global.id, spv::Decoration::Coherent);
  }
  if (context_.options.stageInterface.decorateUserTypes && !variableInterface.isCounter &&
      variableInterface.binding && !resource.isSampler()) {
    const Name text = context_.names.intern(formatUserType(unit_.types, variable, *global.resource));
    declarations_.decorate(global.id, {.kind = spv::Decoration::UserTypeGOOGLE, .text = text});
  }
}

VariableId Globals::declareView(VariableId id, View view) {
  const VariableId added = (view == View::Narrow ? narrowViews_ : views_)[id] = unit_.variables.add({});
  declared_[added] = &declare(id, view);
  return added;
}

VariableId Globals::getByteBufferView(VariableId buffer, Scalar element) {
  const bool isNarrow = element == Scalar::UInt16;
  const VariableId existing = (isNarrow ? narrowViews_ : views_).get(buffer);
  if (existing != VariableId::None) return existing;
  const bool isFirstView = (isNarrow ? views_ : narrowViews_).get(buffer) == VariableId::None;
  const VariableId view = declareView(buffer, isNarrow ? View::Narrow : View::Wide);
  if ((*this)[view].isInNativeHeap()) return view;
  if (isFirstView) writer_.decorate((*this)[buffer].id, spv::Decoration::Aliased);
  writer_.decorate((*this)[view].id, spv::Decoration::Aliased);
  return view;
}

VariableId Globals::getDepthView(VariableId texture) {
  return views_.get(texture) != VariableId::None ? views_.get(texture) : declareView(texture, View::Depth);
}

VariableId Globals::getVertexView(VariableId variable) {
  const VariableInterface* variableInterface = shaderInterface_.findInterface(variable);
  if (variableInterface == nullptr || variableInterface->storageClass != StorageClass::Input ||
      !std::ranges::contains(variableInterface->decorations, spv::Decoration::Flat, &Decoration::kind)) {
    return variable;
  }
  return views_.get(variable) != VariableId::None ? views_.get(variable)
                                                  : declareView(variable, View::NotFlat);
}

uint32_t Globals::getPayloadLocation(VariableId payload) {
  if (const std::optional<uint32_t> explicitLocation = shaderInterface_.findInterface(payload)->location)
    return *explicitLocation;
  const auto location = static_cast<uint32_t>(std::ranges::find(payloads_, payload) - payloads_.begin());
  if (location == payloads_.size()) {
    payloads_.push_back(payload);
    writer_.decorate((*this)[payload].id, spv::Decoration::Location, {location});
  }
  return location;
}

void Globals::declareUnusedGlobals() {
  for (const VariableId id : unit_.globals) {
    const VariableInterface* variableInterface = shaderInterface_.findInterface(id);
    if (variableInterface == nullptr) continue;
    const Variable& variable = unit_.variables[id];
    if (variable.storage == Storage::SpecConstant) declarations_.getSpecConstant(id);
    if (variable.storage != Storage::Resource || !variableInterface->binding) continue;
    const ObjectType* object = unit_.types.getObject(unit_.types.getBaseElementType(variable.type));
    if (variableInterface->isCombined && object != nullptr && object->isSampler()) continue;
    if (!variableInterface->keepIfUnused) continue;
    // An unused buffer must not make the module require scalarBlockLayout, unless `keepUnused` is set.
    const bool needsScalarLayout = object != nullptr && !context_.options.bindings.keepUnused &&
                                   declarations_.getLayoutCalculator().needsScalarLayout(
                                       {object->element, variableInterface->layout, object->majorness});
    if (!needsScalarLayout) (*this)[id];
  }
}

}  // namespace hlspv::spirv
