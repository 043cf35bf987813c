// RUN: dxc -T cs_6_6
[WaveSize(64)]  // WARNING: wave-size-ignored
[numthreads(64, 1, 1)]
void main() {}
