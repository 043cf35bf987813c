// The linear algebra of Shader Model 6.10, written in HLSL: see docs/linear-algebra.md. Each string literal
// must stay under 16 KB, which is MSVC's limit.

#include "preprocess/linear_algebra_headers.h"

namespace hlspv::pp {
namespace {

constexpr char kLinearAlgebraMainHeader[] = R"hlsl(#ifndef _HLSL_DX_LINALG_H_
#define _HLSL_DX_LINALG_H_

#if __HLSL_VERSION >= 2021
#include <dx/linalg/components.h>
#include <dx/linalg/wave_matrix.h>
#include <dx/linalg/thread_matrix.h>
#endif

#endif
)hlsl";

constexpr char kComponentsHeader[] = R"hlsl(#include <enable_if>
#include <type_traits>

namespace dx {
namespace linalg {

struct ComponentType {
  enum ComponentEnum { I16 = 2, U16, I32, U32, I64, U64, F16, F32, F64, I8 = 19, U8, F8_E4M3FN, F8_E5M2, BFloat16 };
};
struct MatrixUse { enum MatrixUseEnum { A, B, Accumulator }; };
struct MatrixScope { enum MatrixScopeEnum { Thread, Wave, ThreadGroup }; };
struct MatrixLayout {
  enum MatrixLayoutEnum {
    RowMajor, ColMajor, MulOptimal, MulOptimalTranspose, OuterProductOptimal, OuterProductOptimalTranspose
  };
};
using ComponentEnum = ComponentType::ComponentEnum;
using MatrixUseEnum = MatrixUse::MatrixUseEnum;
using MatrixScopeEnum = MatrixScope::MatrixScopeEnum;
using MatrixLayoutEnum = MatrixLayout::MatrixLayoutEnum;

namespace __detail {

template <bool Condition, typename Then, typename Else> struct Conditional { typedef Then Type; };
template <typename Then, typename Else> struct Conditional<false, Then, Else> { typedef Else Type; };

// False, but only once the template that passes its parameter is instantiated.
template <int Parameter> struct DependentFalse { static const bool value = false; };

// `Scalar` holds the value of one component. A vector's `Element` packs `perElement` components.
template <typename T, uint Size, bool IsFloat, bool IsSigned> struct ComponentProperties {
  typedef T Scalar;
  typedef typename Conditional<Size == 1, uint, T>::Type Element;
  static const uint size = Size;
  static const int perElement = Size == 1 ? 4 : 1;
  static const bool isFloat = IsFloat;
  static const bool isSigned = IsSigned;
};

template <ComponentEnum Type> struct ComponentTraits : ComponentProperties<float, 1, true, true> {};
template <> struct ComponentTraits<ComponentType::I8> : ComponentProperties<int, 1, false, true> {};
template <> struct ComponentTraits<ComponentType::U8> : ComponentProperties<uint, 1, false, false> {};

template <typename T> struct ComponentOf;

#define __LINALG_NATIVE_COMPONENT(Name, T, IsFloat, IsSigned) \
  template <> struct ComponentTraits<ComponentType::Name> : ComponentProperties<T, sizeof(T), IsFloat, IsSigned> {}; \
  template <> struct ComponentOf<T> { static const ComponentEnum value = ComponentType::Name; };
#if __HLSL_ENABLE_16_BIT
__LINALG_NATIVE_COMPONENT(I16, int16_t, false, true)
__LINALG_NATIVE_COMPONENT(U16, uint16_t, false, false)
__LINALG_NATIVE_COMPONENT(F16, float16_t, true, true)
#endif
__LINALG_NATIVE_COMPONENT(I32, int, false, true)
__LINALG_NATIVE_COMPONENT(U32, uint, false, false)
__LINALG_NATIVE_COMPONENT(I64, int64_t, false, true)
__LINALG_NATIVE_COMPONENT(U64, uint64_t, false, false)
__LINALG_NATIVE_COMPONENT(F32, float, true, true)
__LINALG_NATIVE_COMPONENT(F64, double, true, true)
#undef __LINALG_NATIVE_COMPONENT

// Signatures use ComponentTraits instead, since a failed assertion there would only discard the overload.
template <ComponentEnum Type> struct Component : ComponentTraits<Type> {
  static_assert(Type != ComponentType::F8_E4M3FN && Type != ComponentType::F8_E5M2,
                "dx::linalg: 8-bit floating-point components are not supported");
  static_assert(Type != ComponentType::BFloat16, "dx::linalg: BFloat16 components are not supported");
  static_assert(Type > ComponentType::F64 || ComponentTraits<Type>::size != 1,
                "dx::linalg: 16-bit components require -enable-16bit-types");
};

template <ComponentEnum Type> struct IntegerRange {
  static const uint valueBits = Component<Type>::size * 8 - (Component<Type>::isSigned ? 1 : 0);
  static const uint64_t maximum = ~0ull >> (64 - valueBits);
  static const int64_t minimum = Component<Type>::isSigned ? ~int64_t(maximum) : 0ll;
};

// Clamps the integer `value` to the range of `To`, without changing its type.
template <ComponentEnum To, ComponentEnum From, typename T> T saturateInteger(T value) {
  const T maximum = T(min(IntegerRange<To>::maximum, IntegerRange<From>::maximum));
  const T minimum = T(max(IntegerRange<To>::minimum, IntegerRange<From>::minimum));
  return clamp(value, minimum, maximum);
}

// The intrinsics round and isnan would narrow a double.
template <typename Float> [[vk::ext_instruction(/* RoundEven */ 2, "GLSL.std.450")]] Float roundToNearest(Float value);
template <typename Float> [[vk::ext_instruction(/* OpIsNan */ 156)]] bool isNan(Float value);

// The conversions of linear algebra, which round and saturate where HLSL's casts truncate and wrap.
template <ComponentEnum To, ComponentEnum From, bool ToFloat = Component<To>::isFloat,
          bool FromFloat = Component<From>::isFloat>
struct Conversion {
  typedef typename Component<To>::Scalar Target;
  static Target convert(typename Component<From>::Scalar value) { return Target(value); }
};

template <ComponentEnum To, ComponentEnum From> struct Conversion<To, From, false, false> {
  typedef typename Component<To>::Scalar Target;
  static Target convert(typename Component<From>::Scalar value) { return Target(saturateInteger<To, From>(value)); }
};

template <ComponentEnum To, ComponentEnum From> struct Conversion<To, From, false, true> {
  typedef typename Component<To>::Scalar Target;
  typedef typename Conditional<From == ComponentType::F64, double, float>::Type Float;
  static Target convert(Float value) {
    // Unlike the maximum, its successor is a power of two, which `Float` represents exactly.
    const Float limit = Float(IntegerRange<To>::maximum / 2 + 1) * 2;
    const Float rounded = roundToNearest(value);
    if (isNan(value)) return Target(0);
    if (rounded >= limit) return Target(IntegerRange<To>::maximum);
    return Target(max(rounded, Float(IntegerRange<To>::minimum)));
  }
};

// Rounds to nearest, ties to even, in integer arithmetic: Vulkan lets a conversion round toward zero.
template <ComponentEnum To, ComponentEnum From> struct Conversion<To, From, true, false> {
  typedef typename Component<To>::Scalar Target;
  typedef typename Conditional<To == ComponentType::F64, double, float>::Type Float;
  typedef typename Conditional<Component<From>::size == 8, uint64_t, uint>::Type Unsigned;
  static Target convert(typename Component<From>::Scalar value) {
    const int significandBits = To == ComponentType::F16 ? 11 : To == ComponentType::F32 ? 24 : 53;
    const bool isNegative = Component<From>::isSigned && value < 0;
    const Unsigned magnitude = isNegative ? Unsigned(0) - Unsigned(value) : Unsigned(value);
    const uint shift = uint(max(int(firstbithigh(magnitude)) + 1 - significandBits, 0));
    const Unsigned unit = Unsigned(1) << shift;
    const Unsigned truncated = magnitude >> shift;
    const bool roundsUp = (magnitude & (unit - 1)) * 2 + (truncated & 1) > unit;
    Float rounded = Float(truncated + Unsigned(roundsUp)) * Float(unit);
    if (To == ComponentType::F16 && rounded > 65504) rounded = Float(asfloat(0x7f800000u));
    return Target(isNegative ? -rounded : rounded);
  }
};

// Whether `lineCount` rows or columns of `lineSize` bytes lie within `buffer`. No term can overflow.
template <typename ByteBuffer>
bool isInBounds(ByteBuffer buffer, uint offset, uint stride, uint lineCount, uint lineSize) {
  uint size;
  buffer.GetDimensions(size);
  if (offset > size || lineSize > size - offset) return false;
  return lineCount == 1 || stride <= (size - offset - lineSize) / max(lineCount - 1, 1u);
}

// Access to the components of a vector or byte address buffer.
template <ComponentEnum Type, bool IsPacked = Component<Type>::size == 1> struct Storage {
  typedef typename Component<Type>::Scalar Scalar;
  template <typename T> static Scalar extract(T element, uint index) { return element; }
  static Scalar insert(Scalar element, uint index, Scalar value) { return value; }
  static Scalar load(ByteAddressBuffer buffer, uint offset) { return buffer.template Load<Scalar>(offset); }
};

template <ComponentEnum Type> struct Storage<Type, true> {
  typedef typename Component<Type>::Scalar Scalar;
  static Scalar extract(uint element, uint index) { return Scalar(element << (24 - index % 4 * 8)) >> 24; }
  static uint insert(uint element, uint index, Scalar value) { return element | (uint(value) & 0xff) << index % 4 * 8; }
  static Scalar load(ByteAddressBuffer buffer, uint offset) { return extract(buffer.Load(offset & ~3u), offset); }
};

template <ComponentEnum Type, typename T> struct IsVectorElement {
  static const bool value = hlsl::is_same<T, typename Component<Type>::Element>::value ||
                            (Component<Type>::size == 1 && hlsl::is_packed_integral<T>::value);
};

// The number of vector elements that hold `Count` components.
template <ComponentEnum Type, int Count> struct ElementCount {
  static const int value = (Count + ComponentTraits<Type>::perElement - 1) / ComponentTraits<Type>::perElement;
};

}

template <typename T, int Count, ComponentEnum Type> struct InterpretedVector {
  vector<T, Count> Data;
  static const ComponentEnum Interpretation = Type;
  static const int Size = Count * __detail::Component<Type>::perElement;

  typename __detail::Component<Type>::Scalar __getComponent(uint index) {
    return __detail::Storage<Type>::extract(Data[index / uint(Size / Count)], index);
  }
};

template <ComponentEnum Type, uint Count> struct VectorRef {
  ByteAddressBuffer Buf;
  uint Offset;
};

template <ComponentEnum Type, typename T, int Count>
InterpretedVector<T, Count, Type> MakeInterpretedVector(vector<T, Count> data) {
  static_assert(__detail::IsVectorElement<Type, T>::value,
                "dx::linalg: the vector's element type does not match its interpretation");
  InterpretedVector<T, Count, Type> interpreted = {data};
  return interpreted;
}

template <ComponentEnum To, ComponentEnum From, typename T, int Count>
InterpretedVector<typename __detail::Conditional<To == From, T, typename __detail::ComponentTraits<To>::Element>::Type,
                  __detail::ElementCount<To, Count * __detail::ComponentTraits<From>::perElement>::value, To>
Convert(vector<T, Count> data) {
  typedef typename __detail::Conditional<To == From, T, typename __detail::Component<To>::Element>::Type Element;
  const int componentCount = Count * __detail::Component<From>::perElement;
  InterpretedVector<T, Count, From> source = MakeInterpretedVector<From>(data);
  vector<Element, __detail::ElementCount<To, componentCount>::value> elements = (Element)0;
  for (uint index = 0; index != uint(componentCount); ++index) {
    const uint elementIndex = index / uint(__detail::Component<To>::perElement);
    elements[elementIndex] = __detail::Storage<To>::insert(
        elements[elementIndex], index, __detail::Conversion<To, From>::convert(source.__getComponent(index)));
  }
  return MakeInterpretedVector<To>(elements);
}

}
}
)hlsl";

