// RUN: dxc -T cs_6_0 -HV 202x
// RUN: dxc -T cs_6_0 -HV 2021
#include <type_traits>
StructuredBuffer<int> In;  // IN: 3
RWStructuredBuffer<int> Out;

auto halve(int value);
auto halve(int value) { return value * 0.5f; }
auto store(int index, int value) { Out[index] = value; }
auto getInput() { return In; }

template <typename T, typename U> auto add(T left, U right) { return left + right; }
// The body is parsed during the call, and must not see the caller's `scale`.
static const int scale = 10;
template <typename T> auto applyScale(T value) { return value * scale; }

struct Counter {
  int count;
  int getTwice() { return 2 * getCount(); }
  auto getCount() { return count; }
};

[numthreads(1, 1, 1)]
void main() {
  static_assert(hlsl::is_same<__decltype(halve(1)), float>::value);
  static_assert(hlsl::is_same<__decltype(store(0, 0)), void>::value);
  static_assert(hlsl::is_same<__decltype(add(1, float2(1, 2))), float2>::value);
  int scale = 1000;
  const int input = getInput()[0];
  Counter counter = {input};
  store(0, int(4 * halve(input)));       // OUT: 6
  store(1, add(input, int2(1, 2)).y);    // OUT: 5
  store(2, applyScale(input) + scale);   // OUT: 1030
  store(3, counter.getTwice());          // OUT: 6
}
