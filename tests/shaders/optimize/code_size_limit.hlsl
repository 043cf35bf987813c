// RUN: -S comp
// ERROR @any: too-much-code
// NOTE @any: inlined-from
RWStructuredBuffer<int> Out;

#define FOURFOLD(name, inner) \
  void name(RWStructuredBuffer<int> target) { inner(target); inner(target); inner(target); inner(target); }
#define LEVELS(name, inner) \
  FOURFOLD(name##3, inner) FOURFOLD(name##2, name##3) FOURFOLD(name##1, name##2) FOURFOLD(name, name##1)

void leaf(RWStructuredBuffer<int> target) {}
LEVELS(a, leaf) LEVELS(b, a) LEVELS(c, b) LEVELS(d, c) LEVELS(e, d)

[numthreads(1, 1, 1)]
void main() {
  e(Out);
}
