RWStructuredBuffer<int> Out;

struct Counter {
  int value;
  void add() { InterlockedAdd(value, 1); }  // ERROR: atomic-on-local
};

[numthreads(1, 1, 1)]
void main() {
  Counter counter = {0};
  counter.add();
  Out[0] = counter.value;
}
