// RUN: dxc -T cs_6_0
RWStructuredBuffer<int> Out;

template <bool Value> struct BoolConstant { static const bool value = Value; };
template <typename T> struct Void { using type = void; };
template <typename T> using VoidOf = typename Void<T>::type;
template <typename T> T declareValue() { return T::neverInstantiated; }

template <typename T, typename = void> struct HasSize : BoolConstant<false> {};
template <typename T> struct HasSize<T, VoidOf<__decltype(declareValue<T>().size)> > : BoolConstant<true> {};

template <typename T> struct RemoveConst { using type = T; };
template <typename T> struct RemoveConst<const T> : RemoveConst<T> {};
template <template <typename> class Trait, typename T> struct Applied { typename Trait<T>::type item; };

template <typename T> struct Inner { static const int value = 0; };
template <template <typename> class Outer, typename T> struct Inner<Outer<T> > { static const int value = sizeof(T); };

static const int kLevel = 1;
namespace space {
template <typename T> int getLevel() { return kLevel; }
static const int kLevel = 2;
struct Sized;
}
struct ::space::Sized { int size; };

[numthreads(1, 1, 1)]
void main() {
  Out[0] = HasSize<space::Sized>::value + 10 * HasSize<int>::value;  // OUT: 1
  Applied<RemoveConst, int> applied = {2.5};
  Out[1] = applied.item * 2;                    // OUT: 4
  Out[2] = Inner<RemoveConst<double> >::value;  // OUT: 8
  Out[3] = space::getLevel<int>();              // OUT: 1
}
