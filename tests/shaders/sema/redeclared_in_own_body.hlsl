RWStructuredBuffer<int> Out;

int twice(int value, out int copy) {
  int twice(int other, out int unused);
  copy = value;
  return 2 * value;
}

[numthreads(1, 1, 1)]
void main() {
  int copy;
  Out[0] = twice(4, copy);  // OUT: 8
  Out[1] = copy;            // OUT: 4
}
