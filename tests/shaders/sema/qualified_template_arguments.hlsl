// `const`, and the references that decltype yields, distinguish template arguments.
RWStructuredBuffer<uint> Out;
cbuffer Constants { float uniformValue; };

template <typename T> struct Kind { static const uint value = 0; };
template <> struct Kind<float> { static const uint value = 1; };
template <typename T> struct Kind<const T> { static const uint value = 10 + Kind<T>::value; };
template <typename T, int N> struct Kind<vector<T, N> > { static const uint value = N; };

template <typename T> struct Element;
template <typename T, int N> struct Element<T[N]> { using type = T; };
template <typename T> using Constant = const T;
template <typename T> uint deduce(const T) { return Kind<T>::value; }

template <typename T> struct Void { using type = void; };
template <typename T, typename = void> struct IsReference { static const uint value = 1; };
template <typename T> struct IsReference<T, typename Void<T[1]>::type> { static const uint value = 0; };
uint isOutputReference(out float result) { result = 0; return IsReference<__decltype(result)>::value; }

struct Pair { float first; static const float scale = 2; };
static const uint kindOfScale = Kind<__decltype(Pair::scale)>::value;

[numthreads(1, 1, 1)]
void main() {
  typedef const float ConstFloat;
  const float constant = 1;
  float variable = 2;
  float3 v = 0;
  Pair pair = {0};
  Out[0] = Kind<const float>::value;                      // OUT: 11
  Out[1] = Kind<ConstFloat>::value;                       // OUT: 11
  Out[2] = Kind<float3 const>::value;                     // OUT: 13
  Out[3] = Kind<Constant<float> >::value;                 // OUT: 11
  Out[4] = Kind<Element<const float[2]>::type>::value;    // OUT: 11
  Out[5] = deduce(constant);                              // OUT: 1
  Out[6] = Kind<__decltype(constant)>::value;             // OUT: 11
  Out[7] = Kind<__decltype(uniformValue)>::value;         // OUT: 11
  Out[8] = Kind<__decltype(pair.first)>::value;           // OUT: 1
  Out[9] = Kind<__decltype(constant + constant)>::value;  // OUT: 1
  Out[10] = IsReference<__decltype(variable)>::value;     // OUT: 0
  Out[11] = IsReference<__decltype((variable))>::value;   // OUT: 1
  Out[12] = IsReference<__decltype(v.y)>::value;          // OUT: 1
  Out[13] = IsReference<__decltype((v + v).y)>::value;    // OUT: 0
  Out[14] = IsReference<__decltype(++variable)>::value;   // OUT: 1
  Out[15] = IsReference<__decltype(variable++)>::value;   // OUT: 0
  Out[16] = isOutputReference(variable);                  // OUT: 1
  Out[17] = kindOfScale;                                  // OUT: 11
  Out[18] = IsReference<__decltype(pair.scale)>::value;   // OUT: 1
  Out[19] = Kind<__decltype(Out)>::value;                 // OUT: 0
  Out[20] = Kind<__decltype((constant))>::value;          // OUT: 0
}
