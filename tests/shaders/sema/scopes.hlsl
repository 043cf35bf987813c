// RUN(glslang):
// RUN(dxc): dxc -T cs_6_0
RWStructuredBuffer<int> Out;

static const int value = 1;
namespace outer {
static const int value = 2;
namespace inner {
int get() { return value; }
struct Box { int content; };
int open(Box box) { return box.content; }
}
}
namespace outer::inner { int global() { return ::value; } }
namespace alias = outer::inner;
using Number = int;
typedef Number Numbers[2];

int counter(int step) {
  static int total = step * 100;
  return total += step;
}

[numthreads(1, 1, 1)]
void main() {
  Out[0] = outer::inner::get() * 10 + alias::global();  // OUT: 21
  int value = 5;
  {
    int value = 6;
    Out[1] = value;  // OUT: 6
  }
  alias::Box box = {value};
  Out[2] = open(box);  // OUT: 5
  {
    using namespace outer::inner;
    Out[3] = get();  // OUT: 2
  }
  counter(1);
  Out[4] = counter(2);  // OUT: 103
  Numbers sample = {3, 4};
  int line = sample[1], point = 1;
  if (int half = line / 2) Out[5] = half + point;  // OUT: 3
}
