// RUN(glslang): -w
// RUN(dxc): dxc -T cs_6_0 -Wno-conversion
RWStructuredBuffer<int> Out;

int kind(int x) { return 1; }
int kind(uint x) { return 2; }
int kind(float x) { return 3; }
int kind(float2 x) { return 4; }
int wide(double x) { return 1; }
int wide(int x) { return 2; }
int sum(int a, int b = 20, int c = 300);
int sum(int a, int b, int c) { return a + b + c; }
struct Tag { int value; };
int abs(Tag tag) { return 77; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = kind(1);              // OUT: 1
  Out[1] = kind(1u);             // OUT: 2
  Out[2] = kind(1.0);            // OUT: 3
  Out[3] = kind(true);           // OUT: 1
  Out[4] = kind(int2(1, 2));     // OUT: 4
  Out[5] = kind((half)1);        // OUT: 3
  Out[6] = wide(1.0f);           // OUT: 1
  Out[7] = sum(1) + sum(1, 2);   // OUT: 624
  Out[8] = abs((Tag)0) + abs(-3);  // OUT: 80
}
