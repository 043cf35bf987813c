#include "reflect/reflect.h"

#include <algorithm>
#include <set>

#include "ast/constant_fold.h"
#include "ast/texel_types.h"
#include "link/image_formats.h"
#include "link/resource_kinds.h"

namespace hlspv {
namespace {

// A struct's members are repeated at each use, so their number can be exponential in the size of the source.
constexpr uint32_t kMaxReflectedValues = 1 << 20;

constexpr uint64_t kAllMembers = UINT64_MAX;

std::optional<uint32_t> findDecorationLiteral(const VariableInterface& variableInterface,
                                              spv::Decoration kind) {
  const auto found = std::ranges::find(variableInterface.decorations, kind, &Decoration::kind);
  if (found == variableInterface.decorations.end() || found->literals.empty()) return std::nullopt;
  return found->literals[0];
}

class Reflector {
 public:
  Reflector(Context& context, const ShaderInterface& shaderInterface, const ir::Module& module)
      : context_(context),
        shaderInterface_(shaderInterface),
        module_(module),
        unit_(module.unit),
        types_(unit_.types),
        layouts_(context, types_) {}

  Reflection run() {
    for (const ir::Function& function : module_.functions) markUses(function);
    const std::set<VariableId> nativeHeapViews = collectNativeHeapViews();
    Reflection reflection;
    for (const EntryPoint& entry : shaderInterface_.entryPoints)
      reflection.entryPoints.push_back(reflectEntryPoint(entry));
    for (const VariableId id : unit_.globals) {
      const Variable& variable = unit_.variables[id];
      if (variable.storage == Storage::SpecConstant)
        reflection.specializationConstants.push_back(reflectConstant(id));
      if (variable.storage != Storage::Resource || nativeHeapViews.contains(id)) continue;
      const bool isCombinedSampler =
          shaderInterface_.findInterface(id)->isCombined && getResourceType(unit_, id).isSampler();
      if (!isCombinedSampler) reflection.resources.push_back(reflectResource(id));
    }
    return reflection;
  }

 private:
  // The typed views of a native descriptor heap, and their counters, are not part of any descriptor set.
  std::set<VariableId> collectNativeHeapViews() const {
    std::set<VariableId> views;
    if (!context_.options.bindings.useDescriptorHeap) return views;
    for (const VariableId id : unit_.globals) {
      const Origin origin = unit_.variables[id].origin;
      if (origin == Origin::ResourceHeap || origin == Origin::SamplerHeap)
        views.insert({id, shaderInterface_.findInterface(id)->counter});
    }
    return views;
  }

  // A handle that is used only to access its counter does not count as a use of the buffer.
  void markUses(const ir::Function& function) {
    for (const ir::Inst& inst : function.insts) {
      if (inst.op == ir::Op::Resource || inst.op == ir::Op::Nop) continue;
      for (const ir::Value operand : function.getOperands(inst)) {
        if (operand.isGlobal()) isUsed_[operand.getVariable()] = 1;
        if (operand.isInst() && function[operand].op == ir::Op::Contents)
          markMember(function, inst, function[operand]);
        if (!operand.isInst() || function[operand].op != ir::Op::Resource) continue;
        const VariableId resource = function.getOperands(function[operand])[0].getVariable();
        isUsed_[inst.op == ir::Op::Counter ? shaderInterface_.findInterface(resource)->counter : resource] =
            1;
      }
    }
  }

  void markMember(const ir::Function& function, const ir::Inst& user, const ir::Inst& contents) {
    const ir::Value handle = function.getOperands(contents)[0];
    if (!handle.isInst() || function[handle].op != ir::Op::Resource) return;
    const std::span<const ir::Value> operands = function.getOperands(user);
    const bool selectsOneMember =
        user.op == ir::Op::Access && operands.size() > 1 && operands[1].isConstant();
    usedMembers_.emplace(function.getOperands(function[handle])[0].getVariable(),
                         selectsOneMember ? module_.constants[operands[1]].bits : kAllMembers);
  }

  std::string getText(Name name) const { return std::string(context_.names[name]); }

  std::string getVariableName(VariableId id) const {
    const Name name = shaderInterface_.findInterface(id)->name;
    return getText(name != Name::None ? name : unit_.variables[id].name);
  }

