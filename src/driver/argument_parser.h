#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "driver/flags.h"

namespace hlspv::driver {

// Flag values whose effect depends on other flags, and is resolved after the last argument.
struct DeferredOptions {
  struct DefaultSet {
    std::optional<Stage> stage;  // If unset, all stages.
    uint32_t set = 0;
  };

  bool hlslRequested = false;
  bool stripNames = false;
  std::string_view dependenciesOnlyFlag;
  std::string_view argumentAfterPreprocessFlag;
  std::string_view sourceEntryPoint;
  std::optional<uint8_t> vulkanMinor;
  std::vector<DefaultSet> defaultSets;
};

// Parses one argument list with one dialect's table. It keeps the first error and continues, since a later
// argument may show that the list is for another compiler. A read function that fails returns a default
// value, so that flag handlers need no error checks.
class ArgumentParser {
 public:
  ArgumentParser(const DialectTable& dialect, std::span<const std::string_view> arguments,
                 const FileExistsCallback& fileExists)
      : dialect(dialect), arguments_(arguments), fileExists_(fileExists) {}

  ParsedArguments parse() &&;

  // Each read function consumes the next value of the current flag.
  std::string_view readString();
  uint32_t readNumber();
  Stage readStage();
  // Returns the index of the value in `choices`, which are separated by '|'.
  size_t readChoice(std::string_view choices);
  // Consumes the value only if it names a stage.
  std::optional<Stage> readOptionalStage();
  // Consumes the value only if it is an empty argument.
  bool skipEmptyValue();

  // Returns the unread value or argument at `offset`, or an empty string past the last.
  std::string_view peekArgument(size_t offset = 0) const;
  bool isNumberNext(size_t offset = 0) const;

  const Flag& getFlag() const { return *flag_; }
  // The current flag as it was written, without its value.
  std::string_view getSpelling() const { return spelling_; }
  void reportError(std::string message);
  void reportInvalidValue(std::string_view value, std::string_view expected);

  bool isExistingFile(std::string_view path) const { return fileExists_ && fileExists_(path); }
  void addInput(std::string_view path);

  const DialectTable& dialect;
  ParsedArguments result;
  Options& options = result.options;
  DeferredOptions deferred;

 private:
  struct FlagMatch {
    const Flag* flag = nullptr;
    size_t joinedValueSize = 0;
  };

  FlagMatch searchFlagTables(std::string_view argument) const;
  FlagMatch findFlag(std::string_view argument) const;
  void applyFlag(const Flag& flag, std::string_view spelling, std::string_view joinedValue);
  bool tryParseSpacedValue(std::string_view argument);
  void parseArgument(std::string_view argument);
  void requestExtraOutputs();
  std::optional<uint32_t> findDefaultSet(std::optional<Stage> stage) const;
  void resolveInputOptions();

  std::span<const std::string_view> arguments_;  // The unread arguments.
  const FileExistsCallback& fileExists_;
  const Flag* flag_ = nullptr;
  std::string_view spelling_;
  std::string_view joinedValue_;  // The value in the flag's own argument, until it is consumed.
};

}  // namespace hlspv::driver
