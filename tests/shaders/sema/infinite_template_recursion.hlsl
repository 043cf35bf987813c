// RUN(struct): dxc -T cs_6_0 -D STRUCT
// RUN(function): dxc -T cs_6_0
// ERROR @any: past-limit
template <int N> struct Recursive { static const int value = Recursive<N + 1>::value; };
template <int N> int recurse() { return recurse<N + 1>(); }

[numthreads(1, 1, 1)]
void main() {
#ifdef STRUCT
  Recursive<0>::value;
#else
  recurse<0>();
#endif
}
