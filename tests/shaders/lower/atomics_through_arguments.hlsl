// Shared memory is passed by reference to a function that executes an atomic, directly or through a callee.
RWStructuredBuffer<uint> Out;  // OUT: 8 16

struct Counters { uint hits; };
groupshared Counters Shared;

void addAtomically(inout uint counter, uint amount) { InterlockedAdd(counter, amount); }
void count(inout Counters counters) { addAtomically(counters.hits, 1); }

[numthreads(8, 1, 1)]
void main(uint id : SV_GroupIndex) {
  if (id == 0) Shared.hits = 0;
  GroupMemoryBarrierWithGroupSync();
  count(Shared);
  addAtomically(Out[1], 2);
  GroupMemoryBarrierWithGroupSync();
  Out[0] = Shared.hits;
}
