#pragma once

#include <algorithm>
#include <cstdint>
#include <map>

namespace hlspv {

// A set of bindings or locations, stored as disjoint, non-adjacent half-open intervals.
class IntervalSet {
 public:
  void insert(uint64_t first, uint64_t count) {
    auto interval = findFirstEndingAtOrAfter(first);
    if (interval == intervals_.end() || interval->first > first)
      interval = intervals_.emplace_hint(interval, first, first);
    interval->second = std::max(interval->second, first + count);
    for (auto next = std::next(interval); next != intervals_.end() && next->first <= interval->second;
         next = intervals_.erase(next)) {
      interval->second = std::max(interval->second, next->second);
    }
  }

  // First fit: inserts the lowest `count` consecutive free values at or above `minimum`, and returns the
  // first.
  uint64_t allocate(uint64_t minimum, uint64_t count) {
    for (auto interval = findFirstEndingAtOrAfter(minimum);
         interval != intervals_.end() && interval->first < minimum + count; ++interval)
      minimum = interval->second;
    insert(minimum, count);
    return minimum;
  }

 private:
  using Intervals = std::map<uint64_t, uint64_t>;  // Maps the start of each interval to its end.

  Intervals::iterator findFirstEndingAtOrAfter(uint64_t value) {
    const auto after = intervals_.upper_bound(value);
    return after != intervals_.begin() && std::prev(after)->second >= value ? std::prev(after) : after;
  }

  Intervals intervals_;
};

}  // namespace hlspv
