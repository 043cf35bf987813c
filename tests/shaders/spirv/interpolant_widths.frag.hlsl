// RUN(half): dxc -T ps_6_2 -enable-16bit-types -DT=half
// RUN(double): dxc -T ps_6_2 -DT=double
// CHECK-NOT(double): InterpolateAtCentroid

float main(T value : VALUE) : SV_Target {
  return (float)EvaluateAttributeCentroid(value);  // ERROR(half): half-interpolant
}
