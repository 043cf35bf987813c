// A dynamically indexed patch is not copied: the index is applied to its stage variables.
struct Point {
  float4 position : POSITION;
  float weight : WEIGHT;
};
struct Factors {
  float edges[3] : SV_TessFactor;
  float inside : SV_InsideTessFactor;
};

[domain("tri")]
float4 main(Factors factors, OutputPatch<Point, 3> patch, uint id : SV_PrimitiveID) : SV_Position {
  const Point selected = patch[id % 3];
  return selected.position * selected.weight;
}
// CHECK-COUNT 0: Function{{$}}
// CHECK-COUNT 2: OpAccessChain
