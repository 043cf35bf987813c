// RUN: -E
// CHECK-COUNT 0: skipped_text
#define TWO 2
#define HAS_TWO defined(TWO)
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#if 1 + TWO * 3 == 7 && (1 << 40) > 0xFFFFFFFF && 010 == 8 && 0b11 == 3 && MAX(4, 9) == 9
arithmetic  // CHECK: arithmetic
#endif
#if -1 < 0 && -1 > 0u && -7 / 2 == -3 && -7 % 2 == -1 && -8 >> 1 == -4 && (1 ? -1 : 0u) > 0 && ~0 == -1
signedness  // CHECK: signedness
#endif
#if (-9223372036854775807 - 1) / -1 < 0 && 1 << 64 == 0 && 18446744073709551615 == -1
extremes  // CHECK: extremes
#endif
#if (1 || 1 / 0) && !(0 && 1 % 0) && (1 ? 1 : 1 / 0)
short_circuit  // CHECK: short_circuit
#endif
#if defined TWO && HAS_TWO && !defined(THREE) && THREE == 0 && true && !false && 'A' == 65 && '\n' == '\x0a'
identifiers  // CHECK: identifiers
#endif

#if 0
skipped_text, and it's irrelevant that #endif appears here, "/*" here, or '"' here /*
#endif
*/
#bogus
#if 1 / 0
#else
skipped_text
#endif
// a comment with a line continuation \
#endif
#define CONTINUED \
#endif
/* first */ # /* second */ elif TWO == 2
selected  // CHECK: selected
#elif 1 / 0
skipped_text
#else
skipped_text
#endif

#undef TWO
#ifdef TWO
skipped_text
#elifndef TWO
undefined  // CHECK: undefined
#endif
#
