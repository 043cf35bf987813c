// Returns and continues whose target structured control flow cannot reach with one branch.
StructuredBuffer<int> In;  // IN: 3 5 7 2
RWStructuredBuffer<int> Out;

int fromNestedLoops(int target, inout int visitCount) {
  for (int i = 0; i < In[0]; ++i) {
    for (int j = 0; j < In[1]; ++j) {
      ++visitCount;
      if (i * 10 + j == target) return i + j;
      if (j == 3) break;
    }
  }
  return -1;
}

int fromSwitchInLoop(int stop) {
  int sum = 0;
  for (int i = 0; i < In[2]; ++i) {
    switch (i % 3) {
      case 0: continue;
      default: sum += 100;
      case 1:
        if (i == stop) return sum;
        break;
    }
    sum += i;
  }
  return -sum;
}

int fromEveryCase(int selector) {
  switch (selector) {
    case 2: return In[0];
    case 3: return In[1];
    default: return In[2];
  }
}

bool advance(inout int i) {
  if (i == 1) {
    i = 4;
    return true;
  }
  return ++i < In[2];
}

[numthreads(1, 1, 1)]
void main() {
  int visitCount = 0;
  Out[0] = fromNestedLoops(12, visitCount);  // OUT: 3
  Out[1] = visitCount;                       // OUT: 7
  Out[2] = fromNestedLoops(14, visitCount);  // OUT: -1
  Out[3] = fromSwitchInLoop(4);              // OUT: 103
  Out[4] = fromSwitchInLoop(9);              // OUT: -212
  Out[5] = fromEveryCase(In[3]);             // OUT: 3
  int visited = 0;
  for (int i = 0; i < 6; advance(i)) {
    if (i == 4) continue;
    visited = visited * 10 + i + 1;
  }
  Out[6] = visited;  // OUT: 126
}
