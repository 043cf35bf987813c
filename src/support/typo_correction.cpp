#include "support/typo_correction.h"

#include <algorithm>
#include <array>

#include "support/text.h"

namespace hlspv {

void TypoCorrector::addCandidate(std::string_view candidate) {
  const size_t distance = computeEditDistance(candidate);
  if (distance >= bestDistance_) return;
  bestCandidate_ = candidate;
  bestDistance_ = distance;
}

// Returns the case-insensitive Damerau-Levenshtein distance (optimal string alignment) from the word to
// `candidate`. Returns bestDistance_ instead if `candidate` cannot be an improvement.
size_t TypoCorrector::computeEditDistance(std::string_view candidate) const {
  constexpr size_t kMaxLength = 63;
  const size_t maxLength = std::max(word_.size(), candidate.size());
  if (maxLength > kMaxLength || maxLength - std::min(word_.size(), candidate.size()) >= bestDistance_)
    return bestDistance_;

  std::array<std::array<size_t, kMaxLength + 1>, 3> rows{};
  const auto getCell = [&](size_t i, size_t j) -> size_t& { return rows[i % 3][j]; };
  const auto isMatch = [&](size_t i, size_t j) { return toLower(word_[i - 1]) == toLower(candidate[j - 1]); };
  for (size_t i = 0; i <= word_.size(); ++i) {
    for (size_t j = 0; j <= candidate.size(); ++j) {
      if (i == 0 || j == 0) {
        getCell(i, j) = i + j;
        continue;
      }
      getCell(i, j) = std::min(
          {getCell(i - 1, j) + 1, getCell(i, j - 1) + 1, getCell(i - 1, j - 1) + (isMatch(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && isMatch(i, j - 1) && isMatch(i - 1, j))
        getCell(i, j) = std::min(getCell(i, j), getCell(i - 2, j - 2) + 1);
    }
    if (*std::min_element(&getCell(i, 0), &getCell(i, candidate.size()) + 1) > bestDistance_)
      return bestDistance_;
  }
  const size_t distance = getCell(word_.size(), candidate.size());
  // Any two short words are only a few edits apart, so most characters must match.
  return 2 * distance < maxLength ? distance : bestDistance_;
}

}  // namespace hlspv
