// RUN: dxc -T cs_6_2 -enable-16bit-types -Wno-ambig-lit-shift
StructuredBuffer<int> In;  // IN: -3 65535 0 2
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() {
  int negative = In[0];
  Out[0] = (int)(negative * 1.5);                 // OUT: -4
  Out[1] = (bool)negative + (bool)In[2];          // OUT: 1
  Out[2] = (int16_t)In[1];                        // OUT: -1
  Out[3] = (uint16_t)negative;                    // OUT: 65533
  Out[4] = (int)((uint64_t)negative >> 32);       // OUT: -1
  Out[5] = (int)((int64_t)(uint)negative >> 32);  // OUT: 0
  Out[6] = (float)(uint)negative > 0;             // OUT: 1
  Out[7] = (int)(half)(double)negative;           // OUT: -3

  // A shift uses only the low bits of its amount.
  Out[8] = 1 << (In[3] + 32);                     // OUT: 4
  Out[9] = negative >> (In[3] + 31);              // OUT: -2
  Out[10] = (int)((uint64_t)1 << (In[3] + 64));   // OUT: 4
  Out[11] = negative % In[3];                     // OUT: -1
  Out[12] = negative / In[3];                     // OUT: -1
}
