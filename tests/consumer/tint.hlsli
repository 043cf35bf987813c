#define TINT float4(1, 0.5, 0, 1)
