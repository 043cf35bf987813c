// DXC does not accept a specialization constant as an array's length.
// RUN: dxc -T cs_6_0
[[vk::constant_id(0)]] const uint kCount = 2;
static uint values[kCount];  // ERROR: not-constant

[numthreads(1, 1, 1)]
void main() {}
