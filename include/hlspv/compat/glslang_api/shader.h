#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "built_in_resource.h"
#include "enums.h"

// NOLINTBEGIN(readability-identifier-naming): the names are glslang's.
namespace hlspv::glslang_api {

// A shader's source, options and compiled module. It is opaque.
class TIntermediate;

struct Version {
  int major;
  int minor;
  int patch;
  const char* flavor;
};

// Returns the version of glslang whose interface this is, with the flavor "hlspv".
Version GetVersion();
// These two return hlspv's name and version.
const char* GetGlslVersionString();
const char* GetEsslVersionString();
int GetKhronosToolId();
const char* StageName(EShLanguage stage);

// hlspv has no global state, so these are optional.
bool InitializeProcess();
void FinalizeProcess();
inline namespace global_scope {
int ShInitialize();
int ShFinalize();
}  // namespace global_scope

class TShader {
 public:
  // Resolves #include directives. It is called only during parse() or preprocess().
  class Includer {
   public:
    struct IncludeResult {
      IncludeResult(std::string name, const char* data, size_t length, void* user)
          : headerName(std::move(name)), headerData(data), headerLength(length), userData(user) {}

      const std::string headerName;  // If this is empty, the request failed and `headerData` is the message.
      const char* const headerData;
      const size_t headerLength;
      void* userData;
    };

    // Called first for a name in quotes. The depth of a directive in the shader's own strings is 1.
    virtual IncludeResult* includeLocal(const char* /*headerName*/, const char* /*includerName*/,
                                        size_t /*inclusionDepth*/) {
      return nullptr;
    }
    // Called for a name in angle brackets, and after includeLocal() fails.
    virtual IncludeResult* includeSystem(const char* /*headerName*/, const char* /*includerName*/,
                                         size_t /*inclusionDepth*/) {
      return nullptr;
    }
    // Called once for each result that is not null.
    virtual void releaseInclude(IncludeResult* result) = 0;
    virtual ~Includer() = default;
  };

  // Fails every request.
  class ForbidIncluder : public Includer {
   public:
    void releaseInclude(IncludeResult* /*result*/) override {}
  };

  explicit TShader(EShLanguage stage);
  virtual ~TShader();
  TShader(const TShader&) = delete;
  TShader& operator=(const TShader&) = delete;

  // The arrays, the strings and the preamble are not copied until parse() or preprocess(). A string with no
  // length, or a negative one, is null-terminated.
  void setStrings(const char* const* strings, int count);
  void setStringsWithLengths(const char* const* strings, const int* lengths, int count);
  void setStringsWithLengthsAndNames(const char* const* strings, const int* lengths, const char* const* names,
                                     int count);
  void getStrings(const char* const*& strings, int& count) const;
  void setPreamble(const char* preamble);
  // Names a first string that has no name, in debug information only.
  void setSourceFile(const char* path);

  // Names the entry point in the module and, unless setSourceEntryPoint() does, in the source.
  void setEntryPoint(const char* name);
  void setSourceEntryPoint(const char* name);

  void setEnvInput(EShSource language, EShLanguage stage, EShClient dialect, int dialectVersion);
  void setEnvClient(EShClient client, EShTargetClientVersion version);
  void setEnvTarget(EShTargetLanguage language, EShTargetLanguageVersion version);
  void setEnvTargetHlslFunctionality1();
  bool getEnvTargetHlslFunctionality1() const;

  void setInvertY(bool enabled);
  void setDxPositionW(bool enabled);
  void setFlattenUniformArrays(bool enabled);
  void setNoStorageFormat(bool enabled);
  void setTextureSamplerTransformMode(EShTextureSamplerTransformMode mode);

  // These take effect in TProgram::mapIO().
  void setAutoMapBindings(bool enabled);
  void setHlslIoMapping(bool enabled);
  void setBindingsPerResourceType();
  void setShiftBinding(TResourceType type, unsigned base);
  void setShiftBindingForSet(TResourceType type, unsigned base, unsigned set);
  void setShiftSamplerBinding(unsigned base) { setShiftBinding(EResSampler, base); }
  void setShiftTextureBinding(unsigned base) { setShiftBinding(EResTexture, base); }
  void setShiftImageBinding(unsigned base) { setShiftBinding(EResImage, base); }
  void setShiftUboBinding(unsigned base) { setShiftBinding(EResUbo, base); }
  void setShiftCbufferBinding(unsigned base) { setShiftBinding(EResUbo, base); }
  void setShiftSsboBinding(unsigned base) { setShiftBinding(EResSsbo, base); }
  void setShiftUavBinding(unsigned base) { setShiftBinding(EResUav, base); }
  // `values` is one default set, for mapIO(), or triples of a register, a set and a binding, for parse().
  void setResourceSetBinding(const std::vector<std::string>& values);

  // hlspv always assigns locations, clamps NaN as DirectX does, and has the source for debug information.
  void setAutoMapLocations(bool /*enabled*/) {}
  void setNanMinMaxClamp(bool /*enabled*/) {}
  void setDebugInfo(bool /*enabled*/) {}
  void addSourceText(const char* /*text*/, size_t /*length*/) {}
  void addProcesses(const std::vector<std::string>& /*processes*/) {}
  void setEnhancedMsgs() {}
  void setUniqueId(unsigned long long /*id*/) {}

  // These affect only GLSL, in glslang too.
  void setOverrideVersion(int /*version*/) {}
  void setEnvInputVulkanRulesRelaxed() {}
  void setDiscardIsTerminate(bool /*enabled*/) {}
  void addUniformLocationOverride(const char* /*name*/, int /*location*/) {}
  void setUniformLocationBase(int /*base*/) {}
  void addBlockStorageOverride(const char* /*name*/, TBlockStorageClass /*storage*/) {}
  void setGlobalUniformBlockName(const char* /*name*/) {}
  void setGlobalUniformSet(unsigned /*set*/) {}
  void setGlobalUniformBinding(unsigned /*binding*/) {}
  void setAtomicCounterBlockName(const char* /*name*/) {}
  void setAtomicCounterBlockSet(unsigned /*set*/) {}
  void setAtomicCounterBlockBinding(unsigned /*binding*/) {}

  // The parameters before `messages` affect only GLSL. A missing entry point is reported by TProgram::link().
  bool parse(const TBuiltInResource* limits, int defaultVersion, EProfile defaultProfile, bool forceDefaults,
             bool forwardCompatible, EShMessages messages, Includer& includer);
  bool parse(const TBuiltInResource* limits, int defaultVersion, EProfile defaultProfile, bool forceDefaults,
             bool forwardCompatible, EShMessages messages);
  bool parse(const TBuiltInResource* limits, int defaultVersion, bool forwardCompatible, EShMessages messages,
             Includer& includer);
  bool parse(const TBuiltInResource* limits, int defaultVersion, bool forwardCompatible,
             EShMessages messages);
  bool preprocess(const TBuiltInResource* limits, int defaultVersion, EProfile defaultProfile,
                  bool forceDefaults, bool forwardCompatible, EShMessages messages, std::string* output,
                  Includer& includer);

  const char* getInfoLog() const;
  const char* getInfoDebugLog() const;  // Contains the AST after a parse() with EShMsgAST.
  EShLanguage getStage() const;
  TIntermediate* getIntermediate() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace hlspv::glslang_api
// NOLINTEND(readability-identifier-naming)
