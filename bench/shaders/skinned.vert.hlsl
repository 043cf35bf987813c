#include "frame.hlsli"

cbuffer Model : register(b3) {
  float4x4 model;
  float3x4 bones[MAX_BONES];
};

struct Vertex {
  float3 position : POSITION;
  float3 normal : NORMAL;
  float4 tangent : TANGENT;
  float2 uv : TEXCOORD0;
  uint4 bone : BLENDINDICES;
  float4 weight : BLENDWEIGHT;
};

Interpolants main(Vertex input) {
  float3x4 skin = 0;
  [unroll] for (int i = 0; i < 4; ++i) skin += bones[input.bone[i]] * input.weight[i];
  const float3x3 rotation = mul((float3x3)model, (float3x3)skin);

  Interpolants output;
  output.world = mul(model, float4(mul(skin, float4(input.position, 1)), 1)).xyz;
  output.position = mul(viewProjection, float4(output.world, 1));
  output.normal = normalize(mul(rotation, input.normal));
  output.tangent = float4(normalize(mul(rotation, input.tangent.xyz)), input.tangent.w);
  output.uv = input.uv;
  return output;
}
