// Compiles only with the newest language and library features that the sources use.

#include <algorithm>
#include <bit>
#include <charconv>
#include <expected>
#include <functional>
#include <optional>
#include <ranges>
#include <string_view>
#include <utility>

namespace {

enum class Kind { First = 1 };

struct Node {
  int value;

  consteval explicit Node(Kind kind) : value(std::to_underlying(kind)) {}
  int getValue(this const auto& node) { return node.value; }
};

bool hasField(std::string_view text, std::string_view field) {
  const std::boyer_moore_horspool_searcher searcher(field.begin(), field.end());
  for (const auto part : std::views::split(text, ',')) {
    if (std::string_view(part).contains(field)) return true;
  }
  return std::search(text.begin(), text.end(), searcher) != text.end();
}

std::expected<int, std::errc> parseInteger(std::string_view text) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if ([&] { return error != std::errc(); }()) return std::unexpected(error);
  return value;
}

}  // namespace

int main() {
  const auto swapBytes = [](int value) { return std::byteswap(value); };
  const int values[] = {parseInteger("1").transform(swapBytes).value_or(0),
                        *std::optional(std::bit_cast<int>(1.0F)).transform(swapBytes)};
  return std::ranges::contains(values, Node(Kind::First).getValue()) || hasField("a,b", "c") ? 1 : 0;
}
