// The namespace exists in every version, but has the built-in names only in HLSL 202x.
// RUN: dxc -T cs_6_0 -HV 2021
using namespace hlsl;

[numthreads(1, 1, 1)]
void main() {
  float sine = sin(1.0);
  float cosine = hlsl::cos(1.0);  // ERROR: no-member
}
