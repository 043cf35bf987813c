// RUN: dxc -T cs_6_0
StructuredBuffer<int> In;  // IN: 13 -2
RWStructuredBuffer<int> Out;

struct Narrow { uint low : 3; int high : 4; };
struct Wide { uint64_t low : 36; int64_t high : 20; };

[numthreads(1, 1, 1)]
void main() {
  Narrow n = (Narrow)0;
  Out[0] = (n.low = In[0]);      // OUT: 5
  n.high = In[0];
  Out[1] = n.high;               // OUT: -3
  n.low += 4;
  Out[2] = n.low;                // OUT: 1
  Out[3] = n.high++;             // OUT: -3
  Out[4] = n.high;               // OUT: -2

  Wide w = (Wide)0;
  w.high = In[1];
  w.low = In[1];
  Out[5] = (int)w.high;          // OUT: -2
  Out[6] = (int)(w.low >> 32);   // OUT: 15
}