constexpr char kWaveMatrixHeader[] = R"hlsl(#include <vk/opcode_selector.h>

// The compiler defines this function as OpCooperativeMatrixLengthKHR, whose operand is a type.
template <typename Matrix> uint __builtin_spv_CooperativeMatrixLengthKHR();

namespace dx {
namespace linalg {
namespace __detail {

using vk::__detail::emitInstruction;

template <uint Value> using Constant = vk::integral_constant<uint, Value>;

// The SPIR-V type of a component. HLSL has no 8-bit scalars.
template <ComponentEnum Type, bool IsByte = Component<Type>::size == 1> struct SpirvComponent {
  typedef typename Component<Type>::Scalar Scalar;
  static Scalar narrow(Scalar value) { return value; }
};
template <ComponentEnum Type> struct SpirvComponent<Type, true> {
  typedef vk::SpirvType</* OpTypeInt */ 21, 1, 1, vk::Literal<Constant<8> >,
                        vk::Literal<Constant<Component<Type>::isSigned> > > Scalar;
  [[vk::ext_capability(/* Int8 */ 39), vk::ext_instruction(/* OpSConvert */ 114)]]
  static Scalar narrow(typename Component<Type>::Scalar value);
};

template <typename Scalar, typename Handle>
[[vk::ext_instruction(/* OpAccessChain */ 65)]]
vk::__detail::Pointer</* Function */ 7, Scalar> getComponentPointer([[vk::ext_reference]] Handle local, uint index);

// `scope` is present only if `access` makes the memory visible. `stride` counts values of type `Element`.
template <typename Handle, typename Element, typename... Scopes>
[[vk::ext_instruction(/* OpCooperativeMatrixLoadKHR */ 4457)]]
Handle loadMatrix([[vk::ext_reference]] Element first, uint layout, uint stride, [[vk::ext_literal]] uint access,
                  Scopes... scope);

template <typename Handle, typename Element>
[[vk::ext_instruction(/* OpCooperativeMatrixStoreKHR */ 4458)]]
void storeMatrix([[vk::ext_reference]] Element first, Handle value, uint layout, uint stride,
                 [[vk::ext_literal]] uint access, uint scope);

template <typename A, typename B, typename C>
[[vk::ext_instruction(/* OpCooperativeMatrixMulAddKHR */ 4459)]]
C multiplyAdd(A a, B b, C c, [[vk::ext_literal]] uint operands);

static const uint kVisibleLoad = vk::MemoryAccessNonPrivatePointerMask | vk::MemoryAccessMakePointerVisibleMask;
static const uint kAvailableStore = vk::MemoryAccessNonPrivatePointerMask | vk::MemoryAccessMakePointerAvailableMask;

}

// A wave-scope matrix is a cooperative matrix of subgroup scope.
template <ComponentEnum Type, int Rows, int Columns, MatrixUseEnum Use, MatrixScopeEnum Scope> class Matrix {
  static_assert(Scope == MatrixScope::Wave, "dx::linalg: matrices of MatrixScope::ThreadGroup are not supported");

  using __Component = __detail::Component<Type>;
  using ElementType = typename __Component::Element;
  using __Handle = vk::SpirvOpaqueType</* OpTypeCooperativeMatrixKHR */ 4456,
      typename __detail::SpirvComponent<Type>::Scalar, __detail::Constant<vk::ScopeSubgroup>,
      __detail::Constant<Rows>, __detail::Constant<Columns>, __detail::Constant<Use> >;

  // Vulkan requires the alignment of a row or column, up to 16 bytes. The buffer is addressed in words.
  static const uint __requiredAlignment = clamp(uint(max(Rows, Columns)) * __Component::size, 4u, 16u);
  static const uint __defaultAlignment = min(uint(__detail::ElementCount<Type, min(Rows, Columns)>::value) * 4, 16u);

  [[vk::ext_capability(/* CooperativeMatrixKHR */ 6022), vk::ext_extension("SPV_KHR_cooperative_matrix")]]
  __Handle __handle;

  static Matrix __wrap(__Handle handle) {
    Matrix wrapper;
    wrapper.__handle = handle;
    return wrapper;
  }

  static Matrix __fill(typename __Component::Scalar value) {
    return __wrap(__detail::emitInstruction</* OpCompositeConstruct */ 80, __Handle>(
        __detail::SpirvComponent<Type>::narrow(value)));
  }

  template <typename T> static Matrix Splat(T value) {
    return __fill(__detail::Conversion<Type, __detail::ComponentOf<T>::value>::convert(WaveReadLaneFirst(value)));
  }

  template <ComponentEnum NewType, MatrixUseEnum NewUse = Use, bool Transpose = false>
  Matrix<NewType, Transpose ? Columns : Rows, Transpose ? Rows : Columns, NewUse, Scope> Cast() {
    using Result = Matrix<NewType, Transpose ? Columns : Rows, Transpose ? Rows : Columns, NewUse, Scope>;
    using Target = __detail::Component<NewType>;
    static_assert(NewUse == Use && !Transpose,
                  "dx::linalg: a Cast that transposes or changes the MatrixUse is not supported; use Store and Load");
    static_assert(Target::isFloat == __Component::isFloat,
                  "dx::linalg: a Cast between integer and floating-point components is not supported");
    static_assert(Target::size != 1 && __Component::size != 1, "dx::linalg: a Cast of 8-bit components is not supported");
    Matrix source = __wrap(__handle);
    if (!Target::isFloat && NewType != Type) {
      for (uint index = 0; index != Length(); ++index)
        source.Set(index, ElementType(__detail::Conversion<NewType, Type>::convert(source.Get(index))));
    }
    return Result::__wrap(vk::util::ConversionSelector<ElementType, typename Target::Element>::template
                          Convert<typename Result::__Handle>(source.__handle));
  }

  uint Length() {
    static_assert(__Component::size != 1, "dx::linalg: Length, Get and Set require a native component type");
    return __builtin_spv_CooperativeMatrixLengthKHR<__Handle>();
  }

  // Both access a local copy, whose storage class is known even if this matrix is static.
  ElementType Get(uint index) {
    if (index >= Length()) return ElementType(0);
    __Handle copy = __handle;
    return __detail::emitInstruction</* OpLoad */ 61, ElementType>(__detail::getComponentPointer<ElementType>(copy, index));
  }
  void Set(uint index, ElementType value) {
    if (index >= Length()) return;
    __Handle copy = __handle;
    __detail::emitInstruction</* OpStore */ 62, void>(__detail::getComponentPointer<ElementType>(copy, index), value);
    __handle = copy;
  }

  template <uint Align, typename ByteBuffer>
  static bool __isInBounds(ByteBuffer buffer, uint offset, uint stride, MatrixLayoutEnum layout) {
    static_assert(Align >= __requiredAlignment,
                  "dx::linalg: an Align below both 16 and the size of a row or column in bytes is not supported");
    const bool byColumns = layout == MatrixLayout::ColMajor;
    return __detail::isInBounds(buffer, offset, stride, uint(byColumns ? Columns : Rows),
                                uint(byColumns ? Rows : Columns) * __Component::size);
  }

  // Macros, since a function would copy `first`. The layout operand must be a constant.
#define __LINALG_LOAD(first, ...) \
  if (layout == MatrixLayout::ColMajor) return __wrap(__detail::loadMatrix<__Handle>(first, 1, __VA_ARGS__)); \
  return __wrap(__detail::loadMatrix<__Handle>(first, 0, __VA_ARGS__))
#define __LINALG_STORE(first, ...) \
  if (layout == MatrixLayout::ColMajor) __detail::storeMatrix(first, __handle, 1, __VA_ARGS__); \
  else __detail::storeMatrix(first, __handle, 0, __VA_ARGS__)

  // `offset` and `stride` are in bytes. If a component is out of bounds, a load returns zeros and a store is skipped.
  template <uint Align = __defaultAlignment>
  static Matrix Load(ByteAddressBuffer buffer, uint offset, uint stride, MatrixLayoutEnum layout) {
    if (!__isInBounds<Align>(buffer, offset, stride, layout)) return __fill(0);
    __LINALG_LOAD(buffer.__words[offset / 4], stride / 4, vk::MemoryAccessMaskNone);
  }

  // Any writable buffer may be globallycoherent, so both are coherent.
  template <uint Align = __defaultAlignment>
  static Matrix Load(RWByteAddressBuffer buffer, uint offset, uint stride, MatrixLayoutEnum layout) {
    if (!__isInBounds<Align>(buffer, offset, stride, layout)) return __fill(0);
    __LINALG_LOAD(buffer.__words[offset / 4], stride / 4, __detail::kVisibleLoad, uint(vk::ScopeQueueFamily));
  }
  template <uint Align = __defaultAlignment>
  void Store(RWByteAddressBuffer buffer, uint offset, uint stride, MatrixLayoutEnum layout) {
    if (!__isInBounds<Align>(buffer, offset, stride, layout)) return;
    __LINALG_STORE(buffer.__words[offset / 4], stride / 4, __detail::kAvailableStore, vk::ScopeQueueFamily);
  }

  // Vulkan requires a start and stride aligned to 16 bytes, where Direct3D requires 4.
  template <typename T, int Size>
  static Matrix Load(groupshared T array[Size], uint start, uint stride, MatrixLayoutEnum layout) {
    static_assert(__detail::DependentFalse<Size>::value, "dx::linalg: loading from a groupshared array is not supported");
    return __fill(0);
  }
  template <typename T, int Size>
  void Store(groupshared T array[Size], uint start, uint stride, MatrixLayoutEnum layout) {
    static_assert(__detail::DependentFalse<Size>::value, "dx::linalg: storing to a groupshared array is not supported");
  }

#undef __LINALG_LOAD
#undef __LINALG_STORE

  template <ComponentEnum LeftType, ComponentEnum RightType, int Depth>
  void MultiplyAccumulate(Matrix<LeftType, Rows, Depth, MatrixUse::A, Scope> left,
                          Matrix<RightType, Depth, Columns, MatrixUse::B, Scope> right) {
    using Left = __detail::Component<LeftType>;
    using Right = __detail::Component<RightType>;
    static_assert(Use == MatrixUse::Accumulator, "dx::linalg: MultiplyAccumulate requires MatrixUse::Accumulator");
    static_assert(Left::isFloat == __Component::isFloat && Right::isFloat == __Component::isFloat,
                  "dx::linalg: a matrix product that mixes integer and floating-point components is not supported");
    const uint signedOperands = (Left::isSigned ? /* A */ 1 : 0) | (Right::isSigned ? /* B */ 2 : 0) |
                                (__Component::isSigned ? /* C and the result */ 12 : 0);
    __handle = __detail::multiplyAdd(left.__handle, right.__handle, __handle, __Component::isFloat ? 0 : signedOperands);
  }

  template <typename Left, typename Right> static Matrix __multiply(Left left, Right right) {
    Matrix product = __fill(0);
    product.MultiplyAccumulate(left, right);
    return product;
  }

  // SPV_KHR_cooperative_matrix does not tell which components an invocation holds, which these require.
  uint2 GetCoordinate(uint index) {
    static_assert(__detail::DependentFalse<Rows>::value, "dx::linalg: Matrix::GetCoordinate is not supported");
    return 0;
  }
  template <typename Addend> void Accumulate(Addend addend) {
    static_assert(__detail::DependentFalse<Rows>::value, "dx::linalg: Matrix::Accumulate is not supported");
  }
  template <uint Align = 16, typename Memory>
  void InterlockedAccumulate(Memory memory, uint start, uint stride, MatrixLayoutEnum layout) {
    static_assert(__detail::DependentFalse<Rows>::value, "dx::linalg: Matrix::InterlockedAccumulate is not supported");
  }
};

template <ComponentEnum Type, ComponentEnum LeftType, ComponentEnum RightType, int Rows, int Columns, int Depth>
Matrix<Type, Rows, Columns, MatrixUse::Accumulator, MatrixScope::Wave> Multiply(
    Matrix<LeftType, Rows, Depth, MatrixUse::A, MatrixScope::Wave> left,
    Matrix<RightType, Depth, Columns, MatrixUse::B, MatrixScope::Wave> right) {
  return Matrix<Type, Rows, Columns, MatrixUse::Accumulator, MatrixScope::Wave>::__multiply(left, right);
}

template <ComponentEnum Type, int Rows, int Columns, int Depth>
Matrix<Type, Rows, Columns, MatrixUse::Accumulator, MatrixScope::Wave> Multiply(
    Matrix<Type, Rows, Depth, MatrixUse::A, MatrixScope::Wave> left,
    Matrix<Type, Depth, Columns, MatrixUse::B, MatrixScope::Wave> right) {
  return Matrix<Type, Rows, Columns, MatrixUse::Accumulator, MatrixScope::Wave>::__multiply(left, right);
}

template <int Unused = 0> MatrixUseEnum AccumulatorLayout() {
  static_assert(__detail::DependentFalse<Unused>::value, "dx::linalg: AccumulatorLayout is not supported");
  return MatrixUse::A;
}

}
}
)hlsl";

