RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = 0x1p-24f;       // OUT: ~0 5.9604644775390625e-8
  Out[1] = 0X1.8P+1;       // OUT: 3.0
  Out[2] = 0x1.ap3f;       // OUT: 13.0
  Out[3] = 0x.8p0.xx.y;    // OUT: 0.5
  Out[4] = 0x1e.xx.y + 1;  // OUT: 31.0
  Out[5] = (1 - 0x1.fffffffffffffp-1l) * 0x1p53l;  // OUT: 1.0
}
