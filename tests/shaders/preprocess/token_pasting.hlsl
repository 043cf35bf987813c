// RUN: dxc -P -Fi - -T cs_6_0
#define CAT(a, b) a##b
#define CAT3(a, b, c) a ## b ## c
#define EXPAND_CAT(a, b) CAT(a, b)
#define TEXT(x) #x
#define EXPAND_TEXT(x) TEXT(x)
#define SLOT 3
#define PASTED float ## 4
#define ID(x) x

a: CAT(t, SLOT) EXPAND_CAT(t, SLOT);             // CHECK: a: tSLOT t3;
b: CAT(SL, OT) PASTED;                           // CHECK: b: 3 float4;
c: CAT(1.5, f) CAT(<, <=) CAT(1, e3);            // CHECK: c: 1.5f <<= 1e3;
d: CAT3(, x, ) CAT3(x, , z) [CAT3(, , )];        // CHECK: d: x xz [];
e: CAT(p q, r s);                                // CHECK: e: p qr s;
f: TEXT(  a   +/**/b ) TEXT();                   // CHECK: f: "a + b" "";
g: TEXT("q\n" '"');                              // CHECK: g: "\"q\\n\" '\"'";
h: TEXT(SLOT) EXPAND_TEXT(SLOT);                 // CHECK: h: "SLOT" "3";
i: ID(+)ID(+) ID(x)ID(y) ID(/)ID(/) ID(1)ID(.);  // CHECK: i: + + x y / / 1 .;
j: CAT(v., x);                                   // CHECK: j: v.x;
// WARNING @-1: invalid-token-paste "'.' and 'x'"
