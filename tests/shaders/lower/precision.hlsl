// RUN: dxc -T cs_6_0
StructuredBuffer<float> In;
RWStructuredBuffer<float> Out;

struct Point { precise float exact; float approximate; };

// CHECK-COUNT 2: NoContraction
// CHECK-ANY: RelaxedPrecision
[numthreads(1, 1, 1)]
void main() {
  Point p;
  p.exact = In[0] * In[1] + In[2];
  p.approximate = In[3] * In[4] + In[5];
  min16float low = (min16float)In[6];
  Out[0] = p.exact;
  Out[1] = p.approximate;
  Out[2] = low * low;
}
