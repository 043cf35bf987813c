// RUN(column_major): dxc -T cs_6_0 -Zpc
// RUN(row_major): dxc -T cs_6_0 -Zpr
// RUN(legacy): dxc -T cs_6_0 -fspv-use-legacy-buffer-matrix-order
cbuffer Matrices { float2x2 transform; };  // IN Matrices: f32 0..7
ByteAddressBuffer In;                      // IN: f32 0..3
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = transform._12;             // OUT(column_major,legacy): 4.0  // OUT(row_major): 1.0
  Out[1] = In.Load<float2x2>(0)._12;  // OUT(column_major): 2.0  // OUT(row_major,legacy): 1.0
}
