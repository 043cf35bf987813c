[[vk::input_attachment_index(0)]] SubpassInput<float2> Plain;
[[vk::input_attachment_index(1)]] SubpassInputMS<int> Multisampled;

// CHECK: OpImageRead %v4float
// CHECK: OpImageRead %v4int {{.*}} Sample %int_2
float4 main() : SV_Target { return float4(Plain.SubpassLoad(), Multisampled.SubpassLoad(2), 0); }
