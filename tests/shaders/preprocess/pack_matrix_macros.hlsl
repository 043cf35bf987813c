// RUN: dxc -T cs_6_0
#define ORDER row_major
#define MAKE_ORDER(prefix) prefix##_major

#pragma pack_matrix(ORDER)
struct Rows { float2x2 values; };
_Pragma("pack_matrix(MAKE_ORDER(column))")
struct Columns { float2x2 values; };

StructuredBuffer<Rows> rows;        // IN rows: f32 1 2 3 4
StructuredBuffer<Columns> columns;  // IN columns: f32 1 2 3 4
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = rows[0].values[0][1];     // OUT: 2.0
  Out[1] = columns[0].values[0][1];  // OUT: 3.0
}
