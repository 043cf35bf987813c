// RUN: dxc -T cs_6_9
StructuredBuffer<float> In;  // IN: 1.5 2.5 3.5 4.5 5.5 6.5 7.5 8.5
RWByteAddressBuffer Out;

static uint offset = 0;
template <typename T>
void write(T value) {
  Out.Store(offset, value);
  offset += sizeof(T);
}

struct Pair {
  float2 head;
  vector<int, 6> tail;
};

int classify(vector<float, 5> v) { return 5; }
int classify(vector<float, 8> v) { return 8; }
int classify(float v[5]) { return -5; }
template <typename T, int N>
int getSize(vector<T, N> v) { return N; }

void negate(inout vector<float, 6> v) { v = -v; }
void count(out vector<uint, 5> v) { v = vector<uint, 5>(1, 2, 3, 4, 5); }

static const vector<int, 6> kPrimes = {2, 3, 5, 7, 11, 13};
static vector<int, 6> zeros;
_Static_assert(kPrimes[5] == 13 && (kPrimes * 2)[4] == 22 && sizeof(kPrimes) == 24, "");

[numthreads(1, 1, 1)]
void main() {
  float array[5] = {In[0], In[1], In[2], In[3], In[4]};
  const vector<float, 8> v = {array, In[5], float2(In[6], In[7])};
  write(v);                                   // OUT: f32 1.5 2.5 3.5 4.5 5.5 6.5 7.5 8.5
  write((vector<int, 8>)v);                   // OUT: 1..8
  write((vector<uint, 5>)v);                  // OUT: 1..5
  write((int3)v);                             // OUT: 1 2 3
  write((float)v);                            // OUT: 1.5
  write((vector<int, 5>)In[1]);               // OUT: 2*5
  write((vector<int, 5>)array);               // OUT: 1..5
  write((int[6])v);                           // OUT: 1..6
  write((Pair)v);                             // OUT: 1.5 2.5 3..8
  write(vector<int, 10>(0, v, 9));            // OUT: 0..9
  write((vector<bool, 5>)(v - 2.5));          // OUT: 1 0 1 1 1
  write((vector<int, 8>)(vector<double, 8>)v);  // OUT: 1..8

  const int2x4 rows = (int2x4)v;
  write(rows[1]);                             // OUT: 5..8
  write((vector<float, 8>)rows);              // OUT: f32 1 2 3 4 5 6 7 8
  write(vector<int, 9>(rows, 9));             // OUT: 1..9
  write(float3x3(v, 9.5)[2]);                 // OUT: 7.5 8.5 9.5
  const float4 leading = v;                   // WARNING: conversion "'vector<float, 8>' to 'float4'"
  write(leading);                             // OUT: 1.5 2.5 3.5 4.5

  write(int3(classify(v), classify((vector<float, 5>)v), classify(array)));  // OUT: 8 5 -5
  write(int2(getSize(v), getSize(select(v > 0, 1, 2))));                     // OUT: 8 8

  vector<int, 6> integers = kPrimes + zeros;
  negate(integers);
  write(integers);                            // OUT: -2 -3 -5 -7 -11 -13
  vector<float, 5> floats;
  count(floats);
  write(floats);                              // OUT: f32 1 2 3 4 5
  write(kPrimes[(int)In[3]]);                 // OUT: 11
  write(max(kPrimes, 4));                     // OUT: 4 4 5 7 11 13
}
