// The options and jobs that each dialect's flags produce.

#include <gtest/gtest.h>

#include <set>

#include "cli/command.h"
#include "driver/help.h"
#include "driver/strings.h"
#include "support/text.h"

namespace hlspv::cli {
namespace {

using driver::splitString;

Command parseValidCommand(std::string_view line, char separator = ' ') {
  Expected<Command> command = parseCommandLine(splitString(line, separator));
  EXPECT_EQ(command.error_or(""), "") << line;
  return std::move(command).value_or(Command());
}

Job parseJob(std::string_view line, char separator = ' ') {
  const Command command = parseValidCommand(line, separator);
  EXPECT_EQ(command.jobs.size(), 1U) << line;
  return command.jobs.empty() ? Job() : command.jobs[0];
}

Options parseDxcOptions(std::string_view flags) {
  return parseJob(formatText("dxc -spirv -T ps_6_0 a.hlsl {}", flags)).options;
}

// Formats each shift as `class+amount/set@stage`.
std::string formatShifts(const Options& options) {
  std::string out;
  for (const BindingOptions::Shift& shift : options.bindings.shifts) {
    appendText(out, "{}+{}", "stubiBca"[static_cast<size_t>(shift.resourceClass)], shift.amount);
    if (shift.set) appendText(out, "/{}", *shift.set);
    if (shift.stage) appendText(out, "@{}", suffixOf(*shift.stage));
    out += ' ';
  }
  return out;
}

std::string formatMacros(const Options& options) {
  std::string out;
  for (const auto& [name, value] : options.preprocess.macros)
    out += value ? formatText("{}={} ", name, *value) : formatText("!{} ", name);
  return out;
}

std::string formatOutputPaths(std::string_view line) {
  std::string out;
  for (const Job& job : parseValidCommand(line).jobs) {
    for (const Output& output : job.outputs)
      appendText(out, "{} ", getOutputPath(output.path, stageOfFile(job.input)));
  }
  return out;
}

TEST(Flags, GlslangDistinguishesBareDFromMacroDefinition) {
  const Job job = parseJob("-D a.frag -DA -DB=1=2 --D C=3 --define-macro D -UA --undef-macro B");
  EXPECT_EQ(job.input, "a.frag");
  EXPECT_EQ(formatMacros(job.options), "A= B=1=2 C=3 D= !A !B ");
}

TEST(Flags, GlslangParsesShiftStageAndSetPairs) {
  EXPECT_EQ(formatShifts(parseJob("--ssb 10 1 15 2 --stb frag 20 --SUAVB 30 --scb comp 4 5 a.frag").options),
            "s+10/1 s+15/2 t+20@frag u+30 b+4/5@comp ");
  EXPECT_EQ(formatShifts(parseJob("--sib 1 --sbb 2 --scsb 3 --sab 4 a.frag").options), "i+1 B+2 c+3 a+4 ");
}

TEST(Flags, GlslangSetsBindingsByRegisterOrByStage) {
  const Options options = parseJob("--rsb frag t0 1 2 s1 3 4 a.frag --rsb frag 7 --rsb vert 8").options;
  ASSERT_EQ(options.bindings.named.size(), 2U);
  EXPECT_EQ(options.bindings.named[1].name, "s1");
  EXPECT_EQ(options.bindings.named[1].target.set, 3U);
  EXPECT_EQ(options.bindings.named[1].target.binding, 4U);
  EXPECT_EQ(options.bindings.defaultSet, 7U);
}

TEST(Flags, GlslangRenamesEntryPoint) {
  const Options options = parseJob("--sep inSource -e inModule a.frag").options;
  EXPECT_EQ(options.entryPoint, "inSource");
  EXPECT_EQ(options.entryPointName, "inModule");
}

TEST(Flags, SpirvVersionSelectsOldestSupportingVulkan) {
  EXPECT_EQ(parseJob("--target-env spirv1.5 a.frag").options.target.vulkanMinor, 2);
  const TargetOptions target = parseJob("--target-env spirv1.4 --target-env vulkan1.1 a.frag").options.target;
  EXPECT_EQ(target.vulkanMinor, 1);
  EXPECT_EQ(target.effectiveSpirvMinor(), 4);
  EXPECT_EQ(parseJob("glslc --target-spv=spv1.5 a.frag").options.target.vulkanMinor, 2);
}

TEST(Flags, UsesDefaultOutputPathsOfEachDialect) {
  EXPECT_EQ(formatOutputPaths("a.frag"), "");
  EXPECT_EQ(formatOutputPaths("-V a.frag b.vert.hlsl limits.conf"), "frag.spv vert.spv ");
  EXPECT_EQ(formatOutputPaths("--client vulkan100 a.frag"), "frag.spv ");
  EXPECT_EQ(formatOutputPaths("glslc -c -MD -MF rule.d b.frag"), "b.frag.spv rule.d ");
  EXPECT_EQ(formatOutputPaths("dxc -spirv -Tps_6_0 a.hlsl -Foa.spv -MF rule.d"), "a.spv rule.d ");
  EXPECT_EQ(formatOutputPaths("-H a.frag"), "- frag.spv ");
  EXPECT_EQ(formatOutputPaths("-H a.spv"), "- ");
  EXPECT_EQ(formatOutputPaths("glslc d/b.frag"), "a.spv ");
  EXPECT_EQ(formatOutputPaths("glslc -c -MD d/b.frag c.vert.hlsl"),
            "b.frag.spv b.frag.spv.d c.vert.spv c.vert.spv.d ");
  EXPECT_EQ(formatOutputPaths("glslc -S b.frag"), "b.frag.spvasm ");
  EXPECT_EQ(formatOutputPaths("glslc -M b.frag"), "- ");
  EXPECT_EQ(formatOutputPaths("dxc -spirv -Tps_6_0 a.hlsl"), "- ");
  EXPECT_EQ(formatOutputPaths("dxc -spirv -Tps_6_0 a.hlsl -Foa.spv -Fh a.h -MD"), "a.spv a.h a.d ");
  EXPECT_EQ(formatOutputPaths("dxc -P a.hlsl"), "a.i ");
  EXPECT_EQ(formatOutputPaths("dxc -P a.hlsl -Fi b.txt"), "b.txt ");
  EXPECT_EQ(formatOutputPaths("dxc -P b.txt a.hlsl"), "b.txt ");
}

TEST(Flags, GlslcAppliesStageAndEntryPointToLaterInputs) {
  const Command command = parseValidCommand(
      "glslc -c -fshader-stage=vertex -fentry-point=VS a.hlsl -fshader-stage=frag -fentry-point=PS b.hlsl");
  ASSERT_EQ(command.jobs.size(), 2U);
  EXPECT_EQ(command.jobs[0].options.stage, Stage::Vertex);
  EXPECT_EQ(command.jobs[0].options.entryPoint, "VS");
  EXPECT_EQ(command.jobs[1].options.stage, Stage::Pixel);
  EXPECT_EQ(command.jobs[1].options.entryPoint, "PS");
}

TEST(Flags, GlslcAppliesLaterFlagsToSingleInput) {
  const Options options = parseJob("glslc a.hlsl -fshader-stage=frag -fentry-point=PS").options;
  EXPECT_EQ(options.stage, Stage::Pixel);
  EXPECT_EQ(options.entryPoint, "PS");
}

TEST(Flags, GlslcStripsNamesOnlyWithOptimizeFlag) {
  EXPECT_EQ(parseJob("glslc a.frag").options.code.debugInfo, DebugInfo::Names);
  EXPECT_EQ(parseJob("glslc -O a.frag").options.code.debugInfo, DebugInfo::None);
  EXPECT_EQ(parseJob("glslc -O -g a.frag").options.code.debugInfo, DebugInfo::Lines);
}

TEST(Flags, DxcUsesDxcDefaults) {
  const Options options = parseDxcOptions("-D A -DB=2 /DC");
  EXPECT_EQ(options.language.version, 2021U);
  EXPECT_FALSE(options.language.lenient);
  EXPECT_EQ(options.conventions.layout, LayoutRules::Relaxed);
  EXPECT_EQ(formatMacros(options), "A=1 B=2 C=1 ");
}

TEST(Flags, DxcParsesProfiles) {
  EXPECT_EQ(parseDxcOptions("/Tms_6_5").stage, Stage::Mesh);
  EXPECT_EQ(parseDxcOptions("/Tms_6_5").language.shaderModel, 65U);
  EXPECT_EQ(parseDxcOptions("-T vs_5_1").language.shaderModel, 60U);
  EXPECT_EQ(parseDxcOptions("-T lib_6_x").stage, Stage::Library);
}

TEST(Flags, DxcParsesBindingBeforeSet) {
  const Options options =
      parseDxcOptions("-fvk-t-shift 10 all -fvk-b-shift 20 3 -vkbr u5 1 2 3 -fvk-bind-globals 7 8");
  EXPECT_EQ(formatShifts(options), "t+10 b+20/3 ");
  const BindingOptions::RegisterBinding bound = options.bindings.registers.at(0);
  EXPECT_EQ(std::tuple(bound.letter, bound.number, bound.space, bound.target.binding, bound.target.set),
            std::tuple('u', 5U, 1U, 2U, 3U));
  EXPECT_EQ(options.bindings.globals.value_or(Binding()).binding, 7U);
  EXPECT_EQ(options.bindings.globals.value_or(Binding()).set, 8U);
}

TEST(Flags, DxcAccumulatesDebugCategories) {
  EXPECT_EQ(parseDxcOptions("-fspv-debug=vulkan-with-source -Zi -fspv-debug=line").code.debugInfo,
            DebugInfo::ShaderWithSource);
}

TEST(Flags, DxcSetsDenormalMode) {
  EXPECT_EQ(parseDxcOptions("-denorm preserve").code.denormalMode, DenormalMode::Preserve);
  EXPECT_EQ(parseDxcOptions("-denormFTZ").code.denormalMode, DenormalMode::FlushToZero);
  EXPECT_EQ(parseDxcOptions("-denorm ftz -denorm any").code.denormalMode, DenormalMode::Any);
}

TEST(Flags, LastFiniteMathFlagTakesPrecedence) {
  EXPECT_TRUE(parseDxcOptions("-ffinite-math-only -fno-finite-math-only").code.nanAwareMinMax);
  EXPECT_FALSE(parseDxcOptions("-fno-finite-math-only -ffinite-math-only").code.nanAwareMinMax);
}

TEST(Flags, OtherLayoutsOverrideTheScalarLayoutInEitherOrder) {
  EXPECT_EQ(parseDxcOptions("-fvk-use-dx-layout -fvk-use-scalar-layout").conventions.layout,
            LayoutRules::DirectX);
  EXPECT_EQ(parseDxcOptions("-fvk-use-scalar-layout -fvk-use-dx-layout").conventions.layout,
            LayoutRules::DirectX);
  EXPECT_EQ(parseDxcOptions("-fvk-use-gl-layout -fvk-use-scalar-layout").conventions.layout,
            LayoutRules::OpenGl);
}

TEST(Flags, DxcAcceptsFlagAndValueInOneArgument) {
  const Job job = parseJob(
      "dxc|-spirv|-T ps_6_2|-HV  2018|/E shade|-I my headers|-D A=1 + 2|-DB=3 + 4|-Fo |b.spv|a b.hlsl", '|');
  EXPECT_EQ(job.input, "a b.hlsl");
  EXPECT_EQ(job.outputs.at(0).path, "b.spv");
  EXPECT_EQ(job.options.language.shaderModel, 62U);
  EXPECT_EQ(job.options.language.version, 2018U);
  EXPECT_EQ(job.options.entryPoint, "shade");
  EXPECT_EQ(job.options.preprocess.includeFolders, std::vector<std::string>{"my headers"});
  EXPECT_EQ(formatMacros(job.options), "A=1 + 2 B=3 + 4 ");
}

TEST(Flags, IgnoresEmptyArguments) {
  const Job job = parseJob("dxc|-spirv||-D||-I||-Tps_6_0|a.hlsl|", '|');
  EXPECT_EQ(job.input, "a.hlsl");
  EXPECT_TRUE(job.warnings.empty());
  EXPECT_EQ(formatMacros(job.options), "");
}

TEST(Flags, DisablesAndReenablesWarnings) {
  const WarningOptions warnings = parseDxcOptions("-Wno-a -Wno-b -Wa -WX").warnings;
  EXPECT_EQ(warnings.disabled, std::vector<std::string>{"b"});
  EXPECT_TRUE(warnings.asErrors);
  EXPECT_FALSE(parseDxcOptions("-Werror -Wno-error").warnings.asErrors);
}

TEST(Flags, ReportsInvalidArguments) {
  constexpr std::pair<std::string_view, std::string_view> kInvalidLines[] = {
      {"-V", "no input file"},
      {"dxc", "no input file; see 'hlspv dxc --help'"},
      {"--bogus a.frag", "unknown flag '--bogus'"},
      {"-D A=1 a.frag", "write '-DA=1'"},
      {"a.frag -o", "'-o' requires <file>"},
      {"-S pixels a.hlsl", "requires a stage, such as vert, frag or comp, not 'pixels'"},
      {"--stb x a.frag", "requires a number"},
      {"--stb 99999999999 a.frag", "requires a number"},
      {"--vn a;b a.frag", "requires a C identifier"},
      {"--target-env vulkan2 a.frag", "one of vulkan1.0, vulkan1.1"},
      {"-G a.frag", "hlspv compiles HLSL for Vulkan"},
      {"--target-env opengl a.frag", "hlspv compiles HLSL for Vulkan"},
      {"a.frag.glsl", "hlspv compiles HLSL for Vulkan"},
      {"glslc -x glsl a.frag", "hlspv compiles HLSL for Vulkan"},
      {"glslc --target-env=opengl4.5 a.frag", "hlspv compiles HLSL for Vulkan"},
      {"glslc -fshader-stage= a.frag", "requires <stage>"},
      {"-E -i a.frag", "'-i' cannot be combined with '-E', which only preprocesses"},
      {"glslc --print-ir -MM a.frag", "'--print-ir' cannot be combined with '-MM', which only preprocesses"},
      {"--list-entry-points a.frag -o a.spv",
       "'-o' cannot be combined with '--list-entry-points', which only lists"},
      {"a.spv", "'a.spv' is already a SPIR-V module"},
      {"-q a.spv", "'-q' requires HLSL source, but 'a.spv' is a SPIR-V module"},
      {"dxc -T ps_6_0 a.hlsl", "generates only SPIR-V"},
      {"dxc -spirv a.hlsl", "no target profile"},
      {"dxc -denorm never a.hlsl", "one of any, preserve, ftz"},
      {"dxc -fvk-use-gl-layout -fvk-use-dx-layout a.hlsl",
       "'-fvk-use-dx-layout' cannot be combined with '-fvk-use-gl-layout'"},
      {"dxc -spirv -T ps_7_0 a.hlsl", "requires a profile"},
      {"dxc -Oconfig=--eliminate-dead-code a.hlsl", "'-Oconfig=' is not supported"},
      {"dxc -vkbr s10 0 -10 0 a.hlsl", "not '-10'"},
      {"dxc -vkbr x1 0 0 0 a.hlsl", "requires a register"},
      {"dxc -fspv-extension=Mine a.hlsl", "not 'Mine'"},
      {"a.frag --permute A=1,2", "no argument uses '{A}'"},
      {"a.frag --permute A", "requires a name and values"},
      {"a.hlsl --permute S=frag,oops -S {S}", "not 'oops' (S=oops)"},
  };
  for (const auto& [line, message] : kInvalidLines) {
    const std::string error = parseCommandLine(splitString(line, ' ')).error_or("");
    EXPECT_NE(error.find(message), std::string::npos) << line << " reported: " << error;
  }
}

TEST(Flags, FlagNamesAreUnique) {
  for (const Dialect dialect : {Dialect::Glslang, Dialect::Glslc, Dialect::Dxc}) {
    std::set<std::pair<std::string_view, bool>> seen;
    for (const driver::FlagGroup& group : driver::getAllFlagGroups(driver::getFlagTable(dialect))) {
      for (const driver::Flag& flag : group.flags) {
        for (const std::string_view name : flag.names.getNames()) {
          EXPECT_TRUE(seen.emplace(name, name == flag.names.getPrefix()).second) << name;
        }
      }
    }
  }
}

TEST(Flags, HelpListsCommonFlagsFirst) {
  constexpr size_t kScreenLines = 24;
  for (const std::string_view line : {"--help", "glslc --help", "dxc /?"}) {
    const std::string help = parseValidCommand(line).infoText;
    EXPECT_LE(splitString(std::string_view(help).substr(0, help.find("Print this help")), '\n').size(),
              kScreenLines)
        << help;
    EXPECT_NE(help.substr(0, help.find("Print this help")).find("Define a macro"), std::string::npos);
  }
}

}  // namespace
}  // namespace hlspv::cli
