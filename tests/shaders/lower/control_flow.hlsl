// RUN: dxc -T cs_6_0
StructuredBuffer<int> In;     // IN: 0 1 2
RWStructuredBuffer<int> Out;
static int SideEffectCount;

bool countSideEffect(bool result) { ++SideEffectCount; return result; }

int runSwitch(int selector) {
  int total = 0;
  switch (selector) {
    case 0: int shared_by_cases; total += 1;
    default: shared_by_cases = 10; total += shared_by_cases; break;
    case 2: return 100;
  }
  return total;
}

[numthreads(1, 1, 1)]
void main() {
  Out[0] = runSwitch(In[0]);  // OUT: 11
  Out[1] = runSwitch(In[1]);  // OUT: 10
  Out[2] = runSwitch(In[2]);  // OUT: 100

  bool falseValue = In[0], trueValue = In[1];
  Out[3] = (falseValue && countSideEffect(true)) + (trueValue || countSideEffect(true)) +
           (trueValue && countSideEffect(true)) + (falseValue || countSideEffect(false));  // OUT: 2
  Out[4] = SideEffectCount;   // OUT: 2
  Out[5] = trueValue ? 7 : countSideEffect(true);  // OUT: 7
  Out[6] = select(trueValue, 7, countSideEffect(true)) + and(falseValue, countSideEffect(true));  // OUT: 7
  Out[7] = SideEffectCount;   // OUT: 4

  int sum = 0, i = 0;
  do {
    if (++i == In[2]) continue;
    sum += i;
  } while (i < 4);
  Out[8] = sum;               // OUT: 8
}
