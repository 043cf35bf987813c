// `hlspv glslc`: the flags of shaderc's glslc.

#include <algorithm>

#include "driver/flag_handlers.h"
#include "driver/strings.h"

namespace hlspv::driver::glslc {
namespace {

void setLanguage(ArgumentParser& parser) {
  if (parser.readChoice("hlsl|glsl") != 0) rejectGlsl(parser, "-x glsl");
  parser.deferred.hlslRequested = true;
}

void setTarget(ArgumentParser& parser) {
  constexpr uint8_t kMinors[] = {0, 0, 1, 2, 3, 4};
  parser.deferred.vulkanMinor =
      kMinors[readTargetChoice(parser, "vulkan|vulkan1.0|vulkan1.1|vulkan1.2|vulkan1.3|vulkan1.4")];
}

void setSpirvVersion(ArgumentParser& parser) {
  parser.options.target.spirvMinor =
      static_cast<uint8_t>(parser.readChoice("spv1.0|spv1.1|spv1.2|spv1.3|spv1.4|spv1.5|spv1.6"));
}

void setOutputFormat(ArgumentParser& parser) {
  constexpr OutputFormat kFormats[] = {OutputFormat::Binary, OutputFormat::Initializer,
                                       OutputFormat::HexWords};
  parser.result.mainOutput.format = kFormats[parser.readChoice("bin|c|num")];
}

template <bool Optimize>
void setOptimization(ArgumentParser& parser) {
  parser.options.code.optimize = Optimize;
  parser.deferred.stripNames = Optimize;
}

template <ResourceClass Class>
void addBindingBase(ArgumentParser& parser) {
  const std::optional<Stage> stage = parser.readOptionalStage();
  parser.options.bindings.shifts.push_back(
      {Class, static_cast<int32_t>(parser.readNumber()), std::nullopt, stage});
}

constexpr Flag kCommon[] = {
    {"-o*", "<file>", "Write to <file> instead of a.spv; - is standard output.",
     kStoreMainOutput<&MainOutputOptions::path>},
    {"-c", "", "Write a module for each input, named after it.",
     kSetMainOutput<&MainOutputOptions::namedAfterInput>},
    {"-fshader-stage=*", "<stage>", "The stage of the inputs that follow.", setStage},
    {"-fentry-point=*", "<name>", "The entry point of the inputs that follow.", setEntryPoint},
    {"-D*", kDefineEmptyMacro},
    {"-I*", kIncludeDirectory},
    {"--target-env=*", "<target>", "vulkan1.0 (the default) to vulkan1.4.", setTarget},
    {"-g", kLineDebugInfo},
    {"-h --help", kHelp},
};

constexpr Flag kOutput[] = {
    {"-x*", "<language>", "With hlsl, the inputs are HLSL even if their names end in .glsl.", setLanguage},
    {"-S", "", "Write SPIRV-Tools' disassembly, named after the input.",
     kSetMainOutput<&MainOutputOptions::format, OutputFormat::Disassembly>},
    {"-mfmt=*", "<format>", "Write the module as bin, as c (an initializer list) or as num (numbers).",
     setOutputFormat},
    {"-E", kPreprocessOnly},
    {"-M -MM", kDependenciesOnly},
    {"-MD", "", "Compile, and write the dependency rule to the output's path with .d appended.",
     kRequestDependencyFile},
    {"-MF", kDependencyPath},
    {"-MT", "<target>", "The target of the dependency rule.",
     storeValue<&ParsedArguments::dependencies, &DependencyOptions::target>},
    {"-w", kSilenceWarnings},
    {"--version", kVersion},
};

constexpr Flag kCode[] = {
    {"-O -Os", "", "Optimize, as hlspv does by default, and strip names unless -g is specified.",
     setOptimization<true>},
    {"-O0", "", "Do not optimize.", setOptimization<false>},
    {"--target-spv=*", "<version>", "spv1.0 to spv1.6. The default is the newest that the target supports.",
     setSpirvVersion},
    {"-fhlsl-16bit-types", kEnable16BitTypes},
    {"-fhlsl-functionality1 -fhlsl_functionality1", kDecorateSemantics},
    {"-finvert-y", kInvertY},
    {"-fnan-clamp", kNanClamp},
};

constexpr std::string_view kBaseOperands = "[<stage>] <base>";

constexpr Flag kBindings[] = {
    {"-fauto-bind-uniforms", kAutoBindGlobals},
    {"-fhlsl-iomap", kHlslIoMapping},
    {"-fsampler-binding-base", kBaseOperands, "Add to the bindings of samplers.",
     addBindingBase<ResourceClass::Sampler>},
    {"-ftexture-binding-base", kBaseOperands, "The same for textures.",
     addBindingBase<ResourceClass::Texture>},
    {"-fuav-binding-base", kBaseOperands, "The same for u registers, with -fhlsl-iomap.",
     addBindingBase<ResourceClass::Uav>},
    {"-fubo-binding-base -fcbuffer-binding-base", kBaseOperands, "The same for constant buffers.",
     addBindingBase<ResourceClass::ConstantBuffer>},
    {"-fimage-binding-base", kBaseOperands, "The same for storage images.",
     addBindingBase<ResourceClass::Image>},
    {"-fssbo-binding-base", kBaseOperands, "The same for storage buffers.",
     addBindingBase<ResourceClass::StorageBuffer>},
    {"-fresource-set-binding", "[<stage>] <register> <set> <binding>...",
     "Specify the set and binding of each register listed.",
     [](ArgumentParser& parser) { readNamedBindings(parser, parser.readOptionalStage()); }},
    {"-fauto-combined-image-sampler", kCombineSamplers},
};

constexpr Flag kIgnored[] = {
    {"-fauto-map-locations", kAutoMapLocations},
    {"-fhlsl-offsets", kHlslOffsets},
    {"-std=*", "<version>", "It affects only GLSL.", ignoreFlag},
    {"-flimit=* -flimit-file", "<limits>", "These affect only GLSL.", ignoreFlag},
};

constexpr Flag kRejected[] = {
    {"--show-limits", "", "It prints GLSL's resource limits.", rejectFlag},
};

void finalizeOptions(ArgumentParser& parser) {
  resolveVulkanVersion(parser);
  rejectGlslInputs(parser);
  // hlspv compiles `sky.frag` as HLSL, but glslc takes it for GLSL.
  const auto isNamedHlsl = [](const Input& input) { return getExtension(input.path) == ".hlsl"; };
  if (!parser.deferred.hlslRequested && !std::ranges::all_of(parser.result.inputs, isNamedHlsl))
    parser.result.foreignFeature = "GLSL";
  DebugInfo& debugInfo = parser.options.code.debugInfo;
  if (parser.deferred.stripNames && debugInfo == DebugInfo::Names) debugInfo = DebugInfo::None;
  MainOutputOptions& output = parser.result.mainOutput;
  output.namedAfterInput |= output.format == OutputFormat::Disassembly;
  parser.options.warnings.silent |= parser.result.dependencies.replacesMainOutput;
}

constexpr FlagGroup kGroups[] = {
    {"Common", kCommon},     {"Input and output", kOutput}, {"Code", kCode},
    {"Bindings", kBindings}, makeIgnoredGroup(kIgnored),    makeRejectedGroup(kRejected),
};

}  // namespace

constinit const DialectTable kDialect{
    .command = "hlspv glslc",
    .summary = "Compiles HLSL to SPIR-V for Vulkan, with glslc's flags and conventions.",
    .examples =
        "hlspv glslc -fshader-stage=frag sky.hlsl -o sky.spv\n"
        "hlspv-glslc -x hlsl -c -MD sky.vert sky.frag",
    .groups = kGroups,
    .implicitMacroValue = "",
    .hasPerInputFlags = true,
    .finalizeOptions = finalizeOptions,
};

}  // namespace hlspv::driver::glslc
