// RUN: dxc -T cs_6_0

RWStructuredBuffer<int> Out;

template <typename T> struct Box;
template <typename T> using Boxed = Box<T>;
template <typename T> static const int kFactor = Box<T>::factor;
template <typename T> struct Box {
  static const int factor = 2;
  static const int next = kFactor<T> + 1;
  T value;
  Boxed<T> scaled() {
    Boxed<T> result = {value * factor};
    return result;
  }
};

// A signature that fails to parse removes only its own template from the overload set (SFINAE).
template <typename T> typename Box<struct>::type selectOverload(T value) { return 1; }
int selectOverload(int value) { return 7; }

[numthreads(1, 1, 1)]
void main() {
  Boxed<int> box = {4};
  Out[0] = box.scaled().value;               // OUT: 8
  Out[1] = kFactor<uint> + Box<uint>::next;  // OUT: 5
  Out[2] = selectOverload(0);                // OUT: 7
}
