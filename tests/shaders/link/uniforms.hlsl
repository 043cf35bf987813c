// Global uniforms, uniform parameters and the non-resource members of a struct share one block.
// RUN:
// RUN: dxc -T cs_6_0
float first;
struct Source {
  StructuredBuffer<float> values;
  float scale;
};
Source source;  // IN source.values: 3.0 5.0
RWStructuredBuffer<float> Out;
[[vk::constant_id(3)]] const int specialized = 1;  // IN spec3: 9
struct PushConstants {
  float pair[2];
};
[[vk::push_constant]] PushConstants constants;  // IN push: 11.0 12.0

float loadScaled(Source from, uint index) {
  return from.values[index] * from.scale;
}

// IN $Global: 1.0 2.0 4.0
[numthreads(1, 1, 1)]
void main(uniform float last) {
  Out[0] = first;                  // OUT: 1.0
  Out[1] = loadScaled(source, 1);  // OUT: 10.0
  Out[2] = last;                   // OUT: 4.0
  Out[3] = specialized;            // OUT: 9.0
  Out[4] = constants.pair[1];      // OUT: 12.0
}
