// An array of empty structs has size 0 in a structured buffer.
// RUN:
// RUN: dxc -T cs_6_0
// RUN: dxc -T cs_6_0 -fvk-use-dx-layout -fspv-target-env=vulkan1.2
struct Empty {};
struct Item {
  uint first;
  Empty unused[3][2];
  uint last;
};
StructuredBuffer<Item> In;  // IN: 1 2 3 4
RWStructuredBuffer<Item> Out;

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  Out[0] = In[1];  // OUT: 3 4
  Item item = In[0];
  item.unused[2][1] = In[1].unused[id][1];
  item.last += sizeof(Item);
  Out[1] = item;  // OUT: 1 10
  Out[1].unused[2] = item.unused[1];
}
