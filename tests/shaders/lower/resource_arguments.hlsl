// RUN: dxc -T cs_6_0
StructuredBuffer<uint> Buffers[2];  // IN Buffers[0]: 10  // IN Buffers[1]: 20
RWStructuredBuffer<uint> Out;

uint loadFirst(StructuredBuffer<uint> list[], uint index) { return list[index][0]; }
void selectBuffer(uint index, out StructuredBuffer<uint> selected) { selected = Buffers[index]; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = loadFirst(Buffers, 1);  // OUT: 20
  StructuredBuffer<uint> selected;
  selectBuffer(0, selected);
  Out[1] = selected[0];            // OUT: 10
}
