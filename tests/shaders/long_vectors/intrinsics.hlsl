// RUN: dxc -T cs_6_9 -enable-16bit-types
typedef vector<float, 7> Floats;
typedef vector<int, 9> Integers;
StructuredBuffer<Floats> In;          // IN: f32 1 -2.5 4 -0.25 9 16 0.5
StructuredBuffer<Integers> integers;  // IN integers: 1 2 3 4 5 6 7 8 -9
RWByteAddressBuffer Out;

static uint offset = 0;
template <typename T>
void write(T value) {
  Out.Store(offset, value);
  offset += sizeof(T);
}

[numthreads(1, 1, 1)]
void main() {
  const Floats x = In[0];
  const Integers n = integers[0];
  write(abs(x));               // OUT: f32 1 2.5 4 0.25 9 16 0.5
  write(saturate(x));          // OUT: f32 1 0 1 0 1 1 0.5
  write(sign(x));              // OUT: 1 -1 1 -1 1 1 1
  write(rcp(x));               // OUT: f32 1 -0.4 0.25 -4 0.111111 0.0625 2
  write(lerp(x, 0, 0.5));      // OUT: f32 0.5 -1.25 2 -0.125 4.5 8 0.25
  write(isfinite(1 / (x - 9)));  // OUT: 1 1 1 1 0 1 1
  write(isnormal(x - 0.5));    // OUT: 1 1 1 1 1 1 0
  write(mad(n, 2, n));         // OUT: 3 6 9 12 15 18 21 24 -27
  write(clamp(n, 2, 5));       // OUT: 2 2 3 4 5 5 5 5 2
  write(countbits(n));         // OUT: 1 1 2 1 2 2 3 1 31
  write(firstbithigh((vector<uint64_t, 9>)abs(n) << 32));  // OUT: 32 33 33 34 34 34 34 35 35
  write(f16tof32(f32tof16(x)));                            // OUT: f32 1 -2.5 4 -0.25 9 16 0.5
  write(asfloat(asuint(x) ^ 0x80000000));                  // OUT: f32 -1 2.5 -4 0.25 -9 -16 -0.5
  write((Floats)max((vector<half, 7>)x, 2));               // OUT: f32 2 2 4 2 9 16 2

  write(dot(x, x));            // OUT: 360.5625
  write(dot(n, 1));            // OUT: 27
  write(mul(n, n));            // OUT: 285
  write(mul(2, x));            // OUT: f32 2 -5 8 -0.5 18 32 1
  write(bool4(any(n < 0), all(n > 0), any(x == 3), all(x)));  // OUT: 1 0 0 1

  Floats first, second;
  write(modf(x, first));       // OUT: f32 0 -0.5 0 -0.25 0 0 0.5
  write(first);                // OUT: f32 1 -2 4 0 9 16 0
  write(frexp(abs(x), first)); // OUT: f32 0.5 0.625 0.5 0.5 0.5625 0.5 0.5
  write(first);                // OUT: f32 1 2 3 -1 4 5 0
  sincos(x, first, second);
  write(first * first + second * second);  // OUT: ~1e-3 1.0*7
  vector<uint, 7> low, high;
  asuint((vector<double, 7>)x, low, high);
  write((Floats)asdouble(low, high));      // OUT: f32 1 -2.5 4 -0.25 9 16 0.5
}
