// RUN: dxc -T lib_6_8
[Shader("node")]  // ERROR: bad-stage-attribute "work graphs"
[NumThreads(1, 1, 1)]
void main() {}
