// RUN: -E
#pragma meant for another compiler  // CHECK: #pragma meant for another compiler
#define ROWS _Pragma("pack_matrix(row_major)")
before ROWS after  // CHECK: before // CHECK-NEXT: #pragma pack_matrix(row_major) // CHECK: after

#define SAVED 1
#pragma push_macro("SAVED")
#undef SAVED
a: SAVED;  // CHECK: a: SAVED;
#pragma pop_macro("SAVED")
b: SAVED;  // CHECK: b: 1;

#pragma dxc diagnostic push
#pragma dxc diagnostic ignored "-Wmacro-redefined"
#define SAVED 2
#pragma dxc diagnostic pop
#define SAVED 3  // WARNING: macro-redefined // NOTE @-2: macro-defined-here
#define SAVED   3  /* the same */
#pragma warning(disable : 3571 1519)
#pragma warning(pop)
#pragma warning(push)
#pragma warning(error : 1519)
#pragma warning(push)
#pragma warning(pop)
#pragma warning(pop)
#define SAVED 4
#pragma warning(default : 1519)
#define SAVED 5  // WARNING: macro-redefined

#pragma message("one " "two")  // WARNING: pragma-message "one two"
#pragma pack_matrix(diagonal)  // WARNING: ignored-pragmas
#warning take care             // WARNING: warning-directive "take care"
