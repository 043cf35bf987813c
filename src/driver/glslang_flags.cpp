// `hlspv`: the flags of glslang.

#include <algorithm>
#include <utility>

#include "driver/flag_handlers.h"
#include "driver/strings.h"
#include "support/text.h"

namespace hlspv::driver::glslang {
namespace {

void rejectGlslFlag(ArgumentParser& parser) {
  rejectGlsl(parser, parser.getSpelling());
}

// Reads the value of --target-env or --client. Both imply -V.
size_t readSpirvTarget(ArgumentParser& parser, std::string_view choices) {
  parser.result.mainOutput.spirvRequested = true;
  return readTargetChoice(parser, choices);
}

void setTarget(ArgumentParser& parser) {
  constexpr uint8_t kVulkanVersionCount = 5;
  const auto index =
      static_cast<uint8_t>(readSpirvTarget(parser,
                                           "vulkan1.0|vulkan1.1|vulkan1.2|vulkan1.3|vulkan1.4|"
                                           "spirv1.0|spirv1.1|spirv1.2|spirv1.3|spirv1.4|spirv1.5|spirv1.6"));
  if (index < kVulkanVersionCount) {
    parser.deferred.vulkanMinor = index;
  } else {
    parser.options.target.spirvMinor = static_cast<uint8_t>(index - kVulkanVersionCount);
  }
}

template <ResourceClass Class>
void addShift(ArgumentParser& parser) {
  const std::optional<Stage> stage = parser.readOptionalStage();
  do {
    BindingOptions::Shift shift{Class, static_cast<int32_t>(parser.readNumber()), std::nullopt, stage};
    if (parser.isNumberNext()) shift.set = parser.readNumber();
    parser.options.bindings.shifts.push_back(shift);
  } while (parser.isNumberNext());
}

void setResourceBindings(ArgumentParser& parser) {
  const std::optional<Stage> stage = parser.readOptionalStage();
  if (parser.isNumberNext()) {
    parser.deferred.defaultSets.push_back({stage, parser.readNumber()});
  } else {
    readNamedBindings(parser, stage);
  }
}

void selectHlslInput(ArgumentParser& parser) {
  parser.deferred.hlslRequested = true;
  const std::string_view next = parser.peekArgument();
  const size_t equals = next.find('=');
  if (equals != std::string_view::npos && isIdentifier(next.substr(0, equals)) &&
      !parser.isExistingFile(next)) {
    parser.reportError(
        formatText("'-D' alone means that the input is HLSL; to define a macro, write '-D{}'", next));
  }
}

void printListing(ArgumentParser& parser) {
  parser.result.mainOutput.spirvRequested = true;
  printOutput<OutputFormat::Listing>(parser);
}

constexpr Flag kCommon[] = {
    {"-o", "<file>", "Write the module to <file>; - is standard output.",
     kStoreMainOutput<&MainOutputOptions::path>},
    {"-S", "<stage>",
     "vert, tesc, tese, geom, frag, comp, task, mesh, rgen, rint, rahit, rchit, rmiss, rcall or lib.",
     setStage},
    {"-e --entry-point", "<name>", "The entry point; main by default.", setEntryPoint},
    // -D without a value must precede -D*, because the first complete name matches.
    {"-D", "", "The input is HLSL, even if its name ends in .glsl.", selectHlslInput},
    {"-D* --D --define-macro", kDefineEmptyMacro},
    {"-I*", kIncludeDirectory},
    {"--target-env", "<target>", "vulkan1.0 (the default) to vulkan1.4, and spirv1.0 to spirv1.6.",
     setTarget},
    {"-Od", kDisableOptimization},
    {"-g", kLineDebugInfo},
    {"-h --help", kHelp},
};

constexpr Flag kInput[] = {
    {"-U* --U --undef-macro", "<name>", "Undefine a macro.", undefineMacro},
    {"-P* --P --preamble-text", "<text>", "Insert this line before the source.",
     [](ArgumentParser& parser) {
       parser.options.preprocess.preamble.append(parser.readString()).append("\n");
     }},
    {"--stdin", "", "Read the source from standard input.",
     [](ArgumentParser& parser) { parser.addInput(kStandardStream); }},
    {"--source-entrypoint --sep", "<name>",
     "Compile this function, and use the value of -e as its name in the module.",
     [](ArgumentParser& parser) { parser.deferred.sourceEntryPoint = parser.readString(); }},
    {"--hlsl-enable-16bit-types", kEnable16BitTypes},
    {"--hlsl-dx9-compatible", "", "Accept DirectX 9's samplers, intrinsics and semantics.",
     kSetLanguage<&LanguageOptions::dx9Compatible>},
};

constexpr Flag kOutput[] = {
    {"-V -V100", "", "Write a module, to <stage>.spv unless -o is specified.",
     kSetMainOutput<&MainOutputOptions::spirvRequested>},
    {"--client", "<client>", "With vulkan100, the same as -V.",
     [](ArgumentParser& parser) { readSpirvTarget(parser, "vulkan100"); }},
    {"-x", "", "Write the module as hexadecimal numbers.",
     kSetMainOutput<&MainOutputOptions::format, OutputFormat::HexWords>},
    {"--variable-name --vn", "<name>", "Write the module as a C header with an array of uint32_t.",
     setArrayName},
    {"--depfile", "<file>", "Write a dependency rule for Make or Ninja.", setDependencyPath},
    {"-E", kPreprocessOnly},
    {"-H", "", "Print a listing of the module, or of an input named *.spv. Implies -V.", printListing},
    {"-i", kPrintAst},
    {"-q", "", "Print the module's interface.", printOutput<OutputFormat::ReflectionText>},
    {"-s", "", "Print no diagnostics.",
     setDriverOption<&ParsedArguments::diagnostics, &DiagnosticOptions::silent>},
    {"-w --suppress-warnings", kSilenceWarnings},
    {"--absolute-path", "", "Show absolute paths in diagnostics.",
     setDriverOption<&ParsedArguments::diagnostics, &DiagnosticOptions::absolutePaths>},
    {"-v --version", kVersion},
    {"-dumpversion -dumpfullversion", "", "Print only the version number.",
     [](ArgumentParser& parser) { parser.result.infoText = formatText("{}\n", version()); }},
};

constexpr Flag kCode[] = {
    {"-O -Os", kEnableOptimization},
    {"-g0", "", "Omit names and all other debug information.", kSetDebugInfo<DebugInfo::None>},
    {"-gV", "", "Add NonSemantic.Shader.DebugInfo.100.", kSetDebugInfo<DebugInfo::Shader>},
    {"-gVS", "", "Like -gV, with the source text.", kSetDebugInfo<DebugInfo::ShaderWithSource>},
    {"--keep-uncalled --ku", "",
     "Keep uncalled functions: in -i, and with -Od in the module unless they take a resource or "
     "need a stage.",
     setOption<&Options::code, &CodeOptions::keepUncalledFunctions>},
    {"--nan-clamp", kNanClamp},
    {"--invert-y --iy", kInvertY},
    {"--hlsl-dx-position-w", kDxPositionW},
    {"--no-storage-format --nsf", kUnknownImageFormats},
    {"-fhlsl_functionality1", kDecorateSemantics},
};

constexpr std::string_view kShiftOperands = "[<stage>] <base> [<set>]...";

constexpr Flag kBindings[] = {
    {"--auto-map-bindings --auto-map-binding --amb", kAutoBindGlobals},
    {"--hlsl-iomap --hlsl-iomapper --hlsl-iomapping", kHlslIoMapping},
    {"--shift-sampler-binding --shift-sampler-bindings --ssb", kShiftOperands,
     "Add to the bindings of samplers: in every set, or in the set after each base.",
     addShift<ResourceClass::Sampler>},
    {"--shift-texture-binding --shift-texture-bindings --stb", kShiftOperands, "The same for textures.",
     addShift<ResourceClass::Texture>},
    {"--shift-uav-binding --shift-uav-bindings --suavb", kShiftOperands,
     "The same for u registers, with --hlsl-iomap.", addShift<ResourceClass::Uav>},
    {"--shift-ubo-binding --shift-ubo-bindings --sub --shift-cbuffer-binding --shift-cbuffer-bindings --scb",
     kShiftOperands, "The same for constant buffers.", addShift<ResourceClass::ConstantBuffer>},
    {"--shift-image-binding --shift-image-bindings --sib", kShiftOperands, "The same for storage images.",
     addShift<ResourceClass::Image>},
    {"--shift-ssbo-binding --shift-ssbo-bindings --sbb", kShiftOperands, "The same for storage buffers.",
     addShift<ResourceClass::StorageBuffer>},
    {"--shift-combined-sampler-binding --shift-combined-sampler-bindings --scsb", kShiftOperands,
     "The same for combined image samplers.", addShift<ResourceClass::CombinedSampler>},
    {"--shift-as-binding --shift-as-bindings --sab", kShiftOperands, "The same for acceleration structures.",
     addShift<ResourceClass::AccelerationStructure>},
    {"--resource-set-binding --resource-set-bindings --rsb", "[<stage>] [<register>] <set> [<binding>]...",
     "Specify the default set, or the set and binding of each register listed.", setResourceBindings},
    {"--bindings-per-resource-type", "", "Number automatic bindings separately for each resource class.",
     kSetBindings<&BindingOptions::perClass>},
    {"--flatten-uniform-arrays --flatten-uniform-array --fua", kFlattenArrays},
    {"--auto-sampled-textures", kCombineSamplers},
};

constexpr Flag kIgnored[] = {
    {"--auto-map-locations --aml", kAutoMapLocations},
    {"--hlsl-offsets", kHlslOffsets},
    {"-l -t --lto --validate-io", "", "Inputs are always compiled separately and in parallel.", ignoreFlag},
    {"-C --error-column --enhanced-msgs --quiet", "",
     "Diagnostics always have columns, and other output is printed only on request.", ignoreFlag},
    {"--relax-set-binding-limits", "", "Sets and bindings have no such limits.", ignoreFlag},
    {"-d -r --relaxed-errors --discard-is-terminate", "", "These affect only GLSL.", ignoreFlag},
    {"--glsl-version --uniform-base -u*", "<value>", "These affect only GLSL.", ignoreFlag},
    {"--reflect-all-block-variables --reflect-basic-array-suffix --reflect-intermediate-io "
     "--reflect-separate-buffers --reflect-strict-array-suffix --reflect-unwrap-io-blocks",
     "", "-q has one format.", ignoreFlag},
};

constexpr Flag kRejected[] = {
    {"-G -G100", "", "hlspv compiles HLSL for Vulkan.", rejectGlslFlag},
    {"-R --no-link --set-block-backing", "", "These are for GLSL.", rejectGlslFlag},
    {"--set-atomic-counter-block --sacb --set-default-uniform-block --sdub", "", "These are for GLSL.",
     rejectGlslFlag},
    {"-c -m --dump-builtin-symbols", "", "It prints glslang's internal state.", rejectFlag},
};

void finalizeOptions(ArgumentParser& parser) {
  resolveVulkanVersion(parser);
  rejectGlslInputs(parser);
  if (!parser.deferred.sourceEntryPoint.empty())
    parser.options.entryPointName =
        std::exchange(parser.options.entryPoint, parser.deferred.sourceEntryPoint);
}

constexpr FlagGroup kGroups[] = {
    {"Common", kCommon},     {"Input", kInput},          {"Output", kOutput},          {"Code", kCode},
    {"Bindings", kBindings}, makeIgnoredGroup(kIgnored), makeRejectedGroup(kRejected),
};

}  // namespace

constinit const DialectTable kDialect{
    .command = "hlspv",
    .summary = "Compiles HLSL to SPIR-V for Vulkan, with glslang's flags and conventions.",
    .examples =
        "hlspv sky.frag.hlsl -o sky.spv\n"
        "hlspv sky.hlsl -S vert -e VSMain -DFOG=1 -o sky.spv\n"
        "hlspv -H sky.spv\n"
        "hlspv glslc --help\n"
        "hlspv dxc --help",
    .groups = kGroups,
    .implicitMacroValue = "",
    .ignoresLongFlagCase = true,
    .finalizeOptions = finalizeOptions,
};

}  // namespace hlspv::driver::glslang
