// RUN: dxc -T cs_6_0

uint Limit;

void clear(groupshared uint count) { count = 0; }

[numthreads(1, 1, 1)]
void main() { clear(Limit); }  // ERROR: not-writable
