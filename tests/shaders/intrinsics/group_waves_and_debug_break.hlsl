// RUN: dxc -T cs_6_10 -fspv-target-env=vulkan1.1
// NEEDS: new-tools
// CHECK: {{:set}} = OpExtInstImport "NonSemantic.DebugBreak"
// CHECK: OpExtInst %void {{:set}} {{1|DebugBreak}}
RWStructuredBuffer<uint> Out;

[numthreads(16, 1, 1)]
void main() {
  if (GetGroupWaveIndex() == 1) DebugBreak();
  Out[GetGroupWaveIndex()] = GetGroupWaveCount() * 10 + GetGroupWaveIndex();  // OUT: 20 21 0
}
