// RUN: dxc -T cs_6_4 -enable-16bit-types
// NEEDS: new-tools
StructuredBuffer<uint> In;  // IN: 0x01FF0302 0x05020101
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = dot4add_i8packed(In[0], In[1], 100);  // OUT: 108
  Out[1] = dot4add_u8packed(In[0], In[1], 100);  // OUT: 620
  // The products do not overflow a half.
  half large = (half)(In[1] & 0x300);
  Out[2] = dot2add(half2(large, 2), half2(large, 3), 1);  // OUT: 65543
}
