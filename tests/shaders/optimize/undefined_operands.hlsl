// Arithmetic on uninitialized values compiles, and does not affect the initialized components.
// RUN: -w
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() {
  int a, b;
  int2 partial;
  partial.x = 1;
  Out[0] = (partial + 2 + 3).x;  // OUT: 6
  Out[1] = (a + 1) + b;
  Out[2] = ((a | 1) | b) * 2 * a;
  float c, d;
  Out[3] = -c * d;
}
