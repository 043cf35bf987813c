// A large module from a short source: BVH traversal and shading are inlined at each unrolled bounce.
#define SHADOWS 1
#define COAT 1
#define BOUNCES 6
#define GROUP 8

#include "lighting.hlsli"

struct Ray {
  float3 origin;
  float3 direction;
  float reach;
};

struct Node {
  float3 low;
  uint first;  // Child or triangle.
  float3 high;
  uint triangles;
};

struct Hit {
  uint index;
  float2 weights;
};

StructuredBuffer<Node> nodes : register(t7);
ByteAddressBuffer vertices : register(t8);
Texture2DArray<float4> materials : register(t9);
RWTexture2D<float4> accumulated : register(u10);
RWStructuredBuffer<uint> histogram : register(u11);

groupshared uint bins[GROUP * GROUP];

float3 corner(uint index, uint which) { return asfloat(vertices.Load3((index * 3 + which) * 32)); }
float2 cornerUv(uint index, uint which) { return asfloat(vertices.Load2((index * 3 + which) * 32 + 16)); }

bool entersBox(Ray ray, Node node) {
  const float3 a = (node.low - ray.origin) / ray.direction;
  const float3 b = (node.high - ray.origin) / ray.direction;
  const float3 entry = min(a, b), exit = max(a, b);
  return max(max(entry.x, entry.y), max(entry.z, 0)) <= min(min(exit.x, exit.y), min(exit.z, ray.reach));
}

bool meetsTriangle(inout Ray ray, uint index, inout Hit hit) {
  const float3 start = corner(index, 0);
  const float3 u = corner(index, 1) - start, v = corner(index, 2) - start;
  const float3 normal = cross(u, v), offset = ray.origin - start, swept = cross(offset, ray.direction);
  const float3 solution = float3(dot(-swept, v), dot(swept, u), dot(-normal, offset)) / dot(ray.direction, normal);
  if (any(solution < 0) || solution.x + solution.y > 1 || solution.z > ray.reach) return false;
  ray.reach = solution.z;
  hit.index = index;
  hit.weights = solution.xy;
  return true;
}

bool trace(inout Ray ray, bool anyWillDo, out Hit hit) {
  hit = (Hit)0;
  bool found = false;
  uint stack[32];
  uint depth = 1;
  stack[0] = 0;
  while (depth > 0) {
    const Node node = nodes[stack[--depth]];
    if (!entersBox(ray, node)) continue;
    if (node.triangles == 0) {
      stack[depth++] = node.first;
      stack[depth++] = node.first + 1;
    }
    for (uint i = 0; i < node.triangles; ++i) {
      if (!meetsTriangle(ray, node.first + i, hit)) continue;
      if (anyWillDo) return true;
      found = true;
    }
  }
  return found;
}

Surface surfaceAt(Ray ray, Hit hit) {
  const float3 weights = float3(1 - hit.weights.x - hit.weights.y, hit.weights);
  const float2 uv = mul(weights, float3x2(cornerUv(hit.index, 0), cornerUv(hit.index, 1), cornerUv(hit.index, 2)));
  const float layer = vertices.Load(hit.index * 96 + 12) * 2;
  const float4 properties = materials.SampleLevel(linearWrap, float3(uv, layer + 1), 0);
  const float3 normal = cross(corner(hit.index, 1) - corner(hit.index, 0), corner(hit.index, 2) - corner(hit.index, 0));

  Surface surface;
  surface.toEye = -ray.direction;
  surface.normal = normalize(faceforward(normal, ray.direction, normal));
  surface.position = ray.origin + ray.direction * ray.reach + surface.normal * 1e-3;
  surface.albedo = materials.SampleLevel(linearWrap, float3(uv, layer), 0).rgb;
  surface.roughness = properties.g;
  surface.metalness = properties.b;
  surface.coat = properties.a;
  return surface;
}

float3 directLight(Surface surface, inout uint seed) {
  const Light light = lights[uint(random(seed) * lightCount)];
  Ray ray = {surface.position, float3(0, 0, 0), distance(light.position, surface.position)};
  float3 total = arriving(light, surface.position, ray.direction) * lightCount;
  Hit ignored;
  if (trace(ray, true, ignored)) total = 0;
  return total * reflectance(surface, ray.direction) +
         sunColour * reflectance(surface, sunDirection) * sunShadow(surface.position);
}

float3 radiance(Ray ray, inout uint seed) {
  float3 total = 0, carried = 1;
  [unroll] for (int bounce = 0; bounce < BOUNCES; ++bounce) {
    Hit hit;
    if (!trace(ray, false, hit)) return total + carried * environment.SampleLevel(linearClamp, ray.direction, 0).rgb;
    const Surface surface = surfaceAt(ray, hit);
    total += carried * directLight(surface, seed);

    const float height = random(seed);
    float2 around;
    sincos(2 * PI * random(seed), around.x, around.y);
    ray.origin = surface.position;
    ray.direction = mul(float3(around * sqrt(1 - height), sqrt(height)), basisAround(surface.normal));
    ray.reach = 1e9;
    carried *= PI * reflectance(surface, ray.direction) * rsqrt(height + 1e-6);
  }
  return total;
}

[numthreads(GROUP, GROUP, 1)]
void main(uint3 pixel : SV_DispatchThreadID, uint lane : SV_GroupIndex) {
  bins[lane] = 0;
  GroupMemoryBarrierWithGroupSync();

  uint seed = scramble(pixel.x ^ scramble(pixel.y ^ asuint(time)));
  const float2 screen = (pixel.xy + float2(random(seed), random(seed))) * texelSize * 2 - 1;
  const float4 target = mul(inverseViewProjection, float4(screen, 1, 1));
  const Ray ray = {cameraPosition, normalize(target.xyz / target.w - cameraPosition), 1e9};
  const float3 light = radiance(ray, seed);
  accumulated[pixel.xy] += float4(light, 1);

  InterlockedAdd(bins[(uint)clamp(log2(luminance(light)) * 4 + 32, 0, 63)], 1);
  GroupMemoryBarrierWithGroupSync();
  InterlockedAdd(histogram[lane], bins[lane]);
}
