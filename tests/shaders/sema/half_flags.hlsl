// RUN(default):
// RUN(glslang): --hlsl-enable-16bit-types
// RUN(glslc): glslc -fshader-stage=comp -fhlsl-16bit-types
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = sizeof(half);  // OUT(default): 4  // OUT(glslang,glslc): 2
}
