// Overloading on `const`, and stores to the mutable members of const objects.
// RUN: dxc -T cs_6_0 -HV 202x
StructuredBuffer<int> In;  // IN: 5
RWStructuredBuffer<int> Out;

struct Value {
  int number;
  int getKind() { return 1; }
  int getKind() const { return 2; }
  int getKindFromConst() const;
};
int Value::getKindFromConst() const { return getKind(); }
StructuredBuffer<Value> values;

struct Counted {
  int number;
  mutable int readCounts[2];
  void countRead() const { ++readCounts[1]; }
  int read() const {
    countRead();
    return number;
  }
};
struct Outer {
  Counted inner;
  int readTwice() const { return inner.read() + inner.read(); }
};
static const Counted constantGlobal = {7, {0, 0}};

[numthreads(1, 1, 1)]
void main() {
  Value modifiable = {In[0]};
  const Value constant = modifiable;
  Out[0] = modifiable.getKind();           // OUT: 1
  Out[1] = constant.getKind();             // OUT: 2
  Out[2] = values[0].getKind();            // OUT: 2
  Out[3] = modifiable.getKindFromConst();  // OUT: 2

  const Outer outer = {In[0], 0, 0};
  Out[4] = outer.readTwice();              // OUT: 10
  outer.inner.readCounts[1] += 100;
  Out[5] = outer.inner.readCounts[1];      // OUT: 102
  Out[6] = constantGlobal.read();          // OUT: 7
  Out[7] = constantGlobal.readCounts[1];   // OUT: 1
}
