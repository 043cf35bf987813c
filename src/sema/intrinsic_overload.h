#pragma once

#include "intrinsics/table.h"
#include "sema/intrinsic_calls.h"

namespace hlspv::intrinsics {

// One row of the intrinsic table, with the parameter types deduced from the arguments of a call.
class Overload {
 public:
  // `info` must accept the receiver and the argument count of `call`.
  Overload(Converter& converter, const IntrinsicCallSite& call, const IntrinsicInfo& info,
           const Signature& signature);

  const IntrinsicInfo& getInfo() const { return *info_; }
  ParameterType getParameterType(size_t index) const { return signature_[index]; }
  // TypeId::None if deduction failed for this parameter.
  TypeId getDeducedType(size_t index) const { return deducedTypes_[index]; }
  TypeId getResultType() const { return resultType_; }
  // Set if the result has T's scalar and T is deduced as an untyped literal. The types above are still
  // concrete, for a call that cannot be constant-folded.
  std::optional<Scalar> getLiteralScalar() const { return literalScalar_; }

  // Whether every parameter type was deduced. The arguments may still fail to convert.
  bool isComplete() const;
  std::optional<ConversionCost> computeCost() const;

 private:
  std::optional<Scalar> findCommonScalar(bool resolvesLiterals) const;
  void deduceScalar();
  void deduceShape();
  void deduceFactors();
  TypeId resolveShape(Shape shape) const;
  TypeId deduceType(ParameterType parameterType, Expr* argument) const;
  TypeId getDescriptorType(ParameterType parameterType) const;
  TypeId deduceTemplateType(Expr* argument) const;
  bool acceptsType(ParameterType parameterType, TypeId type) const;

  Converter* converter_;
  const IntrinsicCallSite* call_;
  const IntrinsicInfo* info_;
  Signature signature_;
  const ObjectType* object_ = nullptr;  // The receiver, or the sampler of a DirectX 9 function.
  std::optional<Scalar> scalar_;
  std::optional<Scalar> literalScalar_;
  // A shape is represented by the float type of that shape.
  TypeId shape_ = TypeId::None;
  std::array<TypeId, 3> factors_ = {};  // mul's two operands, then its result.
  SmallVector<TypeId, 12> deducedTypes_;
  TypeId resultType_ = TypeId::None;
};

}  // namespace hlspv::intrinsics
