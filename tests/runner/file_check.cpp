#include "runner/file_check.h"

#include <regex.h>

#include <algorithm>
#include <map>
#include <memory>
#include <optional>

#include "support/text.h"

namespace hlspv::test {
namespace {

using Variables = std::map<std::string, std::string>;

std::string collapseSpaces(std::string_view text) {
  std::string result;
  for (const char c : text) {
    const bool isSpace = c == ' ' || c == '\t' || c == '\r';
    if (!isSpace) result += c;
    if (isSpace && !result.empty() && result.back() != ' ') result += ' ';
  }
  if (result.ends_with(' ')) result.pop_back();
  return result;
}

struct Position {
  size_t line = 0;
  size_t column = 0;
};

struct Match {
  Position start;
  Position end;
  Variables captures;
};

class Pattern {
 public:
  Pattern(std::string_view source, const Variables& variables) {
    const std::string text = collapseSpaces(source);
    if (text.empty()) throw std::invalid_argument("the pattern is empty");
    for (size_t offset = 0; offset < text.size();) {
      size_t closeOffset = text.compare(offset, 2, "{{") == 0 ? text.find("}}", offset) : kNotFound;
      if (closeOffset == kNotFound) {
        if (std::string_view("\\^$.[]|()*+?{}").find(text[offset]) != kNotFound) expression_ += '\\';
        expression_ += text[offset++];
        continue;
      }
      while (text.compare(closeOffset, 3, "}}}") == 0) ++closeOffset;
      addPlaceholder(text.substr(offset + 2, closeOffset - offset - 2), variables);
      offset = closeOffset + 2;
    }
    if (regcomp(&regex_, expression_.c_str(), REG_EXTENDED) != 0) {
      throw std::invalid_argument("the pattern's regular expression is malformed");
    }
  }
  ~Pattern() { regfree(&regex_); }
  Pattern(const Pattern&) = delete;
  Pattern& operator=(const Pattern&) = delete;

  // Returns the first match that lies entirely between `from` and `to`.
  std::optional<Match> findMatch(std::span<const std::string> lines, Position from, Position to) const {
    std::vector<regmatch_t> groups(groupCount_ + 1);
    for (Position start = from; start.line < lines.size() && start.line <= to.line;
         start = {start.line + 1, 0}) {
      const std::string text = lines[start.line].substr(0, start.line == to.line ? to.column : kNotFound);
      const char* rest = text.c_str() + start.column;
      if (regexec(&regex_, rest, groups.size(), groups.data(), start.column > 0 ? REG_NOTBOL : 0) != 0)
        continue;
      Match match{{start.line, start.column + groups[0].rm_so}, {start.line, start.column + groups[0].rm_eo}};
      for (const auto& [name, group] : captureGroups_) {
        match.captures[name].assign(rest + groups[group].rm_so, rest + groups[group].rm_eo);
      }
      return match;
    }
    return {};
  }

 private:
  void addPlaceholder(const std::string& placeholder, const Variables& variables) {
    if (!placeholder.starts_with(':')) {
      expression_ += "(" + placeholder + ")";
      ++groupCount_;
      for (size_t i = 0; i < placeholder.size(); ++i) {
        if (placeholder[i] == '(') ++groupCount_;
        if (placeholder[i] == '\\') ++i;
      }
    } else if (variables.contains(placeholder)) {
      expression_ += variables.at(placeholder) + "\\b";
    } else if (captureGroups_.contains(placeholder)) {
      expression_ += formatText("\\{}\\b", captureGroups_[placeholder]);
    } else {
      expression_ += "(%?[A-Za-z0-9_]+)\\b";
      captureGroups_[placeholder] = ++groupCount_;
    }
  }

  std::string expression_;
  size_t groupCount_ = 0;
  std::map<std::string, size_t> captureGroups_;
  regex_t regex_{};
};

class Matcher {
 public:
  explicit Matcher(std::string_view text) {
    for (const std::string_view line : splitText(text, '\n')) lines_.push_back(collapseSpaces(line));
    std::erase(lines_, "");
  }

  // Throws a Failure if `directive` is not satisfied.
  void checkDirective(const Directive& directive) {
    if (directive.keyword == "CHECK") {
      matchAndAdvance(directive, cursor_, getEndPosition());
    } else if (directive.keyword == "CHECK-NEXT") {
      matchAndAdvance(directive, {cursor_.line + 1, 0}, {cursor_.line + 2, 0});
    } else if (directive.keyword == "CHECK-NOT") {
      excluded_.push_back(&directive);
    } else if (directive.keyword == "CHECK-ANY") {
      requireMatch(directive, {}, getEndPosition());
    } else if (directive.keyword == "CHECK-COUNT") {
      checkCount(directive);
    } else if (directive.keyword.starts_with("CHECK")) {
      throw Failure{directive.line, "unknown directive " + directive.keyword};
    }
  }

  void checkRemainder() { checkExclusions(getEndPosition()); }

 private:
  Position getEndPosition() const { return {lines_.size(), 0}; }

  Match requireMatch(const Directive& directive, Position from, Position to) {
    std::optional<Match> match = Pattern(directive.text, variables_).findMatch(lines_, from, to);
    if (!match) {
      throw Failure{directive.line,
                    formatText("pattern '{}' not found, scanning from '{}'", directive.text,
                               from.line < lines_.size() ? lines_[from.line] : "end of input")};
    }
    variables_.merge(match->captures);
    return *match;
  }

  void matchAndAdvance(const Directive& directive, Position from, Position to) {
    const Match match = requireMatch(directive, from, to);
    checkExclusions(match.start);
    cursor_ = match.end;
  }

  void checkExclusions(Position to) {
    for (const Directive* directive : excluded_) {
      if (const auto match = Pattern(directive->text, variables_).findMatch(lines_, cursor_, to)) {
        throw Failure{directive->line, formatText("excluded pattern '{}' found in '{}'", directive->text,
                                                  lines_[match->start.line])};
      }
    }
    excluded_.clear();
  }

  void checkCount(const Directive& directive) const {
    const Pattern pattern(directive.text, variables_);
    int64_t matchCount = 0;
    for (size_t line = 0; line < lines_.size(); ++line) {
      if (pattern.findMatch(lines_, {line, 0}, {line, kNotFound})) ++matchCount;
    }
    if (matchCount != parseInteger(directive.argument)) {
      throw Failure{directive.line, formatText("pattern '{}' matches {} lines, expected {}", directive.text,
                                               matchCount, directive.argument)};
    }
  }

  std::vector<std::string> lines_;
  Position cursor_;
  Variables variables_;
  std::vector<const Directive*> excluded_;
};

}  // namespace

Failures matchPatterns(std::span<const Directive> directives, std::string_view text) {
  Matcher matcher(text);
  try {
    for (const Directive& directive : directives) matcher.checkDirective(directive);
    matcher.checkRemainder();
  } catch (const Failure& failure) {
    return {failure};
  }
  return {};
}

}  // namespace hlspv::test
