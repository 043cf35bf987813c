// Statements with no label of their own: before the first label, and after a block that contains a label.

StructuredBuffer<int> In;  // IN: 1 2 3
RWStructuredBuffer<int> Out;

int beforeLabels(int selector) {
  switch (selector) { return 1; }
  switch (selector) {
    return 2;
    case 0: return 3;
  }
  return 4;
}

int afterBlock(int selector) {
  int digits = 0;
  switch (selector) {
    case 1: {
      digits = 1;
      case 2: digits = digits * 10 + 2;
    }
    digits = digits * 10 + 3;
    break;
    default: {
      case 3: break;
    }
    digits = 9;
  }
  return digits;
}

[numthreads(1, 1, 1)]
void main() {
  Out[0] = beforeLabels(In[0]);  // OUT: 4
  Out[1] = afterBlock(In[0]);    // OUT: 123
  Out[2] = afterBlock(In[1]);    // OUT: 23
  Out[3] = afterBlock(In[2]);    // OUT: 0
}
