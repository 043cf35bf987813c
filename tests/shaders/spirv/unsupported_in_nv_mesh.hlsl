// RUN: dxc -T ms_6_6 -fspv-target-env=vulkan1.1
RWStructuredBuffer<float> Data;
struct Vertex { float4 position : SV_Position; };
struct Primitive {
  bool culled : SV_CullPrimitive;  // ERROR: not-in-nv-mesh "SV_CullPrimitive"
  uint rate : SV_ShadingRate;      // ERROR: not-in-nv-mesh "SV_ShadingRate"
};

[outputtopology("triangle")]
[numthreads(4, 1, 1)]
void main(out vertices Vertex outVertices[3], out indices uint3 triangles[1], out primitives Primitive faces[1]) {
  Data[0] = ddx(Data[1]);  // ERROR: not-in-nv-mesh "derivatives"
  Data[1] = PrimitiveIndex();  // ERROR: not-in-this-stage "a primitive's index"
  faces[0] = (Primitive)1;
}
