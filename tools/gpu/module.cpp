#include "gpu/module.h"

#include <algorithm>
#include <utility>

namespace hlspv::gpu {
namespace {

using spv::Decoration;
using spv::Op;

constexpr size_t kHeaderWords = 5;
constexpr auto kOpTypeBuffer = static_cast<Op>(5115);

// An instruction's words, the first of which holds its length and opcode.
using Instruction = std::span<uint32_t>;

Op getOpcode(Instruction instruction) {
  return static_cast<Op>(instruction[0] & spv::OpCodeMask);
}

std::vector<Instruction> splitInstructions(Words& words) {
  if (words.size() < kHeaderWords || words[0] != spv::MagicNumber) throw Error("not a SPIR-V module");
  std::vector<Instruction> instructions;
  for (size_t at = kHeaderWords; at < words.size(); at += instructions.back().size()) {
    const size_t length = words[at] >> spv::WordCountShift;
    if (length == 0 || at + length > words.size()) throw Error("the SPIR-V module is truncated");
    instructions.emplace_back(&words[at], length);
  }
  return instructions;
}

std::string readString(Instruction instruction, size_t index) {
  return reinterpret_cast<const char*>(&instruction[index]);
}

template <typename... Operands>
void insertAfterLast(Words& words, Op last, Op op, Operands... operands) {
  const uint32_t* position = nullptr;
  for (const Instruction instruction : splitInstructions(words)) {
    if (getOpcode(instruction) == last) position = instruction.data() + instruction.size();
  }
  const uint32_t head = uint32_t{1 + sizeof...(operands)} << spv::WordCountShift | static_cast<uint32_t>(op);
  words.insert(words.begin() + (position - words.data()), {head, static_cast<uint32_t>(operands)...});
}

VkShaderStageFlagBits getShaderStage(spv::ExecutionModel model) {
  using Model = spv::ExecutionModel;
  constexpr std::pair<Model, VkShaderStageFlagBits> kStages[] = {
      {Model::Vertex, VK_SHADER_STAGE_VERTEX_BIT},
      {Model::TessellationControl, VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT},
      {Model::TessellationEvaluation, VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT},
      {Model::Geometry, VK_SHADER_STAGE_GEOMETRY_BIT},
      {Model::Fragment, VK_SHADER_STAGE_FRAGMENT_BIT},
      {Model::GLCompute, VK_SHADER_STAGE_COMPUTE_BIT},
      {Model::TaskEXT, VK_SHADER_STAGE_TASK_BIT_EXT},
      {Model::MeshEXT, VK_SHADER_STAGE_MESH_BIT_EXT},
      {Model::RayGenerationKHR, VK_SHADER_STAGE_RAYGEN_BIT_KHR},
      {Model::IntersectionKHR, VK_SHADER_STAGE_INTERSECTION_BIT_KHR},
      {Model::AnyHitKHR, VK_SHADER_STAGE_ANY_HIT_BIT_KHR},
      {Model::ClosestHitKHR, VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR},
      {Model::MissKHR, VK_SHADER_STAGE_MISS_BIT_KHR},
      {Model::CallableKHR, VK_SHADER_STAGE_CALLABLE_BIT_KHR},
  };
  for (const auto& [candidate, stage] : kStages) {
    if (candidate == model) return stage;
  }
  throw Unsupported("this execution model");
}

// Maps glslang's and DXC's spellings of a resource name to one form.
std::string normalizeName(std::string name) {
  constexpr std::string_view kCounterPrefix = "counter.var.";
  if (name == "$Globals") return "$Global";
  if (name.starts_with(kCounterPrefix)) return name.substr(kCounterPrefix.size()) + ".counter";
  // A 16- or 64-bit view of a byte buffer.
  if (name.ends_with(".narrow") || name.ends_with(".wide")) return name.substr(0, name.rfind('.'));
  if (name.ends_with("@count")) return name.substr(0, name.rfind('@')) + ".counter";
  return name;
}

class ModuleReader {
 public:
  explicit ModuleReader(Module& module) : module_(module) {}

