// RUN(default): dxc -T cs_6_6
// RUN(shifted): dxc -T cs_6_6 -fvk-t-shift 10 0 -fvk-u-shift 20 all -fvk-auto-shift-bindings -fvk-bind-globals 7 3
// RUN(unmapped): dxc -T cs_6_6 -fvk-bind-register t1 0 0 0 -fvk-bind-register t3 0 1 0 -fvk-bind-globals 2 0 -DMAPPED
Texture2D unused;
float scale;
Texture2D registered : register(t1);
[[vk::binding(3)]] Texture2D explicitlyBound : register(t3);
RWStructuredBuffer<float> counted;  // ERROR(unmapped): unmapped-register
#ifndef MAPPED
AppendStructuredBuffer<float> queue;
#endif

[numthreads(1, 1, 1)]
void main(uint2 id : SV_DispatchThreadID) {
  counted[0] = registered[id].x * explicitlyBound[id].x * scale;
#ifndef MAPPED
  Texture2D fromHeap = ResourceDescriptorHeap[1];
  queue.Append(counted.IncrementCounter() + fromHeap[id].x);
#endif
}
// CHECK-ANY(default): OpDecorate %_Globals Binding 2
// CHECK-ANY(default): OpDecorate %counted Binding 4
// CHECK-ANY(default): OpDecorate %queue Binding 5
// CHECK-ANY(default): OpDecorate %counter_var_queue Binding 6
// CHECK-ANY(default): OpDecorate %counter_var_counted Binding 7
// CHECK-ANY(default): OpDecorate %ResourceDescriptorHeap Binding 8
// CHECK-ANY(shifted): OpDecorate %_Globals DescriptorSet 3
// CHECK-ANY(shifted): OpDecorate %registered Binding 11
// CHECK-ANY(shifted): OpDecorate %explicitlyBound Binding 3
// CHECK-ANY(shifted): OpDecorate %counted Binding 20
