// RUN: dxc -T cs_6_6
Texture2D<float4> Colors;
Texture3D<float> Volume;
SamplerState LinearSampler;
ByteAddressBuffer Bytes;
RWStructuredBuffer<float> Floats;
struct Holder { Texture2D<float4> texture; };

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  Holder holder;
  Bytes.Store(0, 1);                      // ERROR: no-such-method "'ByteAddressBuffer' has no method 'Store'"
  Volume.SampleCmp(LinearSampler, 0, 0);  // ERROR: no-such-method
  Colors.GatherRed(LinearSampler);        // ERROR: intrinsic-argument-count "2, 3, 4, 6 or 7"
  sin(holder);                            // ERROR: intrinsic-argument-types "(Holder)"
  asfloat((double)id);                    // ERROR: intrinsic-argument-types
  Colors.SampleCmp(LinearSampler, 0, 0);  // ERROR: intrinsic-argument-kind "SamplerComparisonState"
  InterlockedAdd(Floats[0], 1);           // ERROR: intrinsic-argument-kind "integer"
  vk::RawBufferLoad(0, id);               // ERROR: intrinsic-argument-kind "a constant"
  Bytes.Load2<float>(0);                  // ERROR: intrinsic-template-arguments
  Bytes.Load<Holder>(0);                  // ERROR: not-plain-data
  vk::RawBufferLoad(0, 3);                // ERROR: pointer-alignment
  vk::static_pointer_cast<float>(vk::BufferPointer<int>(0));  // ERROR: unrelated-pointer-cast
}
