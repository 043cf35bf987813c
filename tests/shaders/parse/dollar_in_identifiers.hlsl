// Decompiled shaders have such identifiers, and DXC accepts them.
// RUN: dxc -T cs_6_0

cbuffer $Params { int price$; };  // IN $Params: 4
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() { Out[0] = price$; }  // OUT: 4
