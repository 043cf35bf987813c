// RUN: dxc -P -Fi - -T cs_6_0 -flegacy-macro-expansion -ignore-line-directives
#define SLOT 3
#define BOTH(x) t##x #x
#line 90
a: BOTH(SLOT) __LINE__;  // CHECK: a: t3 "SLOT" 5;
