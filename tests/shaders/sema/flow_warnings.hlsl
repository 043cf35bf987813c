// RUN: -S vert
struct Varyings {
  float4 position : SV_Position;
  float2 uv : TEXCOORD0;
};
int mode;

float returnsOnSomePaths(int x) {  // WARNING: return-type
  if (x > 0) return 1;
}
float returnsOnAllPaths(int x) {
  switch (x) {
    case 0: return 1;
    default: while (true) { if (x > 1) return 2; }
  }
}
void skipsOutput(out float result) {}  // WARNING: unwritten-output "'result'"

Varyings main() {
  float never, loopCarried, filled, sine, cosine;
  float sum = sqrt(never);  // WARNING: uninitialized "'never'"
  for (int i = 0; i < mode; ++i) {
    if (i > 0) sum += loopCarried;
    loopCarried = i;
  }
  skipsOutput(filled);
  sincos(sum, sine, cosine);
  Varyings output;
  output.position = returnsOnSomePaths(mode) + returnsOnAllPaths(mode) + filled + sine + cosine;
  return output;  // WARNING: unwritten-output "'output.uv'"
}
