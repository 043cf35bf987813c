// Syntax and conversions that glslang accepts and DXC rejects.
RWStructuredBuffer<int> Out;
struct Pair { float2 a; int b[3]; }
const int kSize = 2;

[numthreads(1, 1, 1)]
void main() {
  Pair first = 1, second = first;
  Out[0] = first == second;  // OUT: 1
  second.b[kSize] = 5;
  Out[1] = first != second;  // OUT: 1
  int x = 3;
  {
    int x = x + 1;
    Out[2] = x;  // OUT: 4
  }
  float2 splat = float2(2);
  int int = splat.y;
  Out[3] = int + 1;  // OUT: 3
}
