// NEEDS: new-tools
// RUN(vulkan1.0): dxc -T ps_6_6 -E pixel
// RUN(vulkan1.3): dxc -T ps_6_6 -E pixel -fspv-target-env=vulkan1.3
// RUN(compute): dxc -T cs_6_6 -E compute
RWStructuredBuffer<uint> Out;

// Only one pixel of the quad is inside the render target.
// OUT(vulkan1.0,vulkan1.3) target0: f32 0 1 1 0
float4 pixel() : SV_Target {
  float helper = IsHelperLane();
  return float4(helper, ddx_fine(helper), ddy_fine(helper), 0);
}

[numthreads(1, 1, 1)]
void compute() { Out[0] = IsHelperLane() ? 1 : 2; }  // OUT(compute): 2
