// RUN: dxc -T ps_6_0 -fspv-reflect
// CHECK-ANY: OpExtension "SPV_GOOGLE_hlsl_functionality1"
// CHECK-ANY: UserSemantic "TEXCOORD3"
// CHECK-ANY: OpDecorateString %image UserTypeGOOGLE "texture2d:<float2>"
// CHECK-ANY: OpDecorateId %queue CounterBuffer %counter_var_queue
Texture2D<float2> image;
AppendStructuredBuffer<float2> queue;

void main(float2 uv : TEXCOORD3) {
  queue.Append(image[uv]);
}
