// Component i comes from corner i of the footprint at offset i, whether or not the offsets are constant.
// RUN(constant): -S comp -DONE=1
// RUN(variable): -S comp -DONE=In[0]
Texture2D<float> Ramp;     // IN Ramp: size=4x4 format=r32f f32 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15
SamplerState Nearest;
StructuredBuffer<int> In;  // IN(variable): 1
RWStructuredBuffer<float4> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Ramp.GatherRed(Nearest, 0.5, int2(0, 0), int2(0, 0), int2(0, 0), int2(0, ONE - 1));  // OUT: f32 9 10 6 5
  Out[1] = Ramp.GatherRed(Nearest, 0.5, int2(-1, ONE), int2(1, 1), int2(1, -1), int2(-1, -1));  // OUT: f32 12 15 3 0
}
