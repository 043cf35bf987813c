// RUN(default):
// RUN(glslang): -ffinite-math-only --nan-clamp
// RUN(glslc): glslc -fshader-stage=comp -ffinite-math-only -fnan-clamp
// RUN(finite): -ffinite-math-only
StructuredBuffer<float> In;  // IN: nan 2.0 3.0
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = min(In[0], In[1]);           // OUT(default,glslang,glslc): 2.0  // CHECK(finite): FMin
  Out[1] = max(In[2], In[0]);           // OUT(default,glslang,glslc): 3.0  // CHECK(finite): FMax
  Out[2] = clamp(In[0], 2.0, 3.0);      // OUT(default,glslang,glslc): 2.0  // CHECK(finite): FClamp
}
