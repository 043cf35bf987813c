// RUN: dxc -T cs_6_0
RWStructuredBuffer<int> Out;

template <typename A, typename B> struct Same { static const bool value = false; };
template <typename A> struct Same<A, A> { static const bool value = true; };
template <bool Condition, typename T = void> struct EnableIf {};
template <typename T> struct EnableIf<true, T> { using type = T; };
template <uint N> struct Fibonacci { static const uint value = Fibonacci<N - 1>::value + Fibonacci<N - 2>::value; };
template <> struct Fibonacci<1> { static const uint value = 1; };
template <> struct Fibonacci<0> { static const uint value = 0; };
template <typename T> using Pair = vector<T, 2>;
template <typename T> static const uint kBytes = sizeof(T);

template <typename T> typename EnableIf<Same<T, int>::value, int>::type describe(T x) { return 1; }
template <typename T> typename EnableIf<!Same<T, int>::value, int>::type describe(T x) { return 2; }

template <typename T, uint Capacity = 4>
struct Stack {
  T items[Capacity];
  uint size;
  void push(T item) { items[size++] = item; }
  T top();
  int unusable() { return items[0].missing; }
  template <typename U> U sumAs() {
    U sum = 0;
    for (uint i = 0; i < size; ++i) sum += items[i];
    return sum;
  }
  static Stack empty() { return (Stack)0; }
};
template <typename Item, uint N> Item Stack<Item, N>::top() { return items[size - 1]; }
template <typename T, uint N> uint getCapacity(Stack<T, N> stack) { return N; }

[numthreads(1, 1, 1)]
void main() {
  Stack<int> stack = Stack<int, 2 + 2>::empty();
  stack.push(3);
  stack.push(4);
  Out[0] = stack.top() + 10 * stack.sumAs<uint>();  // OUT: 74
  Stack<Stack<Pair<float>>, (3 > 2) + 1> nested = (__decltype(nested))0;
  Out[1] = getCapacity(nested) + kBytes<Pair<double>>;  // OUT: 18
  Out[2] = Fibonacci<10>::value;                    // OUT: 55
  Out[3] = describe(1) + 10 * describe(1.0f);       // OUT: 21
}
