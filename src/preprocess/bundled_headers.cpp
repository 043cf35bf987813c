// The headers that DXC bundles, written for hlspv with the same interfaces. Each string literal must stay
// under 16 KB, which is MSVC's limit.

#include "preprocess/bundled_headers.h"

#include "preprocess/linear_algebra_headers.h"

namespace hlspv::pp {
namespace {

constexpr char kEnableIfHeader[] = R"hlsl(#ifndef __HLSL_ENABLE_IF
#define __HLSL_ENABLE_IF

namespace hlsl {
template <bool Condition, typename T = void> struct enable_if {};
template <typename T> struct enable_if<true, T> { typedef T type; };
}

#endif
)hlsl";

constexpr char kTypeTraitsHeader[] = R"hlsl(#ifndef __HLSL_TYPE_TRAITS
#define __HLSL_TYPE_TRAITS

namespace hlsl {

template <bool Value> struct __bool_constant { static const bool value = Value; };

template <typename T, typename U> struct is_same : __bool_constant<false> {};
template <typename T> struct is_same<T, T> : __bool_constant<true> {};

template <typename T, typename... Types>
struct __is_one_of : __bool_constant<(is_same<T, Types>::value || ...)> {};

#ifdef __HLSL_ENABLE_16_BIT
template <typename T> struct is_integral : __is_one_of<T, int16_t, uint16_t, int, uint, int64_t, uint64_t> {};
template <typename T> struct is_signed : __bool_constant<!__is_one_of<T, uint16_t, uint, uint64_t>::value> {};
#else
template <typename T> struct is_integral : __is_one_of<T, int, uint, int64_t, uint64_t> {};
template <typename T> struct is_signed : __bool_constant<!__is_one_of<T, uint, uint64_t>::value> {};
#endif

template <typename T> struct is_packed_integral : __is_one_of<T, int8_t4_packed, uint8_t4_packed> {};
template <typename T>
struct is_integral_or_packed_integral : __bool_constant<is_integral<T>::value || is_packed_integral<T>::value> {};
template <typename T>
struct is_arithmetic : __bool_constant<is_integral<T>::value || __is_one_of<T, half, float, double>::value> {};

template <typename T> struct strip_vector_type { typedef T type; };
template <typename T, int Size> struct strip_vector_type<vector<T, Size> > { typedef T type; };

template <typename T> struct is_vector : __bool_constant<!is_same<T, typename strip_vector_type<T>::type>::value> {};
template <typename T> struct is_arithmetic_vector : is_arithmetic<typename strip_vector_type<T>::type> {};

}

#endif
)hlsl";

constexpr char kVectorUtilsHeader[] = R"hlsl(#ifndef __HLSL_VECTOR_UTILS
#define __HLSL_VECTOR_UTILS

#include <enable_if>

namespace hlsl {

// Returns `Count` components of `source`, starting at index `First`.
template <int First, int Count, typename T, int Size>
typename enable_if<(First + Count <= Size), vector<T, Count> >::type slice(vector<T, Size> source) {
  vector<T, Count> components = (T)0;
  [unroll] for (int index = 0; index != Count; ++index) components[index] = source[First + index];
  return components;
}

template <int Count, typename T, int Size> vector<T, Count> slice(vector<T, Size> source) {
  return slice<0, Count>(source);
}

}

#endif
)hlsl";

constexpr char kSpirvHeader[] = R"hlsl(#ifndef _HLSL_VK_SPIRV_H_
#define _HLSL_VK_SPIRV_H_

