// glslang zero-fills the components that an initializer list omits.
RWStructuredBuffer<float> Out;
struct Pair { float2 a; int b; };

[numthreads(1, 1, 1)]
void main() {
  float4 partial = {1, 2};
  Out[0] = partial.y + partial.w;  // OUT: 2.0
  float2 rows[2] = {{1}, {2}};
  Out[1] = rows[0].y + 10 * rows[1].x;  // OUT: 20.0
  Pair none = {};
  Out[2] = none.a.x + none.b;  // OUT: 0.0
  rows = {float2(3, 4), float2(5, 6)};
  Out[3] = rows[1].y;  // OUT: 6.0
}
