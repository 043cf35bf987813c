// The exit test is in the header, and the body is its own continue target.
StructuredBuffer<uint> In;  // IN: 3 10 20
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  uint count = In[0];
  uint sum = 0;
  do {
    for (uint i = 0; i < count; ++i) sum += In[i];
  } while (false);
  Out[0] = sum;  // OUT: 33
}
// CHECK: OpULessThan
// CHECK-NEXT: OpLoopMerge {{:merge}} {{:body}} None
// CHECK-NEXT: OpBranchConditional {{%[0-9]+}} {{:body}} {{:merge}}
// CHECK-COUNT 4: OpLabel
// CHECK-COUNT 2: OpPhi
