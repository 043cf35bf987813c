// RUN: dxc -T cs_6_2 -enable-16bit-types
RWStructuredBuffer<float> Out;
StructuredBuffer<float> inputs[2];  // IN inputs[0]: 5.0 // IN inputs[1]: 6.0
cbuffer Weights { float4 packed[2]; };  // IN Weights: f32 1 2 3 4 5 6 7 8
static const float weights[8] = packed;

float loadSecond(StructuredBuffer<float> buffers[]) { return buffers[1][0]; }
float getOverloadId(half x) { return 1; }
float getOverloadId(min16float x) { return 2; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = weights[6];          // OUT: 7.0
  Out[1] = loadSecond(inputs);  // OUT: 6.0
  Out[2] = getOverloadId((half)0) + 10 * getOverloadId((min16float)0);  // OUT: 21.0
}
