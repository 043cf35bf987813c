// The functions that need no shader.

#include <string>

#include "hlspv/compat/glslang/build_info.h"
#include "hlspv/compat/glslang_api/shader.h"
#include "hlspv/hlspv.h"

namespace hlspv::glslang_api {

Version GetVersion() {
  return {GLSLANG_VERSION_MAJOR, GLSLANG_VERSION_MINOR, GLSLANG_VERSION_PATCH, GLSLANG_VERSION_FLAVOR};
}

const char* GetGlslVersionString() {
  static const std::string text = std::string("hlspv ").append(version());
  return text.c_str();
}

const char* GetEsslVersionString() {
  return GetGlslVersionString();
}

// The generator in a module's header; hlspv has no registered number.
int GetKhronosToolId() {
  return 0;
}

const char* StageName(EShLanguage stage) {
  constexpr const char* kNames[EShLangCount] = {"vertex",
                                                "tessellation control",
                                                "tessellation evaluation",
                                                "geometry",
                                                "fragment",
                                                "compute",
                                                "ray-generation",
                                                "intersection",
                                                "any-hit",
                                                "closest-hit",
                                                "miss",
                                                "callable",
                                                "task",
                                                "mesh"};
  return stage >= EShLangVertex && stage < EShLangCount ? kNames[stage] : "unknown stage";
}

bool InitializeProcess() {
  return true;
}

void FinalizeProcess() {}

int global_scope::ShInitialize() {
  return 1;
}

int global_scope::ShFinalize() {
  return 1;
}

}  // namespace hlspv::glslang_api
