// RUN: dxc -T cs_6_9
typedef vector<int, 1024> Largest;
StructuredBuffer<Largest> In;  // IN: 0..1023
RWStructuredBuffer<Largest> doubled;
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() {
  const Largest x = In[0];
  doubled[0] = x + x;  // OUT doubled: 0 2 4 _*1019 2044 2046
  Out[0] = dot(x, 1);  // OUT: 523776
}
