// A buffer may be unbound on the paths that do not read it, and a division may trap on those that skip it.
// RUN: dxc -T cs_6_0
cbuffer Always {  // IN Always: 1 5
  int isEnabled;
  int increment;
};
cbuffer Optional {  // IN Optional: 7 9
  int first;
  int second;
};
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() {
  int value = Out[9];
  if (isEnabled == 1) value += increment;
  Out[0] = value;  // OUT: 5
  // CHECK-NOT: OpBranchConditional
  // CHECK: OpSelect %
  if (isEnabled > 0) value += first;
  Out[1] = value;  // OUT: 12
  // CHECK: OpBranchConditional
  Out[2] = isEnabled < 2 ? second : 0;  // OUT: 9
  // CHECK: OpBranchConditional
  if (value > 0) value /= -1;
  Out[3] = value;  // OUT: -12
  // CHECK: OpBranchConditional
  // CHECK: OpSDiv
}
