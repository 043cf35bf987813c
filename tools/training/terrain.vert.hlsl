#include "common.hlsli"

struct Vertex {
  float2 grid : POSITION;
  float4 tile : TEXCOORD0;
};
struct Varyings {
  float4 clip : SV_Position;
  float3 position : POSITION;
  float3 normal : NORMAL;
  float2 uv : TEXCOORD0;
};

float sampleHeight(float2 uv) { return 200 * heightMap.SampleLevel(linearSampler, uv, 0); }

Varyings main(Vertex input) {
  Varyings output = (Varyings)0;
  output.uv = input.grid * input.tile.zw + input.tile.xy;
  const float height = sampleHeight(output.uv);
  output.position = float3(output.uv.x * 4096, height, output.uv.y * 4096);
  output.normal = normalize(float3(height - sampleHeight(output.uv + float2(0.001, 0)), 4.0,
                                   height - sampleHeight(output.uv + float2(0, 0.001))));
  output.clip = mul(camera.viewProjection, float4(output.position, 1));
  output.clip.xy += camera.jitter * output.clip.w;
  return output;
}
