// RUN: dxc -T cs_6_8
static vector<float, 4> shortVector;
static vector<float, 5> longVector;  // ERROR: long-vector-shader-model

[numthreads(1, 1, 1)]
void main() {}
