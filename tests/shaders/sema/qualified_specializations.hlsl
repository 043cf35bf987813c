// A specialization that is declared outside its namespace still finds that namespace's names.
RWStructuredBuffer<uint> Out;

static const uint base = 1;
namespace traits {
static const uint base = 20;
template <uint N> struct Constant { static const uint value = N; };
template <typename T> struct Size;
template <typename T> static const uint rank = 0;
}
template <> struct traits::Size<int> : Constant<base> {};
template <typename T, int N> struct ::traits::Size<T[N]> : Constant<base + N> {};
template <> static const uint traits::rank<int> = base + 5;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = traits::Size<int>::value;     // OUT: 20
  Out[1] = traits::Size<int[3]>::value;  // OUT: 23
  Out[2] = traits::rank<int>;            // OUT: 25
}
