// RUN: dxc -T cs_6_6 -Wno-unused-value
Texture2D<float4> Colors;
SamplerComparisonState Less;
ByteAddressBuffer Bytes;
RWTexture2D<uint2> Pairs;
struct Oversized { uint words[70000]; };
struct Vertex { float4 position : SV_Position; };

[numthreads(1, 1, 1)]
void main() {
  uint local = 0;
  float factor;
  abort();                                  // ERROR: no-vulkan-equivalent
  Colors.GatherCmpGreen(Less, 0, 0);        // ERROR: no-vulkan-equivalent "GatherCmpGreen"
  Bytes.Load(0, local);                     // ERROR: buffer-residency
  InterlockedAdd(local, 1);                 // ERROR: atomic-target
  InterlockedAdd(Pairs[uint2(0, 0)].x, 1);  // ERROR: atomic-target
  Bytes.Load<Oversized>(0);                 // ERROR: transfer-too-large
  ProcessIsolineTessFactors(1, 1, factor, factor);  // ERROR: needs-partitioning
  PointStream<Vertex> stream;
  stream.RestartStrip();                    // ERROR: unknown-stream
}
