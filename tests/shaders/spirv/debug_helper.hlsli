struct Light {
  float3 color;
  float2x2 rotation;
};

float brightness(Light light, inout uint calls) {
  ++calls;
  float total = 0;
  for (int channel = 0; channel < 3; ++channel) {
    total += light.color[channel];
  }
  return total;
}
