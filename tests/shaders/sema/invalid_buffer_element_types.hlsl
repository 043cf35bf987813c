// RUN: dxc -T cs_6_6

struct Point { float x; };
struct Emitter { TriangleStream<Point> stream; };
typedef float Unsized[];

RWByteAddressBuffer Bytes;
StructuredBuffer<Emitter> Emitters;         // ERROR: bad-type-arguments
StructuredBuffer<Unsized> Lists;            // ERROR: bad-type-arguments
static vk::BufferPointer<Texture2D> Image;  // ERROR: bad-type-arguments

[numthreads(1, 1, 1)]
void main() { Bytes.Load<InputPatch<Point, 2> >(0); }  // ERROR: not-plain-data
