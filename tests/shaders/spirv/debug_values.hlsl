// RUN: dxc -T cs_6_0 -fspv-debug=vulkan
// NEEDS: new-tools
StructuredBuffer<float> In;  // IN: 2.0 3.0
RWStructuredBuffer<float> Out;

struct Pair {
  float first;
  float second;
};

float square(float operand) { return operand * operand; }

[numthreads(1, 1, 1)]
void main() {
  float total = 0;
  for (uint i = 0; i < In[0]; ++i) total += In[i];
  Pair pair;
  pair.second = square(total);
  pair.first = square(In[1]);
  float chosen = pair.first;
  if (total > 4) chosen = pair.second;
  Out[0] = chosen;  // OUT: 25.0
  chosen = In[2];
}

// Each inlined call has its own line.
// CHECK: {{:total}} = OpExtInst {{.*}} DebugLocalVariable {{.*}} %uint_15 %uint_0
// CHECK: {{:firstCall}} = OpExtInst {{.*}} DebugInlinedAt %uint_18
// CHECK: {{:operand}} = OpExtInst {{.*}} DebugLocalVariable {{.*}} %uint_11 %uint_0
// CHECK: {{:pair}} = OpExtInst {{.*}} DebugLocalVariable {{.*}} %uint_17 %uint_0
// CHECK: {{:secondCall}} = OpExtInst {{.*}} DebugInlinedAt %uint_19
// CHECK: {{:chosen}} = OpExtInst {{.*}} DebugLocalVariable {{.*}} %uint_20 %uint_0
// CHECK: {{:undefined}} = OpUndef %float

// CHECK: DebugValue {{:total}} %float_0
// CHECK: {{:merged}} = OpPhi %float
// CHECK: DebugValue {{:total}} {{:merged}}
// CHECK: {{:sum}} = OpFAdd
// CHECK: DebugValue {{:total}} {{:sum}}
// CHECK-NOT: DebugValue {{:total}}
// CHECK: OpBranch
// CHECK: DebugScope {{%[0-9]+}} {{:firstCall}}
// CHECK-NEXT: DebugValue {{:operand}} {{:merged}}
// CHECK: {{:product}} = OpFMul
// CHECK: DebugValue {{:pair}} {{:product}} {{%[0-9]+}} %uint_1
// CHECK: DebugScope {{%[0-9]+}} {{:secondCall}}

// The branch is still converted to a selection, and its conditional assignment is not described.
// CHECK: OpFOrdGreaterThan
// CHECK-NEXT: {{:selected}} = OpSelect
// CHECK-NEXT: DebugValue {{:chosen}} {{:selected}}
// An eliminated value stays eliminated.
// CHECK-NOT: OpLoad
// CHECK: DebugValue {{:chosen}} {{:undefined}}
