// RUN(dx): dxc -T cs_6_0 -fvk-use-dx-layout
// RUN(relaxed): dxc -T cs_6_0
// VALIDATE(relaxed): none
cbuffer ExplicitOffsets {  // IN ExplicitOffsets: f32 0..23  // WARNING(relaxed): needs-scalar-layout
  float inFirstTail : packoffset(c1.w);
  row_major float2x3 first : packoffset(c0);
  float highOffset[1] : packoffset(c5);
  float inLastTail : packoffset(c3.w);
  row_major float2x3 last : packoffset(c2);
};
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main(uint zero : SV_GroupIndex) {
  Out[0] = inFirstTail;                   // OUT: 7.0
  Out[1] = first[zero + 1][zero + 2];     // OUT: 6.0
  Out[2] = inLastTail + highOffset[0];    // OUT: 35.0
  Out[3] = mul(last, float3(1, 1, 1)).y;  // OUT: 39.0
}
