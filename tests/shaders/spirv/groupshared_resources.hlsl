// RUN: dxc -T cs_6_0
groupshared Texture2D images[2];  // ERROR: opaque-in-memory

[numthreads(1, 1, 1)]
void main(uint index : SV_GroupIndex) { images[0] = images[index]; }
