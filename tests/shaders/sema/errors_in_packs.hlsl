// RUN: dxc -T cs_6_0 -HV 202x
template <typename... Types> void consume(Types... values) {}

template <typename... Types, typename Last> struct PackFirst {};  // ERROR: pack-not-last

template <typename... Types> void omitExpansion(Types... values) {
  consume(values);  // ERROR: unexpanded-pack "'values'"
}
template <typename... Types> void expandScalar(int scalar, Types... values) {
  consume(scalar...);         // ERROR: bad-pack-expansion "no parameter pack"
  consume(sizeof...(scalar)); // ERROR: wrong-kind-of-name "a parameter pack"
}
template <int... Factors, typename... Types> int foldNothing(Types... values) {
  return (values + ...);  // ERROR: empty-fold "'+'"
}
template <int... Factors> struct Scaler {
  template <typename... Types> static void scale(Types... values) {
    consume((Factors * values)...);  // ERROR: bad-pack-expansion "different lengths"
  }
};

[numthreads(1, 1, 1)]
void main() {
  omitExpansion(1);
  expandScalar(1, 2);
  foldNothing();
  Scaler<1, 2>::scale(3);
}
