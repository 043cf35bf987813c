StructuredBuffer<int> In;  // IN: 3
RWStructuredBuffer<int> Out;

static int Calls;
int next() { return ++Calls; }

static int First = next() * In[0];
static int NeverRead = next();
static int Third = next() + First;
static int Zeros[3];
static int Unused = In[0] * 7777;

// CHECK-COUNT 0: 7777
[numthreads(1, 1, 1)]
void main() {
  Out[0] = Third;            // OUT: 6
  Out[1] = Calls;            // OUT: 3
  Out[2] = Zeros[In[0] - 1] + 1;  // OUT: 1
}
