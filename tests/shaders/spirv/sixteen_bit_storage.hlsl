// Loads, stores and width conversions need only the storage capability.
// RUN(storage): dxc -T cs_6_2 -enable-16bit-types -DEXTRA=
// RUN(float_arithmetic): dxc -T cs_6_2 -enable-16bit-types -DEXTRA=halves[2]+=halves[0]
// RUN(constant): dxc -T cs_6_2 -enable-16bit-types -DEXTRA=halves[2]=0
// RUN(groupshared): dxc -T cs_6_2 -enable-16bit-types -DEXTRA=shorts[2]=cache[Out[9]]
// RUN(struct): dxc -T cs_6_2 -enable-16bit-types -DEXTRA=records[0]=records[1]
// RUN(matrix): dxc -T cs_6_2 -enable-16bit-types -DEXTRA=rows[0]=matrices[0][1]
// CHECK-ANY: OpCapability StorageBuffer16BitAccess
// CHECK-COUNT(storage,groupshared,matrix) 0: OpCapability Float16
// CHECK-COUNT(storage,float_arithmetic,constant,struct) 0: OpCapability Int16
// CHECK-COUNT(float_arithmetic,constant,struct) 1: OpCapability Float16
// CHECK-COUNT(groupshared,matrix) 1: OpCapability Int16
struct Record { half weight; float distance; };
RWStructuredBuffer<half2> halves;    // IN halves: f16 1.5 -2.0
RWStructuredBuffer<int16_t> shorts;  // IN shorts: i16 -7
RWStructuredBuffer<Record> records;
RWStructuredBuffer<int16_t2x2> matrices;
RWStructuredBuffer<int16_t2> rows;
RWStructuredBuffer<int> Out;
groupshared int16_t cache[2];

[numthreads(1, 1, 1)]
void main() {
  halves[1] = half2(float2(halves[0]) * 3);  // OUT halves: f16 1.5 -2.0 4.5 -6.0
  shorts[1] = int16_t(int(shorts[0]) * 2);   // OUT shorts: i16 -7 -14
  Out[0] = shorts[0];                        // OUT: -7
  EXTRA;
}
