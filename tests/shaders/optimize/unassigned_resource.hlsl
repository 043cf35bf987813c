RWStructuredBuffer<int> Out;
Texture2D<int> Image;

struct Material {
  Texture2D<int> used;
  Texture2D<int> unassigned;
};

[numthreads(1, 1, 1)]
void main() {
  RWStructuredBuffer<int> unassignedBuffer;
  if (Out[1] == 1) unassignedBuffer[0] = 2;  // ERROR: resource-not-assigned
  Material material;
  material.used = Image;
  Out[0] = material.used[uint2(0, 0)];
  Out[2] = material.unassigned[uint2(0, 0)];  // ERROR: resource-not-assigned
}
