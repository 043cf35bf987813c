#pragma pack_matrix(row_major)
cbuffer Rows { float2x2 rows; };  // IN Rows: f32 1 2 0 0 3 4
#pragma pack_matrix(column_major)
cbuffer Columns { float2x2 columns; };  // IN Columns: f32 1 2 0 0 3 4
RWStructuredBuffer<float> Out;

#define TWO 2
[numthreads(1, 1, 1)]
void main() {
  Out[0] = rows[0][1];     // OUT: 2.0
  Out[1] = columns[0][1];  // OUT: 3.0
  Out[2] = 0x1e+TWO;       // OUT: 32.0
  float größe = 1\
2.5;
  Out[3] = grö\
ße;                        // OUT: 12.5
}
