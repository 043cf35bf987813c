// RUN: dxc -P -Fi - -T cs_6_0
#define CALL(first, ...) f(first __VA_OPT__(,) __VA_ARGS__)
#define INIT(name, ...) name __VA_OPT__(= { (__VA_ARGS__) })
#define JOIN(x, ...) p ## __VA_OPT__(x ## x y) ## q
#define TEXT(x, ...) #__VA_OPT__(x z)
#define EDGE(x, ...) __VA_OPT__(a x ## x) ## b
#define EMPTY

a: CALL(1) CALL(1, 2, 3) CALL(1, EMPTY);  // CHECK: a: f(1) f(1 , 2, 3) f(1);
b: INIT(v) INIT(w, 1, 2);                 // CHECK: b: v w = { (1, 2) };
c: JOIN(m) JOIN(m, 1) JOIN(, 1);          // CHECK: c: pq pmm yq p yq;
d: TEXT(m) TEXT(m, 1);                    // CHECK: d: "" "m z";
e: EDGE(, 1) EDGE(m, 1);                  // CHECK: e: a b a mmb;
