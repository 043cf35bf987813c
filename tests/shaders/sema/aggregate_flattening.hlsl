// RUN(glslang):
// RUN(dxc): dxc -T cs_6_0
RWStructuredBuffer<float> Out;

struct Inner { int2 pair; float last; };
struct Outer { float first; Inner inner[2]; };

static int callCount = 0;
float3 next() { ++callCount; return callCount * float3(1, 10, 100); }

[numthreads(1, 1, 1)]
void main() {
  Outer outer = {next(), {next()}, 7};
  Out[0] = outer.inner[0].pair.y;  // OUT: 100.0
  Out[1] = outer.inner[0].last;    // OUT: 2.0
  Out[2] = outer.inner[1].pair.x;  // OUT: 20.0
  Out[3] = callCount;              // OUT: 2.0

  float2 pairs[] = {next(), 4, 5, 6};
  Out[4] = pairs[1].x + pairs[2].y;  // OUT: 306.0

  Outer filled = (Outer)next().y;
  Out[5] = filled.inner[1].last + callCount;  // OUT: 44.0

  float4 leading = (float4)outer;
  Out[6] = leading.w;  // OUT: 2.0
  int flat[7] = (int[7])outer;
  Out[7] = flat[6];  // OUT: 7.0
}