  void read(Instruction instruction) {
    switch (getOpcode(instruction)) {
      case Op::OpCapability: module_.capabilities.push_back(spv::Capability{instruction[1]}); break;
      case Op::OpEntryPoint:
        module_.entryPoints.push_back({instruction[2], readString(instruction, 3),
                                       getShaderStage(spv::ExecutionModel{instruction[1]})});
        break;
      case Op::OpName: names_[instruction[1]] = readString(instruction, 2); break;
      case Op::OpDecorate:
        decorations_[{instruction[1], Decoration{instruction[2]}}] = instruction.back();
        break;
      case Op::OpConstant:
      case Op::OpSpecConstant: constants_[instruction[2]] = instruction[3]; break;
      case Op::OpVariable: readVariable(instruction); break;
      case Op::OpTypeRuntimeArray: readHeapStride(instruction); [[fallthrough]];
      case Op::OpTypeAccelerationStructureKHR: types_[instruction[1]] = instruction; break;
      default:
        if ((getOpcode(instruction) >= Op::OpTypeVoid && getOpcode(instruction) <= Op::OpTypePointer) ||
            getOpcode(instruction) == kOpTypeBuffer) {
          types_[instruction[1]] = instruction;
        }
    }
  }

 private:
  std::optional<uint32_t> findDecoration(uint32_t id, Decoration kind) const {
    const auto found = decorations_.find({id, kind});
    return found == decorations_.end() ? std::nullopt : std::optional(found->second);
  }

  static NumericType getNumericType(Instruction scalar) {
    if (getOpcode(scalar) != Op::OpTypeInt) return NumericType::Float;
    return scalar[3] != 0 ? NumericType::Signed : NumericType::Unsigned;
  }

  // An array of descriptors has a stride only in a native heap.
  void readHeapStride(Instruction array) {
    const std::optional<uint32_t> stride = findDecoration(array[1], Decoration::ArrayStride);
    if (!stride || !types_.contains(array[2])) return;
    const Op element = getOpcode(types_.at(array[2]));
    if (element == Op::OpTypeSampler) module_.samplerHeapStride = stride;
    if (element == Op::OpTypeImage || element == kOpTypeBuffer) module_.resourceHeapStride = stride;
  }

  void readVariable(Instruction variable) {
    const uint32_t id = variable[2];
    const spv::StorageClass storage{variable[3]};
    const auto type = [&] { return types_.at(types_.at(variable[1])[3]); };
    if (storage == spv::StorageClass::Input) {
      module_.inputs.push_back(readStageVariable(id, type()));
    } else if (storage == spv::StorageClass::Output) {
      module_.outputs.push_back(readStageVariable(id, type()));
    } else if (findDecoration(id, Decoration::Binding)) {
      module_.descriptors.push_back(readDescriptor(id, type(), storage));
    }
  }

  StageVariable readStageVariable(uint32_t id, Instruction type) {
    StageVariable variable{.id = id, .location = findDecoration(id, Decoration::Location)};
    variable.position =
        findDecoration(id, Decoration::BuiltIn) == static_cast<uint32_t>(spv::BuiltIn::Position);
    for (; getOpcode(type) == Op::OpTypeArray || getOpcode(type) == Op::OpTypeMatrix;
         type = types_.at(type[2])) {
      variable.locationCount *= getOpcode(type) == Op::OpTypeArray ? constants_[type[3]] : type[3];
    }
    const bool vector = getOpcode(type) == Op::OpTypeVector;
    variable.bytes = variable.locationCount * (vector ? type[3] : 1) * sizeof(uint32_t);
    variable.numericType = getNumericType(vector ? types_.at(type[2]) : type);
    return variable;
  }

