// RUN: dxc -T cs_6_0 -HV 202x
struct Cached {
  int value;
  mutable int cache;
  mutable static int instanceCount;  // ERROR: misplaced "'mutable'"
  void reset() { value = 0; }
  void modify() const {
    value = 1;  // ERROR: not-writable
    reset();    // ERROR: non-const-method "'reset'"
  }
  static void create() const {}  // ERROR: misplaced "'const'"
};
mutable int global;              // ERROR: misplaced "'mutable'"
void take(mutable int value) {}  // ERROR: misplaced "'mutable'"

cbuffer Constants { Cached inBlock; }  // ERROR: mutable-in-read-only-buffer
Cached loose[2];                       // ERROR: mutable-in-read-only-buffer
StructuredBuffer<Cached> readOnly;     // ERROR: mutable-in-read-only-buffer
RWStructuredBuffer<Cached> writable;

[numthreads(1, 1, 1)]
void main() { int mutable = 0; }
