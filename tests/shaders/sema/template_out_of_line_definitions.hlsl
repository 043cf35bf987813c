// RUN: dxc -T cs_6_0
RWStructuredBuffer<int> Out;

template <typename T> T scaled(T value, T factor = (T)3);
int early() { return scaled(2); }
template <typename U> U scaled(U number, U by) { return number * by; }

template <typename T>
struct Outer {
  struct Inner;
  template <typename U> struct With;
  template <typename U> U plus(U value, U more = (U)sizeof(T));
};
template <typename T> template <typename U> U Outer<T>::plus(U value, U more) { return value + more; }
template <typename Element>
struct Outer<Element>::Inner {
  Element value;
  Element doubled();
};
template <typename T> T Outer<T>::Inner::doubled() { return value + value; }
template <typename First> template <typename Second>
struct Outer<First>::With {
  First first;
  Second second;
};

[numthreads(1, 1, 1)]
void main() {
  Out[0] = early();            // OUT: 6
  Out[1] = (int)scaled(1.5f);  // OUT: 4
  Out[2] = scaled(2u, 5u);     // OUT: 10
  Outer<float3> outer;
  Out[3] = outer.plus(1);  // OUT: 13
  Outer<int2>::Inner inner = {int2(3, 4)};
  Out[4] = inner.doubled().y;  // OUT: 8
  Outer<int>::With<float> both = {1.5, 1.5};
  Out[5] = (int)(2 * (both.first + both.second));  // OUT: 5
}
