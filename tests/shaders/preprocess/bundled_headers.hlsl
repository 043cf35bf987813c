// RUN: dxc -T cs_6_2 -HV 2021 -enable-16bit-types
// RUN: dxc -T cs_6_0 -HV 202x
#include <enable_if>
#include <type_traits>
#include <vector_utils>
#include "vk/opcode_selector.h"
#include <vk/spirv.h>

#if !__has_include(<vk/khr/cooperative_matrix.h>) || __has_include("type_traits") || __has_include(<vk/missing.h>)
#error wrong result of __has_include
#endif

using namespace hlsl;
static_assert(is_same<uint, uint32_t>::value && !is_same<int, uint>::value);
static_assert(is_integral<int64_t>::value && !is_integral<float>::value && !is_integral<int2>::value);
static_assert(is_arithmetic<half>::value && !is_arithmetic<bool>::value && !is_arithmetic<float2>::value);
static_assert(is_signed<float>::value && !is_signed<uint>::value);
static_assert(is_integral_or_packed_integral<uint8_t4_packed>::value && !is_packed_integral<uint>::value);
static_assert(is_vector<float1>::value && !is_vector<float>::value && !is_vector<float2x2>::value);
static_assert(is_arithmetic_vector<int3>::value && !is_arithmetic_vector<bool2>::value);
static_assert(vk::ScopeQueueFamily == 5 && vk::CooperativeMatrixLayoutColumnBlockedInterleavedARM == 4203);

template <typename T> typename enable_if<is_integral<T>::value, int>::type classify(T) { return 1; }
template <typename T> typename enable_if<!is_integral<T>::value, int>::type classify(T) { return 2; }

StructuredBuffer<int4> In;  // IN: -8 2 3 4
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() {
  using namespace vk::util;
  const int4 input = In[0];
  Out[0] = 10 * classify(input.x) + classify(1.0f);                        // OUT: 12
  Out[1] = slice<1, 2>(input).y;                                           // OUT: 3
  Out[2] = slice<3>(input).y;                                              // OUT: 2
  Out[3] = ArithmeticSelector<int>::Div(input.x, input.y);                 // OUT: -4
  Out[4] = ArithmeticSelector<uint>::Div(uint(input.x), uint(input.y));    // OUT: 0x7ffffffc
  Out[5] = int(ArithmeticSelector<float>::Negate(float(input.z)));         // OUT: -3
  Out[6] = int(ConversionSelector<int, float>::Convert<float>(input.x));   // OUT: -8
  // The source's signedness determines the extension.
  Out[7] = int(ConversionSelector<uint, int64_t>::Convert<int64_t2>(uint2(input.xy)).x >> 32);  // OUT: 0
  Out[8] = int(ConversionSelector<int, uint64_t>::Convert<uint64_t>(input.x) >> 32);            // OUT: -1
}
