// Converts HLSL globals to their SPIR-V forms: blocks, individual resources and specialization constants.

#include <algorithm>

#include "link/resources/resources.h"

namespace hlspv {
namespace {

constexpr uint32_t kMaxSplitParts = 1 << 16;

// Returns the storage class of a buffer that needs no binding: push constants or a shader record.
std::optional<spv::StorageClass> getUnboundStorageClass(const Annotations& annotations) {
  if (annotations.find(AttributeKind::PushConstant) != nullptr) return spv::StorageClass::PushConstant;
  if (annotations.find(AttributeKind::ShaderRecordExt) != nullptr ||
      annotations.find(AttributeKind::ShaderRecordNv) != nullptr) {
    return spv::StorageClass::ShaderRecordBufferKHR;
  }
  return std::nullopt;
}

// A block to which members are still being added. completeBlock() sets the alias target of each member.
struct IncompleteBlock {
  VariableId variable = VariableId::None;
  std::vector<Member> members;
  std::vector<VariableId> aliases;
};

class GlobalConverter {
 public:
  explicit GlobalConverter(Linker& linker)
      : linker_(linker),
        unit_(linker.unit),
        types_(linker.types),
        builder_(linker.builder),
        conventions_(linker.conventions) {}

  std::vector<BindableResource> run() {
    // Rebuild the list, so that each generated variable directly follows the declaration that it comes from.
    const std::vector<VariableId> declared = std::exchange(unit_.globals, {});
    for (const VariableId id : declared) {
      unit_.globals.push_back(id);
      switch (unit_.variables[id].storage) {
        case Storage::Uniform: convertUniform(id); break;
        case Storage::Static: convertStatic(id); break;
        case Storage::GroupShared: initializeInterface(id, spv::StorageClass::Workgroup); break;
        default: break;
      }
    }
    if (globalsBlock_.variable != VariableId::None)
      completeBlock(globalsBlock_, unit_.variables[globalsBlock_.variable].name);
    for (const VariableId id : declared) {
      if (unit_.variables[id].storage == Storage::Alias) redirectMember(id);
    }
    if (conventions_.structSplitReservesArrayElements && hasSplitStruct_) reserveArrayElementBindings();
    return std::move(resources_);
  }

 private:
  // If DXC has split any struct, it reserves a binding for each element of every array.
  void reserveArrayElementBindings() {
    for (BindableResource& resource : resources_) {
      if (resource.variable == resource.declaration)
        resource.bindingCount = getDescriptorCount(unit_.variables[resource.variable].type);
    }
  }

  uint32_t getDescriptorCount(TypeId type) const {
    return static_cast<uint32_t>(std::max<uint64_t>(types_.getScalarCount(type), 1));
  }

  VariableInterface& initializeInterface(VariableId id, spv::StorageClass storageClass) {
    const Name name = linker_.getEmittedName(unit_.variables[id].name);
    VariableInterface& variableInterface = linker_.shaderInterface.getOrCreateInterface(id);
    variableInterface.storageClass = storageClass;
    variableInterface.name = name;
    addInlineDecorations(linker_.context, *unit_.variables[id].annotations, variableInterface.decorations);
    return variableInterface;
  }

  // Inline SPIR-V attributes can make a static a built-in, or set its storage class.
  void convertStatic(VariableId id) {
    const Variable variable = unit_.variables[id];
    if (variable.annotations->attributes.empty()) return;
    if (const Attribute* input = variable.annotations->find(AttributeKind::ExtBuiltInInput)) {
      const bool isPixel = !linker_.shaderInterface.entryPoints.empty() &&
                           linker_.shaderInterface.entryPoints[0].stage == Stage::Pixel;
      const VariableId shared = linker_.getOrCreateSharedInput(
          static_cast<spv::BuiltIn>(input->getInteger(0)), variable.type, isPixel);
      linker_.shaderInterface.getOrCreateInterface(shared).name = variable.name;
      linker_.makeAlias(
          id, builder_.makeConvert(builder_.makeVariable(shared, variable.location), variable.type));
    } else if (const Attribute* output = variable.annotations->find(AttributeKind::ExtBuiltInOutput)) {
      unit_.variables[id].storage = Storage::Interface;
      initializeInterface(id, spv::StorageClass::Output).builtIn =
          static_cast<spv::BuiltIn>(output->getInteger(0));
    } else if (const Attribute* storage = variable.annotations->find(AttributeKind::ExtStorageClass)) {
      unit_.variables[id].storage = Storage::Interface;
      initializeInterface(id, static_cast<spv::StorageClass>(storage->getInteger(0)));
    }
  }