namespace vk {

// The enumerants have the names and values that the SPIR-V specification gives them.
enum Scope {
  ScopeCrossDevice, ScopeDevice, ScopeWorkgroup, ScopeSubgroup, ScopeInvocation, ScopeQueueFamily,
  ScopeShaderCallKHR, ScopeQueueFamilyKHR = ScopeQueueFamily, ScopeMax = 0x7fffffff
};

enum StorageClass { StorageClassWorkgroup = 4 };

enum MemoryAccessMask {
  MemoryAccessMaskNone = 0,
  MemoryAccessVolatileMask = 1 << 0,
  MemoryAccessAlignedMask = 1 << 1,
  MemoryAccessNontemporalMask = 1 << 2,
  MemoryAccessMakePointerAvailableMask = 1 << 3,
  MemoryAccessMakePointerVisibleMask = 1 << 4,
  MemoryAccessNonPrivatePointerMask = 1 << 5,
  MemoryAccessAliasScopeINTELMaskMask = 1 << 16,
  MemoryAccessNoAliasINTELMaskMask = 1 << 17,
  MemoryAccessMakePointerAvailableKHRMask = MemoryAccessMakePointerAvailableMask,
  MemoryAccessMakePointerVisibleKHRMask = MemoryAccessMakePointerVisibleMask,
  MemoryAccessNonPrivatePointerKHRMask = MemoryAccessNonPrivatePointerMask
};

enum CooperativeMatrixUse {
  CooperativeMatrixUseMatrixAKHR, CooperativeMatrixUseMatrixBKHR, CooperativeMatrixUseMatrixAccumulatorKHR,
  CooperativeMatrixUseMax = 0x7fffffff
};

enum CooperativeMatrixLayout {
  CooperativeMatrixLayoutRowMajorKHR, CooperativeMatrixLayoutColumnMajorKHR,
  CooperativeMatrixLayoutRowBlockedInterleavedARM = 4202, CooperativeMatrixLayoutColumnBlockedInterleavedARM,
  CooperativeMatrixLayoutMax = 0x7fffffff
};

enum CooperativeMatrixOperandsMask {
  CooperativeMatrixOperandsMaskNone = 0,
  CooperativeMatrixOperandsMatrixASignedComponentsKHRMask = 1 << 0,
  CooperativeMatrixOperandsMatrixBSignedComponentsKHRMask = 1 << 1,
  CooperativeMatrixOperandsMatrixCSignedComponentsKHRMask = 1 << 2,
  CooperativeMatrixOperandsMatrixResultSignedComponentsKHRMask = 1 << 3,
  CooperativeMatrixOperandsSaturatingAccumulationKHRMask = 1 << 4
};

namespace __detail {

template <uint StorageClassValue, typename Pointee>
using Pointer = SpirvOpaqueType</* OpTypePointer */ 32, Literal<integral_constant<uint, StorageClassValue> >, Pointee>;

// The instruction `Opcode`, whose operands are values.
template <uint Opcode, typename Result, typename... Operands>
[[vk::ext_instruction(Opcode)]] Result emitInstruction(Operands... operands);

}

template <typename Pointee> using WorkgroupSpirvPointer = const __detail::Pointer<StorageClassWorkgroup, Pointee>;

// `variable` must be groupshared.
template <typename T>
[[vk::ext_instruction(/* OpCopyObject */ 83)]]
WorkgroupSpirvPointer<T> GetGroupSharedAddress([[vk::ext_reference]] T variable);

}

#endif
)hlsl";

constexpr char kOpcodeSelectorHeader[] = R"hlsl(#ifndef _HLSL_VK_KHR_OPCODE_SELECTOR_H_
#define _HLSL_VK_KHR_OPCODE_SELECTOR_H_

#include <vk/spirv.h>

