#pragma once

#include <vector>

#include "intrinsics/table.h"
#include "lower/function_lowerer.h"

namespace hlspv::lowering {

using intrinsics::LoweringKind;
using intrinsics::ParameterType;

// A call of an intrinsic, with its arguments lowered. Argument indices exclude the receiver of a method.
class IntrinsicCall {
 public:
  IntrinsicCall(FunctionLowerer& function, const IntrinsicExpr& expr);

  const Expr& getArgument(size_t index) const { return *arguments_[index]; }
  size_t getArgumentCount() const { return arguments_.size(); }
  // The value of an input argument.
  Value operator[](size_t index) const { return values_[index]; }
  Values getValues() const { return values_; }
  // The lvalue of an `out`, `inout` or ParameterType::Record argument.
  const LValue& getLValue(size_t index) const { return lvalues_[values_[index].getIndex()]; }
  // Converts `value` to the type of output argument `index`, and stores it to that argument.
  void storeOutput(size_t index, Value value);

  ParameterType getParameterType(size_t index) const { return signature_[index]; }
  // The first argument of `parameterType`: its index or nullopt, and its value or null.
  std::optional<size_t> findIndex(ParameterType parameterType) const;
  Value findValue(ParameterType parameterType) const;

  Value loadBuiltIn(spv::BuiltIn builtIn, TypeId builtInType);

  // Reports an error at the call, and returns an undefined value so that lowering can continue.
  template <typename... Args>
  Value reportError(const DiagnosticKind<Args...>& kind, const std::type_identity_t<Args>&... arguments) {
    function.moduleLowerer.context.diagnostics.report(kind, expr.location, arguments...);
    return type == TypeId::Void ? Value() : builder.constants.getUndefined(type);
  }
  // For the default case of a switch on `lowering.kind`.
  Value reportUnhandledKind();

  FunctionLowerer& function;
  ValueBuilder& builder;
  const Options& options;
  const IntrinsicExpr& expr;
  const intrinsics::IntrinsicInfo& info;
  const intrinsics::Lowering& lowering;
  const TypeId type;                   // The result's value type.
  const ObjectType* object = nullptr;  // The receiver's declared type, or null.
  Value receiver;                      // The receiver's value; for a RayQuery, its pointer.

 private:
  std::span<Expr* const> arguments_;
  intrinsics::Signature signature_;
  ValueList values_;  // For an lvalue, a literal index into `lvalues_`.
  std::vector<LValue> lvalues_;
};

Value lowerIntrinsic(FunctionLowerer& function, const IntrinsicExpr& expr);

// One for each LoweringGroup.
Value lowerMath(IntrinsicCall& call);
Value lowerBits(IntrinsicCall& call);
Value lowerMathWithOutputs(IntrinsicCall& call);
Value lowerTexture(IntrinsicCall& call);
Value lowerBuffer(IntrinsicCall& call);
Value lowerSynchronization(IntrinsicCall& call);
Value lowerWave(IntrinsicCall& call);
Value lowerRayTracing(IntrinsicCall& call);
Value lowerStageFunction(IntrinsicCall& call);

// Shared between groups.
Value lowerByteLoad(IntrinsicCall& call);
Value lowerByteStore(IntrinsicCall& call);
// Emits an atomic operation with relaxed memory ordering, as HLSL specifies.
Value emitAtomic(ValueBuilder& builder, Op op, Value pointer, Value operand,
                 spv::Scope scope = spv::Scope::Device);
void emitBarrier(ValueBuilder& builder, uint32_t memoryTypes, uint32_t semantics);
// Replaces FMin, FMax or FClamp with its NaN-aware form if options.code.nanAwareMinMax is set.
GLSLstd450 selectNanVariant(const Options& options, GLSLstd450 instruction);
Value lowerTessFactors(IntrinsicCall& call);
// Vulkan provides an instance's transform as a float4x3. HLSL exposes that matrix and its transpose.
inline constexpr TypeId kTransformType = getMatrixType(Scalar::Float, 4, 3);
Value convertTransform(ValueBuilder& builder, Value transform, TypeId type);

}  // namespace hlspv::lowering