  ReflectedValue reflectValue(std::string name, MemoryType memory) {
    ReflectedValue result{.name = std::move(name), .type = types_.formatType(memory.type)};
    const bool hasLayout = memory.layout != Layout::None;
    const TypeLayout typeLayout = hasLayout ? layouts_.getTypeLayout(memory) : TypeLayout{};
    result.size = typeLayout.size;
    if (types_[memory.type].kind == TypeKind::Array) result.arrayStride = typeLayout.stride;
    for (; types_[memory.type].kind == TypeKind::Array; memory.type = types_[memory.type].element) {
      result.dimensions.push_back(types_[memory.type].length);
    }
    const Type type = types_[memory.type];
    if (type.getComponentCount() != 0) {
      result.baseType = static_cast<BaseType>(getMachineScalar(type.scalar));
      result.rows = type.rows;
      result.columns = type.columns;
    }
    if (types_[type.valueType].kind == TypeKind::Matrix && hasLayout) {
      result.matrixStride = layouts_.getTypeLayout(memory).stride;
      result.rowMajor = memory.majorness == Majorness::Row;
    }
    if (type.kind == TypeKind::Struct) addMembers(result, memory);
    return result;
  }

  void addMembers(ReflectedValue& result, MemoryType memory) {
    result.baseType = BaseType::Struct;
    const std::span<const Member> members = types_.getMembers(memory.type);
    for (size_t i = 0; i < members.size() && ++valueCount_ < kMaxReflectedValues; ++i) {
      result.members.push_back(
          reflectValue(getText(members[i].name), getMemberMemoryType(members[i], memory.layout)));
      setDefaultValue(result.members.back(), members[i].defaultValue);
      if (memory.layout != Layout::None)
        result.members.back().offset = layouts_.getMemberOffsets(memory.type, memory.layout)[i];
    }
  }

  void appendScalars(std::vector<double>& out, const ConstantExpr& constant, TypeId id) const {
    const Type type = types_[id];
    for (uint32_t i = 0; i < types_.getChildCount(id); ++i)
      appendScalars(out, constant, types_.getChildType(id, i));
    if (types_.getChildCount(id) != 0 || type.getComponentCount() != 1) return;
    out.push_back(
        toDouble(Scalar::Double, convertScalar(type.scalar, constant.getScalar(out.size()), Scalar::Double)));
  }

  void setDefaultValue(ReflectedValue& value, const Expr* initializer) const {
    const auto* constant = initializer != nullptr ? initializer->as<ConstantExpr>() : nullptr;
    if (constant != nullptr && types_.getScalarCount(constant->type) <= kMaxReflectedValues)
      appendScalars(value.defaultValue, *constant, constant->type);
  }

  void setTextureProperties(ReflectedResource& result, const ObjectType& texture) const {
    result.dimension = static_cast<TextureDimension>(texture.shape);
    result.arrayed = texture.isArrayed;
    result.multisampled = texture.isMultisampled;
    result.texelType = static_cast<BaseType>(getMachineScalar(getTexelScalar(types_, texture.element)));
    result.texelComponentCount = static_cast<uint32_t>(types_.getScalarCount(texture.element));
  }

  ReflectedResource reflectResource(VariableId id) {
    const Variable& variable = unit_.variables[id];
    const VariableInterface& variableInterface = *shaderInterface_.findInterface(id);
    const ObjectType& object = getResourceType(unit_, id);
    ReflectedResource result{.name = getVariableName(id),
                             .type = types_.formatType(types_.getBaseElementType(variable.type)),
                             .kind = getResourceKind(object, variableInterface),
                             .binding = variableInterface.binding,
                             .count = static_cast<uint32_t>(types_.getScalarCount(variable.type)),
                             .used = isUsed_.get(id) != 0,
                             .writable = object.isWritable() || isAppendOrConsumeBuffer(object),
                             .inputAttachmentIndex = findDecorationLiteral(
                                 variableInterface, spv::Decoration::InputAttachmentIndex)};
    if (variableInterface.format != spv::ImageFormat::Unknown)
      result.format = getImageFormatName(variableInterface.format);
    if (variableInterface.counter != VariableId::None)
      result.counter = getVariableName(variableInterface.counter);
    if (object.shape != TextureShape::None) setTextureProperties(result, object);
    if (!object.isBuffer()) return result;

    const MemoryType element{object.element, variableInterface.layout, object.majorness};
    result.contents = reflectValue(result.name, element);
    if (object.isArrayBuffer()) {
      result.stride =
          layouts_.getTypeLayout({types_.getArrayType(element.type, 0), element.layout, element.majorness})
              .stride;
    } else if (!usedMembers_.contains({id, kAllMembers})) {
      std::vector<ReflectedValue>& members = result.contents->members;
      for (size_t i = 0; i < members.size(); ++i) members[i].used = usedMembers_.contains({id, i});
    }
    return result;
  }

