namespace left { static const int size = 1; struct Item { int a; }; int get(int) { return 1; } int mixed; }
namespace right { static const int size = 2; struct Item { int b; }; int get(int) { return 2; } int mixed(); }
static const int shared_name = 1;  // NOTE: lookup-candidate
namespace inner { static const int shared_name = 2; }
namespace both { using namespace left; using namespace right; }
using namespace both;
using namespace inner;

template <typename T> int callLater(T value) { return later(value); }  // ERROR: undeclared
int later(int value) { return value; }

template <typename T> struct Base { int field; };
template <typename T> struct Derived : Base<T> {
  int get() { return field; }  // ERROR: undeclared
};

template <typename T> void overwrite() {
  T value = 1;
  value = 2;  // ERROR: not-writable
}

[numthreads(1, 1, 1)]
void main() {
  int a = size;         // ERROR: ambiguous-name
  int b = both::size;   // ERROR: ambiguous-name
  int c = shared_name;  // ERROR: ambiguous-name
  int d = mixed;        // ERROR: ambiguous-name
  Item item;            // ERROR: ambiguous-name
  get(a);               // ERROR: ambiguous-call
  int row[2];
  sizeof(decltype(row[0])[2]);  // ERROR: array-of-references
  callLater(a);
  Derived<int> derived;
  derived.get();
  overwrite<const int>();
}
