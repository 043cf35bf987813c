// RUN(dxc): dxc -T cs_6_0
// RUN(glslang):

#pragma pack_matrix(row_major)
typedef float2x2 Matrix;
#pragma pack_matrix(column_major)
cbuffer Matrices { Matrix transform; };  // IN Matrices: f32 1 2 0 0 3 4
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() { Out[0] = transform[0][1]; }  // OUT(dxc): 2.0  // OUT(glslang): 3.0
