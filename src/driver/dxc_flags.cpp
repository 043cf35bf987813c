// `hlspv dxc`: the flags of DXC.

#include <algorithm>

#include "driver/flag_handlers.h"
#include "driver/strings.h"
#include "support/text.h"
#include "target/stages.h"

namespace hlspv::driver::dxc {
namespace {

// DXC compiles FXC's shader models, 4.x and 5.x, as 6.0.
std::optional<uint32_t> parseShaderModel(std::string_view major, std::string_view minor) {
  if (major == "6" && minor == "x") return LanguageOptions().shaderModel;
  if (major == "6" && minor == "10") return 70;
  if (minor.size() != 1 || !isDigit(minor[0])) return std::nullopt;
  if (major == "4" || major == "5") return 60;
  if (major == "6") return 60 + (minor[0] - '0');
  return std::nullopt;
}

void setProfile(ArgumentParser& parser) {
  const std::string_view value = parser.readString();
  const std::vector<std::string_view> parts = splitString(value, '_');
  const std::optional<Stage> stage = findStage(&StageInfo::profile, parts[0]);
  const auto model = parts.size() == 3 ? parseShaderModel(parts[1], parts[2]) : std::nullopt;
  if (!stage || !model) return parser.reportInvalidValue(value, "a profile, such as ps_6_0");
  parser.options.stage = stage;
  parser.options.language.shaderModel = *model;
}

void setTarget(ArgumentParser& parser) {
  // The Vulkan and SPIR-V minor versions of each choice.
  constexpr std::pair<uint8_t, uint8_t> kVersions[] = {{0, 0}, {1, 3}, {1, 4}, {2, 5},
                                                       {3, 6}, {4, 6}, {2, 5}};
  const size_t index =
      parser.readChoice("vulkan1.0|vulkan1.1|vulkan1.1spirv1.4|vulkan1.2|vulkan1.3|vulkan1.4|universal1.5");
  TargetOptions& target = parser.options.target;
  target.vulkanMinor = kVersions[index].first;
  target.spirvMinor = kVersions[index].second;
  target.universal = index + 1 == std::size(kVersions);
}

// Debug flags accumulate, so a later one never lowers the level.
void raiseDebugInfo(ArgumentParser& parser, DebugInfo level) {
  parser.options.code.debugInfo = std::max(parser.options.code.debugInfo, level);
}

void addDebugCategory(ArgumentParser& parser) {
  using enum DebugInfo;
  constexpr DebugInfo kLevels[] = {
      Names, Lines, Lines, Lines, Shader, Shader, ShaderWithSource, ShaderWithSource, ShaderWithSource};
  raiseDebugInfo(
      parser,
      kLevels[parser.readChoice(
          "tool|file|source|line|vulkan|rich|vulkan-with-source|rich-with-source|vulkan-with-source-test")]);
}

template <ResourceClass Class>
void addShift(ArgumentParser& parser) {
  BindingOptions::Shift shift{Class, static_cast<int32_t>(parser.readNumber())};
  if (toLower(parser.peekArgument()) == "all") {
    parser.readString();
  } else {
    shift.set = parser.readNumber();
  }
  parser.options.bindings.shifts.push_back(shift);
}

void bindRegister(ArgumentParser& parser) {
  const std::string name = toLower(parser.readString());
  const auto number =
      name.find_first_of("bstu") == 0 ? parseNumber(std::string_view(name).substr(1)) : std::nullopt;
  if (!number) return parser.reportInvalidValue(name, "a register, such as t0");
  const uint32_t space = parser.readNumber();
  const uint32_t binding = parser.readNumber();
  parser.options.bindings.registers.push_back({name[0], *number, space, {parser.readNumber(), binding}});
}

void enableReflectionDecorations(ArgumentParser& parser) {
  parser.options.stageInterface.decorateSemantics = true;
  parser.options.stageInterface.decorateUserTypes = true;
}

// Older versions of DXC take the output path after -P. resolveLegacyPreprocessedPath decides if it is one.
void preprocessOnly(ArgumentParser& parser) {
  setAction<Action::Preprocess>(parser);
  parser.deferred.argumentAfterPreprocessFlag = parser.peekArgument();
}

// DXC ignores these flags when their value is an empty argument.
template <FlagHandler Handler>
void applyUnlessEmpty(ArgumentParser& parser) {
  if (!parser.skipEmptyValue()) Handler(parser);
}

constexpr Flag kCommon[] = {
    {"-spirv", "", "Generate SPIR-V. Without it, the real dxc that HLSPV_FALLBACK names runs.",
     kSetMainOutput<&MainOutputOptions::spirvRequested>},
    {"-T*", "<profile>", "The stage (vs, hs, ds, gs, ps, cs, as, ms or lib) and shader model, as in ps_6_0.",
     setProfile},
    {"-E*", "<name>", "The entry point; main by default.", applyUnlessEmpty<setEntryPoint>},
    {"-Fo*", "<file>", "Write the module to <file>. Without any output flag, print its disassembly.",
     kStoreMainOutput<&MainOutputOptions::path>},
    {"-D*", "<name>[=<value>]", "Define a macro, as 1 if it has no value.", applyUnlessEmpty<defineMacro>},
    {"-I*", "<directory>", "Add an include directory.", applyUnlessEmpty<addIncludeDirectory>},
    {"-fspv-target-env=*", "<target>",
     "vulkan1.0 (the default) to vulkan1.4, vulkan1.1spirv1.4 or universal1.5.", setTarget},
    {"-help --help -?", kHelp},
};

constexpr Flag kOutput[] = {
    {"-Fc*", "<file>", "Write SPIRV-Tools' disassembly.", writeOutput<OutputFormat::Disassembly>},
    {"-Fh*", "<file>", "Write a C header with an array of unsigned char.",
     kStoreMainOutput<&MainOutputOptions::headerPath>},
    {"-Vn*", "<name>", "The name of the -Fh array; g_<entry point> by default.", setArrayName},
    {"-Fe*", "<file>", "Write diagnostics to <file>.",
     storeValue<&ParsedArguments::diagnostics, &DiagnosticOptions::path>},
    {"-P", "", "Only preprocess, to the input's path with the extension .i.", preprocessOnly},
    {"-Fi*", "<file>", "Write the output of -P to <file>.",
     kStoreMainOutput<&MainOutputOptions::preprocessedPath>},
    {"-M", kDependenciesOnly},
    {"-MD", "", "Write the dependency rule to the input's path with the extension .d.",
     kRequestDependencyFile},
    {"-MF*", kDependencyPath},
    {"-H -Vi", "", "Print the path of each include.", printOutput<OutputFormat::IncludeList>},
    {"-ast-dump", kPrintAst},
    {"-dumpbin", "", "Disassemble the input, which is a SPIR-V module.", setAction<Action::ReadModule>},
    {"-no-warnings -w", kSilenceWarnings},
    {"--version", kVersion},
};

constexpr Flag kCode[] = {
    {"-Od -O0 -fcgl", kDisableOptimization},
    {"-O -O1 -O2 -O3", kEnableOptimization},
    {"-Zi", "", "Emit line information and the source text.",
     [](ArgumentParser& parser) { raiseDebugInfo(parser, DebugInfo::Lines); }},
    {"-fspv-debug=*", "<kind>",
     "file, source and line act as -Zi. vulkan and vulkan-with-source, or rich for vulkan, add "
     "NonSemantic.Shader.DebugInfo.100. tool adds nothing.",
     addDebugCategory},
    {"-enable-16bit-types", "", "Allow 16-bit types, and make half and the min16 types 16 bits wide.",
     kSetLanguage<&LanguageOptions::enable16BitTypes>},
    {"-flegacy-macro-expansion", "", "Expand the operands of ## before pasting them, as FXC does.",
     setOption<&Options::preprocess, &PreprocessOptions::legacyPasting>},
    {"-ignore-line-directives", "", "Ignore #line.",
     setOption<&Options::preprocess, &PreprocessOptions::ignoreLineDirectives>},
    {"-Gec", "", "Accept older HLSL, as the glslang dialect does.", kSetLanguage<&LanguageOptions::lenient>},
    {"-fspv-entrypoint-name=*", "<name>", "The name of the entry point in the module.",
     [](ArgumentParser& parser) { parser.options.entryPointName = parser.readString(); }},
    {"-fspv-reflect", "", "Record semantics, counters and HLSL types with Google's extensions.",
     enableReflectionDecorations},
    {"-fvk-invert-y", kInvertY},
    {"-fvk-use-dx-position-w", kDxPositionW},
    {"-fvk-stage-io-order=*", "<order>", "Number locations in decl (the default) or alpha order.",
     [](ArgumentParser& parser) {
       parser.options.stageInterface.alphabeticalLocations = parser.readChoice("decl|alpha") == 1;
     }},
    {"-pack-optimized -pack_optimized", "",
     "Let inter-stage variables share locations. Both stages must declare the same variables.",
     kSetInterface<&InterfaceOptions::packLocations>},
    {"-fspv-use-unknown-image-format", kUnknownImageFormats},
    {"-fspv-use-legacy-buffer-matrix-order", "", "Read and write matrices in byte buffers as row-major.",
     kSetInterface<&InterfaceOptions::legacyBufferMatrixOrder>},
};

constexpr std::string_view kShiftOperands = "<amount> <space>";

constexpr Flag kBindings[] = {
    {"-fvk-b-shift", kShiftOperands, "Add to the bindings of b registers in a space, or in all.",
     addShift<ResourceClass::ConstantBuffer>},
    {"-fvk-t-shift", kShiftOperands, "The same for t registers.", addShift<ResourceClass::Texture>},
    {"-fvk-s-shift", kShiftOperands, "The same for s registers.", addShift<ResourceClass::Sampler>},
    {"-fvk-u-shift", kShiftOperands, "The same for u registers.", addShift<ResourceClass::Uav>},
    {"-fvk-auto-shift-bindings", "", "Shift resources that have no register too.",
     kSetBindings<&BindingOptions::shiftAutomatic>},
    {"-fvk-bind-register -vkbr", "<register> <space> <binding> <set>",
     "Bind a register. Every register then requires this flag.", bindRegister},
    {"-auto-binding-space", "<space>", "The descriptor set of resources that specify none.",
     [](ArgumentParser& parser) { parser.options.bindings.defaultSet = parser.readNumber(); }},
    {"-fspv-flatten-resource-arrays", kFlattenArrays},
};

constexpr std::string_view kOnlyDxil = "These affect only DXIL.";

constexpr Flag kIgnored[] = {
    {"-Vd", "", "Only --spirv-val runs the validator.", ignoreFlag},
    {"-Ges -nologo -Qunused-arguments -fdiagnostics-show-option -fno-diagnostics-show-option", "",
     "These affect only DXC's messages.", ignoreFlag},
    {"-fcolor-diagnostics -fno-color-diagnostics -fdiagnostics-color -fno-diagnostics-color "
     "-fno-caret-diagnostics -fno-spell-checking",
     "", "These affect only DXC's messages.", ignoreFlag},
    {"-ferror-limit=*", "<count>", "The limit on errors is fixed.", ignoreFlag},
    {"-encoding -fdiagnostics-format=*", "<value>",
     "Text is always UTF-8, and --diagnostics selects a style.", ignoreFlag},
    {"-Cc -Ni -No -Lx", "", "Disassembly has one format.", ignoreFlag},
    {"-fspv-reduce-load-size -fspv-fix-func-call-arguments", "",
     "These select passes of spirv-opt, which hlspv does not need.", ignoreFlag},
    {"-fvk-allow-rwstructuredbuffer-arrays", "", "They are always allowed.", ignoreFlag},
    {"-fspv-max-id", "<bound>", "The id bound has no configurable limit.", ignoreFlag},
    {"-Gfa -Gfp -all-resources-bound -all_resources_bound -res-may-alias -res_may_alias", "", kOnlyDxil,
     ignoreFlag},
    {"-Qembed_debug -Qstrip_debug -Qstrip_priv -Qstrip_reflect -Qstrip_rootsignature "
     "-Qsource_in_debug_module",
     "", kOnlyDxil, ignoreFlag},
    {"-Zs -Zss -Zsb -no-legacy-cbuf-layout -not_use_legacy_cbuf_load -flegacy-resource-reservation", "",
     kOnlyDxil, ignoreFlag},
    {"-pack-prefix-stable -pack_prefix_stable -Qpdb_in_private -Qkeep_reflect_in_dxil "
     "-Qstrip_reflect_from_dxil -enable_unbounded_descriptor_tables",
     "", kOnlyDxil, ignoreFlag},
    {"-enable-payload-qualifiers -disable-payload-qualifiers -enable-lifetime-markers "
     "-disable-lifetime-markers",
     "", kOnlyDxil, ignoreFlag},
    {"-opt-enable -opt-disable -memdep-block-scan-limit", "<value>", kOnlyDxil, ignoreFlag},
    {"-opt-select", "<name> <variant>", kOnlyDxil, ignoreFlag},
    {"-fnew-inlining-behavior -force-zero-store-lifetimes -fdisable-loc-tracking", "", kOnlyDxil, ignoreFlag},
    {"-validator-version -rootsig-define -force-rootsig-ver -force_rootsig_ver", "<value>", kOnlyDxil,
     ignoreFlag},
};

constexpr Flag kRejected[] = {
    {"-Oconfig=*", "<passes>", "Run spirv-opt on the output instead.", rejectFlag},
    {"-Fre", "<file>", "--reflect-json writes reflection.", rejectFlag},
    {"-Fd* -Frs -Fsh -setprivate -getprivate -setrootsignature", "<file>", "SPIR-V has no such part.",
     rejectFlag},
    {"-exports -default-linkage -export-shaders-only", "",
     "A library exports its entry points and its export functions.", rejectFlag},
};

// Of exactly two inputs, the one that directly follows -P is the output path.
void resolveLegacyPreprocessedPath(ArgumentParser& parser) {
  std::vector<Input>& inputs = parser.result.inputs;
  std::string& path = parser.result.mainOutput.preprocessedPath;
  if (inputs.size() != 2 || !path.empty()) return;
  const auto output = std::ranges::find(inputs, parser.deferred.argumentAfterPreprocessFlag, &Input::path);
  if (output == inputs.end()) return;
  path = output->path;
  inputs.erase(output);
}

void finalizeOptions(ArgumentParser& parser) {
  resolveLegacyPreprocessedPath(parser);
  const Action action = parser.result.action;
  const auto isModule = [](const Input& input) { return getExtension(input.path) == ".spv"; };
  const bool readsSpirv = action == Action::ReadModule && std::ranges::any_of(parser.result.inputs, isModule);
  if (!parser.result.mainOutput.spirvRequested && !readsSpirv && action != Action::ListEntryPoints)
    parser.result.foreignFeature = "DXIL";
  if (action != Action::Compile) return;
  if (!parser.result.mainOutput.spirvRequested)
    parser.reportError("hlspv generates only SPIR-V, not DXIL; add '-spirv'");
  if (!parser.options.stage)
    parser.reportError("no target profile; specify one with '-T', as in '-T ps_6_0'");
}

constexpr FlagGroup kGroups[] = {
    {"Common", kCommon},     {"Output", kOutput},        {"Code", kCode},
    {"Bindings", kBindings}, makeIgnoredGroup(kIgnored), makeRejectedGroup(kRejected),
};

}  // namespace

constinit const DialectTable kDialect{
    .command = "hlspv dxc",
    .summary = "Compiles HLSL 2021 to SPIR-V for Vulkan, with DXC's flags and conventions.",
    .examples =
        "hlspv dxc -spirv -T ps_6_0 -E PSMain sky.hlsl -Fo sky.spv\n"
        "hlspv-dxc /spirv /Tvs_6_0 sky.hlsl /Fh sky.h /Vn skyShader",
    .groups = kGroups,
    .implicitMacroValue = "1",
    .acceptsSlashPrefix = true,
    .acceptsSpacedValues = true,
    .getDefaultOptions = dxcOptions,
    .finalizeOptions = finalizeOptions,
};

}  // namespace hlspv::driver::dxc
