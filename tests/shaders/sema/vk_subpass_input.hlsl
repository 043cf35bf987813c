// RUN: dxc -T ps_6_0 -HV 202x
[[vk::input_attachment_index(0)]] vk::SubpassInput color;
[[vk::input_attachment_index(1)]] vk::SubpassInputMS<float> depth;

namespace vk {
float4 loadColor(SubpassInput input) { return input.SubpassLoad(); }
}

// CHECK-ANY: OpTypeImage %float SubpassData 2 0 0 2
// CHECK-ANY: OpTypeImage %float SubpassData 2 0 1 2
// CHECK-COUNT 2: OpImageRead
float4 main() : SV_Target { return loadColor(color) * depth.SubpassLoad(1); }
