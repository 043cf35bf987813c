// RUN: dxc -T cs_6_0 -HV 202x
hlsl::StructuredBuffer<int> In;  // IN: -3
::hlsl::RWStructuredBuffer<int> Out;

struct Wrapped { int value; };
namespace hlsl {
int abs(Wrapped wrapped) { return 100; }
int getFirst(StructuredBuffer<int> buffer) { return buffer[0]; }
}
namespace imported {
using hlsl::max;
int max() { return 42; }
int min() { return 43; }
using hlsl::min;
}
namespace hiding {
int sign(int value) { return 7; }
int getBothSigns(int value) { return 10 * sign(value) + hlsl::sign(value); }
}

int clampWithDirective(int value) {
  using namespace hlsl;
  return clamp(value, -1, 1) + abs(value);
}

[numthreads(1, 1, 1)]
void main() {
  Wrapped wrapped = {0};
  Out[0] = hlsl::abs(In[0]);                           // OUT: 3
  Out[1] = hlsl::abs(wrapped);                         // OUT: 100
  Out[2] = getFirst(In);                               // OUT: -3
  Out[3] = imported::max() + imported::max(In[0], 1);  // OUT: 43
  Out[4] = imported::min() + imported::min(In[0], 1);  // OUT: 40
  Out[5] = hiding::getBothSigns(In[0]);                // OUT: 69
  Out[6] = clampWithDirective(In[0]);                  // OUT: 2
}
