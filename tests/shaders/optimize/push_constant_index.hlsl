// A push constant array is indexed without a copy only if the index is dynamically uniform.
// RUN: dxc -T cs_6_0
struct Row {
  uint values[2];
};
struct Constants {  // IN push: 1  10 20 30  1 2 3 4  500 600
  uint selector;
  uint divergent[3];
  Row rows[2];
  uint uniformOnly[2];
};
[[vk::push_constant]] Constants constants;
RWStructuredBuffer<uint> Out;

[numthreads(2, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  uint sum = constants.uniformOnly[constants.selector];
  for (uint i = 0; i <= constants.selector; ++i) sum += constants.uniformOnly[i];
  Out[lane] = sum;                                                        // OUT: 1700 1700
  Out[2 + lane] = constants.divergent[lane] + constants.divergent[lane + 1];  // OUT: 30 50
  Out[4 + lane] = constants.rows[constants.selector].values[lane];        // OUT: 3 4
}
// CHECK-COUNT 2: {{OpVariable %[A-Za-z0-9_]+ Function}}
// CHECK-COUNT 3: OpAccessChain %_ptr_Function_uint
