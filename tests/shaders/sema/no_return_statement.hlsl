float scale(float x) {  // ERROR: no-return-statement "'scale'"
  x *= 2;
}

[numthreads(1, 1, 1)]
void main() {}
