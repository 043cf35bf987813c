// RUN(buffer): -S comp -e useBuffer
// RUN(add): -S comp -e useAdd
// RUN(integer): -S comp -e useInteger
RWStructuredBuffer<float> buffer;
groupshared float total;
groupshared int64_t wide;

[numthreads(1, 1, 1)]
void useBuffer() {
  InterlockedCompareStoreFloatBitwise(buffer[0], 1, 2);  // ERROR(buffer): float-bitwise-target
}

[numthreads(1, 1, 1)]
void useAdd() {
  InterlockedCompareStoreFloatBitwise(total, 1, 2);
  InterlockedAdd(total, 1.0);  // ERROR(add): float-bitwise-conflict "'total'"
}

[numthreads(1, 1, 1)]
void useInteger() {
  InterlockedCompareStoreFloatBitwise(wide, 1, 2);  // ERROR(integer): atomic-target
}
