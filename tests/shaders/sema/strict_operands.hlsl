// DXC rejects these operands, and glslang's dialect accepts them.
// RUN(dxc): dxc -T cs_6_0
// RUN(lenient): -S comp
enum Color { Red };
enum Shape { Square };
RWStructuredBuffer<float4> Out;

void writeVector(out float4 value) { value = 1; }
void writeScalar(out float value) { value = 1; }

[numthreads(1, 1, 1)]
void main() {
  bool flag = Out[0].x > 0;
  bool2 flags = flag;
  flag++;         // ERROR(dxc): bool-arithmetic-assignment
  flags *= flag;  // ERROR(dxc): bool-arithmetic-assignment "'bool2'"
  flag <<= 1;     // ERROR(dxc): bool-arithmetic-assignment
  flag |= flags.y;

  flag ^= Red == Square;        // ERROR(dxc): bad-operands "'Color' and 'Shape'"
  flag ^= Red + Square;         // ERROR(dxc): bad-operands
  flag ^= flag ? Red : Square;  // ERROR(dxc): bad-operands
  flag ^= Red && Square;
  flag ^= Red == 0;

  float4 wide;
  float2 narrow;
  writeVector(narrow);  // ERROR(dxc): output-argument-size "'float2'"
  writeScalar(wide);    // ERROR(dxc): output-argument-size "'float4'"
  writeVector(narrow.x);
  sincos(wide, narrow, narrow);
  Out[0] = float4(narrow, wide.x, flag);
}
