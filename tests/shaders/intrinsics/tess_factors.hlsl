// RUN(integer): dxc -T vs_6_0 -E vertex | -T hs_6_0 -E hull -DMODE=integer | -T ds_6_0 -E domain
// RUN(pow2): dxc -T vs_6_0 -E vertex | -T hs_6_0 -E hull -DMODE=pow2 | -T ds_6_0 -E domain
#ifndef MODE
#define MODE integer
#endif
#define QUOTE(x) #x
#define TEXT(x) QUOTE(x)
RWStructuredBuffer<float4> Out;

struct Point { float4 position : SV_Position; };
struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };

Point vertex() { return (Point)1; }

Factors patch() {
  float3 edges;
  float inside, unrounded;
  ProcessTriTessFactorsMax(float3(0, 4.5, 100), 0.1, edges, inside, unrounded);
  Out[0] = float4(edges, inside);  // OUT(integer): f32 1 5 64 7  // OUT(pow2): f32 1 8 64 8
  Out[1].x = unrounded;            // OUT: 6.4
  ProcessIsolineTessFactors(2.5, 0, Out[1].y, Out[1].z);  // OUT(integer): f32 3 1  // OUT(pow2): f32 4 1
  return (Factors)1;
}

[domain("tri")] [partitioning(TEXT(MODE))] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
[patchconstantfunc("patch")]
Point hull(InputPatch<Point, 3> points, uint id : SV_OutputControlPointID) { return points[id]; }

[domain("tri")]
Point domain(Factors factors, OutputPatch<Point, 3> points) { return points[0]; }
