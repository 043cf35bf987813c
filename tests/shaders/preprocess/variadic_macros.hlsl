// RUN: -E
#define ALL(...) f(__VA_ARGS__)
#define REST(first, ...) g(first, ## __VA_ARGS__)
#define NAMED(rest...) h(rest)
#define TEXT(...) #__VA_ARGS__
#define FOURTH(a, b, c, n, ...) n
#define COUNT(...) FOURTH(__VA_ARGS__, 3, 2, 1)

a: ALL() ALL(1, (2, 3));        // CHECK: a: f() f(1, (2, 3));
b: REST(1) REST(1, 2, 3);       // CHECK: b: g(1) g(1, 2, 3);
c: NAMED(x, y) TEXT(x,  y);     // CHECK: c: h(x, y) "x, y";
d: COUNT(p) COUNT(p, q, r);     // CHECK: d: 1 3;
