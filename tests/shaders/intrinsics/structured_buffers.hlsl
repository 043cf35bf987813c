// RUN: -S comp
// RUN: dxc -T cs_6_0
struct Item { float4 color; uint id; };
StructuredBuffer<Item> Items;          // IN Items: size=96 @48 9
ConsumeStructuredBuffer<uint> Source;  // IN Source: 10 20 30  // IN Source.counter: 3  // OUT Source.counter: 2
AppendStructuredBuffer<uint> Sink;     // IN Sink.counter: 1  // OUT Sink: 0 30  // OUT Sink.counter: 2
RWStructuredBuffer<uint> Out;          // IN Out.counter: 5

[numthreads(1, 1, 1)]
void main() {
  Items.GetDimensions(Out[0], Out[1]);  // OUT: 3 32
  Out[2] = Items.Load(1).id;            // OUT: 9
  Out[3] = Out.IncrementCounter();      // OUT: 5
  Out[4] = Out.DecrementCounter();      // OUT: 5
  Sink.Append(Source.Consume());
}
