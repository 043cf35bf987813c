#pragma once

#include "runner/directives.h"

namespace hlspv::test {

struct ShaderTestResult {
  Failures failures;
  std::string skipReason;     // Why a check was skipped; empty if none was.
  std::string checkedOutput;  // The output in which a CHECK pattern failed to match.
};

// Runs the test file `path`, which is in the format of docs/testing.md.
ShaderTestResult runShaderTest(const std::string& path);

}  // namespace hlspv::test
