// RUN: dxc -T cs_6_0 -HV 202x
auto returnTwoTypes(int value) {
  if (value > 0) return 1;
  return 2.0f;  // ERROR: inconsistent-return-type "'float'"
}
auto declaredOnly();
auto recurse(int depth) { return recurse(depth - 1); }  // ERROR: undeduced-return-type

int redeclared();
auto redeclared() { return 1; }  // ERROR: return-type-differs

// Substitution suppresses the error in the body, so the later call reports it.
template <typename T> auto getMissing(T value) { return value.missing; }  // ERROR: bad-swizzle
template <typename T> __decltype(getMissing(T(0))) probe(T value, int preferred) { return 0; }
template <typename T> int probe(T value, float fallback) { return 0; }

[numthreads(1, 1, 1)]
void main() {
  declaredOnly();  // ERROR: undeduced-return-type
  probe(1, 1);
  getMissing(1);
}
