#pragma once

#include "compat/shaderc/request.h"
#include "hlspv/options.h"

namespace hlspv::compat::shaderc {

// Calls a program's include callbacks in the order that shaderc does, for one pass over a source.
class Includer {
 public:
  explicit Includer(const IncludeCallbacks& callbacks) : callbacks_(callbacks) {}
  ~Includer() { releaseResults(0); }
  Includer(const Includer&) = delete;
  Includer& operator=(const Includer&) = delete;

  IncludedFile resolveInclude(const IncludeRequest& request);

 private:
  void releaseResults(size_t keptCount);

  IncludeCallbacks callbacks_;
  // One for each open file, outermost first. Callbacks may rely on a result outliving the nested requests,
  // for example to keep a stack of directories.
  std::vector<shaderc_include_result*> results_;
};

}  // namespace hlspv::compat::shaderc
