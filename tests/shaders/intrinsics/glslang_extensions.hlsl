// Argument types that glslang accepts and DXC rejects.
// RUN: -S comp -w
// NEEDS: new-tools
StructuredBuffer<double> In;       // IN: f64 2
RWStructuredBuffer<uint> Out;
RWStructuredBuffer<float> Totals;  // IN Totals: 1.0

[numthreads(1, 1, 1)]
void main() {
  Out[0] = asuint(In[0]);          // OUT: 0x40000000
  InterlockedAdd(Totals[0], 0.5);  // OUT Totals: 1.5
}
