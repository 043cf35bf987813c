#include "hlspv/compat/glslang_api/spirv.h"

#include <cstdio>
#include <fstream>
#include <iomanip>
#include <ostream>

#include "compat/glslang/intermediate.h"

namespace hlspv::glslang_api {
namespace {

DebugInfo selectDebugInfo(const SpvOptions& options) {
  if (options.stripDebugInfo) return DebugInfo::None;
  if (options.emitNonSemanticShaderDebugSource) return DebugInfo::ShaderWithSource;
  if (options.emitNonSemanticShaderDebugInfo) return DebugInfo::Shader;
  return options.generateDebugInfo ? DebugInfo::Lines : DebugInfo::Names;
}

std::string formatListing(const std::vector<unsigned>& spirv) {
  const ModuleListing listing = listSpirv(spirv);
  return listing.error.empty() ? listing.text : "error: " + listing.error + '\n';
}

void generateModule(const TIntermediate& intermediate, std::vector<unsigned>& spirv, SpvBuildLogger& logger,
                    const SpvOptions& options) {
  if (!intermediate.isParsed()) return logger.error("GlslangToSpv() requires a successful TShader::parse()");
  if (options.compileOnly) return logger.error("hlspv does not support SpvOptions::compileOnly");
  DeferredOptions deferred = intermediate.appliedOptions;
  deferred.optimize = !options.disableOptimizer;
  deferred.debugInfo = selectDebugInfo(options);
  const std::shared_ptr<const CompiledShader> shader = intermediate.compile(deferred);
  const Result& result = shader->result;
  // The shader's log already contains the warnings.
  for (const Diagnostic& diagnostic : result.diagnostics) {
    if (diagnostic.severity != Severity::Error) continue;
    const std::string location =
        diagnostic.line == 0 ? "" : diagnostic.path + ':' + std::to_string(diagnostic.line) + ": ";
    logger.error(location + diagnostic.message);
  }
  spirv.insert(spirv.end(), result.module.begin(), result.module.end());
  if (options.disassemble && result.succeeded) std::fputs(formatListing(result.module).c_str(), stdout);
}

}  // namespace

void spv_scope::Disassemble(std::ostream& out, const std::vector<unsigned>& spirv) {
  out << formatListing(spirv);
}

void GlslangToSpv(const TIntermediate& intermediate, std::vector<unsigned>& spirv, SpvBuildLogger* logger,
                  const SpvOptions* options) {
  SpvBuildLogger unusedLogger;
  generateModule(intermediate, spirv, logger != nullptr ? *logger : unusedLogger,
                 options != nullptr ? *options : SpvOptions{});
}

void GlslangToSpv(const TIntermediate& intermediate, std::vector<unsigned>& spirv,
                  const SpvOptions* options) {
  GlslangToSpv(intermediate, spirv, nullptr, options);
}

bool OutputSpvBin(const std::vector<unsigned>& spirv, const char* path) {
  std::ofstream out(path, std::ios::binary);
  out.write(reinterpret_cast<const char*>(spirv.data()),
            static_cast<std::streamsize>(spirv.size() * sizeof(unsigned)));
  return out.flush().good();
}

bool OutputSpvHex(const std::vector<unsigned>& spirv, const char* path, const char* variableName) {
  constexpr size_t kWordsPerLine = 8;
  std::ofstream out(path, std::ios::binary);
  out.imbue(std::locale::classic());
  if (variableName != nullptr) out << "#pragma once\nconst uint32_t " << variableName << "[] = {\n";
  out << std::hex << std::setfill('0');
  for (size_t i = 0; i < spirv.size(); ++i) {
    if (i > 0) out << (i % kWordsPerLine == 0 ? ",\n" : ",");
    out << (i % kWordsPerLine == 0 ? "\t0x" : "0x") << std::setw(8) << spirv[i];
  }
  out << (variableName != nullptr ? "\n};\n" : "\n");
  return out.flush().good();
}

// The newest version that setEnvTarget() accepts, in glslang's format.
void GetSpirvVersion(std::string& version) {
  version = "0x00010600, Revision 1";
}

int GetSpirvGeneratorVersion() {
  return 0;
}

}  // namespace hlspv::glslang_api
