#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace hlspv::test {

inline constexpr size_t kNotFound = std::string_view::npos;

// `// KEYWORD(runs) argument: text`
struct Directive {
  int line = 0;
  std::string keyword;
  std::vector<std::string> runs;
  std::string argument;
  std::string text;
};

// An unmet expectation or a malformed directive, at a line of the test file.
struct Failure {
  int line = 0;
  std::string message;
};

using Failures = std::vector<Failure>;

std::vector<Directive> parseDirectives(std::string_view source);

// Returns the substrings between occurrences of `separator`, including empty ones.
std::vector<std::string_view> splitText(std::string_view text, char separator);

// Splits `text` at whitespace outside double quotes, and keeps the quotes.
std::vector<std::string> splitWords(std::string_view text);
std::string removeQuotes(std::string word);

// These parse all of `text` as a decimal or 0x-prefixed number, or throw std::invalid_argument.
int64_t parseInteger(std::string_view text);
double parseFloat(std::string_view text);

}  // namespace hlspv::test
