#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace hlspv {

// Finds the candidate with the smallest edit distance from a misspelled word.
class TypoCorrector {
 public:
  // The distance limit grows with the length of `word`, excluding a file extension, which other files share.
  explicit TypoCorrector(std::string_view word)
      : word_(word), bestDistance_((std::min(word.size(), word.rfind('.')) + 2) / 3 + 1) {}

  bool isCloser(std::string_view candidate) const { return computeEditDistance(candidate) < bestDistance_; }
  // `candidate` must outlive this object.
  void addCandidate(std::string_view candidate);
  // Empty if no candidate is within the distance limit.
  std::string_view getCorrection() const { return bestCandidate_; }

 private:
  size_t computeEditDistance(std::string_view candidate) const;

  std::string_view word_;
  std::string_view bestCandidate_;
  size_t bestDistance_;
};

}  // namespace hlspv
