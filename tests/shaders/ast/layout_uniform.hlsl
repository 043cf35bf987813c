// Each word of the buffer contains its own index, so a member's value is its byte offset divided by 4.
// RUN(glslang):
// RUN(relaxed): dxc -T cs_6_0
// RUN(dx): dxc -T cs_6_0 -fvk-use-dx-layout
// RUN(gl): dxc -T cs_6_0 -fvk-use-gl-layout
// RUN(scalar): dxc -T cs_6_0 -fvk-use-scalar-layout
struct Inner { float3 f; };

cbuffer Block {  // IN Block: f32 0..63
  float a;
  float3 b;
  Inner c;
  float2x3 columns;
  row_major float2x3 rows;
  float list[3];
  float2 pairs[2];
};
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = b.x;            // OUT(glslang,relaxed,dx,scalar): 1.0  // OUT(gl): 4.0
  Out[1] = c.f.x;          // OUT(glslang,relaxed,dx,scalar): 4.0  // OUT(gl): 8.0
  Out[2] = columns[1][2];  // OUT(glslang,relaxed,dx): 17.0  // OUT(gl): 21.0  // OUT(scalar): 12.0
  Out[3] = rows[1][2];     // OUT(glslang,relaxed,dx): 26.0  // OUT(gl): 30.0  // OUT(scalar): 18.0
  Out[4] = list[2];        // OUT(glslang,relaxed,dx): 36.0  // OUT(gl): 40.0  // OUT(scalar): 21.0
  Out[5] = pairs[1].y;     // OUT(glslang,relaxed,dx): 45.0  // OUT(gl): 49.0  // OUT(scalar): 25.0
}
