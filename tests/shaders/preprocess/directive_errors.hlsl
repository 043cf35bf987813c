// RUN: -E
#incldue "x"         // ERROR: unknown-directive "did you mean '#include'"
#error not  today    // ERROR: error-directive "not today"
#line "many"         // ERROR: bad-line-directive
#include x           // ERROR: expected-header-name
#define 3 4          // ERROR: expected-macro-name
#ifdef               // ERROR: expected-macro-name
#endif X             // WARNING: extra-tokens
#endif               // ERROR: no-open-condition
#else                // ERROR: no-open-condition
#if 1 +              // ERROR: bad-if-expression "the end of the line"
#elif (1             // ERROR: bad-if-expression "')'"
#elif 1.5            // ERROR: bad-if-expression "integer"
#elif 1 2            // ERROR: bad-if-expression "an operator"
#elif 1 % 0          // ERROR: condition-divides-by-zero
#elif VERSION(1)     // ERROR: undefined-macro-called
#elif defined(A      // ERROR: bad-preprocessor-operand
#elif __has_include  // ERROR: bad-preprocessor-operand
#else
#else                // ERROR: branch-after-else
#endif
_Pragma(once)                   // ERROR: bad-preprocessor-operand
#pragma shader_stage(pixels)    // ERROR: bad-stage-pragma
#pragma shader_stage(vertex)
#pragma shader_stage(fragment)  // ERROR: conflicting-stage-pragma
#if 1                           // ERROR: unterminated-condition
// ERROR @+1: unterminated-comment
/* open
