// A using declaration adds a base's overloads to the struct's own, which hide those of the same signature.
RWStructuredBuffer<uint> Out;

struct Base {
  uint get(int) { return 1; }
  uint get(float) { return 2; }
};
struct Derived : Base {
  using Base::get;
  uint get(int) { return 3; }
};

[numthreads(1, 1, 1)]
void main() {
  Derived derived;
  Out[0] = derived.get(1);     // OUT: 3
  Out[1] = derived.get(1.0f);  // OUT: 2
}
