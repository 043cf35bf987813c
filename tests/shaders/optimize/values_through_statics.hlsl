// Translators from SPIR-V copy every input to a static.
// Even -Od must resolve the static to the input, or to a constant.
// RUN: dxc -T vs_6_0 -E VS | -T ps_6_0 -E PS
Texture2D<float> ramp;  // IN ramp: size=2x1 format=r32f f32 10 20
SamplerState nearest;

struct Varyings {
  float4 position : SV_Position;
  float shade : SHADE;
};

static float shade;
static int2 offset;
static float callCount = 5;

Varyings VS(uint id : SV_VertexID) {
  Varyings result = {float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1), 0.5};
  return result;
}

void countCall() { ++callCount; }

void copyInputs(Varyings inputs) {
  shade = inputs.shade;
  offset = int2(1, 0);
  countCall();
}

float2 computeResult() {
  for (int i = 0; i < 3; ++i) countCall();
  return float2(EvaluateAttributeAtCentroid(shade), ramp.SampleLevel(nearest, float2(0.25, 0.5), 0, offset));
}

float4 PS(Varyings inputs) : SV_Target {
  copyInputs(inputs);
  const float2 values = computeResult();
  return float4(values, callCount, 1);  // OUT target0: 0.5 20.0 9.0 1.0
}
