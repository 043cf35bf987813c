// RUN: dxc -T cs_6_0
template <typename T, int N> struct Array { T items[N]; };  // ERROR: bad-array-size
template <typename T> T same(T a, T b) { return a; }        // NOTE: template-candidate
template <typename T> int field(T x) { return x.value; }    // ERROR: bad-swizzle

[numthreads(1, 1, 1)]
void main() {
  Array<int> missing;               // ERROR: bad-template-arguments "needs an argument for 'N'"
  Array<int, int> typeForConstant;  // ERROR: bad-template-arguments "constant"
  Array<int, -1> empty;             // NOTE: in-instance "Array<int, -1>"
  same(1.0f, 1u);                   // ERROR: no-overload
  field(1);                         // NOTE: in-instance
}
