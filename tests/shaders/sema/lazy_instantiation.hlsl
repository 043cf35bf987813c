// A struct is instantiated only where its definition is needed.
RWStructuredBuffer<uint> Out;

template <uint N> struct Counter {
  uint previous;
  Counter<N + 1> next() { Counter<N + 1> result = {N}; return result; }
};
template <typename T> struct Wrapper {
  struct Unused { typename T::missing member; };
  struct Used { T value; T twice() { return 2 * value; } } member;
};
template <typename T> struct Later;
Later<uint> makeLater();
template <typename U> struct Later { U value; };
Later<uint> makeLater() { Later<uint> result = {6}; return result; }

[numthreads(1, 1, 1)]
void main() {
  Counter<3> counter = {0};
  Wrapper<uint> wrapper = {4};
  Out[0] = counter.next().next().previous;  // OUT: 4
  Out[1] = wrapper.member.twice();          // OUT: 8
  Out[2] = makeLater().value;               // OUT: 6
}
