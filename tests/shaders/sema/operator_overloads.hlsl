// RUN: dxc -T cs_6_0
RWStructuredBuffer<int> Out;

struct Complex {
  int re, im;
  Complex operator*(Complex other) {
    Complex product = {re * other.re - im * other.im, re * other.im + im * other.re};
    return product;
  }
  Complex operator-() { Complex negated = {-re, -im}; return negated; }
  bool operator<(int limit) { return re < limit; }
  int operator[](int index) { return index == 0 ? re : im; }
  int operator()(int a, int b) { return a * re + b * im; }
};

[numthreads(1, 1, 1)]
void main() {
  Complex z = {1, 2};
  Out[0] = (z * z)[0];  // OUT: -3
  Out[1] = (-z).im;     // OUT: -2
  Out[2] = z < 2;       // OUT: 1
  Out[3] = z(10, 100);  // OUT: 210
}
