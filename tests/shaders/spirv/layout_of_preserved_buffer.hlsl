// An unused buffer needs scalarBlockLayout only if it is preserved.
// RUN(default): dxc -T cs_6_0
// RUN(preserved): dxc -T cs_6_0 -fspv-preserve-bindings
// VALIDATE(preserved): none
struct Straddling {
  float first;
  [[vk::offset(8)]] int4 second;
};
ConstantBuffer<Straddling> unused;  // WARNING(preserved): needs-scalar-layout

[numthreads(1, 1, 1)]
void main() {}
