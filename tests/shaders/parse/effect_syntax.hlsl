// The state blocks and annotations of effect files are parsed and ignored.
RWStructuredBuffer<float> Out <string Label = "result"; vector<float, 2> Range = {0, 1};>;
string Author = "nobody";
SamplerState Smooth { Filter = MIN_MAG_MIP_LINEAR; AddressU = Wrap; };
sampler Old = sampler_state { Texture = <Picture>; };
texture Picture <string Name = "picture.dds";>;
BlendState Opaque { BlendEnable[0] = FALSE; };
GlobalRootSignature Root = {"UAV(u0)"};

[RootSignature("UAV(u0)")]
[NumThreads(1, 1, 1)]
void main() { Out[0] = 1; }  // OUT: 1.0

technique11 Only <string Note = "x";> {
  pass P0 { SetComputeShader(CompileShader(cs_5_0, main())); }
}
