// RUN: dxc -T cs_6_0
Texture2D<float> image;
Texture1D<float> row;
SamplerState pointSampler;
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = image.SampleLevel(pointSampler, 0.5, 0, int2(-8, 7));
  Out[1] = image.SampleLevel(pointSampler, 0.5, 0, int2(0, 8));  // WARNING: texel-offset-range "offset 8"
  Out[2] = row.Load(int2(20, 0), -9);                            // WARNING: texel-offset-range "offset -9"
}
