#include "driver/flag_handlers.h"

#include <algorithm>

#include "driver/help.h"
#include "driver/strings.h"
#include "support/text.h"

namespace hlspv::driver {

void addOutput(ArgumentParser& parser, OutputFormat format, std::string_view path) {
  parser.result.extraOutputs.push_back({format, std::string(path), std::string(parser.getSpelling())});
}

void ignoreFlag(ArgumentParser& parser) {
  const std::string_view operands = parser.getFlag().operands;
  for (auto count = std::ranges::count(operands, '<'); count > 0; --count) parser.readString();
}

void rejectFlag(ArgumentParser& parser) {
  parser.reportError(formatText("'{}' is not supported. {}", parser.getSpelling(), parser.getFlag().help));
}

void rejectGlsl(ArgumentParser& parser, std::string_view argument) {
  parser.result.foreignFeature = "GLSL";
  parser.reportError(formatText("'{}' is for GLSL or OpenGL; hlspv compiles HLSL for Vulkan", argument));
}

void showHelp(ArgumentParser& parser) {
  parser.result.infoText = formatHelp(parser.dialect);
}

void showVersion(ArgumentParser& parser) {
  parser.result.infoText = formatText("hlspv {}\n", version());
}

void defineMacro(ArgumentParser& parser) {
  const std::string_view definition = parser.readString();
  const size_t equals = definition.find('=');
  const std::string_view value =
      equals == std::string_view::npos ? parser.dialect.implicitMacroValue : definition.substr(equals + 1);
  parser.options.preprocess.macros.push_back({std::string(definition.substr(0, equals)), std::string(value)});
}

void undefineMacro(ArgumentParser& parser) {
  parser.options.preprocess.macros.push_back({std::string(parser.readString()), std::nullopt});
}

void addIncludeDirectory(ArgumentParser& parser) {
  parser.options.preprocess.includeFolders.emplace_back(parser.readString());
}

void setEntryPoint(ArgumentParser& parser) {
  parser.options.entryPoint = parser.readString();
}

void setStage(ArgumentParser& parser) {
  parser.options.stage = parser.readStage();
}

void setArrayName(ArgumentParser& parser) {
  const std::string_view name = parser.readString();
  if (!isIdentifier(name)) parser.reportInvalidValue(name, "a C identifier");
  parser.result.mainOutput.arrayName = name;
}

void setDependencyPath(ArgumentParser& parser) {
  parser.result.dependencies.path = parser.readString();
  parser.result.dependencies.writesFile = true;
}

void requestDependenciesOnly(ArgumentParser& parser) {
  parser.result.dependencies.replacesMainOutput = true;
  parser.deferred.dependenciesOnlyFlag = parser.getSpelling();
}

size_t readTargetChoice(ArgumentParser& parser, std::string_view choices) {
  if (parser.peekArgument().starts_with("opengl")) rejectGlsl(parser, parser.peekArgument());
  return parser.readChoice(choices);
}

void readNamedBindings(ArgumentParser& parser, std::optional<Stage> stage) {
  do {
    parser.options.bindings.named.push_back(
        {std::string(parser.readString()), {parser.readNumber(), parser.readNumber()}, stage});
  } while (!parser.peekArgument().starts_with('-') && parser.isNumberNext(1));
}

void resolveVulkanVersion(ArgumentParser& parser) {
  constexpr uint8_t kOldestVulkanMinors[] = {0, 1, 1, 1, 2, 2, 3};  // Indexed by the SPIR-V minor version.
  TargetOptions& target = parser.options.target;
  target.vulkanMinor =
      parser.deferred.vulkanMinor.value_or(kOldestVulkanMinors[target.spirvMinor.value_or(0)]);
}

void rejectGlslInputs(ArgumentParser& parser) {
  if (parser.deferred.hlslRequested) return;
  for (const Input& input : parser.result.inputs) {
    if (getExtension(input.path) == ".glsl") rejectGlsl(parser, input.path);
  }
}

}  // namespace hlspv::driver
