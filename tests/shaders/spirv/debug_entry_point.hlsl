// A debugger finds the function of OpEntryPoint through the DebugFunction that DebugEntryPoint names.
// NEEDS: new-tools
// RUN: dxc -T cs_6_0 -fspv-debug=vulkan
// RUN: -gV -Od
// CHECK: OpEntryPoint GLCompute {{:function}}
// CHECK: DebugEntryPoint {{:description}}
// CHECK: DebugFunctionDefinition {{:description}} {{:function}}
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main(uint index : SV_GroupIndex) {
  Out[index] = 3;  // OUT: 3
}