constexpr char kThreadMatrixHeader[] = R"hlsl(namespace dx {
namespace linalg {

// A thread-scope matrix refers to its components in a read-only buffer, and products load them as needed.
template <ComponentEnum Type, int Rows, int Columns, MatrixUseEnum Use>
class Matrix<Type, Rows, Columns, Use, MatrixScope::Thread> {
  using __Component = __detail::Component<Type>;

  ByteAddressBuffer __buffer;
  uint __offset;
  uint __rowStride;
  uint __columnStride;
  bool __isInBounds;

  template <MatrixLayoutEnum Layout, uint Align = 128>
  static Matrix Load(ByteAddressBuffer buffer, uint offset, uint stride) {
    static_assert(Use == MatrixUse::A, "dx::linalg: loading a thread-scope matrix requires MatrixUse::A");
    static_assert(Layout == MatrixLayout::RowMajor || Layout == MatrixLayout::ColMajor,
                  "dx::linalg: the MulOptimal and OuterProductOptimal layouts are not supported");
    const bool byColumns = Layout == MatrixLayout::ColMajor;
    Matrix view;
    view.__buffer = buffer;
    view.__offset = offset;
    view.__rowStride = byColumns ? __Component::size : stride;
    view.__columnStride = byColumns ? stride : __Component::size;
    view.__isInBounds = __detail::isInBounds(buffer, offset, stride, uint(byColumns ? Columns : Rows),
                                             uint(byColumns ? Rows : Columns) * __Component::size);
    return view;
  }

