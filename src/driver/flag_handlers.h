#pragma once

// The flag handlers and flag behaviors that more than one dialect uses.

#include <string_view>

#include "driver/argument_parser.h"

namespace hlspv::driver {

// Sets `options.Group.Field`.
template <auto Group, auto Field, auto Value = true>
void setOption(ArgumentParser& parser) {
  parser.options.*Group.*Field = Value;
}

// Sets `result.Group.Field`.
template <auto Group, auto Field, auto Value = true>
void setDriverOption(ArgumentParser& parser) {
  parser.result.*Group.*Field = Value;
}

// Stores the flag's value in `result.Group.Field`.
template <auto Group, auto Field>
void storeValue(ArgumentParser& parser) {
  parser.result.*Group.*Field = parser.readString();
}

template <Action Selected>
void setAction(ArgumentParser& parser) {
  parser.result.action = Selected;
  parser.result.actionFlag = parser.getSpelling();
}

void addOutput(ArgumentParser& parser, OutputFormat format, std::string_view path);

template <OutputFormat Format>
void printOutput(ArgumentParser& parser) {
  addOutput(parser, Format, kStandardStream);
}

// The flag's value is the path.
template <OutputFormat Format>
void writeOutput(ArgumentParser& parser) {
  addOutput(parser, Format, parser.readString());
}

template <bool Optimize>
inline constexpr auto kSetOptimize = setOption<&Options::code, &CodeOptions::optimize, Optimize>;
template <DebugInfo Level>
inline constexpr auto kSetDebugInfo = setOption<&Options::code, &CodeOptions::debugInfo, Level>;
template <auto Field>
inline constexpr auto kSetBindings = setOption<&Options::bindings, Field>;
template <auto Field>
inline constexpr auto kSetInterface = setOption<&Options::stageInterface, Field>;
template <auto Field>
inline constexpr auto kSetLanguage = setOption<&Options::language, Field>;
template <auto Field, auto Value = true>
inline constexpr auto kSetMainOutput = setDriverOption<&ParsedArguments::mainOutput, Field, Value>;
template <auto Field>
inline constexpr auto kStoreMainOutput = storeValue<&ParsedArguments::mainOutput, Field>;
inline constexpr auto kRequestDependencyFile =
    setDriverOption<&ParsedArguments::dependencies, &DependencyOptions::writesFile>;

// Consumes one value for each operand of the flag.
void ignoreFlag(ArgumentParser& parser);
// Reports the flag's help text as the reason.
void rejectFlag(ArgumentParser& parser);
void rejectGlsl(ArgumentParser& parser, std::string_view argument);

void showHelp(ArgumentParser& parser);
void showVersion(ArgumentParser& parser);
void defineMacro(ArgumentParser& parser);
void undefineMacro(ArgumentParser& parser);
void addIncludeDirectory(ArgumentParser& parser);
void setEntryPoint(ArgumentParser& parser);
void setStage(ArgumentParser& parser);
void setArrayName(ArgumentParser& parser);
void setDependencyPath(ArgumentParser& parser);
void requestDependenciesOnly(ArgumentParser& parser);

// Like ArgumentParser::readChoice, with a specific error for an OpenGL target.
size_t readTargetChoice(ArgumentParser& parser, std::string_view choices);
// Reads one or more `<register> <set> <binding>` triples.
void readNamedBindings(ArgumentParser& parser, std::optional<Stage> stage);

// Without an explicit Vulkan version, selects the oldest one that supports the SPIR-V version.
void resolveVulkanVersion(ArgumentParser& parser);
// Rejects an input named *.glsl, unless a flag has selected HLSL.
void rejectGlslInputs(ArgumentParser& parser);

inline constexpr FlagBehavior kHelp{"", "Print this help.", showHelp};
inline constexpr FlagBehavior kVersion{"", "Print the version.", showVersion};
inline constexpr FlagBehavior kSilenceWarnings{"", "Print no warnings.",
                                               setOption<&Options::warnings, &WarningOptions::silent>};
inline constexpr FlagBehavior kDefineEmptyMacro{"<name>[=<value>]",
                                                "Define a macro, as empty if it has no value.", defineMacro};
inline constexpr FlagBehavior kIncludeDirectory{"<directory>", "Add an include directory.",
                                                addIncludeDirectory};
inline constexpr FlagBehavior kLineDebugInfo{"", "Emit line information and the source text.",
                                             kSetDebugInfo<DebugInfo::Lines>};
inline constexpr FlagBehavior kPreprocessOnly{
    "", "Only preprocess, to standard output unless -o is specified.", setAction<Action::Preprocess>};
inline constexpr FlagBehavior kDependenciesOnly{"", "Only print a dependency rule for Make or Ninja.",
                                                requestDependenciesOnly};
inline constexpr FlagBehavior kDependencyPath{"<file>", "Write the dependency rule to <file>.",
                                              setDependencyPath};
inline constexpr FlagBehavior kDisableOptimization{"", "Do not optimize.", kSetOptimize<false>};
inline constexpr FlagBehavior kEnableOptimization{"", "Optimize, as hlspv does by default.",
                                                  kSetOptimize<true>};
inline constexpr FlagBehavior kPrintAst{"", "Print the typed AST.", printOutput<OutputFormat::Ast>};
inline constexpr FlagBehavior kEnable16BitTypes{"", "Allow 16-bit types, and make half 16 bits wide.",
                                                kSetLanguage<&LanguageOptions::enable16BitTypes>};
inline constexpr FlagBehavior kNanClamp{
    "", "Make min, max and clamp return the operand that is not NaN, as they do by default.",
    setOption<&Options::code, &CodeOptions::nanAwareMinMax>};
inline constexpr FlagBehavior kInvertY{"", "Negate the y of an output position.",
                                       kSetInterface<&InterfaceOptions::invertY>};
inline constexpr FlagBehavior kDxPositionW{"",
                                           "Use DirectX's convention for SV_Position.w in a pixel shader.",
                                           kSetInterface<&InterfaceOptions::dxPositionW>};
inline constexpr FlagBehavior kUnknownImageFormats{"", "Use the Unknown format for images.",
                                                   kSetInterface<&InterfaceOptions::unknownImageFormats>};
inline constexpr FlagBehavior kDecorateSemantics{
    "", "Record semantics and counters with SPV_GOOGLE_hlsl_functionality1.",
    kSetInterface<&InterfaceOptions::decorateSemantics>};
inline constexpr FlagBehavior kAutoBindGlobals{"",
                                               "Assign $Global an unused binding instead of 0. Other "
                                               "resources without a binding always get an unused one.",
                                               kSetBindings<&BindingOptions::autoBindGlobals>};
inline constexpr FlagBehavior kHlslIoMapping{"",
                                             "Shift resources by register letter, not by descriptor type.",
                                             kSetBindings<&BindingOptions::hlslIoMapping>};
inline constexpr FlagBehavior kFlattenArrays{"",
                                             "Assign a separate binding to each element of a resource array.",
                                             kSetBindings<&BindingOptions::flattenArrays>};
inline constexpr FlagBehavior kCombineSamplers{
    "", "Make textures combined image samplers, and remove the samplers.",
    kSetBindings<&BindingOptions::combineSamplers>};
inline constexpr FlagBehavior kAutoMapLocations{"", "Stage variables always get locations.", ignoreFlag};
inline constexpr FlagBehavior kHlslOffsets{"", "Offsets always follow HLSL's rules.", ignoreFlag};

}  // namespace hlspv::driver
