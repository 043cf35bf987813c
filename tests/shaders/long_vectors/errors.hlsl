// RUN: dxc -T cs_6_9
vector<float, 1025> tooLong;     // ERROR: bad-type-arguments "1 to 1024"
matrix<float, 5, 1> tooTall;     // ERROR: bad-type-arguments
Buffer<vector<half, 5> > typed;  // ERROR: bad-type-arguments
typedef vk::SpirvOpaqueType<29, vector<int, 5> > Inline;  // ERROR: bad-type-arguments

struct Payload {
  vector<float, 5> values;
};

[numthreads(1, 1, 1)]
void main() {
  vector<float, 5> v = 1;
  float array[5] = {1, 2, 3, 4, 5};
  Payload payload = {v};
  v.x = 1;                         // ERROR: long-vector-swizzle
  v[5] = 1;                        // ERROR: index-out-of-range
  v = array;                       // ERROR: no-conversion
  array = v;                       // ERROR: no-conversion
  v = float4(1, 2, 3, 4);          // ERROR: no-conversion
  v = vector<float, 5>(1, 2, 3);   // ERROR: wrong-component-count
  sincos(v, v, array);             // ERROR: intrinsic-argument-types
  v = length(v);                   // ERROR: long-vector-argument "argument 1 of 'length'"
  v = normalize(v);                // ERROR: long-vector-argument
  v[0] = cross(1, v).x;            // ERROR: long-vector-argument "argument 2"
  v = transpose(v);                // ERROR: long-vector-argument
  v = NonUniformResourceIndex(v);  // ERROR: long-vector-argument
  v = EvaluateAttributeCentroid(v);  // ERROR: long-vector-argument
  printf("%f", v);                 // ERROR: long-vector-argument
  CallShader(0, payload);          // ERROR: long-vector-argument "'Payload'"
}
