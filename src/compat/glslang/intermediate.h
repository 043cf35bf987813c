#pragma once

// glslang works in steps, and learns the bindings and the code options only after it has parsed. hlspv
// compiles in one call. So parse() compiles with the options that the later steps are likely to choose, and a
// step that chooses others compiles again.

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "compat/glslang/includes.h"
#include "hlspv/compat/glslang_api/shader.h"
#include "hlspv/hlspv.h"

namespace hlspv::glslang_api {

// The options that TProgram::mapIO() applies. The defaults are a program that does not call it.
struct BindingMap {
  struct Shift {
    TResourceType type = EResSampler;
    unsigned base = 0;
    std::optional<uint32_t> set;

    bool operator==(const Shift&) const = default;
  };

  std::vector<Shift> shifts;
  std::optional<uint32_t> defaultSet;
  bool isAutomatic = false;
  bool isPerResourceType = false;
  bool usesRegisterClasses = false;

  bool operator==(const BindingMap&) const = default;
};

// The options that are known only after parse().
struct DeferredOptions {
  BindingMap bindings;
  bool keepUncalledFunctions = false;
  bool optimize = false;
  DebugInfo debugInfo = DebugInfo::Names;

  bool operator==(const DeferredOptions&) const = default;
};

struct CompiledShader {
  DeferredOptions options;
  Result result;
  std::set<std::string, std::less<>> unboundResources;  // These have binding 0, and -1 in reflection.
};

class TIntermediate {
 public:
  // Compiles `text`, and keeps it and its includes for compile().
  const Result& parse(std::string path, std::string text, const Options& options, IncludeCallback includer);

  // Whether parse() found no error, other than a missing entry point.
  bool isParsed() const { return parsed_ != nullptr && (hasEntryPoint() || isEntryPointMissing_); }
  bool hasEntryPoint() const { return parsed_ != nullptr && parsed_->result.succeeded; }

  // Requires isParsed(). Returns the result of parse() if that had the same options.
  std::shared_ptr<const CompiledShader> compile(const DeferredOptions& options) const;

  BindingMap requestedBindings;    // From TShader's setters.
  DeferredOptions appliedOptions;  // From parse(), link() and mapIO().

 private:
  std::shared_ptr<const CompiledShader> runCompiler(const DeferredOptions& deferred,
                                                    IncludeCallback includer) const;

  std::string path_;
  std::string text_;
  Options options_;
  IncludeRecording includes_;
  std::shared_ptr<const CompiledShader> parsed_;
  bool isEntryPointMissing_ = false;
};

bool isEntryPointNotFound(const Diagnostic& diagnostic);

}  // namespace hlspv::glslang_api
