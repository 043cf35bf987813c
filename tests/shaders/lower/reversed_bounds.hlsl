// GLSL.std.450 leaves SmoothStep and the clamps undefined unless their bounds are in order.
// CHECK-COUNT 1: SmoothStep
// CHECK-COUNT 1: SClamp
// CHECK-COUNT 0: UClamp
StructuredBuffer<float> In;  // IN: 0.25 1.0 0.0 5.0 3.0
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = smoothstep(0.0, 1.0, In[0]);                     // OUT: 0.15625
  Out[1] = smoothstep(1.0, 0.0, In[0]);                     // OUT: 0.84375
  Out[2] = smoothstep(In[1], In[2], In[0].xx).y;            // OUT: 0.84375
  Out[3] = clamp(In[0], In[3], In[4]);                      // OUT: 3.0
  Out[4] = clamp(int(In[1]), 5, 3);                         // OUT: 3.0
  Out[5] = clamp(uint(In[1]), uint(In[3]), uint(In[4]));    // OUT: 3.0
  Out[6] = clamp(int(In[3]), -1, 2);                        // OUT: 2.0
}
