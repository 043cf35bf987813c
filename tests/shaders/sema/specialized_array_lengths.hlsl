// Under glslang's flags, specialization constants may size an array.
// RUN(vulkan1.0): -S comp
// RUN(vulkan1.2): -S comp --target-env vulkan1.2
[[vk::constant_id(0)]] const uint kCount = 2;    // IN spec0: 5
[[vk::constant_id(1)]] const int kBias = -1;     // IN spec1: -7
[[vk::constant_id(2)]] const bool kWide = false; // IN spec2: true
static const uint kTwice = kCount * 2;

RWStructuredBuffer<uint> Out;
cbuffer Weights { uint4 weights[kCount]; };  // IN Weights: 0..19

groupshared uint shared_values[kCount * 2];
static uint zeros[kCount];
struct Stack { uint top; uint items[kCount]; };

uint sumAll(uint values[kCount * 2]) {
  uint sum = 0;
  for (uint i = 0; i < values.Length; ++i) sum += values[i];
  return sum;
}

void fillAll(out uint values[kTwice]) {
  for (uint i = 0; i < kTwice; ++i) values[i] = i;
}

[numthreads(1, 1, 1)]
void main() {
  uint local[kTwice];
  fillAll(local);
  Out[0] = sumAll(local);        // OUT: 45
  shared_values = local;
  Out[1] = shared_values[9];     // OUT: 9

  // Constant indices beyond the default length are distinct elements.
  uint small[kCount];
  small[1] = 10;
  small[3] = 30;
  small[4] = 40;
  Out[2] = small[1] + small[3];  // OUT: 40
  zeros[3] += 2;
  Out[3] = zeros[3] + zeros[4];  // OUT: 2
  Out[4] = weights[4].y;         // OUT: 17

  Stack stack;
  for (stack.top = 0; stack.top < kCount; ++stack.top) stack.items[stack.top] = stack.top * 3;
  Stack copy = stack;
  Out[5] = copy.items[4];        // OUT: 12

  uint mixed[(kWide ? 8 : 4) + kBias % 4 + (kCount >> 1) + (kBias < 0)];
  for (uint i = 0; i < mixed.Length; ++i) mixed[i] = i;
  Out[6] = mixed[7];             // OUT: 7
  Out[7] = mixed.Length;         // OUT: 8
  uint selected[kCount] = Out[0] > 50 ? zeros : small;
  Out[8] = selected[4];          // OUT: 40
}

// CHECK-ANY: OpTypeArray %uint %kCount
// CHECK-ANY: OpSpecConstantOp %uint IMul %kCount %uint_2
