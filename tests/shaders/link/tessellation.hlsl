// The patch constant function reads every control point. The domain shader reads per-point and per-patch outputs.
// RUN: -S vert -e VS | -S tesc -e HS | -S tese -e DS | -S frag -e PS
// RUN: dxc -T vs_6_0 -E VS | -T hs_6_0 -E HS | -T ds_6_0 -E DS | -T ps_6_0 -E PS
// RUN: dxc -T vs_6_0 -E VS -pack-optimized | -T hs_6_0 -E HS -pack-optimized | -T ds_6_0 -E DS -pack-optimized | -T ps_6_0 -E PS -pack-optimized
struct ControlPoint {
  float4 position : SV_Position;
  float weight : WEIGHT;
};
struct Constants {
  float edges[3] : SV_TessFactor;
  float inside : SV_InsideTessFactor;
  float sums[2] : SUMS;
};
struct Pixel {
  float4 position : SV_Position;
  float4 color : COLOR;
};

ControlPoint VS(uint id : SV_VertexID) {
  ControlPoint result = {float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1), id + 1};
  return result;
}

Constants computeConstants(InputPatch<ControlPoint, 3> inputPoints, const OutputPatch<ControlPoint, 3> outputPoints,
                           out float extra : EXTRA) {
  Constants result = {{1, 2, 3}, 4, {0, 0}};
  for (uint i = 0; i < 3; ++i) {
    result.sums[0] += inputPoints[i].weight;
    result.sums[1] += outputPoints[i].weight;
  }
  extra = 7;
  return result;
}

[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")]
[outputcontrolpoints(3)] [patchconstantfunc("computeConstants")]
ControlPoint HS(InputPatch<ControlPoint, 3> points, uint id : SV_OutputControlPointID) {
  ControlPoint result = points[id];
  result.weight *= 10;
  return result;
}

[domain("tri")]
Pixel DS(Constants constants, float extra : EXTRA, float3 coordinate : SV_DomainLocation,
         const OutputPatch<ControlPoint, 3> points) {
  Pixel result;
  result.position = coordinate.x * points[0].position + coordinate.y * points[1].position +
                    coordinate.z * points[2].position;
  result.color = float4(constants.sums[0], constants.sums[1], points[2].weight + extra,
                         10 * constants.edges[2] + constants.inside);
  return result;
}

float4 PS(Pixel pixel) : SV_Target {
  return pixel.color;  // OUT target0: 6.0 60.0 37.0 34.0
}
