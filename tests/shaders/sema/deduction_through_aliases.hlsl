// RUN: dxc -T cs_6_0

RWStructuredBuffer<int> Out;

template <typename T, int N, int Order> struct Series { vector<T, N> terms[Order]; };
template <typename T, int N = 1> using Linear = Series<T, N, 1>;
template <typename T> using Line = Linear<T, 2>;
template <typename T> using Triple = vector<T, 3>;
template <typename T> using Identity = T;

template <typename T, int N, int Order> int getKind(Series<T, N, Order> series) { return 1; }
template <typename T, int N> int getKind(Linear<T, N> series) { return 10 * N; }
template <typename T> int getScalarSize(Line<T> series) { return sizeof(T); }
template <typename T> T getLast(Triple<Identity<T> > values) { return values.z; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = getKind((Series<int, 4, 2>)0);           // OUT: 1
  Out[1] = getKind((Series<int, 4, 1>)0);           // OUT: 40
  Out[2] = getScalarSize((Series<double, 2, 1>)0);  // OUT: 8
  Out[3] = getLast(int3(4, 5, 6));                  // OUT: 6
}
