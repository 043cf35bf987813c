struct First {
  float a : A;
};
[maxvertexcount(2)]
void main(point float value[1] : VALUE, inout PointStream<First> one, inout PointStream<First> two) {
  First vertex = {value[0]};
  two.Append(vertex);
  one.RestartStrip();
}
// CHECK-ANY: OpDecorate %two_a Stream 1
// CHECK-ANY: OpDecorate %two_a Location 1
// CHECK: OpStore %two_a
// CHECK-NEXT: OpEmitStreamVertex %uint_1
// CHECK-NEXT: OpEndStreamPrimitive %uint_0
