// RUN(dxc): dxc -T cs_6_0
// RUN(glslang): -S comp
static const int kCount = 2;
groupshared float2 Pairs[kCount];

float uncalled(float values[kCount]) {
  values[-1] = 0;         // ERROR: index-out-of-range "index -1"
  return values[kCount];  // ERROR: index-out-of-range "index 2"
}

float readPart() {
  return Pairs[2].x;  // WARNING(dxc): array-bounds // ERROR(glslang): index-out-of-range
}

template <int Index>
float2 readGuarded() {
  if (Index >= kCount) return 0;
  return Pairs[Index];
}

[numthreads(1, 1, 1)]
void main() {
  Pairs[0] = readGuarded<5>() + sizeof(Pairs[7]);
  Pairs[1] = kCount > 2 ? Pairs[2] : 0;
  if (kCount > 3 && any(Pairs[3])) Pairs[3] = 0;
}
