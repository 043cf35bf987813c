// The C API's compilation functions, and their results as plain structs.

#include <algorithm>
#include <memory>

#include "api/c_support.h"
#include "support/arena.h"
#include "target/stages.h"

namespace hlspv {
namespace {

static_assert(haveEqualValues(HLSPV_ERROR, Severity::Error));
static_assert(haveEqualValues(HLSPV_TYPE_OTHER, BaseType::Other));
static_assert(haveEqualValues(HLSPV_SHADER_RECORD, ResourceKind::ShaderRecord));
static_assert(haveEqualValues(HLSPV_DIMENSION_SUBPASS_INPUT, TextureDimension::SubpassInput));

// A result, and the arena that owns the data that it points to.
class OwnedResult : public hlspv_result {
 public:
  explicit OwnedResult(const Outcome& outcome) : hlspv_result{} {
    succeeded = outcome.succeeded;
    text = tree = lowered_ir = optimized_ir = "";
    stage = HLSPV_STAGE_NONE;
    diagnostics = convertArray<hlspv_diagnostic>(outcome.diagnostics);
    diagnostic_count = outcome.diagnostics.size();
    log = convertValue(formatDiagnostics(outcome.diagnostics));
    glslang_log = convertValue(formatDiagnostics(outcome.diagnostics, DiagnosticStyle::Glslang));
    color_log = convertValue(formatDiagnostics(outcome.diagnostics, DiagnosticStyle::Colour));
    files = convertArray<const char*>(outcome.files);
    file_count = outcome.files.size();
  }

  void addOutcome(const Result& result) {
    words = arena_.copy(result.module).data();
    word_count = result.module.size();
    addEntryPoints(result.reflection.entryPoints);
    resources = convertArray<hlspv_resource>(result.reflection.resources);
    resource_count = result.reflection.resources.size();
    specialization_constants = convertArray<hlspv_constant>(result.reflection.specializationConstants);
    specialization_constant_count = result.reflection.specializationConstants.size();
    stage = convertStage(result.stage);
    tree = convertValue(result.tree);
    lowered_ir = convertValue(result.loweredIr);
    optimized_ir = convertValue(result.optimizedIr);
    timings = convertArray<hlspv_timing>(result.timings);
    timing_count = result.timings.size();
  }

  void addOutcome(const PreprocessResult& result) { text = convertValue(result.text); }
  void addOutcome(const EntryPointList& list) { addEntryPoints(list.entryPoints); }

 private:
  const char* convertValue(const std::string& string) {
    return arena_.copyText({string.c_str(), string.size() + 1}).data();
  }

  hlspv_timing convertValue(const Timing& from) {
    return {convertValue(std::string(from.step)), from.seconds};
  }

  hlspv_diagnostic convertValue(const Diagnostic& from) {
    return {static_cast<hlspv_severity>(from.severity),
            convertValue(from.code),
            convertValue(from.message),
            convertValue(from.path),
            from.line,
            from.column,
            convertValue(from.sourceLine),
            convertArray<hlspv_diagnostic>(from.notes),
            from.notes.size()};
  }

  hlspv_value convertValue(const ReflectedValue& from) {
    return {.name = convertValue(from.name),
            .type = convertValue(from.type),
            .base_type = static_cast<hlspv_base_type>(from.baseType),
            .rows = from.rows,
            .columns = from.columns,
            .dimensions = arena_.copy(from.dimensions).data(),
            .dimension_count = from.dimensions.size(),
            .offset = from.offset,
            .size = from.size,
            .array_stride = from.arrayStride,
            .matrix_stride = from.matrixStride,
            .row_major = from.rowMajor,
            .members = convertArray<hlspv_value>(from.members),
            .member_count = from.members.size(),
            .default_scalars = arena_.copy(from.defaultValue).data(),
            .default_scalar_count = from.defaultValue.size(),
            .used = from.used};
  }

  hlspv_resource convertValue(const ReflectedResource& from) {
    return {.name = convertValue(from.name),
            .type = convertValue(from.type),
            .kind = static_cast<hlspv_resource_kind>(from.kind),
            .binding = convertBinding(from.binding),
            .count = from.count,
            .used = from.used,
            .writable = from.writable,
            .format = convertValue(from.format),
            .input_attachment_index = convertOptionalNumber(from.inputAttachmentIndex),
            .counter = convertValue(from.counter),
            .contents = from.contents ? arena_.make(convertValue(*from.contents)) : nullptr,
            .stride = from.stride,
            .dimension = static_cast<hlspv_texture_dimension>(from.dimension),
            .arrayed = from.arrayed,
            .multisampled = from.multisampled,
            .texel_type = static_cast<hlspv_base_type>(from.texelType),
            .texel_component_count = from.texelComponentCount};
  }

