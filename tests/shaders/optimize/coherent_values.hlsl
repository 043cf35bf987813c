// `globallycoherent` and `volatile` apply to whichever variable a declaration refers to.
// RUN(optimized): dxc -T cs_6_0
// RUN(unoptimized): dxc -T cs_6_0 -Od
RWStructuredBuffer<uint> Local, Parameter, Member, Static, Result, Even, Odd, Plain;
// IN Local: 1  // IN Parameter: 1  // IN Member: 1  // IN Static: 1  // IN Result: 1  // IN Even: 1
// IN Odd: 1
RWStructuredBuffer<uint> Out;

struct Channel {
  globallycoherent RWStructuredBuffer<uint> flag;
};
struct State {
  volatile uint isReady;
};
groupshared State state;
static globallycoherent RWStructuredBuffer<uint> current;

void waitForFlag(globallycoherent RWStructuredBuffer<uint> flag) {
  while (flag[0] == 0) {}
}
globallycoherent RWStructuredBuffer<uint> getFlag() { return Result; }

[numthreads(1, 1, 1)]
void main() {
  globallycoherent RWStructuredBuffer<uint> local = Local;
  while (local[0] == 0) {}
  waitForFlag(Parameter);
  Channel channel = {Member};
  while (channel.flag[0] == 0) {}
  current = Static;
  while (current[0] == 0) {}
  while (getFlag()[0] == 0) {}
  globallycoherent RWStructuredBuffer<uint> selected = Even;
  while (selected[0] == 0) selected = Odd;
  state.isReady = 1;
  while (state.isReady == 0) {}
  Out[0] = Plain[0] + local[0] + local[0];  // OUT: 2
}
// CHECK-COUNT 7: Coherent
// CHECK-COUNT 7: OpLoopMerge
// CHECK-COUNT 0: %Plain Coherent
// CHECK-ANY: %Odd Coherent