  typename __Component::Scalar __getComponent(uint row, uint column) {
    if (!__isInBounds) return 0;
    return __detail::Storage<Type>::load(__buffer, __offset + row * __rowStride + column * __columnStride);
  }

  template <uint Align = 128> void InterlockedAccumulate(RWByteAddressBuffer buffer, uint offset) {
    static_assert(__detail::DependentFalse<Rows>::value, "dx::linalg: Matrix::InterlockedAccumulate is not supported");
  }
};

namespace __detail {

// The type in which a product is summed: at least 32 bits wide, and floating-point if any operand is.
template <ComponentEnum Output, ComponentEnum Left, ComponentEnum Right> struct SumType {
  static const ComponentEnum value =
      Output == ComponentType::F64 || Left == ComponentType::F64 || Right == ComponentType::F64 ? ComponentType::F64
      : Component<Output>::isFloat || Component<Left>::isFloat || Component<Right>::isFloat ? ComponentType::F32
      : Component<Output>::size < 4 ? ComponentType::I32 : Output;
};

// Each overload returns an operand as an InterpretedVector.
template <typename T, int Count> InterpretedVector<T, Count, ComponentOf<T>::value> interpret(vector<T, Count> data) {
  return MakeInterpretedVector<ComponentOf<T>::value>(data);
}
template <typename T, int Count, ComponentEnum Type>
InterpretedVector<T, Count, Type> interpret(InterpretedVector<T, Count, Type> interpreted) {
  return interpreted;
}
template <ComponentEnum Type, uint Count>
InterpretedVector<typename Component<Type>::Element, ElementCount<Type, Count>::value, Type>
interpret(VectorRef<Type, Count> reference) {
  typedef vector<typename Component<Type>::Element, ElementCount<Type, Count>::value> Elements;
  return MakeInterpretedVector<Type>(reference.Buf.template Load<Elements>(reference.Offset));
}

template <typename Output, ComponentEnum Type, int Rows, int Columns, typename Input, int InputCount,
          ComponentEnum InputType, typename Bias, int BiasCount, ComponentEnum BiasType>
vector<Output, Rows> multiplyVector(Matrix<Type, Rows, Columns, MatrixUse::A, MatrixScope::Thread> weights,
                                    InterpretedVector<Input, InputCount, InputType> input,
                                    InterpretedVector<Bias, BiasCount, BiasType> bias) {
  static_assert(InputCount == ElementCount<InputType, Columns>::value,
                "dx::linalg: the input vector must have one component for each column of the matrix");
  static_assert(BiasCount == ElementCount<BiasType, Rows>::value,
                "dx::linalg: the bias vector must have one component for each row of the matrix");
  const ComponentEnum outputType = ComponentOf<Output>::value;
  const ComponentEnum sumType = SumType<outputType, Type, InputType>::value;
  typedef typename Component<sumType>::Scalar Sum;
  vector<Output, Rows> output = (Output)0;
  for (uint row = 0; row != uint(Rows); ++row) {
    Sum sum = 0;
    for (uint column = 0; column != uint(Columns); ++column)
      sum += Sum(weights.__getComponent(row, column)) * Sum(input.__getComponent(column));
    sum += Sum(Conversion<outputType, BiasType>::convert(bias.__getComponent(row)));
    output[row] = Conversion<outputType, sumType>::convert(sum);
  }
  return output;
}

// Adds `value` to the component of `word` that starts at bit `shift`.
uint addComponent(uint word, uint shift, float value) { return asuint(asfloat(word) + value); }
uint addComponent(uint word, uint shift, int value) { return word + uint(value); }
uint addComponent(uint word, uint shift, uint value) { return word + value; }
#if __HLSL_ENABLE_16_BIT
uint replaceHalfWord(uint word, uint shift, uint16_t bits) { return (word & ~(0xffffu << shift)) | uint(bits) << shift; }
uint addComponent(uint word, uint shift, float16_t value) {
  return replaceHalfWord(word, shift, asuint16(asfloat16(uint16_t(word >> shift)) + value));
}
uint addComponent(uint word, uint shift, uint16_t value) {
  return replaceHalfWord(word, shift, uint16_t(word >> shift) + value);
}
uint addComponent(uint word, uint shift, int16_t value) { return addComponent(word, shift, uint16_t(value)); }
#endif

}

// `input` is a vector or an InterpretedVector, and `bias` a vector or a VectorRef.
template <typename Output, ComponentEnum Type, int Rows, int Columns, typename Input, typename Bias>
vector<Output, Rows> MultiplyAdd(Matrix<Type, Rows, Columns, MatrixUse::A, MatrixScope::Thread> weights, Input input,
                                 Bias bias) {
  return __detail::multiplyVector<Output>(weights, __detail::interpret(input), __detail::interpret(bias));
}

template <typename Output, ComponentEnum Type, int Rows, int Columns, typename Input>
vector<Output, Rows> Multiply(Matrix<Type, Rows, Columns, MatrixUse::A, MatrixScope::Thread> weights, Input input) {
  return MultiplyAdd<Output>(weights, input, (vector<Output, Rows>)0);
}

// Its result can only be written in the OuterProductOptimal layout, which the Direct3D driver defines.
template <ComponentEnum Type, typename T, int Rows, int Columns>
Matrix<Type, Rows, Columns, MatrixUse::Accumulator, MatrixScope::Thread> OuterProduct(vector<T, Rows> left,
                                                                                     vector<T, Columns> right) {
  static_assert(__detail::DependentFalse<Rows>::value, "dx::linalg: OuterProduct is not supported");
}

// A compare-exchange loop for each component, since atomic floating-point addition is optional in Vulkan.
template <uint Align = 64, typename T, int Count>
void InterlockedAccumulate(RWByteAddressBuffer buffer, uint offset, vector<T, Count> addends) {
  static_assert(sizeof(T) <= 4, "dx::linalg: InterlockedAccumulate of 64-bit components is not supported");
  if (!__detail::isInBounds(buffer, offset, 0, 1, uint(Count) * sizeof(T))) return;
  for (uint index = 0; index != uint(Count); ++index) {
    const uint address = offset + index * sizeof(T);
    uint expected, original = 0;
    do {
      expected = original;
      buffer.InterlockedCompareExchange(address & ~3u, expected,
                                        __detail::addComponent(expected, address % 4 * 8, addends[index]), original);
    } while (original != expected);
  }
}

}
}
)hlsl";

}  // namespace

std::optional<std::string_view> findLinearAlgebraHeader(std::string_view name) {
  if (name == "dx/linalg.h") return kLinearAlgebraMainHeader;
  if (name == "dx/linalg/components.h") return kComponentsHeader;
  if (name == "dx/linalg/wave_matrix.h") return kWaveMatrixHeader;
  if (name == "dx/linalg/thread_matrix.h") return kThreadMatrixHeader;
  return std::nullopt;
}

}  // namespace hlspv::pp
