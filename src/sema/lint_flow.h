#pragma once

#include <unordered_map>
#include <vector>

#include "sema/conversions.h"

namespace hlspv {

// Reports the diagnostics that depend on reachability: a missing return, a constant index out of bounds, and
// a non-exhaustive switch. A branch that a constant condition excludes is unreachable.
class FlowLinter {
 public:
  explicit FlowLinter(Converter& converter) : converter_(converter) {}

  void recordEnumerator(TypeId type, Name name, uint64_t value) {
    enumerators_[type].push_back({name, value});
  }
  // Call this for each evaluated subscript. Inside a function, the report is deferred to checkFunctionBody().
  void checkSubscript(const Expr& subscript, bool isInFunction);
  // `selectorType` is the type of the selector as written.
  void checkSwitch(const SwitchStmt& statement, TypeId selectorType);
  void checkFunctionBody(const Function& function);

 private:
  class ReachabilityVisitor;

  struct Enumerator {
    Name name;
    uint64_t value;
  };

  std::optional<int64_t> findOutOfBoundsIndex(const Expr& expr);
  void reportIfOutOfBounds(const Expr& expr, bool isWholeAccess);
  const Enumerator* findUnhandledEnumerator(const SwitchStmt& statement, TypeId type);

  Converter& converter_;
  std::unordered_map<TypeId, std::vector<Enumerator>> enumerators_;
  bool hasOutOfBoundsIndex_ = false;  // Until this is set, no expression needs a traversal.
  uint32_t ownErrorCount_ = 0;
};

}  // namespace hlspv
