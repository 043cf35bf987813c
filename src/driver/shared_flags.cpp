// The groups of flags that every dialect has.

#include <algorithm>

#include "driver/flag_handlers.h"
#include "driver/strings.h"
#include "support/text.h"

namespace hlspv::driver {
namespace {

void setLanguageVersion(ArgumentParser& parser) {
  constexpr uint32_t kVersions[] = {2016, 2017, 2018, 2021, 2029};
  parser.options.language.version = kVersions[parser.readChoice("2016|2017|2018|2021|202x")];
}

void allowExtension(ArgumentParser& parser) {
  const std::string_view name = parser.readString();
  if (name != "KHR" && !name.starts_with("SPV_"))
    parser.reportInvalidValue(name, "KHR or an extension name that starts with SPV_");
  parser.options.target.extensions.emplace_back(name);
}

// As in DXC, the DirectX and OpenGL layouts are mutually exclusive, and override the scalar layout in
// either order.
template <LayoutRules Rules>
void setLayout(ArgumentParser& parser) {
  LayoutRules& layout = parser.options.conventions.layout;
  if (layout != LayoutRules::DirectX && layout != LayoutRules::OpenGl) {
    layout = Rules;
  } else if (Rules != layout && Rules != LayoutRules::Scalar) {
    parser.reportError("'-fvk-use-dx-layout' cannot be combined with '-fvk-use-gl-layout'");
  }
}

void setDenormalMode(ArgumentParser& parser) {
  constexpr std::string_view kModes[] = {"any", "preserve", "ftz"};  // In the order of DenormalMode.
  const std::string_view value = parser.readString();
  const auto* mode = std::ranges::find(kModes, toLower(value));
  if (mode == std::end(kModes)) return parser.reportInvalidValue(value, "one of any, preserve, ftz");
  parser.options.code.denormalMode = static_cast<DenormalMode>(mode - std::begin(kModes));
}

template <auto Field>
void setBinding(ArgumentParser& parser) {
  const uint32_t binding = parser.readNumber();
  parser.options.bindings.*Field = Binding{parser.readNumber(), binding};
}

template <auto Field>
void setHeapStride(ArgumentParser& parser) {
  parser.options.bindings.*Field = parser.readNumber();
}

constexpr Flag kFeatures[] = {
    {"-HV", "<version>", "Use HLSL 2016, 2017, 2018, 2021 or 202x.", setLanguageVersion},
    {"-Zpr", "", "Make matrices row-major by default.", kSetLanguage<&LanguageOptions::rowMajorByDefault>},
    {"-Zpc", "", "Make matrices column-major by default, as they are without this flag.",
     setOption<&Options::language, &LanguageOptions::rowMajorByDefault, false>},
    {"-Gis", "", "Use strict IEEE arithmetic: every floating-point operation is precise.",
     setOption<&Options::code, &CodeOptions::ieeeStrict>},
    {"-denorm*", "<mode>",
     "Treat 32-bit denormals as the device chooses (any, the default), preserve them, or flush them (ftz).",
     setDenormalMode},
    {"-ffinite-math-only", "", "Let min, max, clamp and saturate assume that no operand is NaN.",
     setOption<&Options::code, &CodeOptions::nanAwareMinMax, false>},
    {"-fno-finite-math-only", "", "Undo -ffinite-math-only.",
     setOption<&Options::code, &CodeOptions::nanAwareMinMax>},
    {"-fvk-use-dx-layout", "", "Lay out buffers as DirectX does.", setLayout<LayoutRules::DirectX>},
    {"-fvk-use-gl-layout", "", "Lay out buffers by strict std140 and std430.",
     setLayout<LayoutRules::OpenGl>},
    {"-fvk-use-scalar-layout", "",
     "Use scalar alignment for buffer members, unless another layout flag is specified.",
     setLayout<LayoutRules::Scalar>},
    {"-fvk-bind-globals", "<binding> <set>", "Bind the buffer that holds global variables.",
     setBinding<&BindingOptions::globals>},
    {"-fvk-bind-resource-heap", "<binding> <set>", "Bind ResourceDescriptorHeap.",
     setBinding<&BindingOptions::resourceHeap>},
    {"-fvk-bind-sampler-heap", "<binding> <set>", "Bind SamplerDescriptorHeap.",
     setBinding<&BindingOptions::samplerHeap>},
    {"-fvk-bind-counter-heap", "<binding> <set>", "Bind the counters of the heap's buffers.",
     setBinding<&BindingOptions::counterHeap>},
    {"-fspv-use-descriptor-heap", "",
     "Access the descriptor heaps through SPV_EXT_descriptor_heap. Needs Vulkan 1.3.",
     kSetBindings<&BindingOptions::useDescriptorHeap>},
    {"-fspv-use-emulated-heap", "",
     "Bind the descriptor heaps as arrays of descriptors, which is the default.",
     setOption<&Options::bindings, &BindingOptions::useDescriptorHeap, false>},
    {"-fvk-resource-heap-stride", "<bytes>",
     "Set the stride of the native resource heap: a power of two from 8 to 256.",
     setHeapStride<&BindingOptions::resourceHeapStride>},
    {"-fvk-sampler-heap-stride", "<bytes>",
     "Set the stride of the native sampler heap: a power of two from 8 to 256.",
     setHeapStride<&BindingOptions::samplerHeapStride>},
    {"-fvk-support-nonzero-base-vertex", "", "Count SV_VertexID from 0 in every draw.",
     kSetInterface<&InterfaceOptions::zeroBasedVertexId>},
    {"-fvk-support-nonzero-base-instance", "", "Count SV_InstanceID from 0 in every draw.",
     kSetInterface<&InterfaceOptions::zeroBasedInstanceId>},
    {"-fspv-preserve-bindings -fpreserve-bindings", "", "Keep unused resources.",
     kSetBindings<&BindingOptions::keepUnused>},
    {"-fspv-preserve-interface", "", "Keep unused stage variables.",
     kSetInterface<&InterfaceOptions::keepUnused>},
    {"-fspv-extension=*", "<name>",
     "Allow only the extensions specified with this flag. KHR allows all Khronos extensions.",
     allowExtension},
    {"-fspv-use-vulkan-memory-model", "", "Use the Vulkan memory model.",
     setOption<&Options::target, &TargetOptions::vulkanMemoryModel>},
    {"-fspv-enable-maximal-reconvergence", "", "Require maximal reconvergence.",
     setOption<&Options::target, &TargetOptions::maximalReconvergence>},
};

void disableWarning(ArgumentParser& parser) {
  parser.options.warnings.disabled.emplace_back(parser.readString());
}

void enableWarning(ArgumentParser& parser) {
  std::erase(parser.options.warnings.disabled, parser.readString());
}

void promoteWarning(ArgumentParser& parser) {
  WarningOptions& warnings = parser.options.warnings;
  const std::string& name = warnings.promoted.emplace_back(parser.readString());
  std::erase(warnings.disabled, name);
  std::erase(warnings.demoted, name);
}

void demoteWarning(ArgumentParser& parser) {
  WarningOptions& warnings = parser.options.warnings;
  std::erase(warnings.promoted, warnings.demoted.emplace_back(parser.readString()));
}

void setDiagnosticStyle(ArgumentParser& parser) {
  parser.result.diagnostics.style = static_cast<DiagnosticStyle>(parser.readChoice("plain|colour|glslang"));
}

constexpr Flag kWarnings[] = {
    {"-Werror -WX", "", "Treat warnings as errors.",
     setOption<&Options::warnings, &WarningOptions::asErrors>},
    {"-Wno-error", "", "Undo -Werror.", setOption<&Options::warnings, &WarningOptions::asErrors, false>},
    {"-Wno-*", "<name>", "Disable a warning. Each warning prints its name; unknown names are ignored.",
     disableWarning},
    {"-W*", "<name>", "Enable a warning again. All are enabled by default.", enableWarning},
    {"-Werror=*", "<name>", "Treat one warning as an error.", promoteWarning},
    {"-Wno-error=*", "<name>", "Keep one warning a warning, even with -Werror.", demoteWarning},
    {"--diagnostics", "<style>",
     "Print diagnostics as plain, colour or glslang. A terminal defaults to colour unless NO_COLOR is set.",
     setDiagnosticStyle},
};

constexpr Flag kInspection[] = {
    {"--spirv-val", "", "Validate the module with SPIRV-Tools.",
     [](ArgumentParser& parser) { parser.result.validate = true; }},
    {"--spirv-dis", "", "Print SPIRV-Tools' disassembly.", printOutput<OutputFormat::Disassembly>},
    {"--reflect-json", "<file>", "Write the module's interface as JSON.",
     writeOutput<OutputFormat::ReflectionJson>},
    {"--list-entry-points", "", "Only print the file's entry points and their stages.",
     [](ArgumentParser& parser) {
       setAction<Action::ListEntryPoints>(parser);
       printOutput<OutputFormat::EntryPoints>(parser);
     }},
    {"--print-ir", "", "Print the IR after optimization.", printOutput<OutputFormat::OptimizedIr>},
    {"--print-lowered-ir", "", "Print the IR before optimization.", printOutput<OutputFormat::LoweredIr>},
    {"--time-report", "", "Print the duration of each compilation step to standard error.",
     setOption<&Options::extras, &ExtraOutputs::timings>},
};

// The command-line program expands these flags before it calls parseArguments.
void rejectUnexpandedFlag(ArgumentParser& parser) {
  parser.reportError(
      formatText("'{}' is supported only by the command-line program, as a separate lowercase argument",
                 parser.getSpelling()));
}

constexpr Flag kBatch[] = {
    {"@*", "<file>", "Read more arguments from a file.", rejectUnexpandedFlag},
    {"--permute", "<name>=<a>,<b>...",
     "Run once for each value, with {name} replaced in the other arguments. Multiple uses run every "
     "combination.",
     rejectUnexpandedFlag},
    {"--batch", "<file>",
     "Run each list of arguments in a JSON array, after the other arguments on the command line.",
     rejectUnexpandedFlag},
    {"--jobs -j*", "<count>", "Use this many threads. The default is one for each core.",
     [](ArgumentParser& parser) { parser.result.threadCount = parser.readNumber(); }},
};

constexpr FlagGroup kGroups[] = {
    {"Language, layout and features", kFeatures},
    {"Diagnostics", kWarnings},
    {"Inspection", kInspection},
    {"Batch compilation", kBatch},
};

}  // namespace

std::span<const FlagGroup> getSharedFlagGroups() {
  return kGroups;
}

}  // namespace hlspv::driver
