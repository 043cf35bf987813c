// RUN: dxc -T cs_6_0
static int duplicate;  // NOTE: earlier-declaration
static int duplicate;  // ERROR: redefinition
uint count;
struct Incomplete;
static Incomplete incomplete;  // ERROR: incomplete-type
static float sized[count];     // ERROR: not-constant
static float negative[-1];     // ERROR: bad-array-size
static float unsized[];        // ERROR: unsized-array
static float oversized[65536][65536];  // ERROR: past-limit
static float16_t narrow;       // ERROR: needs-16-bit-types
static vector<float, 0> none;  // ERROR: bad-type-arguments
static auto uninitialized;     // ERROR: auto-needs-value
struct Bits { float f : 3; };  // ERROR: bad-bit-field
struct Derived : float {};     // ERROR: bad-base
Texture2D a : register(tx);    // ERROR: bad-register
cbuffer B { float b : packoffset(c0.q); }  // ERROR: bad-packoffset
[[vk::binding("x")]] Texture2D c;          // ERROR: bad-attribute-arguments "a constant integer and an optional"
[[vk::bindings(1)]] Texture2D d;           // WARNING: unknown-attributes
[[vk::constant_id(0)]] const float2 e = 1; // ERROR: bad-specialization-constant
static_assert(1 > 2, "one is less");       // ERROR: static-assertion "one is less"
void graph(DispatchNodeInputRecord<Bits> record) {}  // ERROR: unsupported-feature "work graphs"

int redeclared();
float redeclared() { return 0; }          // ERROR: return-type-differs
void missingDefault(int a = 1, int b) {}  // ERROR: missing-default
void Bits::unknown() {}                   // ERROR: no-such-declaration
void constant(const out int x) {}         // ERROR: misplaced-modifier
int returnsNoValue() { return; }          // ERROR: return-needs-value
void returnsValue() { return 1; }         // ERROR: return-has-value

[numthreads(1, 1, 1)]
void main() {
  int local = 1;
  struct Inner { int get() { return local; } };  // ERROR: outer-local
  switch (local) { case 1: case 1: break; }      // ERROR: duplicate-case
  switch (float2(1, 2)) {}                       // ERROR: bad-selector
  continue;                                      // ERROR: misplaced
}
