// RUN(default): --amb
// RUN(per_type): --amb --stb 10 --sib 20 --sbb 30 --sub 40
// RUN(per_register_class): --amb --hlsl-iomap --stb 10 --suavb 50 --stb 70 2
// RUN(by_register): --amb --rsb comp t1 3 9
// RUN(set): -S comp --amb --rsb comp 5
Texture2D unused;
Texture2D unreachable;
float scale;
Texture2D registered : register(t1);
Texture2D inSpace2 : register(t1, space2);
StructuredBuffer<float> values;
AppendStructuredBuffer<float> queue;
RWTexture2D<float> image;

[numthreads(1, 1, 1)]
void main(uint2 id : SV_DispatchThreadID) {
  if (false) image[id] = unreachable[id].x;
  image[id] = registered[id].x * inSpace2[id].x * scale;
  queue.Append(values[0]);
}
// CHECK-ANY(default): OpDecorate %registered Binding 1
// CHECK-ANY(default): OpDecorate %inSpace2 DescriptorSet 2
// CHECK-ANY(default): OpDecorate %values{{(_0)?}} Binding 2
// CHECK-ANY(default): OpDecorate %queue_count{{(_0)?}} Binding 4
// CHECK-ANY(default): OpDecorate %image Binding 5
// CHECK-ANY(per_type): OpDecorate %registered Binding 11
// CHECK-ANY(per_type): OpDecorate %values{{(_0)?}} Binding 30
// CHECK-ANY(per_type): OpDecorate %image Binding 20
// CHECK-ANY(per_type): Binding 40
// CHECK-ANY(per_register_class): OpDecorate %values{{(_0)?}} Binding 10
// CHECK-ANY(per_register_class): OpDecorate %inSpace2 Binding 71
// CHECK-ANY(per_register_class): OpDecorate %image Binding 52
// CHECK-ANY(by_register): OpDecorate %registered DescriptorSet 3
// CHECK-ANY(by_register): OpDecorate %registered Binding 9
// CHECK-ANY(set): OpDecorate %image DescriptorSet 5
// CHECK-ANY(set): OpDecorate %inSpace2 DescriptorSet 2