namespace vk {
namespace __detail {

template <typename T> struct ScalarTraits {
  static const bool isFloat = T(0.5f) != T(0);
  static const bool isSignedInteger = !isFloat && T(-1) < T(0);
};

}

namespace util {

// Component-wise arithmetic on a scalar, vector or cooperative matrix with components of type `Component`.
template <typename Component> struct ArithmeticSelector {
  static const bool isFloat = __detail::ScalarTraits<Component>::isFloat;
  static const uint divisionOpcode = isFloat ? /* OpFDiv */ 136
      : __detail::ScalarTraits<Component>::isSignedInteger ? /* OpSDiv */ 135 : /* OpUDiv */ 134;

  template <typename T> static T Negate(T operand) {
    return __detail::emitInstruction<isFloat ? /* OpFNegate */ 127 : /* OpSNegate */ 126, T>(operand);
  }
  template <typename T> static T Add(T left, T right) {
    return __detail::emitInstruction<isFloat ? /* OpFAdd */ 129 : /* OpIAdd */ 128, T>(left, right);
  }
  template <typename T> static T Sub(T left, T right) {
    return __detail::emitInstruction<isFloat ? /* OpFSub */ 131 : /* OpISub */ 130, T>(left, right);
  }
  template <typename T> static T Mul(T left, T right) {
    return __detail::emitInstruction<isFloat ? /* OpFMul */ 133 : /* OpIMul */ 132, T>(left, right);
  }
  template <typename T> static T Div(T left, T right) {
    return __detail::emitInstruction<divisionOpcode, T>(left, right);
  }
};

}

namespace __detail {

// The one instruction that converts components from `Source` to `Target`, or 0 if that takes two.
template <typename Source, typename Target> struct ConversionOpcode {
  typedef ScalarTraits<Source> From;
  typedef ScalarTraits<Target> To;
  static const bool hasSameWidth = sizeof(Source) == sizeof(Target);
  static const uint value =
      From::isFloat && To::isFloat ? (hasSameWidth ? /* OpCopyObject */ 83 : /* OpFConvert */ 115)
      : From::isFloat ? (To::isSignedInteger ? /* OpConvertFToS */ 110 : /* OpConvertFToU */ 109)
      : To::isFloat ? (From::isSignedInteger ? /* OpConvertSToF */ 111 : /* OpConvertUToF */ 112)
      : hasSameWidth ? (From::isSignedInteger == To::isSignedInteger ? /* OpCopyObject */ 83 : /* OpBitcast */ 124)
      : From::isSignedInteger || (To::isSignedInteger && sizeof(Target) < sizeof(Source)) ? /* OpSConvert */ 114
      : !To::isSignedInteger ? /* OpUConvert */ 113 : 0;
};

// `Type` has the shape of `Shape`, and components of type `Component`.
template <typename Shape, typename Component> struct ReplaceComponent { typedef Component Type; };
template <typename T, int Size, typename Component> struct ReplaceComponent<vector<T, Size>, Component> {
  typedef vector<Component, Size> Type;
};
template <typename T, typename... Operands, typename Component>
struct ReplaceComponent<SpirvOpaqueType</* OpTypeCooperativeMatrixKHR */ 4456, T, Operands...>, Component> {
  typedef SpirvOpaqueType<4456, Component, Operands...> Type;
};

template <typename Signed> struct MakeUnsigned { typedef uint Type; };
template <> struct MakeUnsigned<int64_t> { typedef uint64_t Type; };

template <uint Opcode, typename Target> struct Conversion {
  template <typename Result, typename Operand> static Result Convert(Operand operand) {
    return emitInstruction<Opcode, Result>(operand);
  }
};

// An unsigned integer is zero-extended to a wider signed one, but the result of OpUConvert must be unsigned.
template <typename Target> struct Conversion<0, Target> {
  template <typename Result, typename Operand> static Result Convert(Operand operand) {
    typedef typename ReplaceComponent<Result, typename MakeUnsigned<Target>::Type>::Type Extended;
    return emitInstruction</* OpBitcast */ 124, Result>(emitInstruction</* OpUConvert */ 113, Extended>(operand));
  }
};

}

namespace util {

// `Convert<Result>(operand)` converts a scalar, vector or cooperative matrix of `Source` to one of `Target`.
template <typename Source, typename Target>
struct ConversionSelector : __detail::Conversion<__detail::ConversionOpcode<Source, Target>::value, Target> {};

}
}

#endif
)hlsl";

constexpr char kCooperativeMatrixHeader[] = R"hlsl(#ifndef _HLSL_VK_KHR_COOPERATIVE_MATRIX_H_
#define _HLSL_VK_KHR_COOPERATIVE_MATRIX_H_

#if defined(__SPIRV_MINOR_VERSION__) && __SPIRV_MINOR_VERSION__ < 6
#error "cooperative matrices require SPIR-V 1.6: pass -fspv-target-env=vulkan1.3"
#endif

#include <vk/opcode_selector.h>

// The compiler defines this function as OpCooperativeMatrixLengthKHR, whose operand is a type.
template <typename Matrix> uint __builtin_spv_CooperativeMatrixLengthKHR();

