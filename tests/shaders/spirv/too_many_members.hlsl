#define FOUR(name) float name##a, name##b, name##c, name##d;
#define X16(name) FOUR(name##a) FOUR(name##b) FOUR(name##c) FOUR(name##d)
#define X64(name) X16(name##a) X16(name##b) X16(name##c) X16(name##d)
#define X256(name) X64(name##a) X64(name##b) X64(name##c) X64(name##d)
#define X1K(name) X256(name##a) X256(name##b) X256(name##c) X256(name##d)
#define X4K(name) X1K(name##a) X1K(name##b) X1K(name##c) X1K(name##d)

X4K(a) X4K(b) X4K(c) X4K(d)  // ERROR @any: past-spirv-limit "16383 members"
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = aaaaaaa;
}
