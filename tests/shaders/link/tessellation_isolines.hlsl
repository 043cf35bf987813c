// One line of two segments.
// RUN: -S vert -e VS | -S tesc -e HS | -S tese -e DS
// DRAW: vertices=2 patch=2
struct Endpoint {
  float x : X;
};
Endpoint VS(uint id : SV_VertexID) {
  Endpoint result = {10 + 4 * id};
  return result;
}
void computeFactors(out float factors[2] : SV_TessFactor) {
  factors[0] = 1;
  factors[1] = 2;
}
[domain("isoline")] [partitioning("integer")] [outputtopology("line")]
[outputcontrolpoints(2)] [patchconstantfunc("computeFactors")]
Endpoint HS(InputPatch<Endpoint, 2> endpoints, uint id : SV_OutputControlPointID) {
  return endpoints[id];
}
[domain("isoline")]
float4 DS(float2 coordinate : SV_DomainLocation, const OutputPatch<Endpoint, 2> endpoints) : SV_Position {
  return float4(lerp(endpoints[0].x, endpoints[1].x, coordinate.x), coordinate.y, 0, 1);
}
// OUT position: f32 (10 0 0 1) (12 0 0 1) (12 0 0 1) (14 0 0 1)
