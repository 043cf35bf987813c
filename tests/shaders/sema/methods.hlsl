// RUN(glslang):
// RUN(dxc): dxc -T cs_6_0
RWStructuredBuffer<int> Out;

struct Counter {
  void add(int amount) { count += amount * scale(); }
  static int scale() { return kScale; }
  int get();
  static const int kScale = 2;
  static int created;
  int count;
};
int Counter::created = 7;
int Counter::get() { return this.count; }

class Named : Counter {
  int id;
  int get() { return Counter::get() + id; }
};
int read(Counter counter) { return counter.count; }
void increment(inout Counter counter) { counter.add(1); }

[numthreads(1, 1, 1)]
void main() {
  Named named = {1, 100};
  named.add(3);
  Out[0] = named.get();           // OUT: 107
  Out[1] = named.Counter::get();  // OUT: 7
  increment(named);
  Out[2] = read(named);           // OUT: 9
  Out[3] = Counter::created + named.scale();  // OUT: 9

  const int kLocal = 4;
  struct Local { int times(int x) { return x * kLocal; } } local;
  Out[4] = local.times(2);  // OUT: 8
}
