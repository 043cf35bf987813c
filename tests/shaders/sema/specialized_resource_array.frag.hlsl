// A specialization constant may size an array of descriptors.
[[vk::constant_id(0)]] const int kCount = 2;
Texture2D textures[kCount + 1];
SamplerState linearSampler;

// CHECK: {{:sum}} = OpSpecConstantOp %int IAdd %kCount %int_1
// CHECK: {{:length}} = OpSpecConstantOp %uint IAdd {{:sum}} %uint_0
// CHECK: OpTypeArray {{%[a-z0-9_]+}} {{:length}}
// CHECK: %textures %uint_5
float4 main(float2 uv : UV) : SV_Target { return textures[5].Sample(linearSampler, uv); }
