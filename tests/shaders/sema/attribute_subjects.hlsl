// RUN(dxc): dxc -T cs_6_0
// RUN(glslang): -S comp
[unroll] float Scale;  // WARNING: attribute-statement "loops"
[numthreads(1, 1, 1)] float Bias;  // ERROR(dxc): misplaced-attribute "functions" // WARNING(glslang): ignored-attributes
[[vk::location(0)]] float Tint;    // ERROR(dxc): misplaced-attribute // WARNING(glslang): ignored-attributes
[[vk::counter_binding(1)]] Texture2D Albedo;  // ERROR(dxc): misplaced-attribute // WARNING(glslang): ignored-attributes
[[vk::counter_binding(2)]] RWStructuredBuffer<float> Lists[2];
cbuffer Constants {
  [[vk::binding(3)]] Texture2D Normals;
};
struct Light {
  [[vk::binding(0)]] float range;  // ERROR(dxc): misplaced-attribute // WARNING(glslang): ignored-attributes
  [[vk::offset(4)]] float angle;
};

void shade([noinline] float x) {  // WARNING: ignored-attributes
  [[vk::binding(0)]] float y = x;  // ERROR(dxc): misplaced-attribute // WARNING(glslang): ignored-attributes
  uniform float z = y;             // ERROR(dxc): misplaced-modifier "'uniform'"
  float w : TEXCOORD0 = z;         // ERROR(dxc): semantic-on-local "'w'"
}

[numthreads(1, 1, 1)]
void main() {}
