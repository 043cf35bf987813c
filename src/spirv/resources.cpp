// Resource handles, descriptor loads and descriptor indexing.

#include <utility>

#include "spirv/diagnostic_kinds.h"
#include "spirv/function_writer.h"
#include "target/extra_enumerants.h"

namespace hlspv::spirv {
namespace {

using ir::Op;
using ir::Value;
using spv::Capability;

struct IndexingCapabilities {
  Capability dynamic;
  Capability nonUniform;
};

IndexingCapabilities getIndexingCapabilities(const Global& global) {
  using enum spv::Capability;
  const ObjectType& resource = *global.resource;
  if (global.isStorageBuffer)
    return {StorageBufferArrayDynamicIndexing, StorageBufferArrayNonUniformIndexing};
  if (resource.isBuffer()) return {UniformBufferArrayDynamicIndexing, UniformBufferArrayNonUniformIndexing};
  if (resource.kind == ObjectKind::AccelerationStructure) return {Shader, ShaderNonUniform};
  if (resource.shape == TextureShape::Subpass)
    return {InputAttachmentArrayDynamicIndexing, InputAttachmentArrayNonUniformIndexing};
  if (resource.shape == TextureShape::Buffer && resource.isWritable())
    return {StorageTexelBufferArrayDynamicIndexing, StorageTexelBufferArrayNonUniformIndexing};
  if (resource.shape == TextureShape::Buffer)
    return {UniformTexelBufferArrayDynamicIndexing, UniformTexelBufferArrayNonUniformIndexing};
  if (resource.isWritable()) return {StorageImageArrayDynamicIndexing, StorageImageArrayNonUniformIndexing};
  return {SampledImageArrayDynamicIndexing, SampledImageArrayNonUniformIndexing};
}

}  // namespace

void FunctionWriter::writeResource(Operands operands) {
  const VariableId variable = operands[0].getVariable();
  // Any index into a native heap may be non-uniform, with no decoration or capability.
  const bool isInNativeHeap = isNativeHeapView(options_, state_.module.unit.variables[variable]);
  Pointer binding{.variable = variable,
                  .isNonUniform = !isInNativeHeap && getCurrentInst().flags.has(ir::InstFlag::NonUniform)};
  const Operands indices = operands.subspan(1);
  const auto convertIndex = [&](Value index) {
    const bool needsConversion = getBitWidth(types_[getIrType(index)].scalar) != 32 && indices.size() > 1;
    if (!needsConversion) return getOperandWord(index);
    return emitInstruction(spv::Op::OpUConvert, declarations_.getValueType(kUIntType),
                           {getOperandWord(index)});
  };
  // Flatten the indices. While all of them are constants, `flatIndex` is 0 and the result is `constantIndex`.
  Id flatIndex = 0;
  uint32_t constantIndex = 0;
  TypeId elementType = state_.module.unit.variables[binding.variable].type;
  for (const Value index : indices) {
    const uint32_t length = types_[elementType].length;
    elementType = types_[elementType].element;
    if (flatIndex == 0 && getConstantBits(index)) {
      constantIndex = constantIndex * length + static_cast<uint32_t>(*getConstantBits(index));
      continue;
    }
    const Id next = index.isLiteral() ? declarations_.getUInt(index.getIndex()) : convertIndex(index);
    if (flatIndex == 0 && constantIndex == 0) {
      flatIndex = next;
      continue;
    }
    const Id type = declarations_.getValueType(kUIntType);
    const Id start = flatIndex == 0
                         ? declarations_.getUInt(constantIndex * length)
                         : emitInstruction(spv::Op::OpIMul, type, {flatIndex, declarations_.getUInt(length)});
    flatIndex = emitInstruction(spv::Op::OpIAdd, type, {start, next});
  }
  const bool isSpecConstant =
      indices.size() == 1 && indices[0].isInst() && (*function_)[indices[0]].op == Op::SpecConstant;
  binding.hasDynamicDescriptorIndex = flatIndex != 0 && !isSpecConstant;
  if (!indices.empty()) addIndex(binding, flatIndex != 0 ? flatIndex : declarations_.getUInt(constantIndex));
  instStates_[index_].pointerOrBlock = static_cast<uint32_t>(pointers_.size());
  pointers_.push_back(binding);

  const ObjectType* object = types_.getObject(elementType);
  if (object == nullptr || object->isBuffer() || !instStates_[index_].flags.has(ValueFlag::HasWholeUse))
    return;
  const bool isCombinedSampler =
      object->isSampler() && state_.shaderInterface.findInterface(binding.variable)->isCombined;
  if (!isCombinedSampler) instStates_[index_].id = getDescriptor(Value::fromInst(index_));
}

// Returns the variable and descriptor index of `handle`. The variable is None after an error.
FunctionWriter::Pointer FunctionWriter::getBinding(Value handle) {
  if (handle.isGlobal()) return {.variable = handle.getVariable()};
  if (handle.isInst() && (*function_)[handle].op == Op::Resource)
    return pointers_[instStates_[handle.getIndex()].pointerOrBlock];
  capabilities_.report(kOpaqueInMemory, types_.formatType(getIrType(handle)));
  return {};
}

Id FunctionWriter::getDescriptor(Value handle) {
  const Pointer binding = getBinding(handle);
  if (binding.variable == VariableId::None) return 0;
  if (handle.isInst() && instStates_[handle.getIndex()].id != 0) return instStates_[handle.getIndex()].id;
  return loadDescriptor(binding);
}

Id FunctionWriter::emitDescriptorPointer(Pointer binding) {
  const Global& global = useGlobal(binding.variable);
  if (global.isInNativeHeap()) {
    const Id type = state_.globals.getHeaps().getUntypedPointerType(spv::StorageClass::UniformConstant);
    return emitInstruction(extra_enumerants::kOpUntypedAccessChainKHR, type,
                           {global.heapArrayType, global.id, indices_[binding.firstIndex]});
  }
  binding.base = global.id;
  binding.storage = global.storage;
  binding.representation.type = global.elementType;
  return emitAccessChain(binding);
}

Id FunctionWriter::loadDescriptor(const Pointer& binding) {
  const Global& global = useGlobal(binding.variable);
  const Id id = emitInstruction(spv::Op::OpLoad, global.elementType, {emitDescriptorPointer(binding)});
  if (global.isRelaxed) writer_.decorate(id, spv::Decoration::RelaxedPrecision);
  if (binding.isNonUniform) markNonUniform(id, global);
  return id;
}

Id FunctionWriter::getImage(Value handle) {
  return extractImage(getBinding(handle), getDescriptor(handle));
}

// `loaded` is the binding's descriptor: an image or a combined image sampler.
Id FunctionWriter::extractImage(const Pointer& binding, Id loaded) {
  if (loaded == 0 || !state_.globals[binding.variable].isCombined) return loaded;
  const Global& global = state_.globals[binding.variable];
  const Id id = emitInstruction(spv::Op::OpImage, global.imageType, {loaded});
  if (binding.isNonUniform) markNonUniform(id, global);
  return id;
}

// Returns the first operand of an image instruction. An OpSampledImage is valid only in its own block.
Id FunctionWriter::getImageOperand(Value image, bool usesDepthView) {
  if (!image.isInst() || (*function_)[image].op != Op::SampledImage) return getOperandWord(image);
  if (usesDepthView) return combineWithSampler(image, true);
  InstState& state = instStates_[image.getIndex()];
  if (std::exchange(state.pointerOrBlock, block_) != block_) state.id = combineWithSampler(image, false);
  return state.id;
}

Id FunctionWriter::combineWithSampler(Value combine, bool usesDepthView) {
  const Operands handles = function_->getOperands((*function_)[combine]);
  Pointer binding = getBinding(handles[0]);
  if (usesDepthView) binding.variable = state_.globals.getDepthView(binding.variable);
  const Global& texture = state_.globals[binding.variable];
  const Id loaded = usesDepthView ? loadDescriptor(binding) : getDescriptor(handles[0]);
  const Pointer sampler = handles.size() > 1 ? getBinding(handles[1]) : Pointer{};
  if (sampler.variable == VariableId::None ||
      (texture.isCombined && state_.shaderInterface.findInterface(sampler.variable)->isCombined)) {
    return loaded;
  }
  const Id type = writer_.getType(spv::Op::OpTypeSampledImage, {texture.imageType});
  const Id id = emitInstruction(spv::Op::OpSampledImage, type,
                                {extractImage(binding, loaded), getDescriptor(handles[1])});
  if (texture.isRelaxed) writer_.decorate(id, spv::Decoration::RelaxedPrecision);
  if (sampler.isNonUniform || binding.isNonUniform) markNonUniform(id, texture);
  return id;
}

// `image` is a Descriptor, a SampledImage or a handle. Returns null after an error.
const Global* FunctionWriter::findImageGlobal(Value image) {
  const Op op = image.isInst() ? (*function_)[image].op : Op::Nop;
  const bool hasHandle = op == Op::Descriptor || op == Op::SampledImage;
  const VariableId variable =
      getBinding(hasHandle ? function_->getOperands((*function_)[image])[0] : image).variable;
  return variable != VariableId::None ? &state_.globals[variable] : nullptr;
}

void FunctionWriter::markNonUniform(Id id, const Global& resource) {
  capabilities_.require(Capability::ShaderNonUniform);
  capabilities_.require(getIndexingCapabilities(resource).nonUniform);
  writer_.decorate(id, spv::Decoration::NonUniform);
}

// As in DXC, it is not an error if the allowed extensions exclude SPV_EXT_descriptor_indexing.
void FunctionWriter::requireDynamicIndexing(const Global& resource) {
  capabilities_.requireIfAllowed(getIndexingCapabilities(resource).dynamic);
}

}  // namespace hlspv::spirv
