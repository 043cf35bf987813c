// ERROR @any: control-flow-too-deep
RWStructuredBuffer<int> Out;

#define NEST(name, inner) \
  void name(RWStructuredBuffer<int> b) { if (b[0]++) if (b[1]++) if (b[2]++) if (b[3]++) if (b[4]++) inner(b); }
#define FOUR(name, inner) NEST(name##1, inner) NEST(name##2, name##1) NEST(name##3, name##2) NEST(name, name##3)
#define SIXTEEN(name, inner) FOUR(name##a, inner) FOUR(name##b, name##a) FOUR(name##c, name##b) FOUR(name, name##c)
#define MANY(name, inner) SIXTEEN(name##w, inner) SIXTEEN(name##x, name##w) SIXTEEN(name##y, name##x) SIXTEEN(name, name##y)

void leaf(RWStructuredBuffer<int> b) { b[5] = 1; }
MANY(p, leaf) MANY(q, p) MANY(r, q) MANY(s, r)

[numthreads(1, 1, 1)]
void main() {
  s(Out);
}
