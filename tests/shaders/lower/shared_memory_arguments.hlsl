// RUN: dxc -T cs_6_0
// A callee writes only the components that it assigns in a groupshared or buffer argument,
// so other lanes' stores are preserved.
struct Record {
  float4 values;
  uint flags[4];
};
groupshared uint direct[4];
groupshared uint named[4];
groupshared uint4 swizzled;
groupshared uint pair[2];
RWStructuredBuffer<Record> Records;  // OUT Records: f32 1 2 3 4  // OUT Records: 1 2 3 4
RWBuffer<uint> Texels;               // IN Texels: 0  // OUT Texels: 9
RWStructuredBuffer<uint> Out;

void storeElement(inout uint values[4], uint lane) { values[lane] = lane + 1; }
void storeHalf(inout uint4 values, uint lane) {
  if (lane == 0) values.xy = uint2(1, 2);
  if (lane == 1) values.zw = uint2(3, 4);
}
void forwardHalf(inout uint4 values, uint lane) { storeHalf(values, lane); }
void storeRecord(inout Record record, uint lane) {
  record.values[lane] = lane + 1;
  storeElement(record.flags, lane);
}
void storeInFirstLane(inout uint value, uint lane) {
  if (lane == 0) value = 9;
}
// The parameter is still a copy: the variable does not change until the function returns.
uint storeAndReadVariable(inout uint values[4], uint lane) {
  values[lane] = lane + 1;
  return named[lane];
}
void assignBoth(inout uint first, inout uint second) {
  first = 1;
  second = 5;
}

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  // Lowered for private memory before it is known to receive shared memory too.
  uint4 local = 0;
  storeHalf(local, lane);
  direct[lane] = named[lane] = swizzled[lane] = 0;
  pair[lane % 2] = 5;
  GroupMemoryBarrierWithGroupSync();
  storeElement(direct, lane);
  const uint unchanged = storeAndReadVariable(named, lane);
  forwardHalf(swizzled, lane);
  storeRecord(Records[0], lane);
  storeInFirstLane(Texels[0], lane);
  if (lane == 0) assignBoth(pair[0], pair[lane]);
  GroupMemoryBarrierWithGroupSync();
  Out[lane] = direct[lane];         // OUT: 1 2 3 4
  Out[4 + lane] = named[lane];      // OUT: 1 2 3 4
  Out[8 + lane] = unchanged;        // OUT: 0 0 0 0
  Out[12 + lane] = swizzled[lane];  // OUT: 1 2 3 4
  Out[16 + lane] = pair[0];         // OUT: 5 5 5 5
  GroupMemoryBarrierWithGroupSync();
  storeHalf(swizzled.wzyx, lane);
  GroupMemoryBarrierWithGroupSync();
  Out[20 + lane] = swizzled[lane];  // OUT: 4 3 2 1
}
