// RUN: dxc -T cs_6_0
RWStructuredBuffer<int> Out;

typedef const int ConstInt;
static const ConstInt constThroughTypedef = 1;
static const int const repeated = 2;  // WARNING: duplicate-decl-specifier "'const'"

row_major float2x2 matrices[2];
row_major float4 notMatrix;                    // ERROR: majorness-on-non-matrix "'float4'"
StructuredBuffer<column_major float> scalars;  // ERROR: majorness-on-non-matrix "'column_major'"

static int global;
struct Holder { __decltype((global)) member; };  // ERROR: reference-variable "'member'"
void assign(__decltype((global)) target) {}      // ERROR: reference-variable "'target'"

enum Color { Red, Green, Blue };

[numthreads(1, 1, 1)]
void main() {
  __decltype(global) copy = global;
  __decltype((global)) alias = global;  // ERROR: reference-variable "'alias'"

  switch ((Color)Out[0]) {
    case Red:
    case (Color)1:
    case 2:  // ERROR: case-type-mismatch "'Color'"
    default: break;
  }

  const int largest = 2147483647;
  Out[1] = largest - 1;
  Out[2] = largest + 1;        // WARNING: integer-overflow "-2147483648"
  Out[3] = largest * largest;  // WARNING: integer-overflow "wraps to 1"
  Out[4] = largest + 1u;
}
