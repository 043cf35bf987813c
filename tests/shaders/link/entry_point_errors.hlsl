// RUN(not_found): -S frag -e mian
// RUN(overloaded): -S frag -e twice
// RUN(numthreads): dxc -T cs_6_0 -E bare
// RUN(empty_group): -S comp -e emptyGroup
// RUN(domain): -S tese -e invalidDomain
// RUN(patch): -S tesc -e missingPatchFunction
// RUN(primitive): -S geom -e shortTriangle
// ERROR(not_found) @any: entry-point-not-found "'twice', 'bare'"
float4 twice(float a : A) : SV_Target { return a; }
float4 twice(float2 a : A) : SV_Target { return a.x; }  // ERROR(overloaded): entry-point-overloaded

void bare() {}  // ERROR(numthreads): missing-stage-attribute "[numthreads]"

[numthreads(1, 0, 1)]  // ERROR(empty_group): bad-stage-attribute
void emptyGroup() {}

[domain("hexagon")]  // ERROR(domain): bad-stage-attribute "'tri', 'quad' or 'isoline'"
void invalidDomain() {}

[outputcontrolpoints(1)] [patchconstantfunc("nowhere")]  // ERROR(patch): patch-function-not-found
void missingPatchFunction() {}

[maxvertexcount(1)]
void shortTriangle(triangle float x[2] : X) {}  // ERROR(primitive): bad-entry-parameter "array of 3"

// RUN(stencil): -S frag -e stencil
[[vk::stencil_ref_unchanged_back]]
[[vk::stencil_ref_less_equal_back]]  // ERROR(stencil): conflicting-attributes
void stencil() {}
