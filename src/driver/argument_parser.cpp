#include "driver/argument_parser.h"

#include <algorithm>
#include <utility>

#include "driver/strings.h"
#include "support/text.h"

namespace hlspv::driver {

ParsedArguments ArgumentParser::parse() && {
  if (dialect.getDefaultOptions != nullptr) options = dialect.getDefaultOptions();
  while (!arguments_.empty()) {
    const std::string_view argument = arguments_.front();
    arguments_ = arguments_.subspan(1);
    // Build systems leave an empty argument where a conditional flag is absent.
    if (!argument.empty() && !tryParseSpacedValue(argument)) parseArgument(argument);
    if (!result.infoText.empty() && result.error.empty()) return std::move(result);
  }
  if (result.dependencies.replacesMainOutput) {
    result.action = Action::Preprocess;
    result.actionFlag = deferred.dependenciesOnlyFlag;
  }
  dialect.finalizeOptions(*this);
  result.infoText.clear();  // An error precedes the flag that set it.
  requestExtraOutputs();
  resolveInputOptions();
  return std::move(result);
}

void ArgumentParser::applyFlag(const Flag& flag, std::string_view spelling, std::string_view joinedValue) {
  flag_ = &flag;
  spelling_ = spelling;
  joinedValue_ = joinedValue;
  flag.handler(*this);
}

// Returns false unless `argument` consists of a flag, spaces and the flag's value.
bool ArgumentParser::tryParseSpacedValue(std::string_view argument) {
  const size_t space = dialect.acceptsSpacedValues ? argument.find(' ') : std::string_view::npos;
  if (space == std::string_view::npos) return false;
  if (argument.starts_with('/') && isExistingFile(argument)) return false;
  const std::string_view spelling = argument.substr(0, space);
  const auto [flag, joinedValueSize] = findFlag(spelling);
  if (flag == nullptr || joinedValueSize != 0 || flag->operands.empty()) return false;
  applyFlag(*flag, spelling,
            argument.substr(std::min(argument.find_first_not_of(' ', space), argument.size())));
  return true;
}

void ArgumentParser::parseArgument(std::string_view argument) {
  const auto [flag, joinedValueSize] = findFlag(argument);
  if (flag != nullptr) {
    const size_t nameSize = argument.size() - joinedValueSize;
    applyFlag(*flag, argument.substr(0, nameSize), argument.substr(nameSize));
  } else if (argument.starts_with('-') && argument != kStandardStream) {
    reportError(formatText("unknown flag '{}'; see '{} --help'", argument, dialect.command));
  } else {
    addInput(argument);
  }
}

// Also accepts the dialect's alternative spellings: a leading slash, or another letter case.
ArgumentParser::FlagMatch ArgumentParser::findFlag(std::string_view argument) const {
  if (dialect.acceptsSlashPrefix && argument.starts_with('/')) {
    // `/Data/sky.hlsl` could define a macro, but an existing file takes precedence.
    const FlagMatch match = searchFlagTables(std::string("-").append(argument.substr(1)));
    return match.flag != nullptr && !isExistingFile(argument) ? match : FlagMatch();
  }
  if (!argument.starts_with('-')) return {};
  const FlagMatch match = searchFlagTables(argument);
  if (match.flag == nullptr && dialect.ignoresLongFlagCase && argument.starts_with("--"))
    return searchFlagTables(toLower(argument));
  return match;
}

// A complete name takes precedence, then the longest prefix.
ArgumentParser::FlagMatch ArgumentParser::searchFlagTables(std::string_view argument) const {
  const Flag* best = nullptr;
  size_t bestSize = 0;
  for (const std::span<const FlagGroup> groups : {dialect.groups, getSharedFlagGroups()}) {
    for (const FlagGroup& group : groups) {
      for (const Flag& flag : group.flags) {
        if (flag.names.contains(argument)) return {&flag, 0};
        const std::string_view prefix = flag.names.getPrefix();
        if (prefix.size() <= bestSize || !argument.starts_with(prefix)) continue;
        best = &flag;
        bestSize = prefix.size();
      }
    }
  }
  return {best, argument.size() - bestSize};
}

std::string_view ArgumentParser::peekArgument(size_t offset) const {
  if (!joinedValue_.empty() && offset-- == 0) return joinedValue_;
  return offset < arguments_.size() ? arguments_[offset] : std::string_view();
}

bool ArgumentParser::isNumberNext(size_t offset) const {
  return parseNumber(peekArgument(offset)).has_value();
}

std::string_view ArgumentParser::readString() {
  if (!joinedValue_.empty()) return std::exchange(joinedValue_, {});
  const std::string_view value = peekArgument();
  if (value.empty() || spelling_.ends_with('=')) {
    reportError(formatText("'{}' requires {}", spelling_, flag_->operands));
    return {};
  }
  arguments_ = arguments_.subspan(1);
  return value;
}

bool ArgumentParser::skipEmptyValue() {
  if (!joinedValue_.empty() || arguments_.empty() || !arguments_.front().empty()) return false;
  arguments_ = arguments_.subspan(1);
  return true;
}

uint32_t ArgumentParser::readNumber() {
  const std::string_view value = readString();
  const std::optional<uint32_t> number = parseNumber(value);
  if (!number) reportInvalidValue(value, "a number from 0 to 2147483647");
  return number.value_or(0);
}

Stage ArgumentParser::readStage() {
  const std::string_view value = readString();
  const std::optional<Stage> stage = stageNamed(value);
  if (!stage) reportInvalidValue(value, "a stage, such as vert, frag or comp");
  return stage.value_or(Stage::Vertex);
}

std::optional<Stage> ArgumentParser::readOptionalStage() {
  return stageNamed(peekArgument()) ? std::optional(readStage()) : std::nullopt;
}

size_t ArgumentParser::readChoice(std::string_view choices) {
  const std::string_view value = readString();
  const std::vector<std::string_view> words = splitString(choices, '|');
  const auto found = std::ranges::find(words, value);
  if (found != words.end()) return static_cast<size_t>(found - words.begin());
  reportInvalidValue(value, "one of " + replaceAll(choices, "|", ", "));
  return 0;
}

void ArgumentParser::reportError(std::string message) {
  if (result.error.empty()) result.error = std::move(message);
}

void ArgumentParser::reportInvalidValue(std::string_view value, std::string_view expected) {
  reportError(formatText("'{}' requires {}, not '{}'", spelling_, expected, value));
}

void ArgumentParser::addInput(std::string_view path) {
  result.inputs.push_back({std::string(path), options.stage, options.entryPoint});
}

void ArgumentParser::requestExtraOutputs() {
  const auto isRequested = [&](OutputFormat format) {
    return std::ranges::contains(result.extraOutputs, format, &Output::format);
  };
  options.extras.tree = isRequested(OutputFormat::Ast);
  options.extras.loweredIr = isRequested(OutputFormat::LoweredIr);
  options.extras.optimizedIr = isRequested(OutputFormat::OptimizedIr);
  options.extras.reflection =
      isRequested(OutputFormat::ReflectionText) || isRequested(OutputFormat::ReflectionJson);
}

std::optional<uint32_t> ArgumentParser::findDefaultSet(std::optional<Stage> stage) const {
  std::optional<uint32_t> set = options.bindings.defaultSet;
  for (const DeferredOptions::DefaultSet& entry : deferred.defaultSets) {
    if (!entry.stage || entry.stage == stage) set = entry.set;
  }
  return set;
}

// Until now, each input has the stage and entry point of the flags that precede it.
void ArgumentParser::resolveInputOptions() {
  // With per-input flags, a single input also accepts flags that follow it.
  const bool usesLaterFlags = !dialect.hasPerInputFlags || result.inputs.size() == 1;
  for (Input& input : result.inputs) {
    if (usesLaterFlags) {
      if (!dialect.hasPerInputFlags || !input.stage) input.stage = options.stage;
      input.entryPoint = options.entryPoint;
    }
    input.defaultSet = findDefaultSet(input.stage ? input.stage : stageOfFile(input.path));
  }
  options.bindings.defaultSet = findDefaultSet(options.stage);
}

}  // namespace hlspv::driver
