RWStructuredBuffer<uint> squares;

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) { squares[id.x] = id.x * id.x; }
