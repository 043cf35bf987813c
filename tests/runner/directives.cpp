#include "runner/directives.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace hlspv::test {
namespace {

constexpr std::string_view kKeywords[] = {"RUN",  "NEEDS", "VALIDATE", "ERROR",  "WARNING",
                                          "NOTE", "IN",    "OUT",      "GROUPS", "DRAW"};
constexpr std::string_view kWhitespace = " \t\r";

std::string_view trimWhitespace(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kWhitespace), text.size()));
  return text.substr(0, text.find_last_not_of(kWhitespace) + 1);
}

// `comment` is the text after a `//`. Returns nullopt unless it has the syntax of a directive.
std::optional<Directive> parseComment(std::string_view comment) {
  comment = trimWhitespace(comment);
  Directive directive;
  directive.keyword = comment.substr(0, comment.find_first_of(" (:"));
  if (!directive.keyword.starts_with("CHECK") && !std::ranges::contains(kKeywords, directive.keyword))
    return {};
  comment.remove_prefix(directive.keyword.size());
  if (const size_t end = comment.find(')'); comment.starts_with('(') && end != kNotFound) {
    for (const std::string_view run : splitText(comment.substr(1, end - 1), ','))
      directive.runs.emplace_back(trimWhitespace(run));
    comment.remove_prefix(end + 1);
  }
  // An argument such as `0:3` contains a colon.
  size_t colon = comment.starts_with(':') ? 0 : comment.find(": ");
  if (colon == kNotFound) colon = comment.find(':');
  if (colon == kNotFound) return {};
  directive.argument = trimWhitespace(comment.substr(0, colon));
  if (directive.argument.find(' ') != kNotFound) return {};
  directive.text = trimWhitespace(comment.substr(colon + 1));
  return directive;
}

template <typename Parser>
auto parseNumber(std::string_view text, const Parser& parser) {
  const std::string copy(text);
  char* end = nullptr;
  const auto value = parser(copy.c_str(), &end);
  if (copy.empty() || *end != '\0')
    throw std::invalid_argument("'" + copy + "' is not a valid number of the expected type");
  return value;
}

}  // namespace

std::vector<Directive> parseDirectives(std::string_view source) {
  std::vector<Directive> directives;
  int lineNumber = 0;
  for (std::string_view line : splitText(source, '\n')) {
    ++lineNumber;
    // Scan from the right, since each directive ends where the next begins.
    const auto insertIndex = static_cast<ptrdiff_t>(directives.size());
    for (size_t offset = line.rfind("//"); offset != kNotFound;
         offset = offset == 0 ? kNotFound : line.rfind("//", offset - 1)) {
      std::optional<Directive> directive = parseComment(line.substr(offset + 2));
      if (!directive) continue;
      directive->line = lineNumber;
      directives.insert(directives.begin() + insertIndex, std::move(*directive));
      line = line.substr(0, offset);
    }
  }
  return directives;
}

std::vector<std::string_view> splitText(std::string_view text, char separator) {
  std::vector<std::string_view> substrings;
  for (size_t end = text.find(separator); end != kNotFound; end = text.find(separator)) {
    substrings.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  substrings.push_back(text);
  return substrings;
}

std::vector<std::string> splitWords(std::string_view text) {
  std::vector<std::string> words(1);
  bool isQuoted = false;
  for (const char c : text) {
    if (c == '"') isQuoted = !isQuoted;
    if (isQuoted || kWhitespace.find(c) == kNotFound) {
      words.back() += c;
    } else {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  return words;
}

std::string removeQuotes(std::string word) {
  std::erase(word, '"');
  return word;
}

int64_t parseInteger(std::string_view text) {
  const int base = text.find("0x") == kNotFound ? 10 : 16;
  return static_cast<int64_t>(
      parseNumber(text, [base](const char* start, char** end) { return std::strtoull(start, end, base); }));
}

double parseFloat(std::string_view text) {
  return parseNumber(text, std::strtod);
}

}  // namespace hlspv::test
