// RUN(dxc): dxc -T cs_6_0
// RUN(glslang): -S comp
RWStructuredBuffer<int> Data;

[numthreads(1, 1, 1)]
void main() {
  int x = Data[0];
  [unroll] if (x > 0) ++x;        // WARNING: attribute-statement "loops"
  [branch] while (x < 4) ++x;     // WARNING: attribute-statement "'if' and 'switch'"
  [flatten] { ++x; }              // WARNING: attribute-statement
  [branch] switch (x) { default: break; }
  [earlydepthstencil] ++x;        // ERROR(dxc): misplaced-attribute // WARNING(glslang): ignored-attributes
  [loop] [unroll] for (int i = 0; i < 2; ++i) ++x;  // ERROR(dxc): conflicting-loop-attributes
  Data[1] = x;
}
