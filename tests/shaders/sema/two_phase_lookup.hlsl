// A non-dependent name in a template is bound at the template's definition.
RWStructuredBuffer<uint> Out;

static const uint id = 1;
struct NonTemplate { static const uint id = 2; static const uint N = 99; };
template <typename T> struct Generic { static const uint id = 3; };

template <typename T, uint N> struct FromParameter : T { static uint get() { return id * 100 + N; } };
template <typename T> struct FromInstance : Generic<T> {
  static uint get() { return id * 10 + FromInstance::id; }
  static uint getSpecialized() { return 0; }
};
template <> uint FromInstance<bool>::getSpecialized() { return id; }
template <typename T> struct FromNonDependent : Generic<int> { static uint get() { return id; } };
template <> struct FromInstance<float> : Generic<float> { static uint get() { return id; } };
template <typename T> struct Outer {
  using NonDependent = NonTemplate;
  using Dependent = T;
  struct A : NonDependent { static uint get() { return id; } };
  struct B : Dependent { static uint get() { return id; } };
};

namespace wrappers {
template <typename T, typename U> struct Helper;
template <typename T> struct Helper<T, T> { static T call(T a, T b) { return max(a, b); } };
template <typename T> T max(T a, T b) { return Helper<T, T>::call(a, b) + 100; }
}

template <typename T> struct Complete {
  static uint first() { return second(T(1)); }
  static uint second(float) { return 1; }
  static uint second(uint) { return 2; }
  static uint definedOutside();
};
namespace early { uint get(float) { return 5; } }
template <typename T> uint Complete<T>::definedOutside() { return early::get(T(1)); }
namespace early { uint get(uint) { return 6; } }

// Naming a specialization does not instantiate it.
template <typename T> struct Traits;
template <typename T> struct Node { static const uint size = Traits<Node<T> >::size; };
typedef Node<int> IntNode;
template <> struct Traits<Node<int> > { static const uint size = 12; };
template <typename T> struct NeedsMember { typename T::missing member; };

[numthreads(1, 1, 1)]
void main() {
  Out[0] = FromParameter<NonTemplate, 7>::get();  // OUT: 107
  Out[1] = FromInstance<int>::get();              // OUT: 13
  Out[2] = FromNonDependent<int>::get();          // OUT: 3
  Out[3] = FromInstance<float>::get();            // OUT: 3
  Out[4] = FromInstance<bool>::getSpecialized();  // OUT: 3
  Out[5] = Outer<NonTemplate>::A::get();          // OUT: 2
  Out[6] = Outer<NonTemplate>::B::get();          // OUT: 1
  Out[7] = wrappers::max(3u, 4u);                 // OUT: 104
  Out[8] = Complete<uint>::first();               // OUT: 2
  Out[9] = Complete<uint>::definedOutside();      // OUT: 5
  Out[10] = IntNode::size;                        // OUT: 12
  Out[11] = Generic<NeedsMember<int> >::id;       // OUT: 3
}
