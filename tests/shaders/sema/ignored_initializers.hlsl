// RUN(dxc): dxc -T cs_6_0 -WX
// RUN(glslang):

RWStructuredBuffer<float> Out;

struct Light { float power = 1; };  // WARNING: ignored-initializer "no default values"
groupshared float Tile = 2;         // WARNING: ignored-initializer "starts undefined"
float Gamma = 2.2;                  // WARNING(dxc): ignored-initializer "not 'static'"
uniform float ExplicitUniform = 3;
[[vk::constant_id(0)]] const float Specialized = 4;

[numthreads(1, 1, 1)]
void main() { Out[0] = Tile + Gamma + ExplicitUniform + Specialized; }
