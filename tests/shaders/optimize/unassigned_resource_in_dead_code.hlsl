// A resource may be unassigned if every access through it is unreachable or dead, also with -Od.
// RUN: dxc -T cs_6_0 -Wno-uninitialized
StructuredBuffer<int> In;  // IN: 5
RWStructuredBuffer<int> Out;

struct Material {
  StructuredBuffer<int> base;
  StructuredBuffer<int> detail;
  bool hasDetail;
};

bool isEnabled(bool flag) { return flag; }

int shade(Material material) {
  int unused = material.detail[1] * 2;
  int value = material.base[0];
  if (isEnabled(material.hasDetail)) value += material.detail[0];
  return value;
}

[numthreads(1, 1, 1)]
void main() {
  Material material;
  material.base = In;
  material.hasDetail = false;
  Out[0] = shade(material);  // OUT: 5
}
