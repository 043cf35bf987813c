// -Od keeps an unused buffer, unless its layout would need scalarBlockLayout.
// RUN: -Od
// CHECK-ANY: OpName %Aligned "Aligned"
// CHECK-COUNT 0: UsesTailPadding
cbuffer Aligned { float4 color; };
cbuffer UsesTailPadding { float weights[2]; float last; };

[numthreads(1, 1, 1)]
void main() {}