  void convertUniform(VariableId id) {
    const Variable variable = unit_.variables[id];
    if (const Attribute* constantId = variable.annotations->find(AttributeKind::ConstantId)) {
      unit_.variables[id].storage = Storage::SpecConstant;
      initializeInterface(id, spv::StorageClass::Private).keepIfUnused = true;
      return linker_.decorate(id, spv::Decoration::SpecId, {constantId->getInteger(0)});
    }
    if (types_.getBaseElementType(variable.type) == TypeId::String) return;
    if (const std::optional<spv::StorageClass> storage = getUnboundStorageClass(*variable.annotations)) {
      return convertUnboundBlock(id, *storage);
    }
    if (!types_.containsObjects(variable.type))
      return addToBlock(getOrCreateGlobalsBlock(variable.location), id);
    const ObjectType* object = types_.getObject(variable.type);
    if (variable.origin == Origin::Block && types_.containsObjects(object->element)) return splitBlock(id);
    if (!needsSplitting(variable.type)) return addResource(id, id, 0);
    const size_t first = resources_.size();
    SplitState state{id, std::string(linker_.getText(variable.name))};
    linker_.makeAlias(id, splitValue(variable.type, variable.majorness, state));
    for (size_t i = first; i < resources_.size(); ++i) resources_[i].bindingCount = state.bindingOffset;
  }

  void convertUnboundBlock(VariableId id, spv::StorageClass storageClass) {
    const Variable variable = unit_.variables[id];
    const ObjectType* object = types_.getObject(variable.type);
    const TypeId contents = object != nullptr ? object->element : variable.type;
    const bool isBlock = object == nullptr || object->kind == ObjectKind::ConstantBuffer ||
                         object->kind == ObjectKind::TextureBuffer;
    if (!isBlock || types_[contents].kind != TypeKind::Struct || types_.containsObjects(contents)) {
      return linker_.report(kBadBlockAttribute, variable.location, linker_.getText(variable.name));
    }
    if (object == nullptr) {
      Variable block = variable;
      block.type = types_.getObjectType({.kind = ObjectKind::ConstantBuffer, .element = contents});
      block.origin = Origin::Generated;
      block.initializer = nullptr;
      const VariableId alias = std::exchange(id, unit_.addVariable(block));
      linker_.makeAlias(
          alias, builder_.makeDereference(builder_.makeVariable(id, variable.location), variable.location));
    }
    const LayoutRules rules = linker_.options.conventions.layout;
    initializeResource(id, storageClass,
                       object != nullptr ? getPushConstantLayout(rules) : getStorageLayout(rules));
    // An entry point may use only one such block, so unused ones are never kept.
    linker_.shaderInterface.getOrCreateInterface(id).keepIfUnused = false;
  }

  void initializeResource(VariableId id, spv::StorageClass storageClass, Layout layout) {
    Variable& variable = unit_.variables[id];
    variable.storage = Storage::Resource;
    variable.initializer = nullptr;
    if (variable.annotations->find(AttributeKind::Std140) != nullptr) layout = Layout::GlslangUniform;
    if (variable.annotations->find(AttributeKind::Std430) != nullptr) layout = Layout::GlslangStorage;
    VariableInterface& variableInterface = initializeInterface(id, storageClass);
    variableInterface.layout = layout;
    variableInterface.keepIfUnused = linker_.options.bindings.keepUnused || !linker_.options.code.optimize;
    if (variable.origin == Origin::Block && !conventions_.namedBlockVariables) {
      variableInterface.name = Name::None;
    }
  }

  void addResource(VariableId id, VariableId declaration, uint32_t offset) {
    const Variable& variable = unit_.variables[id];
    const ObjectType& object = *types_.getObject(types_.getBaseElementType(variable.type));
    if (!object.isResource() || (object.isBuffer() && types_.containsObjects(object.element))) {
      return linker_.report(kBadUniformType, variable.location, linker_.getText(variable.name),
                            types_.formatType(variable.type));
    }
    const LayoutRules rules = linker_.options.conventions.layout;
    if (!object.isBuffer()) {
      initializeResource(id, spv::StorageClass::UniformConstant, Layout::None);
    } else if (object.kind == ObjectKind::ConstantBuffer) {
      initializeResource(id, spv::StorageClass::Uniform, getUniformLayout(rules));
    } else {
      initializeResource(
          id, spv::StorageClass::StorageBuffer,
          object.kind == ObjectKind::TextureBuffer ? getTextureBufferLayout(rules) : getStorageLayout(rules));
    }
    resources_.push_back({id, declaration, offset});
  }

