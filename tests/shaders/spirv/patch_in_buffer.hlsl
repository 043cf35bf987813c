// ERROR @any: opaque-in-memory "InputPatch<float, 2>"
InputPatch<float, 2> patch;
RWStructuredBuffer<float> Result;

[numthreads(1, 1, 1)]
void main() { Result[0] = patch[1]; }
