// RUN(promoted): dxc -T cs_6_0 -WX
// RUN(groups): dxc -T cs_6_0 -WX -Wno-unused-value -Wno-conversion -Wno-parentheses
// RUN(demoted): dxc -T cs_6_0 -WX -Wno-error=unused -Wno-error=conversion -Wno-all
// RUN(everything): dxc -T cs_6_0 -WX -Wno-everything
// RUN(glslang): -S comp -Werror
RWStructuredBuffer<float4> Data;

[numthreads(1, 1, 1)]
void main() {
  float2 pair = Data[0];      // ERROR(promoted): conversion // WARNING(demoted,glslang): conversion
  int integer = 0.5;          // ERROR(promoted): literal-conversion // WARNING(demoted,glslang): literal-conversion
  integer == 1;               // ERROR(promoted): unused-comparison // WARNING(glslang): unused-comparison
  integer = integer & 1 | 2;  // ERROR(promoted): bitwise-op-parentheses
#pragma dxc diagnostic ignored "-Wparentheses"
  integer = integer << integer + 1;
  if (integer = 1) ++integer;
  Data[1] = pair.x + integer;
}