  IncompleteBlock& getOrCreateGlobalsBlock(SourceLocation location) {
    if (globalsBlock_.variable != VariableId::None) return globalsBlock_;
    // completeBlock() sets the element type once all members are known.
    globalsBlock_.variable =
        unit_.addVariable({.name = linker_.intern(conventions_.globalsBlockName),
                           .type = types_.getObjectType({.kind = ObjectKind::ConstantBuffer}),
                           .location = location,
                           .storage = Storage::Uniform,
                           .origin = Origin::Block});
    linker_.globalsBlock = globalsBlock_.variable;
    addResource(globalsBlock_.variable, globalsBlock_.variable, 0);
    return globalsBlock_;
  }

  void addToBlock(IncompleteBlock& block, VariableId id) {
    const Variable& variable = unit_.variables[id];
    for (Type type = types_[variable.type]; type.kind == TypeKind::Array; type = types_[type.element]) {
      if (type.length != 0) continue;
      return linker_.report(kBadUniformType, variable.location, linker_.getText(variable.name),
                            types_.formatType(variable.type));
    }
    if (const Attribute* binding = variable.annotations->find(AttributeKind::GlobalBlockBinding)) {
      Attribute* copy = linker_.context.arena.make(*binding);
      copy->kind = AttributeKind::Binding;
      unit_.variables[block.variable].annotations =
          linker_.context.arena.make(Annotations{.attributes = {copy, 1}});
    }
    block.members.push_back({.name = linker_.getEmittedName(variable.name),
                             .type = variable.type,
                             .location = variable.location,
                             .majorness = variable.majorness,
                             .annotations = variable.annotations,
                             .defaultValue = variable.initializer});
    block.aliases.push_back(id);
  }

  void completeBlock(const IncompleteBlock& block, Name name) {
    Variable& variable = unit_.variables[block.variable];
    ObjectType object = *types_.getObject(variable.type);
    object.element = types_.declareStruct({.name = name, .location = variable.location});
    types_.defineStruct(object.element, block.members);
    variable.type = types_.getObjectType(object);
    Expr* contents = builder_.makeDereference(builder_.makeVariable(block.variable, SourceLocation::None),
                                              SourceLocation::None);
    for (uint32_t i = 0; i < block.aliases.size(); ++i) {
      linker_.makeAlias(block.aliases[i], builder_.makeMember(contents, i, SourceLocation::None));
    }
  }

  // The state for splitting one global that contains resources (scalar replacement of aggregates).
  struct SplitState {
    VariableId declaration;
    std::string name;
    IncompleteBlock* block = nullptr;  // Receives the non-resource parts. Null selects $Global.
    uint32_t bindingOffset = 0;
    uint32_t partCount = 0;
  };

  bool needsSplitting(TypeId id) const {
    const Type type = types_[id];
    if (!types_.containsObjects(id) || type.kind == TypeKind::Object) return false;
    if (type.isUnsizedArray() && types_.getObject(types_.getBaseElementType(id)) != nullptr) return false;
    const ObjectType* object = types_.getObject(types_.getBaseElementType(id));
    // glslang does not split arrays of buffers.
    return object == nullptr || (linker_.options.bindings.flattenArrays &&
                                 (conventions_.flattensBufferArrays || !object->isBuffer()));
  }

  // Creates a global for each part of `type`, and returns an expression that constructs the value from them.
  Expr* splitValue(TypeId type, Majorness majorness, SplitState& state, uint32_t outerIndex = 0) {
    const Variable declaration = unit_.variables[state.declaration];
    const bool isUnsized = types_[type].isUnsizedArray();
    if (++state.partCount > kMaxSplitParts) {
      if (state.partCount == kMaxSplitParts + 1) {
        linker_.report(kTooManyResources, declaration.location, linker_.getText(declaration.name),
                       kMaxSplitParts);
      }
      return builder_.makeError(declaration.location);
    }
    if (!needsSplitting(type)) return addPart(type, majorness, state);
    if (isUnsized) {
      linker_.report(kBadUniformType, declaration.location, linker_.getText(declaration.name),
                     types_.formatType(type));
      return builder_.makeError(declaration.location);
    }
    const size_t nameLength = state.name.size();
    ExprList parts;
    for (uint32_t i = 0; i < types_.getChildCount(type) && state.partCount <= kMaxSplitParts; ++i) {
      uint32_t flatIndex = 0;
      if (types_[type].kind == TypeKind::Array) {
        // DXC names the elements of nested arrays with one linear index.
        const uint32_t index = outerIndex * types_[type].length + i;
        if (conventions_.flattenedArraysHaveOneIndex &&
            types_[types_[type].element].kind == TypeKind::Array && needsSplitting(types_[type].element)) {
          flatIndex = index;
        } else {
          appendText(state.name, "[{}]", index);
        }
      } else {
        hasSplitStruct_ = true;
        const Member& member = types_.getMembers(type)[i];
        if (!member.isBase) appendText(state.name, ".{}", linker_.getText(member.name));
        majorness = member.majorness;
      }
      parts.push_back(splitValue(types_.getChildType(type, i), majorness, state, flatIndex));
      state.name.resize(nameLength);
    }
    return builder_.makeConstruct(type, parts, declaration.location);
  }