  Descriptor readDescriptor(uint32_t id, Instruction type, spv::StorageClass storage) {
    Descriptor result{.id = id};
    if (getOpcode(type) == Op::OpTypeArray || getOpcode(type) == Op::OpTypeRuntimeArray) {
      result.arraySize = getOpcode(type) == Op::OpTypeArray ? constants_[type[3]] : 0;
      type = types_.at(type[2]);
    }
    // glslang names a cbuffer's type and not its variable.
    result.name = normalizeName(names_[id].empty() ? names_[type[1]] : names_[id]);
    if (result.name.empty()) {
      result.name = std::to_string(findDecoration(id, Decoration::DescriptorSet).value_or(0)) + ":" +
                    std::to_string(*findDecoration(id, Decoration::Binding));
    }
    switch (getOpcode(type)) {
      case Op::OpTypeSampler: result.type = VK_DESCRIPTOR_TYPE_SAMPLER; break;
      case Op::OpTypeImage: readImage(type, result); break;
      case Op::OpTypeSampledImage:
        readImage(types_.at(type[2]), result);
        if (result.image.dimension != spv::Dim::Buffer)
          result.type = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
        break;
      case Op::OpTypeAccelerationStructureKHR:
        result.type = VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR;
        break;
      default:
        result.type = storage == spv::StorageClass::Uniform && findDecoration(type[1], Decoration::Block)
                          ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
                          : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    }
    return result;
  }

  void readImage(Instruction type, Descriptor& result) const {
    result.image = {spv::Dim{type[3]}, type[5] != 0, type[6] != 0, spv::ImageFormat{type[8]},
                    getNumericType(types_.at(type[2]))};
    const bool storage = type[7] == 2;
    if (result.image.dimension == spv::Dim::SubpassData)
      throw Error("the test harness does not support subpass inputs");
    if (result.image.dimension == spv::Dim::Buffer) {
      result.type =
          storage ? VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER : VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
    } else {
      result.type = storage ? VK_DESCRIPTOR_TYPE_STORAGE_IMAGE : VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
    }
  }

  Module& module_;
  std::map<uint32_t, Instruction> types_;
  std::map<uint32_t, uint32_t> constants_;
  std::map<uint32_t, std::string> names_;
  std::map<std::pair<uint32_t, Decoration>, uint32_t> decorations_;
};

}  // namespace

Module::Module(Words code) : words(std::move(code)) {
  ModuleReader reader(*this);
  for (const Instruction instruction : splitInstructions(words)) {
    if (getOpcode(instruction) == Op::OpFunction) break;
    reader.read(instruction);
  }
  if (entryPoints.empty()) throw Error("the module has no entry point");
}

void Module::rebind(const Descriptor& descriptor, uint32_t binding) {
  for (const Instruction instruction : splitInstructions(words)) {
    if (getOpcode(instruction) != Op::OpDecorate || instruction[1] != descriptor.id) continue;
    if (Decoration{instruction[2]} == Decoration::DescriptorSet) instruction[3] = 0;
    if (Decoration{instruction[2]} == Decoration::Binding) instruction[3] = binding;
  }
}

void Module::captureOutput(const StageVariable& output, uint32_t buffer) {
  if (buffer == 0) {
    insertAfterLast(words, Op::OpCapability, Op::OpCapability, spv::Capability::TransformFeedback);
    insertAfterLast(words, Op::OpEntryPoint, Op::OpExecutionMode, entryPoints[0].id, spv::ExecutionMode::Xfb);
  }
  insertAfterLast(words, Op::OpDecorate, Op::OpDecorate, output.id, Decoration::XfbBuffer, buffer);
  insertAfterLast(words, Op::OpDecorate, Op::OpDecorate, output.id, Decoration::XfbStride, output.bytes);
  insertAfterLast(words, Op::OpDecorate, Op::OpDecorate, output.id, Decoration::Offset, 0);
}

}  // namespace hlspv::gpu
