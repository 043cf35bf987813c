// Sizes 5 to 8 cover every remainder of the split into vectors of four.
// RUN: dxc -T cs_6_9
StructuredBuffer<int> In;  // IN: 1 -2 3 -4 5 -6 7 -8
RWByteAddressBuffer Out;

static uint offset = 0;
template <typename T>
void write(T value) {
  Out.Store(offset, value);
  offset += sizeof(T);
}

template <typename T, int N>
vector<T, N> read() {
  vector<T, N> result;
  for (int i = 0; i < N; ++i) result[i] = In[i];
  return result;
}

[numthreads(1, 1, 1)]
void main() {
  const vector<int, 5> a = read<int, 5>();
  const vector<uint, 6> b = read<uint, 6>();
  const vector<float, 7> c = read<float, 7>();
  vector<int, 8> d = read<int, 8>();

  write(a + a * 2);       // OUT: 3 -6 9 -12 15
  write(-a / 2);          // OUT: 0 1 -1 2 -2
  write(a % 3);           // OUT: 1 -2 0 -1 2
  write(~a ^ 1);          // OUT: -1 0 -3 2 -5
  write(a << 33u);        // OUT: 2 -4 6 -8 10
  write(b >> 28);         // OUT: 0 15 0 15 0 15
  write(a > 0);           // OUT: 1 0 1 0 1
  write(!(a - 3));        // OUT: 0 0 1 0 0
  write(c * 0.5 - c);     // OUT: f32 -0.5 1 -1.5 2 -2.5 3 -3.5
  write(c * c[1]);        // OUT: f32 -2 4 -6 8 -10 12 -14
  write(a * 1.5f);        // OUT: f32 1.5 -3 4.5 -6 7.5
  write(d++);             // OUT: 1 -2 3 -4 5 -6 7 -8
  write(d *= 2);          // OUT: 4 -2 8 -6 12 -10 16 -14
  write(In[0] > 0 ? a : -a);           // OUT: 1 -2 3 -4 5
  write(select(a < 0, a, 9));          // OUT: 9 -2 9 -4 9
  write(select(a < 0, 1, 2));          // OUT: 2 1 2 1 2
  write(and(a > -3, a < 4));           // OUT: 1 1 1 0 0
  write(or(a < -3, a > 4));            // OUT: 0 0 0 1 1
  write((unsigned vector<int, 5>)a / 2);  // OUT: 0 0x7fffffff 1 0x7ffffffe 2

  d[In[2]] = 50;
  d[7] += d[In[4]];
  write(d);                            // OUT: 4 -2 8 50 12 -10 16 -24
  write((a * 2)[In[2] + 1]);           // OUT: 10

  vector<float, 7> sum = 0;
  [loop] for (int i = 0; i < In[2]; ++i) sum += c;
  write(sum);                          // OUT: f32 3 -6 9 -12 15 -18 21
}