  ReflectedConstant reflectConstant(VariableId id) {
    const Variable& variable = unit_.variables[id];
    ReflectedConstant result{
        *findDecorationLiteral(*shaderInterface_.findInterface(id), spv::Decoration::SpecId),
        reflectValue(getVariableName(id), {variable.type}), isUsed_.get(id) != 0};
    setDefaultValue(result.value, variable.constant);
    return result;
  }

  void setGroupSize(ReflectedEntryPoint& result, const ExecutionMode& mode) {
    if (mode.mode == spv::ExecutionMode::LocalSize && mode.literals.size() == 3)
      std::ranges::copy(mode.literals, result.groupSize.begin());
    if (mode.mode != spv::ExecutionMode::LocalSizeId) return;
    for (size_t axis = 0; axis < mode.ids.size(); ++axis) {
      const Expr* size = mode.ids[axis];
      while (const auto* conversion = size->as<ConvertExpr>()) size = conversion->operand;
      if (const auto* variable = size->as<VariableExpr>()) {
        isUsed_[variable->variable] = 1;
        result.groupSizeIds[axis] = findDecorationLiteral(*shaderInterface_.findInterface(variable->variable),
                                                          spv::Decoration::SpecId);
        size = unit_.variables[variable->variable].constant;
      }
      if (const auto* constant = size != nullptr ? size->as<ConstantExpr>() : nullptr) {
        result.groupSize[axis] = static_cast<uint32_t>(constant->getScalar(0));
      }
    }
  }

  ReflectedEntryPoint reflectEntryPoint(const EntryPoint& entry) {
    ReflectedEntryPoint result{.name = getText(entry.name), .stage = entry.stage};
    for (const VariableId id : entry.stageVariables) {
      const VariableInterface& variableInterface = *shaderInterface_.findInterface(id);
      const bool isInput = variableInterface.storageClass == spv::StorageClass::Input;
      if (!isInput && variableInterface.storageClass != spv::StorageClass::Output) continue;
      ReflectedStageVariable variable{.value = reflectValue(getVariableName(id), {unit_.variables[id].type}),
                                      .semantic = getText(variableInterface.semantic),
                                      .location = variableInterface.location,
                                      .used = isUsed_.get(id) != 0};
      variable.component = findDecorationLiteral(variableInterface, spv::Decoration::Component).value_or(0);
      if (variableInterface.builtIn) variable.builtIn = toIndex(*variableInterface.builtIn);
      (isInput ? result.inputs : result.outputs).push_back(std::move(variable));
    }
    for (const ExecutionMode& mode : entry.modes) setGroupSize(result, mode);
    return result;
  }

  Context& context_;
  const ShaderInterface& shaderInterface_;
  const ir::Module& module_;
  TranslationUnit& unit_;
  TypeTable& types_;
  LayoutCalculator layouts_;
  SideTable<VariableId, uint8_t> isUsed_;
  std::set<std::pair<VariableId, uint64_t>> usedMembers_;
  uint32_t valueCount_ = 0;
};

static_assert(toIndex(BaseType::Double) == toIndex(Scalar::Double));
static_assert(toIndex(TextureDimension::SubpassInput) == toIndex(TextureShape::Subpass));

}  // namespace

Reflection reflect(Context& context, const ShaderInterface& shaderInterface, const ir::Module& module) {
  return Reflector(context, shaderInterface, module).run();
}

}  // namespace hlspv
