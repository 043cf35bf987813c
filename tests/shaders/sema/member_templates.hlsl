// RUN: dxc -T cs_6_0

RWStructuredBuffer<float> Out;

namespace library {
template <typename T> struct Sum {
  T total;
  template <typename U> void add(U amount);
  template <typename U> static Sum<U> create(U first);
};

template <typename Number> template <typename Amount> void Sum<Number>::add(Amount amount) {
  total += (Number)amount;
}
template <typename T> template <typename U> Sum<U> Sum<T>::create(U first) {
  Sum<U> sum = {first};
  return sum;
}

struct NonTemplate { template <typename T> T halve(T value); };

template <typename T> struct Width { static int get(); };
template <typename T, int N> struct Width<vector<T, N> > { static int get(); };
}  // namespace kit

template <typename T> int library::Width<T>::get() { return 1; }
template <typename S, int Count> int library::Width<vector<S, Count> >::get() { return Count; }
template <typename T> T library::NonTemplate::halve(T value) { return value / 2; }

// The template argument is deduced from the struct's base.
struct Derived : library::Sum<uint> {};
template <typename T> T subtractOne(library::Sum<T> sum) { return sum.total - 1; }

template struct library::Sum<int>;
template int subtractOne<int>(library::Sum<int>);

[numthreads(1, 1, 1)]
void main() {
  library::Sum<int> sum = library::Sum<float>::create(1);
  sum.add(2.75);
  Out[0] = sum.total;                    // OUT: 3.0
  library::NonTemplate nonTemplate;
  Out[1] = nonTemplate.halve(5.0);       // OUT: 2.5
  Out[2] = subtractOne((Derived)0) > 0;  // OUT: 1.0
  Out[3] = 10 * library::Width<int>::get() + library::Width<int3>::get();  // OUT: 13.0
}
