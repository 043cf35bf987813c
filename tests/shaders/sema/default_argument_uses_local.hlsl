// RUN: dxc -T cs_6_0

RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() {
  int local = Out[1];
  struct Reader {
    int read(int value = local) { return value; }  // ERROR: outer-local
  };
}
