// The unnamed struct declares no member and occupies no bytes.

cbuffer Settings {  // IN Settings: 5
  struct { int unused; };
  int first;
};
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() { Out[0] = first; }  // OUT: 5
