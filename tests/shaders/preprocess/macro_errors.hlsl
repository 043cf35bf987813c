// RUN: -E
#define DUPLICATE(a, a) a       // ERROR: bad-macro-parameters
#define NO_COMMA(a b) a         // ERROR: bad-macro-parameters "',' or ')'"
#define TRAILING_PASTE(a) a ##  // ERROR: paste-without-operand
#define TEXT(a) #b              // ERROR: stringize-without-parameter
#define OPTIONAL(...) __VA_OPT__(a  // ERROR: bad-va-opt
DUPLICATE(1, 2) NO_COMMA(1) TRAILING_PASTE(1) TEXT(1) OPTIONAL(1)

#define PAIR(a, b) a b          // NOTE: macro-defined-here
#define OUTER PAIR(1)           // NOTE: macro-trail "'OUTER'"
OUTER                           // ERROR: macro-argument-count "takes 2 arguments, but is given 1"
PAIR(1,
#include "x"                    // ERROR: include-in-arguments
     2)
PAIR(1,                         // ERROR: unterminated-macro-call
