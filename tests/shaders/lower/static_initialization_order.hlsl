// Constant initialization precedes dynamic initialization, which runs in the order of the definitions.
// RUN: dxc -T cs_6_0

StructuredBuffer<float> In;  // IN: 2.5
RWStructuredBuffer<int> Out;

template <typename T> T nextId() {
  static T next = 2;
  return next++;
}
static int FromInstance = nextId<int>();

int incrementLater();
static int FromLater = incrementLater();
static int Later = 2 + 3;
int incrementLater() { return Later++; }

struct Holder { static int member; };
static int Truncated = In[0];
int Holder::member = Truncated + 1;

static float IntegerPart;
static float NeverRead = modf(In[0], IntegerPart);

[numthreads(1, 1, 1)]
void main() {
  Out[0] = FromInstance;    // OUT: 2
  Out[1] = FromLater;       // OUT: 5
  Out[2] = Later;           // OUT: 6
  Out[3] = Holder::member;  // OUT: 3
  Out[4] = IntegerPart;     // OUT: 2
}
