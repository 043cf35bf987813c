#pragma once

#include <iosfwd>
#include <string>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming): the names are glslang's.
namespace hlspv::glslang_api {

class TIntermediate;

// Contains the names that glslang declares in the namespace spv.
inline namespace spv_scope {

class SpvBuildLogger {
 public:
  void warning(const std::string& message) { warnings_ += "warning: " + message + '\n'; }
  void error(const std::string& message) { errors_ += "error: " + message + '\n'; }
  std::string getAllMessages() const { return warnings_ + errors_; }

 private:
  std::string warnings_;
  std::string errors_;
};

// Writes the listing that `glslang -H` prints, or the reason that `spirv` is not a module.
void Disassemble(std::ostream& out, const std::vector<unsigned>& spirv);

}  // namespace spv_scope

struct SpvOptions {
  bool generateDebugInfo = false;
  bool stripDebugInfo = false;
  bool disableOptimizer = true;  // The module is legal either way.
  bool optimizeSize = false;     // hlspv has one optimization level, so these two have no effect.
  bool optimizePerformance = false;
  bool disassemble = false;  // Print a listing to standard output.
  bool validate = false;     // No effect: the library does not contain a validator.
  bool emitNonSemanticShaderDebugInfo = false;
  bool emitNonSemanticShaderDebugSource = false;
  bool compileOnly = false;  // Not supported: setting it is an error.
  // The remaining members have no effect.
  bool optimizerAllowExpandedIDBound = false;
  const char* compilerSignature = nullptr;
  const char* commandLineArguments = nullptr;
  const char* currentWorkingDirectory = nullptr;
};

// Appends the module to `spirv`. On failure, leaves `spirv` unchanged and reports the error to `logger`.
void GlslangToSpv(const TIntermediate& intermediate, std::vector<unsigned>& spirv, SpvBuildLogger* logger,
                  const SpvOptions* options = nullptr);
void GlslangToSpv(const TIntermediate& intermediate, std::vector<unsigned>& spirv,
                  const SpvOptions* options = nullptr);

// These two return false if the file cannot be written.
bool OutputSpvBin(const std::vector<unsigned>& spirv, const char* path);
// Writes a C array named `variableName` or, if that is null, only its elements.
bool OutputSpvHex(const std::vector<unsigned>& spirv, const char* path, const char* variableName);

void GetSpirvVersion(std::string& version);
int GetSpirvGeneratorVersion();

}  // namespace hlspv::glslang_api
// NOLINTEND(readability-identifier-naming)
