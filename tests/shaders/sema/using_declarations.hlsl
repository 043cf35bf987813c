// RUN: dxc -T cs_6_0
RWStructuredBuffer<int> Out;

namespace first {
int selectOverload(int x) { return 1; }
template <typename T> struct Box { T item; };
struct Money { int cents; };
Money operator+(Money a, Money b) { Money sum = {a.cents + b.cents}; return sum; }
}
namespace second { int selectOverload(float x) { return 2; } }
namespace { static const int kHidden = 30; }
using first::selectOverload;
using second::selectOverload;
using first::Box;

struct Tools {
  template <typename T> static T twice(T x);
  struct { int inner; };
};
template <typename T> T Tools::twice(T x) { return x + x; }

[numthreads(1, 1, 1)]
void main() {
  Box<int> box = {selectOverload(1) + 10 * selectOverload(1.0f)};
  Out[0] = box.item;  // OUT: 21
  first::Money coin = {4};
  Out[1] = (coin + coin).cents + kHidden;  // OUT: 38
  Tools tools = {6};
  Out[2] = Tools::twice(tools.inner);  // OUT: 12
}
