// Nested structs, arrays, matrices and bools reach the next stage in both conventions.
// RUN: -S vert -e VS | -S frag -e PS
// RUN: dxc -T vs_6_0 -E VS | -T ps_6_0 -E PS
struct Inner {
  float2 pair[2] : PAIR;
  bool flag : FLAG;
};
struct Varyings {
  float4 position : SV_Position;
  Inner inner;
  nointerpolation float2x2 rotation : ROTATION;
  int2 numbers : NUMBERS;
};

Varyings VS(uint id : SV_VertexID) {
  Varyings result;
  result.position = float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1);
  result.inner.pair[0] = float2(1, 2);
  result.inner.pair[1] = float2(3, 4);
  result.inner.flag = true;
  result.rotation = float2x2(5, 6, 7, 8);
  result.numbers = int2(-9, 10);
  return result;
}

void PS(Varyings input, out float4 third : SV_Target2, out float4 first : SV_Target0,
        out float4 second : SV_Target1) {
  first = float4(input.inner.pair[0], input.inner.pair[1]);  // OUT target0: 1.0 2.0 3.0 4.0
  second = float4(input.rotation[0], input.rotation[1]);     // OUT target1: 5.0 6.0 7.0 8.0
  third = float4(input.numbers, input.inner.flag, input.position.x);  // OUT target2: -9.0 10.0 1.0 0.5
}
