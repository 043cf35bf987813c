// RUN: dxc -T cs_6_0 -HV 202x
// ERROR @any: past-limit "the length of this parameter pack"
template <typename... Types> struct Doubling : Doubling<Types..., Types...> {};

[numthreads(1, 1, 1)]
void main() { Doubling<int> value; }
