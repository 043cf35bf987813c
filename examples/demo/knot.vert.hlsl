// Generates a backdrop triangle and a tube around the knot from the vertex index alone.

#include "knot.hlsli"

Varyings backdrop(uint corner) {
  const float2 screen = float2(corner == 1 ? 3 : -1, corner == 2 ? 3 : -1);
  Varyings result = (Varyings)0;
  result.clip = float4(screen, 1, 1);
  result.position = float3(screen.x * aspect, -screen.y, 0);
  result.along = -1;
  return result;
}

Varyings tube(uint vertex) {
  static const uint2 kCorners[6] = {{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}};
  const uint quad = vertex / 6;
  const float2 uv = float2(uint2(quad / sides, quad % sides) + kCorners[vertex % 6]) / float2(segments, sides);

  const float3 centre = knot(uv.x);
  const float3 tangent = normalize(knot(uv.x + 1e-3) - knot(uv.x - 1e-3));
  const float3 across = normalize(cross(tangent, centre));

  Varyings result;
  result.normal = cos(kTau * uv.y) * across + sin(kTau * uv.y) * cross(tangent, across);
  result.position = centre + kTubeRadius * result.normal;
  result.along = uv.x;
  const float3 view = result.position - kEye;
  result.clip = float4(view.xy * float2(kZoom / aspect, -kZoom), view.z - 1, view.z);
  return result;
}

Varyings main(uint vertex : SV_VertexID) {
  if (vertex < 3) return backdrop(vertex);
  return tube(vertex - 3);
}
