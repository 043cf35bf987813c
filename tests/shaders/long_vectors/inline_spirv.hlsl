// RUN: dxc -T cs_6_9
RWStructuredBuffer<vector<float, 8> > Out;

[[vk::ext_instruction(127)]] vector<float, 8> negate(vector<float, 8> value);

[numthreads(1, 1, 1)]
void main() {
  Out[0] = negate(Out[1]);  // ERROR: long-vector-in-inline-spirv "'negate'"
}
