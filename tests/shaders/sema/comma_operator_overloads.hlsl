RWStructuredBuffer<uint> Out;

struct Sum {
  uint total;
  Sum operator,(uint term) { Sum result = {total + term}; return result; }
};
struct Other { uint value; };

[numthreads(1, 1, 1)]
void main() {
  Sum sum = {1};
  Other other = {9};
  Out[0] = (sum, 2u, 4u).total;  // OUT: 7
  Out[1] = (sum, other).value;   // OUT: 9
  Out[2] = (other, 5u);          // OUT: 5
}
