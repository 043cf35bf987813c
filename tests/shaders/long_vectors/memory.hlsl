// A long vector is packed tightly and aligned to its scalar, under every layout.
// RUN: dxc -T cs_6_9 -enable-16bit-types
// RUN: dxc -T cs_6_9 -enable-16bit-types -fspv-target-env=vulkan1.3
// RUN: dxc -T cs_6_9 -enable-16bit-types -fvk-use-dx-layout
// RUN: dxc -T cs_6_9 -enable-16bit-types -fvk-use-gl-layout -fspv-debug=vulkan-with-source
struct Record {
  int tag;
  vector<float, 5> weights[2];
  vector<bool, 5> flags;
};
StructuredBuffer<Record> records;  // IN records: _*16 7 f32 1 2 3 4 5 6 7 8 9 10 i32 0 2 0 1 1
RWStructuredBuffer<Record> copies;
RWStructuredBuffer<vector<half, 5> > halves;           // IN halves: f16 1 2 3 4 5
ConsumeStructuredBuffer<vector<int, 6> > source;       // IN source: 1..12 // IN source.counter: 2
AppendStructuredBuffer<vector<int, 6> > sink;
RWByteAddressBuffer bytes;                             // IN bytes: f16 0 1 2 3 4 5
StructuredBuffer<uint64_t> addresses;                  // IN addresses: &device
RWStructuredBuffer<vector<uint, 5> > Out;              // IN device: 1..10

groupshared vector<uint, 5> shared_values;

void setComponent(inout vector<float, 5> v, uint index) { v[index] = 10 + index; }

[numthreads(5, 1, 1)]
void main(uint index : SV_GroupIndex) {
  shared_values[index] = index;
  GroupMemoryBarrierWithGroupSync();
  InterlockedAdd(shared_values[4], 1);
  GroupMemoryBarrierWithGroupSync();
  // The conversion needs a copy, from which only the changed component may be stored.
  setComponent(Out[0], index);                         // OUT: 10..14
  if (index != 0) return;
  Out[1] = shared_values;                              // OUT: 0 1 2 3 9

  copies[0] = records[1];  // OUT copies: 7 f32 1 2 3 4 5 6 7 8 9 10 i32 0 1 0 1 1
  copies[1].weights[1] = records.Load(1).weights[0] * 2;  // OUT copies: _*6 f32 2 4 6 8 10
  copies[1].flags = !records[1].flags;                    // OUT copies: 1 0 1 0 0
  halves[1] = halves[0] + 1;                              // OUT halves: f16 1 2 3 4 5 2 3 4 5 6
  sink.Append(-source.Consume());                         // OUT sink: -7 -8 -9 -10 -11 -12
  bytes.Store(12, bytes.Load<vector<half, 5> >(2) * 2);   // OUT bytes: f16 0 1 2 3 4 5 2 4 6 8 10

  Out[2] = vk::RawBufferLoad<vector<uint, 5> >(addresses[0] + 20);  // OUT: 6..10
  vk::BufferPointer<vector<uint, 5> > pointer = vk::BufferPointer<vector<uint, 5> >(addresses[0]);
  pointer.Get()[1] = 20;
  Out[3] = pointer.Get();                                 // OUT: 1 20 3 4 5

  uint count, stride;
  records.GetDimensions(count, stride);
  Out[4] = stride;                                        // OUT: 64*5
}
