// RUN: dxc -T cs_6_0
struct Material { Texture2D image; float scale; };
groupshared Material cache;  // ERROR: opaque-in-memory
RWStructuredBuffer<float> Data;

[numthreads(1, 1, 1)]
void main() {
  Data[0] = cache.scale;
}
