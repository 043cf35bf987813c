#include "tint.hlsli"

float4 main() : SV_Target { return TINT; }
