// The offset of a member that follows an array, a matrix or a struct.
// RUN(glslang):
// The validator runs without scalarBlockLayout, which a member in tail padding needs.
// VALIDATE(glslang): none
// RUN(relaxed): dxc -T cs_6_0
// RUN(dx): dxc -T cs_6_0 -fvk-use-dx-layout
struct One { float f; };

// WARNING(glslang) @+2: needs-scalar-layout
// WARNING(glslang) @+2: needs-scalar-layout
cbuffer Arrays { float list[2]; float afterList; };                  // IN Arrays: f32 0..15
cbuffer Matrices { float2x2 grid; float afterGrid; };                // IN Matrices: f32 0..15
cbuffer Structs { One one; float afterOne; };                        // IN Structs: f32 0..15
// WARNING(glslang) @+1: needs-scalar-layout
cbuffer SingleRow { float first; float1x2 singleRow; float last; };  // IN SingleRow: f32 0..15
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = afterList;  // OUT(glslang,dx): 5.0  // OUT(relaxed): 8.0
  Out[1] = afterGrid;  // OUT(glslang,dx): 6.0  // OUT(relaxed): 8.0
  Out[2] = afterOne;   // OUT(glslang,relaxed): 4.0  // OUT(dx): 1.0
  Out[3] = dot(singleRow[0], float2(1, 100));  // OUT(glslang,dx): 804.0  // OUT(relaxed): 201.0
  Out[4] = last;       // OUT(glslang,dx): 9.0  // OUT(relaxed): 3.0
}
