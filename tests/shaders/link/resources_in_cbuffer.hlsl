struct Source {
  float scale;
  StructuredBuffer<float> values;  // IN source.values: 3.0
};
cbuffer Settings {  // IN Settings: 1.0 2.0 4.0
  float before;
  Source source;
  float after;
};
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = before;                           // OUT: 1.0
  Out[1] = source.values[0] * source.scale;  // OUT: 6.0
  Out[2] = after;                            // OUT: 4.0
}
