// The barrier before the patch constant function makes the control points visible to it.
// RUN: dxc -T hs_6_0 -fspv-target-env=vulkan1.2 -fspv-use-vulkan-memory-model
// Workgroup scopes, and AcquireRelease | OutputMemory | MakeAvailable | MakeVisible.
// CHECK: OpControlBarrier %uint_2 %uint_2 %uint_28680
struct Point {
  float weight : WEIGHT;
};

void computeFactors(OutputPatch<Point, 2> points, out float factors[2] : SV_TessFactor) {
  factors[0] = points[0].weight;
  factors[1] = points[1].weight;
}

[domain("isoline")] [partitioning("integer")] [outputtopology("line")] [outputcontrolpoints(2)]
[patchconstantfunc("computeFactors")]
Point main(InputPatch<Point, 2> points, uint index : SV_OutputControlPointID) {
  return points[index];
}
