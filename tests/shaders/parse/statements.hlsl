// RUN(glslang):
// RUN(dxc): dxc -T cs_6_0
RWStructuredBuffer<int> Out;
StructuredBuffer<int> In;  // IN: 1 3

struct Pair { int a, b; };
static int callCount = 0;
int countCall() { return ++callCount; }
void returnVoid() { countCall(); }
void forwardVoid() { return returnVoid(); }
Pair makePair(int a) { Pair pair = {a, a + 1}; return pair; }

[numthreads(1, 1, 1)]
void main() {
  int sum = 0, remaining = In[1];
  while (int step = remaining--) sum += step;
  Out[0] = sum;  // OUT: 6

  switch (int selector = In[0]) {
    int beforeLabels;
    case 0:
      int afterLabel;
      afterLabel = 1;
    case 1:
      beforeLabels = 20;
      afterLabel = 300;
      Out[1] = selector + beforeLabels + afterLabel;  // OUT: 321
  }

  if (int first = In[0] - 1) Out[2] = 1;
  else if (int second = first + 2) Out[2] = second;  // OUT: 2

  In[0] == 1 ? returnVoid() : forwardVoid();
  (void)countCall();
  forwardVoid();
  Out[3] = callCount;  // OUT: 3
  Out[4] = (In[0] > 0 ? makePair(5) : makePair(7)).b;  // OUT: 6
  Out[5] = (countCall(), countCall(), callCount);      // OUT: 5

  int iterationCount = 0;
  do {
    if (++iterationCount < 3) continue;
    break;
  } while (true);
  Out[6] = iterationCount;  // OUT: 3
  for (int i = 0, j = 10; i < j; ++i, --j) Out[7] = i;  // OUT: 4
}
