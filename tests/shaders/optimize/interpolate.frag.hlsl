struct Inputs {
  float4 color : COLOR;
  float2 uv : TEXCOORD;
};

float2 evaluateAtCentroid(Inputs inputs) {
  return EvaluateAttributeAtCentroid(inputs.color.zx);
}

float4 main(Inputs inputs) : SV_Target {
  return float4(evaluateAtCentroid(inputs), inputs.uv);
}
// CHECK: InterpolateAtCentroid %inputs_color
// CHECK: OpVectorShuffle %v4float {{%[0-9]+ %[0-9]+}} 2 0 4 5
