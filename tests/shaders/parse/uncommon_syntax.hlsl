// RUN: dxc -T cs_6_8
RWStructuredBuffer<int> Out;
groupshared uint empty[0];
enum Step { One = 1, Two };

[NodeLaunch("thread")]
void unusedNode(ThreadNodeInputRecord<int> record) {}

template <typename T> T twice(T x) { return 2 * x; }
template <typename T> T twice(T x);

int runSwitch(int selector) {
  int sum = 0;
  switch (selector) {
    case 0: {
      sum += 1;
      case 1: sum += 10;
    }
    default: sum += 100;
  }
  return sum;
}

[numthreads(1, 1, 1)]
void main() {
  int declaredHere(int x);
  int a = 1;
  (a += 2) *= 5;
  Out[0] = ++(++a);                      // OUT: 17
  Out[1] = runSwitch(0) + runSwitch(1);  // OUT: 221
  Out[2] = declaredHere(twice(2));       // OUT: 5
  Step step = One + One;
  Out[3] = step;  // OUT: 2
}

int declaredHere(int x) { return x + 1; }
