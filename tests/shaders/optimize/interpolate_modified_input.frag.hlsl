float4 main(float4 color : COLOR) : SV_Target {
  color *= 2;
  return EvaluateAttributeAtCentroid(color);  // ERROR: interpolant-not-input
}
