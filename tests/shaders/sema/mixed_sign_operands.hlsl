// An unsigned operand makes the result unsigned, even if the signed operand is wider.
// RUN(legacy): dxc -T cs_6_2 -enable-16bit-types
// RUN(conforming): dxc -T cs_6_2 -enable-16bit-types -HV 202x
RWStructuredBuffer<uint> Out;
StructuredBuffer<int> In;  // IN: 2 -6

[numthreads(1, 1, 1)]
void main() {
  const uint16_t narrow = uint16_t(In[0]);
  const int negative = In[1];
  const int64_t wide = negative;
  Out[0] = negative / narrow;                    // OUT: 0x7FFFFFFD
  Out[1] = negative < narrow;                    // OUT: 0
  Out[2] = min(negative, narrow);                // OUT: 2
  Out[3] = uint((wide + narrow) >> 60);          // OUT: 15
  Out[4] = wide >= uint(narrow);                 // OUT: 1
  Out[5] = int16_t(negative) > min16uint(narrow);  // OUT: 1
  int quotient = negative;
  quotient /= narrow;
  Out[6] = quotient;                             // OUT: 0x7FFFFFFD
  // A shift has the type of its left operand.
  Out[7] = negative >> narrow;                   // OUT: -2
  // From HLSL 202x, `?:` converts scalars as C does.
  Out[8] = (In[0] > 0 ? negative : narrow) < 0;  // OUT(legacy): 0 // OUT(conforming): 1
  Out[9] = ((In[0] > 0 ? negative.xx : narrow) < 0).x;  // OUT: 0
}
