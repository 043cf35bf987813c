// RUN(default): dxc -T cs_6_0
// RUN(compatible): dxc -T cs_6_0 -Gec
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() {
  int3 splat = int3(7);  // ERROR(default): wrong-component-count
  Out[0] = splat.z;      // OUT(compatible): 7
}
