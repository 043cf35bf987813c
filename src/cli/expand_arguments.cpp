#include "cli/expand_arguments.h"

#include <algorithm>
#include <optional>

#include "cli/json.h"
#include "driver/strings.h"
#include "support/encoding.h"
#include "support/text.h"

namespace hlspv::cli {
namespace {

constexpr std::string_view kBatchFlag = "--batch";
constexpr std::string_view kPermuteFlag = "--permute";
constexpr size_t kMaxResponseFileCount = 256;
constexpr size_t kMaxPermutationCount = 1'000'000;

// Whitespace outside quotes separates arguments. A backslash escapes only a double quote, so Windows paths
// need no escapes. A `#` at the start of an argument begins a comment.
Arguments splitResponseFile(std::string_view text) {
  constexpr std::string_view kWhitespace = " \t\r\n";
  Arguments arguments;
  for (size_t offset = text.find_first_not_of(kWhitespace); offset < text.size();
       offset = text.find_first_not_of(kWhitespace, offset)) {
    if (text[offset] == '#') {
      offset = text.find('\n', offset);
      continue;
    }
    std::string& argument = arguments.emplace_back();
    for (char quote = 0; offset < text.size() && (quote != 0 || !kWhitespace.contains(text[offset]));
         ++offset) {
      if (text.substr(offset).starts_with("\\\"")) {
        argument += text[++offset];
      } else if (quote != 0 ? text[offset] == quote : text[offset] == '"' || text[offset] == '\'') {
        quote = quote != 0 ? '\0' : text[offset];
      } else {
        argument += text[offset];
      }
    }
  }
  return arguments;
}

// Removes the first occurrence of `flag` and its value, and returns the value if there is one.
Expected<std::optional<std::string>> extractFlagValue(Arguments& arguments, std::string_view flag) {
  const auto found = std::ranges::find(arguments, flag);
  if (found == arguments.end()) return std::nullopt;
  if (found + 1 == arguments.end()) return makeError("'{}' requires a value", flag);
  std::string value = std::move(found[1]);
  arguments.erase(found, found + 2);
  return value;
}

// An axis is the value of one --permute, such as `FOG=0,1`. Its placeholder is `{FOG}`.
std::string formatPlaceholder(std::string_view axis) {
  return formatText("{{{}}}", axis.substr(0, axis.find('=')));
}

Expected<> checkAxis(const Arguments& arguments, const std::string& axis) {
  if (!axis.contains('='))
    return makeError("'--permute' requires a name and values, as in FOG=0,1, not '{}'", axis);
  const std::string placeholder = formatPlaceholder(axis);
  if (std::ranges::none_of(arguments,
                           [&](const std::string& argument) { return argument.contains(placeholder); }))
    return makeError("no argument uses '{}', which '--permute {}' replaces", placeholder, axis);
  return {};
}

class ArgumentExpander {
 public:
  Expected<ExpandedArguments> expandLine(CommandLine line) && {
    return insertResponseFiles(line.arguments)
        .and_then([&] { return extractFlagValue(line.arguments, kBatchFlag); })
        .and_then([&](const std::optional<std::string>& batchPath) {
          return batchPath ? addBatch(line, *batchPath) : addPermutations(std::move(line));
        })
        .transform([&] { return std::move(result_); });
  }

 private:
  // MSBuild and PowerShell write these files as UTF-16.
  Expected<std::string_view> readArgumentFile(const std::string& path) {
    result_.files.push_back(path);
    const FileContents file = readInput(path, arena_);
    if (file.error) return makeError("cannot read '{}': {}", path, file.error.message());
    const std::optional<std::string_view> text = decodeText(file.bytes, arena_);
    if (!text) return makeError("cannot read '{}': invalid UTF-16", path);
    return *text;
  }

  Expected<> insertResponseFiles(Arguments& arguments) {
    size_t fileCount = 0;
    for (auto argument = arguments.begin(); argument != arguments.end();) {
      if (!argument->starts_with('@')) {
        ++argument;
        continue;
      }
      const std::string path = argument->substr(1);
      if (++fileCount > kMaxResponseFileCount)
        return makeError("more than {} response files; '{}' may include itself", kMaxResponseFileCount, path);
      const Expected<std::string_view> text = readArgumentFile(path);
      if (!text) return std::unexpected(text.error());
      const Arguments inserted = splitResponseFile(*text);
      argument = arguments.insert(arguments.erase(argument), inserted.begin(), inserted.end());
    }
    return {};
  }

  Expected<> addBatch(const CommandLine& sharedLine, const std::string& path) {
    const Expected<std::string_view> text = readArgumentFile(path);
    if (!text) return std::unexpected(text.error());
    const Expected<std::vector<Arguments>> entries = parseBatch(*text);
    if (!entries) return makeError("'{}': {}", path, entries.error());
    for (size_t index = 0; index < entries->size(); ++index) {
      CommandLine line = sharedLine;
      line.label = formatText("entry {} of {}", index + 1, path);
      if (Expected<> added = addBatchEntry(std::move(line), (*entries)[index]); !added) return added;
    }
    return {};
  }

  Expected<> addBatchEntry(CommandLine line, std::span<const std::string> entry) {
    line.dialect = driver::consumeDialect(entry).value_or(line.dialect);
    line.arguments.insert(line.arguments.end(), entry.begin(), entry.end());
    if (Expected<> inserted = insertResponseFiles(line.arguments); !inserted) return inserted;
    if (std::ranges::contains(line.arguments, kBatchFlag)) return makeError("only one '--batch' is allowed");
    return addPermutations(std::move(line));
  }

  Expected<> addPermutations(CommandLine line) {
    std::vector<std::string> axes;
    while (true) {
      Expected<std::optional<std::string>> axis = extractFlagValue(line.arguments, kPermuteFlag);
      if (!axis) return std::unexpected(axis.error());
      if (!*axis) break;
      axes.push_back(std::move(**axis));
    }
    size_t count = 1;
    for (const std::string& axis : axes) {
      if (Expected<> checked = checkAxis(line.arguments, axis); !checked) return checked;
      count *= driver::splitString(axis, ',').size();
      if (count > kMaxPermutationCount)
        return makeError("'--permute' produces more than {} permutations", kMaxPermutationCount);
    }
    addCartesianProduct(std::move(line), axes);
    return {};
  }

  void addCartesianProduct(CommandLine line, std::span<const std::string> axes) {
    if (axes.empty()) return result_.lines.push_back(std::move(line));
    const std::string_view axis = axes[0];
    const std::string placeholder = formatPlaceholder(axis);
    const size_t valuesOffset = axis.find('=') + 1;
    for (const std::string_view value : driver::splitString(axis.substr(valuesOffset), ',')) {
      CommandLine permutation = line;
      for (std::string& argument : permutation.arguments)
        argument = driver::replaceAll(argument, placeholder, value);
      appendText(permutation.label, "{}{}{}", line.label.empty() ? "" : ", ", axis.substr(0, valuesOffset),
                 value);
      addCartesianProduct(std::move(permutation), axes.subspan(1));
    }
  }

  Arena arena_;
  ExpandedArguments result_;
};

}  // namespace

bool needsExpansion(std::string_view argument) {
  return argument.starts_with('@') || argument == kBatchFlag || argument == kPermuteFlag;
}

Expected<ExpandedArguments> expandArguments(CommandLine line) {
  return ArgumentExpander().expandLine(std::move(line));
}

}  // namespace hlspv::cli
