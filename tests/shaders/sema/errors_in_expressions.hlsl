// RUN: dxc -T cs_6_0
struct Point { float x; };
float uniformValue;
Texture2D<float4> image;
void takeVector(float2 v) {}
void ambiguous(int2 v) {}
void ambiguous(int3 v) {}  // NOTE: candidate
void writeOutput(out float x) { x = 0; }
float brightness;

[numthreads(1, 1, 1)]
void main() {
  Point p = {1};
  float3 v = 0;
  const int constant = 1;
  float a = brightnes;           // ERROR: undeclared // NOTE: did-you-mean "brightness"
  float b = p.y;                 // ERROR: no-member
  float4 c = v;                  // ERROR: no-conversion
  float2 d = v;                  // WARNING: conversion
  float4 e = (float4)p;          // ERROR: no-cast
  float4 f = float4(v);          // ERROR: wrong-component-count
  float2 g = {1, 2, 3};          // ERROR: wrong-component-count
  if (v) {}                      // ERROR: bad-condition
  constant = 2;                  // ERROR: not-writable "const"
  uniformValue = 2;              // ERROR: not-writable "static"
  image[uint2(0, 0)] = 0;        // ERROR: not-writable "read-only"
  v.xx = 1;                      // ERROR: not-writable "repeats"
  writeOutput(1);                // ERROR: not-writable "temporary"
  a = ~a;                        // ERROR: bad-operand
  a = p + 1;                     // ERROR: bad-operands
  v = v && v;                    // ERROR: vector-logic
  a = p[0];                      // ERROR: not-indexable
  a = v[3];                      // ERROR: index-out-of-range
  a = v.w;                       // ERROR: bad-swizzle
  takeVector(p);                 // ERROR: no-overload
  ambiguous(1);                  // ERROR: ambiguous-call
  a = v(1);                      // ERROR: not-callable
  a = Point::x;                  // ERROR: needs-object
  a = takeVector;                // ERROR: wrong-kind-of-name
  a = 1.0q;                      // ERROR: bad-number
  a = sizeof(image);             // ERROR: no-size
  ResourceDescriptorHeap[0];     // ERROR: untyped-descriptor
  a = missing + missing2 * p.x;  // ERROR: undeclared undeclared
}
