RWStructuredBuffer<uint> Out;

template <uint Value> using Word = vk::Literal<vk::integral_constant<uint, Value> >;
template <typename T, uint N> using Vector = vk::SpirvType</*OpTypeVector*/ 23, 4 * N, 4, T, Word<N> >;
template <typename T, uint N> using Array [[vk::ext_capability(/*Shader*/ 1)]] =
    vk::SpirvOpaqueType</*OpTypeArray*/ 28, T, vk::integral_constant<uint, N> >;

template <typename T> struct Length { static const uint value = 0; };
template <typename T, uint Size, uint N>
struct Length<vk::SpirvType<23, Size, 4, T, Word<N> > > { static const uint value = 100 * Size + N; };
template <typename T, uint N> struct Length<Array<T, N> > { static const uint value = N; };

template <typename T, uint N> vector<T, N> toVector(Array<T, N>);
Array<float, 3> makeArray();

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Length<Vector<int, 3> >::value;  // OUT: 1203
  Out[1] = Length<Array<int, 7> >::value;   // OUT: 7
  Out[2] = Length<int3>::value;             // OUT: 0
  Out[3] = sizeof(toVector(makeArray()));   // OUT: 12
}