  hlspv_constant convertValue(const ReflectedConstant& from) {
    return {from.id, convertValue(from.value), from.used};
  }

  hlspv_stage_variable convertValue(const ReflectedStageVariable& from) {
    return {convertValue(from.value),
            convertValue(from.semantic),
            convertOptionalNumber(from.location),
            convertOptionalNumber(from.builtIn),
            from.used,
            from.component};
  }

  hlspv_entry_point convertValue(const ReflectedEntryPoint& from) {
    hlspv_entry_point to{convertValue(from.name),
                         static_cast<hlspv_stage>(from.stage),
                         convertArray<hlspv_stage_variable>(from.inputs),
                         from.inputs.size(),
                         convertArray<hlspv_stage_variable>(from.outputs),
                         from.outputs.size()};
    std::copy(from.groupSize.begin(), from.groupSize.end(), to.group_size);
    std::transform(from.groupSizeIds.begin(), from.groupSizeIds.end(), to.group_size_ids,
                   convertOptionalNumber);
    return to;
  }

  hlspv_entry_point convertValue(const EntryPointCandidate& from) {
    hlspv_entry_point to = convertValue(ReflectedEntryPoint{.name = from.name});
    to.stage = convertStage(from.stage);
    return to;
  }

  template <typename To, typename From>
  const To* convertArray(const std::vector<From>& items) {
    const std::span<To> converted = arena_.makeArray<To>(items.size());
    for (size_t index = 0; index < items.size(); ++index) converted[index] = convertValue(items[index]);
    return converted.data();
  }

  template <typename From>
  void addEntryPoints(const std::vector<From>& items) {
    entry_points = convertArray<hlspv_entry_point>(items);
    entry_point_count = items.size();
  }

  Arena arena_;
};

template <typename SpecificOutcome>
const hlspv_result* convertOutcome(const SpecificOutcome& outcome) {
  auto result = std::make_unique<OwnedResult>(outcome);
  result->addOutcome(outcome);
  return result.release();
}

const hlspv_result* createDisassemblyResult(std::span<const uint32_t> module) {
  ModuleListing listing = listSpirv(module);
  PreprocessResult outcome{{.succeeded = listing.error.empty()}, std::move(listing.text)};
  if (!outcome.succeeded)
    outcome.diagnostics.push_back({.code = "malformed-module", .message = std::move(listing.error)});
  return convertOutcome(outcome);
}

template <typename Call>
const hlspv_result* createResult(const Call& call, hlspv_source source, const hlspv_options* options) {
  return catchExceptions([&] {
    Source converted{source.path != nullptr ? source.path : ""};
    if (source.text != nullptr) converted.text.emplace(source.text, source.size);
    const Options defaults;
    return convertOutcome(call(converted, options != nullptr ? options->options : defaults));
  });
}

}  // namespace
}  // namespace hlspv

const hlspv_result* hlspv_compile(hlspv_source source, const hlspv_options* options) {
  return hlspv::createResult(hlspv::compile, source, options);
}

const hlspv_result* hlspv_preprocess(hlspv_source source, const hlspv_options* options) {
  return hlspv::createResult(hlspv::preprocessSource, source, options);
}

const hlspv_result* hlspv_list_entry_points(hlspv_source source, const hlspv_options* options) {
  return hlspv::createResult(hlspv::listEntryPoints, source, options);
}

const hlspv_result* hlspv_disassemble(const uint32_t* words, size_t word_count) {
  return hlspv::catchExceptions(
      [&] { return hlspv::createDisassemblyResult({words, words != nullptr ? word_count : 0}); });
}

void hlspv_result_destroy(const hlspv_result* result) {
  delete static_cast<const hlspv::OwnedResult*>(result);
}

const char* hlspv_get_stage_suffix(hlspv_stage stage) {
  hlspv::Stage converted{};
  if (!hlspv::assignInRange(converted, stage, 0, hlspv::toIndex(hlspv::kLastStage))) return "";
  return hlspv::suffixOf(converted).data();  // NOLINT(bugprone-suspicious-stringview-data-usage): a literal.
}

hlspv_stage hlspv_find_stage(const char* name) {
  return hlspv::convertStage(
      hlspv::catchExceptions([&] { return hlspv::stageNamed(name != nullptr ? name : ""); }));
}

hlspv_stage hlspv_infer_stage(const char* path) {
  return hlspv::convertStage(
      hlspv::catchExceptions([&] { return hlspv::stageOfFile(path != nullptr ? path : ""); }));
}

const char* hlspv_version() {
  return HLSPV_VERSION;
}
