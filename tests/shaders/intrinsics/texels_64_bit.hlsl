// RUN: dxc -T cs_6_0
Buffer<double> Doubles;    // IN Doubles: format=rg32ui f64 1.5 2.5
RWBuffer<int64_t2> Pairs;  // IN Pairs: format=rgba32i i64 -1 0x100000000

[numthreads(1, 1, 1)]
void main() {
  Pairs[0] += (int64_t)(Doubles[0] + Doubles[1]);  // OUT Pairs: i64 3 0x100000004
}
