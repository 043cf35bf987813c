#pragma once

// The values and settings of IN, OUT, GROUPS and DRAW.

#include "gpu/gpu.h"
#include "runner/directives.h"

namespace hlspv::test {

struct Scalar {
  bool isFloat = false;
  size_t size = 4;
  size_t offset = 0;
  uint64_t bits = 0;
  double tolerance = 0;
  int line = 0;
};

// The scalars that a sequence of directives specifies for one resource.
struct ResourceValues {
  std::vector<Scalar> scalars;
  size_t nextOffset = 0;  // The byte offset after the last scalar.
};

// A job without its modules, and its expected outputs.
class Execution {
 public:
  // Throws std::invalid_argument if the directive is malformed.
  void applyDirective(const Directive& directive);

  Failures compareResults(const gpu::Results& results) const;

  gpu::Job job;

 private:
  std::map<std::string, ResourceValues> inputs_;
  std::map<std::string, ResourceValues> expected_;
};

}  // namespace hlspv::test
