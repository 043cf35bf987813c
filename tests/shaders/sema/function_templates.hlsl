// RUN(glslang):
// RUN(dxc): dxc -T cs_6_0
RWStructuredBuffer<float> Out;

template <typename T> T halve(T x) { return x / 2; }
template <> bool halve<bool>(bool x) { return false; }
template <typename T, int N> T total(vector<T, N> v) { return dot(v, (vector<T, N>)1); }
template <typename T, uint N> uint getLength(T values[N]) { return N; }
template <typename To = int, typename From> To narrow(From x) { return (To)x; }
template <typename T> int rank(T x) { return 0; }
template <typename T> int rank(vector<T, 2> x) { return 1; }
int rank(float x) { return 2; }
template <typename T> T definedLater(T x);
template <int N> int factorial() { return N * factorial<N - 1>(); }
template <> int factorial<0>() { return 1; }
template <typename T> T first(RWStructuredBuffer<T> buffer) { return buffer[0]; }
template <typename T> int neverCalled(T x) { return x.missing; }

int selectOverload(int x) { return 1; }
template <typename T> int callOverload(T x) { return selectOverload(x); }
int selectOverload(float x) { return 2; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = halve(5) + halve(5.0) + halve(true);  // OUT: 4.5
  Out[1] = total(float3(1, 2, 3));               // OUT: 6.0
  int values[5] = {1, 2, 3, 4, 5};
  Out[2] = getLength(values);                   // OUT: 5.0
  Out[3] = narrow(2.75) + narrow<float>(0.25);  // OUT: 2.25
  Out[4] = rank(1) + 10 * rank(int2(1, 1)) + 100 * rank(1.0f);  // OUT: 210.0
  Out[5] = definedLater(3);     // OUT: 4.0
  Out[6] = factorial<5>();      // OUT: 120.0
  Out[7] = first(Out);          // OUT: 4.5
  Out[8] = callOverload(1.0f);  // OUT: 1.0
}

template <typename U> U definedLater(U y) { return y + 1; }
