#pragma once

#include <list>
#include <memory>
#include <string>

#include "shader.h"
#include "types.h"

namespace hlspv::glslang_api {

class TReflection;
// These are never defined, so a program that has its own resolver or mapper does not compile.
class TIoMapResolver;
class TIoMapper;

// A uniform, a block, a member of a block or a stage variable.
class TObjectReflection {
 public:
  // What a getter returns for an index that is out of range.
  static TObjectReflection badReflection() { return {}; }

  const TType* getType() const { return type_.getBasicType() == EbtVoid ? nullptr : &type_; }
  int getBinding() const { return static_cast<int>(type_.getQualifier().layoutBinding); }  // -1 if absent.
  unsigned layoutLocation() const { return type_.getQualifier().layoutLocation; }
  void dump() const;  // Prints one line to standard output.

  std::string name;
  int offset = -1;        // In bytes, from the start of the block.
  int glDefineType = -1;  // OpenGL's enumerant for the type, such as GL_FLOAT_VEC4.
  int size = -1;          // In bytes for a block, and otherwise in array elements.
  int index = -1;         // Of the block.
  int counterIndex = -1;  // Of the block that contains this block's counter.
  int numMembers = -1;
  int arrayStride = 0;
  int topLevelArrayStride = 0;
  EShLanguageMask stages = static_cast<EShLanguageMask>(0);

 private:
  friend class TReflection;

  TType type_;
};

// At most one shader for each stage. The shaders must outlive every call to the program's member functions.
class TProgram {
 public:
  TProgram();
  virtual ~TProgram();
  TProgram(const TProgram&) = delete;
  TProgram& operator=(const TProgram&) = delete;

  void addShader(TShader* shader);
  std::list<TShader*>& getShaders(EShLanguage stage);
  // A missing entry point is only a warning here, and an error in GlslangToSpv().
  bool link(EShMessages messages);
  // Applies each shader's shifts, default set and automatic bindings.
  bool mapIO(TIoMapResolver* resolver = nullptr, TIoMapper* mapper = nullptr);
  // Returns null before link(), and for a stage that has no shader.
  TIntermediate* getIntermediate(EShLanguage stage) const;
  const char* getInfoLog() const;
  const char* getInfoDebugLog() const;

  // `options` is a set of EShReflectionOptions. Before this call, all the tables below are empty.
  bool buildReflection(int options = EShReflectionDefault);
  void dumpReflection() const;  // Prints the tables to standard output.
  unsigned getLocalSize(int axis) const;
  // These two return -1 if no object has that name.
  int getReflectionIndex(const char* name) const;
  int getReflectionPipeIOIndex(const char* name, bool isInput) const;

  int getNumUniformVariables() const;
  int getNumUniformBlocks() const;
  int getNumBufferVariables() const;
  int getNumBufferBlocks() const;
  int getNumPipeInputs() const;
  int getNumPipeOutputs() const;
  int getNumAtomicCounters() const { return 0; }  // HLSL has none.
  const TObjectReflection& getUniform(int index) const;
  const TObjectReflection& getUniformBlock(int index) const;
  const TObjectReflection& getBufferVariable(int index) const;
  const TObjectReflection& getBufferBlock(int index) const;
  const TObjectReflection& getPipeInput(int index) const;
  const TObjectReflection& getPipeOutput(int index) const;
  const TObjectReflection& getAtomicCounter(int /*index*/) const { return getUniform(-1); }

  // glslang's older names for the same data.
  int getNumLiveUniformVariables() const { return getNumUniformVariables(); }
  int getUniformIndex(const char* name) const { return getReflectionIndex(name); }
  const char* getUniformName(int index) const { return getUniform(index).name.c_str(); }
  int getUniformBinding(int index) const { return getUniform(index).getBinding(); }
  EShLanguageMask getUniformStages(int index) const { return getUniform(index).stages; }
  int getUniformBlockIndex(int index) const { return getUniform(index).index; }
  int getUniformType(int index) const { return getUniform(index).glDefineType; }
  int getUniformBufferOffset(int index) const { return getUniform(index).offset; }
  int getUniformArraySize(int index) const { return getUniform(index).size; }
  const TType* getUniformTType(int index) const { return getUniform(index).getType(); }

  int getNumLiveUniformBlocks() const { return getNumUniformBlocks(); }
  const char* getUniformBlockName(int index) const { return getUniformBlock(index).name.c_str(); }
  int getUniformBlockSize(int index) const { return getUniformBlock(index).size; }
  int getUniformBlockBinding(int index) const { return getUniformBlock(index).getBinding(); }
  int getUniformBlockCounterIndex(int index) const { return getUniformBlock(index).counterIndex; }
  const TType* getUniformBlockTType(int index) const { return getUniformBlock(index).getType(); }

  int getNumLiveAttributes() const { return getNumPipeInputs(); }
  int getPipeIOIndex(const char* name, bool isInput) const { return getReflectionPipeIOIndex(name, isInput); }
  const char* getAttributeName(int index) const { return getPipeInput(index).name.c_str(); }
  int getAttributeType(int index) const { return getPipeInput(index).glDefineType; }
  const TType* getAttributeTType(int index) const { return getPipeInput(index).getType(); }

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace hlspv::glslang_api
