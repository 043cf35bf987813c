// RUN: dxc -T hs_6_9
typedef vector<float, 5> Values;
struct Point {
  Values values[2] : VALUES;
};
struct Material {
  Texture2D albedo;
  ConstantBuffer<Point> constants;
};
struct Factors {
  float edges[3] : SV_TessFactor;
  float inside : SV_InsideTessFactor;
  Values extra : EXTRA;
};

Values loose;                             // ERROR: long-vector-in-constant-buffer
cbuffer Constants { Point member; }       // ERROR: long-vector-in-constant-buffer "'Point'"
tbuffer Texels { Values texel; }          // ERROR: long-vector-in-constant-buffer
ConstantBuffer<Point> buffers[2];         // ERROR: long-vector-in-constant-buffer
[[vk::push_constant]] Point push;         // ERROR: long-vector-in-constant-buffer
Material material;                        // ERROR: long-vector-in-constant-buffer
StructuredBuffer<Point> allowed;

Factors getFactors() { return (Factors)0; }  // ERROR: long-vector-in-signature "'Factors'"

[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")]
[outputcontrolpoints(3)] [patchconstantfunc("getFactors")]
Point main(                               // ERROR: long-vector-in-signature
    InputPatch<Point, 3> patch) {         // ERROR: long-vector-in-signature
  return patch[0];
}
