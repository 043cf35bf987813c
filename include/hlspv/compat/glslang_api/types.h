#pragma once

// The part of glslang's type representation that programs read from reflection.

// NOLINTBEGIN(readability-identifier-naming): the names are glslang's.
namespace hlspv::glslang_api {

enum TBasicType {
  EbtVoid,
  EbtFloat,
  EbtDouble,
  EbtFloat16,
  EbtInt8,
  EbtUint8,
  EbtInt16,
  EbtUint16,
  EbtInt,
  EbtUint,
  EbtInt64,
  EbtUint64,
  EbtBool,
  EbtAtomicUint,
  EbtSampler,  // Any sampler, texture or typed buffer.
  EbtStruct,
  EbtBlock,
  EbtAccStruct,
  EbtReference,
};

enum TStorageQualifier {
  EvqTemporary,
  EvqGlobal,
  EvqConst,
  EvqVaryingIn,
  EvqVaryingOut,
  EvqUniform,
  EvqBuffer
};

enum TSamplerDim { EsdNone, Esd1D, Esd2D, Esd3D, EsdCube, EsdRect, EsdBuffer, EsdSubpass };

struct TSampler {
  TBasicType type = EbtVoid;  // Of a texel's components.
  TSamplerDim dim = EsdNone;
  bool arrayed = false;
  bool ms = false;
  bool image = false;  // A storage image or an input attachment.
  bool combined = false;
  bool sampler = false;  // A sampler with no texture.

  bool isArrayed() const { return arrayed; }
  bool isMultiSample() const { return ms; }
  bool isBuffer() const { return dim == EsdBuffer; }
  bool isSubpass() const { return dim == EsdSubpass; }
  bool isImage() const { return image && !isSubpass(); }
  bool isTexture() const { return !sampler && !image; }
  bool isCombined() const { return combined; }
  bool isPureSampler() const { return sampler; }
};

struct TQualifier {
  // The values of absent layout qualifiers.
  static constexpr unsigned layoutSetEnd = ~0U;
  static constexpr unsigned layoutBindingEnd = ~0U;
  static constexpr unsigned layoutLocationEnd = ~0U;

  TStorageQualifier storage = EvqTemporary;
  unsigned layoutSet = layoutSetEnd;
  unsigned layoutBinding = layoutBindingEnd;
  unsigned layoutLocation = layoutLocationEnd;
  bool layoutPushConstant = false;
  bool readonly = false;

  bool hasSet() const { return layoutSet != layoutSetEnd; }
  bool hasBinding() const { return layoutBinding != layoutBindingEnd; }
  bool hasLocation() const { return layoutLocation != layoutLocationEnd; }
  bool isPushConstant() const { return layoutPushConstant; }
  bool isReadOnly() const { return readonly; }
  bool isUniformOrBuffer() const { return storage == EvqUniform || storage == EvqBuffer; }
  bool isPipeInput() const { return storage == EvqVaryingIn; }
  bool isPipeOutput() const { return storage == EvqVaryingOut; }
};

class TType {
 public:
  TBasicType getBasicType() const { return basicType_; }
  const TQualifier& getQualifier() const { return qualifier_; }
  const TSampler& getSampler() const { return sampler_; }
  int getVectorSize() const { return vectorSize_; }  // 1 for a scalar and 0 for a matrix.
  // As in SPIR-V, these are transposed: a float2x3 has 2 columns and 3 rows.
  int getMatrixCols() const { return columnCount_; }
  int getMatrixRows() const { return rowCount_; }
  int getOuterArraySize() const { return arraySize_; }  // 0 for an unbounded array.

  bool isScalar() const { return vectorSize_ == 1 && !isStruct() && !isArray(); }
  bool isVector() const { return vectorSize_ > 1; }
  bool isMatrix() const { return columnCount_ != 0; }
  bool isStruct() const { return basicType_ == EbtStruct || basicType_ == EbtBlock; }
  bool isArray() const { return isArray_; }
  bool isSizedArray() const { return isArray_ && arraySize_ != 0; }
  bool isUnsizedArray() const { return isArray_ && arraySize_ == 0; }
  bool isImage() const { return basicType_ == EbtSampler && sampler_.isImage(); }
  bool isTexture() const { return basicType_ == EbtSampler && sampler_.isTexture(); }

 private:
  friend class TReflection;

  TBasicType basicType_ = EbtVoid;
  TQualifier qualifier_;
  TSampler sampler_;
  int vectorSize_ = 1;
  int columnCount_ = 0;
  int rowCount_ = 0;
  int arraySize_ = 0;
  bool isArray_ = false;
};

}  // namespace hlspv::glslang_api
// NOLINTEND(readability-identifier-naming)
