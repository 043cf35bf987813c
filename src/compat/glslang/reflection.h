#pragma once

// Converts hlspv's reflection to glslang's tables, which list objects as OpenGL's queries do.

#include <array>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "compat/glslang/intermediate.h"
#include "hlspv/compat/glslang_api/program.h"

namespace hlspv::glslang_api {

class ReflectionTable {
 public:
  // Adds `object` unless the table has one with its name, adds `stage` to the one in the table, and returns
  // that.
  TObjectReflection& merge(TObjectReflection object, EShLanguage stage);
  int getCount() const { return static_cast<int>(objects_.size()); }
  int findIndex(std::string_view name) const;  // -1 if absent.
  const TObjectReflection& getObject(int index) const;
  void linkCounter(std::string_view bufferName, std::string_view counterName);
  void dump(const char* title) const;

 private:
  std::vector<TObjectReflection> objects_;
  std::map<std::string, int, std::less<>> indices_;
};

class TReflection {
 public:
  struct StageRequest {
    EShLanguage stage = EShLangVertex;
    int options = EShReflectionDefault;
    bool includesInputs = false;
    bool includesOutputs = false;
  };

  void addStage(const CompiledShader& shader, const StageRequest& request);
  void dump() const;

  ReflectionTable uniforms;
  ReflectionTable uniformBlocks;
  ReflectionTable bufferVariables;
  ReflectionTable bufferBlocks;
  ReflectionTable inputs;
  ReflectionTable outputs;
  std::array<uint32_t, 3> localSize{};

 private:
  class StageReflector;
};

}  // namespace hlspv::glslang_api
