// A copy of a struct loads only the members that are used, with their values at the time of the copy.
struct Record {
  int unused[8];
  int first;
  int list[2];
};
RWStructuredBuffer<Record> Records;  // IN Records: 0*8 1 20 30
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() {
  const Record before = Records[0];
  Records[0].first = 0;
  Records[0].list[1] = 0;
  Out[0] = before.first;               // OUT: 1
  Out[1] = before.list[before.first];  // OUT: 30
  Out[2] = Records[0].list[1];         // OUT: 0
}
// CHECK-COUNT 0: OpLoad %Record
