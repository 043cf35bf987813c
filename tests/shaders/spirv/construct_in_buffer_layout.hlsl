// A struct that is constructed only to be stored is constructed with the buffer's explicitly laid out types.
// CHECK-COUNT 0: OpCompositeExtract
// CHECK-COUNT 2: OpCompositeConstruct
struct Inner { uint count; bool flag; };
struct Outer { Inner inner; uint last; };
StructuredBuffer<uint> In;  // IN: 5
RWStructuredBuffer<Outer> Out;

[numthreads(1, 1, 1)]
void main() {
  Outer result;
  result.inner.count = In[0];
  result.inner.flag = In[0] > 1;
  result.last = 9;
  Out[0] = result;  // OUT: 5 1 9
}