namespace vk {
namespace __detail {

// `scope` is present only if `access` makes the memory visible or available.
template <typename Matrix, typename Element, typename... Scopes>
[[vk::ext_instruction(/* OpCooperativeMatrixLoadKHR */ 4457)]]
Matrix loadMatrix([[vk::ext_reference]] Element first, uint layout, uint stride, [[vk::ext_literal]] uint access,
                  Scopes... scope);

template <typename Matrix, typename Element, typename... Scopes>
[[vk::ext_instruction(/* OpCooperativeMatrixStoreKHR */ 4458)]]
void storeMatrix([[vk::ext_reference]] Element first, Matrix value, uint layout, uint stride,
                 [[vk::ext_literal]] uint access, Scopes... scope);

template <typename Matrix, typename Element>
[[vk::ext_instruction(/* OpCooperativeMatrixLoadKHR */ 4457)]]
Matrix loadWorkgroupMatrix(WorkgroupSpirvPointer<Element> first, uint layout, uint stride,
                           [[vk::ext_literal]] uint access, uint scope);

template <typename Matrix, typename Element>
[[vk::ext_instruction(/* OpCooperativeMatrixStoreKHR */ 4458)]]
void storeWorkgroupMatrix(WorkgroupSpirvPointer<Element> first, Matrix value, uint layout, uint stride,
                          [[vk::ext_literal]] uint access, uint scope);

template <typename Component, typename Matrix>
[[vk::ext_instruction(/* OpAccessChain */ 65)]]
Pointer</* Function */ 7, Component> getComponentPointer([[vk::ext_reference]] Matrix local, uint index);

template <typename A, typename B, typename C>
[[vk::ext_instruction(/* OpCooperativeMatrixMulAddKHR */ 4459)]]
C multiplyAdd(A a, B b, C c, [[vk::ext_literal]] uint operands);

static const uint kCoherentLoad = MemoryAccessNonPrivatePointerMask | MemoryAccessMakePointerVisibleMask;
static const uint kCoherentStore = MemoryAccessNonPrivatePointerMask | MemoryAccessMakePointerAvailableMask;

}

namespace khr {

// A matrix whose components are distributed over the invocations of `scope`: see SPV_KHR_cooperative_matrix.
// In loads and stores, `index` and `stride` count the elements of the buffer or array, and `access` is a
// combination of MemoryAccessMask values.
template <typename ComponentType, Scope scope, uint rows, uint columns, CooperativeMatrixUse use>
class CooperativeMatrix {
  using SpirvMatrixType = SpirvOpaqueType</* OpTypeCooperativeMatrixKHR */ 4456, ComponentType,
      integral_constant<uint, scope>, integral_constant<uint, rows>, integral_constant<uint, columns>,
      integral_constant<uint, use> >;
  using __Arithmetic = util::ArithmeticSelector<ComponentType>;

  static const bool hasSignedIntegerComponentType = __detail::ScalarTraits<ComponentType>::isSignedInteger;

  [[vk::ext_capability(/* CooperativeMatrixKHR */ 6022), vk::ext_capability(/* VulkanMemoryModel */ 5345),
    vk::ext_extension("SPV_KHR_cooperative_matrix")]]
  SpirvMatrixType _matrix;

  static CooperativeMatrix __wrap(SpirvMatrixType value) {
    CooperativeMatrix wrapper;
    wrapper._matrix = value;
    return wrapper;
  }

  static CooperativeMatrix Splat(ComponentType value) {
    return __wrap(__detail::emitInstruction</* OpCompositeConstruct */ 80, SpirvMatrixType>(value));
  }

  template <typename Target> CooperativeMatrix<Target, scope, rows, columns, use> cast() {
    using Result = CooperativeMatrix<Target, scope, rows, columns, use>;
    return Result::__wrap(
        util::ConversionSelector<ComponentType, Target>::template Convert<typename Result::SpirvMatrixType>(_matrix));
  }

