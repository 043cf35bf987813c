// RUN(same): dxc -T lib_6_6
// RUN(different): dxc -T lib_6_6 -DDIFFERENT
struct Point { float3 position : POSITION; };
struct Factors { float edges[2] : SV_TessFactor; };

Factors factors() {
  Factors result;
  ProcessIsolineTessFactors(2.5, 2.5, result.edges[0], result.edges[1]);  // ERROR(different): needs-partitioning
  return result;
}

#define HULL(name, spacing)                                                                \
  [shader("hull")] [domain("isoline")] [partitioning(spacing)] [outputtopology("line")]    \
  [outputcontrolpoints(1)] [patchconstantfunc("factors")]                                  \
  Point name(InputPatch<Point, 1> patch) { return patch[0]; }

HULL(first, "integer")
#ifdef DIFFERENT
HULL(second, "pow2")
#else
HULL(second, "integer")
#endif
// CHECK(same): OpConstant %float 3
