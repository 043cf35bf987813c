// RUN: dxc -T cs_6_0 -WX
RWStructuredBuffer<float> Data;

void returnsEarly(bool b, out float result) {  // WARNING: parameter-usage "'result'"
  if (b) return;
  result = 1;
}
void lacksElse(bool b, out float result) {  // WARNING: parameter-usage
  if (b) result = 1;
}
void writesBoth(bool b, out float result) {
  if (b) {
    result = 1;
    return;
  }
  result = 2;
}
void complementary(bool b, out float result) {
  if (b) result = 1;
  if (!b) result = 2;
}

[numthreads(1, 1, 1)]
void main() {
  returnsEarly(Data[0], Data[1]);
  lacksElse(Data[0], Data[2]);
  writesBoth(Data[0], Data[3]);
  complementary(Data[0], Data[4]);
}
