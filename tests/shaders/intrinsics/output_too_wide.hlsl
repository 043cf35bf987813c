RWStructuredBuffer<float2> Out;

[numthreads(1, 1, 1)]
void main() {
  float4 integerPart;
  Out[0] = modf(Out[1], integerPart);  // ERROR: no-conversion "'float2' to 'float4'"
}
