#pragma once

#include <memory>
#include <vector>

#include "hlspv/options.h"
#include "support/arena.h"
#include "support/diagnostics.h"
#include "support/names.h"
#include "support/source_manager.h"
#include "support/stack_guard.h"

namespace hlspv {

// The state that all stages of one compilation share. Compilations share no mutable state.
struct Context {
  explicit Context(const Options& options)
      : options(options), diagnostics(sources, options.warnings, options.language.lenient) {}

  const Options& options;
  Arena arena;
  std::vector<std::shared_ptr<const Arena>> sharedArenas;  // Keeps the memory of cached headers alive.
  SourceManager sources;
  NameTable names;
  DiagnosticsEngine diagnostics;
  StackGuard stack;
};

}  // namespace hlspv
