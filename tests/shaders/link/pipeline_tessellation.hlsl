// A quad patch covers the target, and each stage contributes a component of the color.
// RUN: -S vert -e VS | -S tesc -e HS | -S tese -e DS | -S frag -e PS
// RUN: dxc -T vs_6_0 -E VS | -T hs_6_0 -E HS | -T ds_6_0 -E DS | -T ps_6_0 -E PS
// DRAW: vertices=4 patch=4 size=2x1

struct ControlPoint { float value : VALUE; };
struct Factors {
  float edges[4] : SV_TessFactor;
  float inside[2] : SV_InsideTessFactor;
  float total : TOTAL;
};
struct Vertex { float4 position : SV_Position; float4 color : COLOR; };

ControlPoint VS(uint id : SV_VertexID) {
  ControlPoint controlPoint = {id + 1};
  return controlPoint;
}

Factors computeFactors(InputPatch<ControlPoint, 4> points) {
  Factors factors = {2, 2, 2, 2, 2, 2, points[0].value + points[3].value};
  return factors;
}

[domain("quad")]
[partitioning("integer")]
[outputtopology("triangle_cw")]
[outputcontrolpoints(4)]
[patchconstantfunc("computeFactors")]
ControlPoint HS(InputPatch<ControlPoint, 4> points, uint id : SV_OutputControlPointID) {
  ControlPoint controlPoint = {points[id].value * 10};
  return controlPoint;
}

[domain("quad")]
Vertex DS(Factors factors, float2 uv : SV_DomainLocation, const OutputPatch<ControlPoint, 4> points) {
  Vertex vertex = {float4(uv * 2 - 1, 0, 1), uv.x, points[2].value, factors.total, factors.inside[1]};
  return vertex;
}

// OUT target0: f32 (0.25 30 5 2) (0.75 30 5 2)
float4 PS(Vertex vertex) : SV_Target { return vertex.color; }
