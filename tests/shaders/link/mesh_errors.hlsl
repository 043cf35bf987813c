// RUN(read): dxc -T ms_6_5 -E read
// RUN(shared): dxc -T ms_6_5 -E sharesHelper
// RUN(inout): dxc -T ms_6_5 -E passesInOut
// RUN(index_type): dxc -T ms_6_5 -E wrongIndexType
// RUN(no_indices): dxc -T ms_6_5 -E lacksIndices
struct Part {
  float value : VALUE;
};
struct Vertex {
  float4 position : SV_Position;
  Part parts[2] : PARTS;
};

[numthreads(1, 1, 1)] [outputtopology("point")]
void read(out vertices Vertex points[1], out indices uint outIndices[1]) {
  points[0].position.y *= -1;  // ERROR(read): mesh-output-read
}

void fill(out uint outIndices[1]) {
  outIndices[0] = 0;
}
[numthreads(1, 1, 1)] [outputtopology("point")]
void sharesHelper(out vertices Vertex points[1], out indices uint outIndices[1]) {
  uint local[1];
  fill(outIndices);
  fill(local);  // ERROR(shared): mesh-output-argument
}

void setPosition(inout Vertex vertex) {
  vertex.position = 1;
}
[numthreads(1, 1, 1)] [outputtopology("point")]
void passesInOut(out vertices Vertex points[1], out indices uint outIndices[1]) {
  setPosition(points[0]);  // ERROR(inout): mesh-output-read
}

[numthreads(1, 1, 1)] [outputtopology("line")]
void wrongIndexType(out vertices Vertex endpoints[2],
               out indices uint3 outIndices[1]) {}  // ERROR(index_type): bad-entry-parameter "array of uint2"

[numthreads(1, 1, 1)] [outputtopology("line")]
void lacksIndices(out primitives Part parts[2]) {}  // ERROR(no_indices): missing-stage-attribute "as many"
