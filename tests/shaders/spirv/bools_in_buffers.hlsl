// RUN:
// RUN: dxc -T cs_6_0 -fspv-target-env=vulkan1.2
struct Flags {
  bool one;
  bool2 two;
  bool last;
  bool2x2 grid;
};
cbuffer Block { Flags source; };  // IN Block: 7 0 9 0  1 0 _ _  3 3 _ _
RWStructuredBuffer<Flags> Out;
RWStructuredBuffer<Flags> Copy;

[numthreads(1, 1, 1)]
void main() {
  Flags flags = source;
  flags.last = flags.grid[1][1] && !flags.grid[1][0];
  Out[0] = flags;  // OUT: 1 0 1 1  1 0 1 1
  Copy[0] = source;  // OUT Copy: 1 0 1 0  1 0 1 1
}
