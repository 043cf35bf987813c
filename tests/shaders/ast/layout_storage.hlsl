// RUN(glslang):
// RUN(relaxed): dxc -T cs_6_0
// RUN(dx): dxc -T cs_6_0 -fvk-use-dx-layout
// RUN(gl): dxc -T cs_6_0 -fvk-use-gl-layout
struct Item {
  float a;
  float3 b;
  float2x3 columns;
  float list[3];
};
StructuredBuffer<Item> In;  // IN: f32 0..63
StructuredBuffer<float3> Triples;  // IN Triples: f32 0..15
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = In[0].b.x;            // OUT(glslang,relaxed,dx): 1.0  // OUT(gl): 4.0
  Out[1] = In[0].columns[1][2];  // OUT(glslang,relaxed,dx): 9.0  // OUT(gl): 13.0
  Out[2] = In[0].list[1];        // OUT(glslang,relaxed,dx): 11.0  // OUT(gl): 15.0
  // glslang sizes a struct as if its members were not packed.
  Out[3] = In[1].a;              // OUT(glslang,gl): 20.0  // OUT(relaxed): 16.0  // OUT(dx): 13.0
  Out[4] = Triples[1].x;         // OUT(glslang,relaxed,gl): 4.0  // OUT(dx): 3.0
}
