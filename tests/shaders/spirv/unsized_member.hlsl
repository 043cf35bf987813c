struct Tail { uint count; uint items[]; };
RWStructuredBuffer<Tail> Data;  // ERROR: unsized-array-here "'items'"

[numthreads(1, 1, 1)]
void main() {
  Data[0].items[1] = 2;
}
