// RUN(semantic): dxc -T vs_6_0 -E missingSemantic
// RUN(dxc): dxc -T cs_6_0 -E varyingInCompute
// RUN(glslang): -S comp -e varyingInCompute
// RUN(type): -S frag -e arrayDepth
// RUN(duplicate): -S vert -e twoPositions
// RUN(overlap): -S vert -e overlap
// RUN(too_many): -S vert -e tooManyInputs
// RUN(rate): -S vert -e rate
float4 missingSemantic(float4 value) : SV_Position { return value; }  // ERROR(semantic): missing-semantic

[numthreads(1, 1, 1)]
void varyingInCompute(float2 uv : TEXCOORD) {}  // ERROR(dxc): semantic-not-in-stage // WARNING(glslang): unconnected-stage-variable

void arrayDepth(out float depth[2] : SV_Depth) { depth[0] = depth[1] = 0; }  // ERROR(type): bad-stage-type

float4 twoPositions(out float4 duplicate : SV_Position) : SV_Position { return duplicate = 0; }  // ERROR(duplicate): duplicate-output

void overlap([[vk::location(0)]] float2x4 rows : A, [[vk::location(1)]] float b : B) {}  // ERROR(overlap): location-overlap

struct Oversized {
  float values[5000] : VALUES;  // ERROR(too_many): too-many-stage-variables
};
void tooManyInputs(Oversized oversized) {}

void rate(out uint value : SV_ShadingRate) { value = 1; }  // WARNING(rate): plain-system-value

// RUN(blend): -S vert -e blend
void blend([[vk::index(1)]] out float4 color : COLOR) { color = 1; }  // ERROR(blend): bad-blend-index
