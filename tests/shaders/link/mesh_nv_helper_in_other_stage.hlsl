// A function that is valid in one stage is still an error when another stage calls it.
// RUN(launch): dxc -T lib_6_6 -DCALL=launch
// RUN(count): dxc -T lib_6_6 -DCALL=count
struct Payload { uint size; };
struct Vertex { float4 position : SV_Position; };
groupshared Payload data;

void launch() { DispatchMesh(1, 1, 1, data); }  // ERROR(launch): not-in-this-stage "compute shader cannot use 'DispatchMesh'"
void count() { SetMeshOutputCounts(0, 0); }        // ERROR(count): not-in-this-stage "compute shader cannot use 'SetMeshOutputCounts'"

[shader("amplification")]
[numthreads(1, 1, 1)]
void amplify() { launch(); }

[shader("mesh")]
[outputtopology("triangle")]
[numthreads(1, 1, 1)]
void draw(out vertices Vertex outVertices[3], out indices uint3 triangles[1]) { count(); }

[shader("compute")]
[numthreads(1, 1, 1)]
void compute() { CALL(); }