  Expr* addPart(TypeId type, Majorness majorness, SplitState& state) {
    const Variable declaration = unit_.variables[state.declaration];
    const bool isResource = types_.containsObjects(type);
    const VariableId part =
        unit_.addVariable({.name = linker_.intern(state.name),
                           .type = type,
                           .location = declaration.location,
                           .storage = Storage::Uniform,
                           .majorness = majorness,
                           .annotations = isResource ? declaration.annotations : &kNoAnnotations});
    if (isResource) {
      addResource(part, state.declaration, state.bindingOffset);
    } else {
      addToBlock(state.block != nullptr ? *state.block : getOrCreateGlobalsBlock(declaration.location), part);
    }
    // DXC reserves a binding for each array element, and glslang one for each member of any type.
    if (!conventions_.splitOffsetsCountDescriptors) {
      ++state.bindingOffset;
    } else if (isResource) {
      state.bindingOffset += getDescriptorCount(type);
    }
    return builder_.makeVariable(part, declaration.location);
  }

  // Moves the resources out of the structs of a cbuffer, which keeps only the non-resource data.
  void splitBlock(VariableId id) {
    const TypeId contents = types_.getObject(unit_.variables[id].type)->element;
    IncompleteBlock block{id};
    std::span<Expr*> values = linker_.context.arena.makeArray<Expr*>(types_.getMembers(contents).size());
    for (size_t i = 0; i < values.size(); ++i) {
      const Member& member = types_.getMembers(contents)[i];
      const VariableId memberVariable = unit_.addVariable({.name = member.name,
                                                           .type = member.type,
                                                           .location = member.location,
                                                           .storage = Storage::Uniform,
                                                           .majorness = member.majorness,
                                                           .annotations = member.annotations});
      values[i] = builder_.makeVariable(memberVariable, member.location);
      if (!types_.containsObjects(member.type)) {
        addToBlock(block, memberVariable);
        continue;
      }
      const size_t first = resources_.size();
      SplitState state{memberVariable, std::string(linker_.getText(member.name)), &block};
      linker_.makeAlias(memberVariable, splitValue(member.type, member.majorness, state));
      for (size_t part = first; part < resources_.size(); ++part)
        resources_[part].bindingCount = state.bindingOffset;
    }
    completeBlock(block, types_.getNamedType(contents).name);
    addResource(id, id, 0);
    splitBlocks_[id] = values.data();
  }

  // Redirects the alias of a member of a split block to the value that replaces the member.
  void redirectMember(VariableId id) {
    const auto* member = unit_.variables[id].initializer->as<MemberExpr>();
    const auto* contents = member != nullptr ? member->base->as<DereferenceExpr>() : nullptr;
    const auto* block = contents != nullptr ? contents->object->as<VariableExpr>() : nullptr;
    if (block == nullptr || splitBlocks_.get(block->variable) == nullptr) return;
    unit_.variables[id].initializer = splitBlocks_.get(block->variable)[member->index];
  }

  Linker& linker_;
  TranslationUnit& unit_;
  TypeTable& types_;
  AstBuilder& builder_;
  const ResolvedConventions& conventions_;
  bool hasSplitStruct_ = false;
  IncompleteBlock globalsBlock_;
  std::vector<BindableResource> resources_;
  SideTable<VariableId, Expr**> splitBlocks_;  // The replacement for each original member.
};

}  // namespace

std::vector<BindableResource> convertGlobals(Linker& linker) {
  return GlobalConverter(linker).run();
}

}  // namespace hlspv
