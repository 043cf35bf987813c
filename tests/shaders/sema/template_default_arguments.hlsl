// A default argument must be valid only for the instantiations whose calls omit that argument.
// RUN(valid): dxc -T cs_6_0
// RUN(invalid): dxc -T cs_6_0 -DINVALID

RWStructuredBuffer<int> Out;

struct Identity { int apply(int x) { return x; } };
struct Twice { int apply(int x) { return 2 * x; } };
template <int A, int B> int sum() { return A + B; }

template <typename Step>
int run(int x = sum<1, 2>(), Step step = (Identity)0) {  // ERROR(invalid): no-conversion
  return step.apply(x);
}

template <typename T> struct Holder {
  T value;
  void reset(T to = T::initial) { value = to; }
};

[numthreads(1, 1, 1)]
void main() {
  Out[0] = run<Identity>();   // OUT(valid): 3
  Out[1] = run(4, (Twice)0);  // OUT(valid): 8
  Holder<int> holder;
  holder.reset(5);
  Out[2] = holder.value;      // OUT(valid): 5
#ifdef INVALID
  run<Twice>();
#endif
}
