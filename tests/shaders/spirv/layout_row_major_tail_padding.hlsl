// RUN(vulkan1.0): dxc -T cs_6_0 -fvk-use-dx-layout
// RUN(vulkan1.2): dxc -T cs_6_0 -fvk-use-dx-layout -fspv-target-env=vulkan1.2
struct Pair {
  row_major float2x3 both[2];
  float after;
};

cbuffer Rows {  // IN Rows: f32 0..31
  row_major float3x3 grid;
  float afterGrid;
  Pair pair;
};
RWStructuredBuffer<float> Out;

[noinline] float getLastElement(float2x3 matrices[2]) { return matrices[1]._23; }
[noinline] float getAfter(Pair value) { return value.after + value.both[1]._11; }

[numthreads(1, 1, 1)]
void main(uint zero : SV_GroupIndex) {
  Out[0] = afterGrid;                     // OUT: 11.0
  Out[1] = grid[zero + 2][zero + 1];      // OUT: 9.0
  Out[2] = mul(grid, float3(1, 1, 1)).y;  // OUT: 15.0
  Out[3] = getLastElement(pair.both);     // OUT: 26.0
  Out[4] = getAfter(pair);                // OUT: 47.0
}
