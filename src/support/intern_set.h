#pragma once

#include <tsl/robin_set.h>

#include <cstdint>

namespace hlspv {

// A hash set that finds an id by the contents of its record, which the owner stores and compares. Other
// headers only forward-declare it, to keep the hash table out of most translation units.
template <typename Id>
class InternSet {
 public:
  explicit InternSet(size_t bucketCount = 0) : entries_(bucketCount) {}

  // Returns the id for which `matches(id)` is true, or Id{}.
  template <typename Matches>
  Id find(uint32_t hash, const Matches& matches) const {
    const auto found = entries_.find(Probe<Matches>{hash, matches}, hash);
    return found == entries_.end() ? Id{} : found->id;
  }

  void add(uint32_t hash, Id id) { entries_.insert({hash, id}); }
  void remove(uint32_t hash, Id id) { entries_.erase(Entry{hash, id}); }

  template <typename Matches, typename Create>
  Id findOrAdd(uint32_t hash, const Matches& matches, const Create& create) {
    Id id = find(hash, matches);
    if (id == Id{}) {
      id = create();
      add(hash, id);
    }
    return id;
  }

 private:
  struct Entry {
    uint32_t hash;
    Id id;
  };
  template <typename Matches>
  struct Probe {
    uint32_t hash;
    const Matches& matches;
  };
  struct Hash {
    size_t operator()(Entry entry) const { return entry.hash; }
  };
  struct Equal {
    using is_transparent = void;
    bool operator()(Entry left, Entry right) const { return left.id == right.id; }
    template <typename Matches>
    bool operator()(Entry entry, const Probe<Matches>& probe) const {
      return entry.hash == probe.hash && probe.matches(entry.id);
    }
  };

  tsl::robin_set<Entry, Hash, Equal> entries_;
};

}  // namespace hlspv
