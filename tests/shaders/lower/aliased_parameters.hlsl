// RUN: dxc -T cs_6_0
RWStructuredBuffer<int> Out;

#define ALIASED [[vk::ext_decorate(20)]]
void add(ALIASED inout int a, ALIASED inout int b) { a += 1; b += 10; }

[numthreads(1, 1, 1)]
void main() {
  int x = 100;
  add(x, x);
  Out[0] = x;  // OUT: 111
}