  // Component-wise arithmetic.
  CooperativeMatrix negate() { return __wrap(__Arithmetic::Negate(_matrix)); }
  CooperativeMatrix operator+(CooperativeMatrix right) { return __wrap(__Arithmetic::Add(_matrix, right._matrix)); }
  CooperativeMatrix operator-(CooperativeMatrix right) { return __wrap(__Arithmetic::Sub(_matrix, right._matrix)); }
  CooperativeMatrix operator*(CooperativeMatrix right) { return __wrap(__Arithmetic::Mul(_matrix, right._matrix)); }
  CooperativeMatrix operator/(CooperativeMatrix right) { return __wrap(__Arithmetic::Div(_matrix, right._matrix)); }
  CooperativeMatrix operator*(ComponentType factor) {
    return __wrap(__detail::emitInstruction</* OpMatrixTimesScalar */ 143, SpirvMatrixType>(_matrix, factor));
  }

  // The number of components that this invocation holds, which bounds the `index` of Get and Set.
  static uint GetLength() { return __builtin_spv_CooperativeMatrixLengthKHR<SpirvMatrixType>(); }

  // Both access a local copy, whose storage class is known even if this matrix is static.
  ComponentType Get(uint index) {
    SpirvMatrixType copy = _matrix;
    return __detail::emitInstruction</* OpLoad */ 61, ComponentType>(
        __detail::getComponentPointer<ComponentType>(copy, index));
  }
  void Set(ComponentType value, uint index) {
    SpirvMatrixType copy = _matrix;
    __detail::emitInstruction</* OpStore */ 62, void>(__detail::getComponentPointer<ComponentType>(copy, index), value);
    _matrix = copy;
  }

  template <uint access, CooperativeMatrixLayout layout, typename Element>
  static CooperativeMatrix Load(StructuredBuffer<Element> data, uint index, uint stride) {
    return __wrap(__detail::loadMatrix<SpirvMatrixType>(data[index], layout, stride, access));
  }
  template <uint access, CooperativeMatrixLayout layout, typename Element>
  static CooperativeMatrix Load(RWStructuredBuffer<Element> data, uint index, uint stride) {
    return __wrap(__detail::loadMatrix<SpirvMatrixType>(data[index], layout, stride, access));
  }
  template <uint access, CooperativeMatrixLayout layout, typename Element>
  static CooperativeMatrix CoherentLoad(globallycoherent RWStructuredBuffer<Element> data, uint index, uint stride) {
    return __wrap(__detail::loadMatrix<SpirvMatrixType>(data[index], layout, stride, access | __detail::kCoherentLoad,
                                                        uint(ScopeQueueFamily)));
  }
  template <uint access, CooperativeMatrixLayout layout, typename Element>
  static CooperativeMatrix Load(WorkgroupSpirvPointer<Element> data, uint stride) {
    return __wrap(__detail::loadWorkgroupMatrix<SpirvMatrixType>(data, layout, stride,
                                                                 access | __detail::kCoherentLoad, ScopeWorkgroup));
  }

  template <uint access, CooperativeMatrixLayout layout, typename Element>
  void Store(RWStructuredBuffer<Element> data, uint index, uint stride) {
    __detail::storeMatrix(data[index], _matrix, layout, stride, access);
  }
  template <uint access, CooperativeMatrixLayout layout, typename Element>
  void CoherentStore(globallycoherent RWStructuredBuffer<Element> data, uint index, uint stride) {
    __detail::storeMatrix(data[index], _matrix, layout, stride, access | __detail::kCoherentStore,
                          uint(ScopeQueueFamily));
  }
  template <uint access, CooperativeMatrixLayout layout, typename Element>
  void Store(WorkgroupSpirvPointer<Element> data, uint stride) {
    __detail::storeWorkgroupMatrix(data, _matrix, layout, stride, access | __detail::kCoherentStore, ScopeWorkgroup);
  }

  // The same loads and stores without `access`.
  template <CooperativeMatrixLayout layout, typename Element>
  static CooperativeMatrix Load(StructuredBuffer<Element> data, uint index, uint stride) {
    return Load<0, layout>(data, index, stride);
  }
  template <CooperativeMatrixLayout layout, typename Element>
  static CooperativeMatrix Load(RWStructuredBuffer<Element> data, uint index, uint stride) {
    return Load<0, layout>(data, index, stride);
  }
  template <CooperativeMatrixLayout layout, typename Element>
  static CooperativeMatrix CoherentLoad(globallycoherent RWStructuredBuffer<Element> data, uint index, uint stride) {
    return CoherentLoad<0, layout>(data, index, stride);
  }
  template <CooperativeMatrixLayout layout, typename Element>
  static CooperativeMatrix Load(WorkgroupSpirvPointer<Element> data, uint stride) {
    return Load<0, layout>(data, stride);
  }
  template <CooperativeMatrixLayout layout, typename Element>
  void Store(RWStructuredBuffer<Element> data, uint index, uint stride) {
    Store<0, layout>(data, index, stride);
  }
  template <CooperativeMatrixLayout layout, typename Element>
  void CoherentStore(globallycoherent RWStructuredBuffer<Element> data, uint index, uint stride) {
    CoherentStore<0, layout>(data, index, stride);
  }
  template <CooperativeMatrixLayout layout, typename Element>
  void Store(WorkgroupSpirvPointer<Element> data, uint stride) {
    Store<0, layout>(data, stride);
  }
};

template <typename T, Scope scope, uint rows, uint columns>
using CooperativeMatrixA = CooperativeMatrix<T, scope, rows, columns, CooperativeMatrixUseMatrixAKHR>;
template <typename T, Scope scope, uint rows, uint columns>
using CooperativeMatrixB = CooperativeMatrix<T, scope, rows, columns, CooperativeMatrixUseMatrixBKHR>;
template <typename T, Scope scope, uint rows, uint columns>
using CooperativeMatrixAccumulator = CooperativeMatrix<T, scope, rows, columns, CooperativeMatrixUseMatrixAccumulatorKHR>;

template <uint operands, typename A, typename B, typename C> C __multiplyAdd(A a, B b, C c) {
  const uint signedComponents = CooperativeMatrixOperandsMatrixASignedComponentsKHRMask |
                                CooperativeMatrixOperandsMatrixBSignedComponentsKHRMask |
                                CooperativeMatrixOperandsMatrixCSignedComponentsKHRMask |
                                CooperativeMatrixOperandsMatrixResultSignedComponentsKHRMask;
  const uint allOperands = operands | (C::hasSignedIntegerComponentType ? signedComponents : 0);
  return C::__wrap(__detail::multiplyAdd(a._matrix, b._matrix, c._matrix, allOperands));
}

// Returns the matrix product of `a` and `b`, plus `c`.
template <typename T, Scope scope, uint rows, uint columns, uint K>
CooperativeMatrixAccumulator<T, scope, rows, columns> cooperativeMatrixMultiplyAdd(
    CooperativeMatrixA<T, scope, rows, K> a, CooperativeMatrixB<T, scope, K, columns> b,
    CooperativeMatrixAccumulator<T, scope, rows, columns> c) {
  return __multiplyAdd<CooperativeMatrixOperandsMaskNone>(a, b, c);
}

// The same for integers, with an addition that saturates.
template <typename T, Scope scope, uint rows, uint columns, uint K>
CooperativeMatrixAccumulator<T, scope, rows, columns> cooperativeMatrixSaturatingMultiplyAdd(
    CooperativeMatrixA<T, scope, rows, K> a, CooperativeMatrixB<T, scope, K, columns> b,
    CooperativeMatrixAccumulator<T, scope, rows, columns> c) {
  return __multiplyAdd<CooperativeMatrixOperandsSaturatingAccumulationKHRMask>(a, b, c);
}

}
}

#endif
)hlsl";

}  // namespace

// A table of pointers would need relocations at start-up.
std::optional<std::string_view> findBundledHeader(std::string_view name) {
  if (name.starts_with("dx/")) return findLinearAlgebraHeader(name);
  if (name == "enable_if") return kEnableIfHeader;
  if (name == "type_traits") return kTypeTraitsHeader;
  if (name == "vector_utils") return kVectorUtilsHeader;
  if (name == "vk/spirv.h") return kSpirvHeader;
  if (name == "vk/opcode_selector.h") return kOpcodeSelectorHeader;
  if (name == "vk/khr/cooperative_matrix.h") return kCooperativeMatrixHeader;
  return std::nullopt;
}

}  // namespace hlspv::pp
