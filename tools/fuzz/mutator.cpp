// A structure-aware mutator. Byte mutations rarely produce a shader that compiles; token and line mutations
// often do, and so exercise the later stages.

#include <random>
#include <span>

#include "fuzz.h"

// NOLINTBEGIN(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t capacity);
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t capacity, unsigned seed);
extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t* data, size_t size, const uint8_t* other,
                                            size_t otherSize, uint8_t* out, size_t capacity, unsigned seed);
// NOLINTEND(readability-identifier-naming)

namespace hlspv::fuzz {
namespace {

// A token is replaced by another from the same row.
constexpr std::string_view kInterchangeableTokens[] = {
    " float int uint bool half double float2 float3 float4 int2 int3 int4 uint2 uint3 uint4 bool2 bool4 "
    "float1 float1x1 float1x3 float3x1 float2x2 float2x3 float4x4 int2x2 int3x1 bool2x2 half4 double2 "
    "int64_t uint64_t uint16_t float16_t3 min16float min16int2 auto vector<float,5> vector<int,8> "
    "vector<bool,7> "
    "vector<half,17> vector<double,6> vector<uint,1024> ",
    " ResourceDescriptorHeap SamplerDescriptorHeap ",
    " hlsl vk dx ",
    " typename class typename... int... ",
    " sizeof sizeof... __decltype ",
    " 0 1 2 3 4 5 32 64 0u 0.0 1.0 0.5 -1 4294967295 2147483648 1e39 true false ",
    " + - * / % & | ^ < > && || == != << >> <= >= , ",
    " = += -= *= /= %= &= |= ^= <<= >>= ",
    " in out inout const static uniform groupshared precise row_major nointerpolation sample "
    "globallycoherent mutable ",
    " Texture1D Texture2D Texture3D TextureCube Texture2DArray Texture2DMS RWTexture2D RWTexture3D Buffer "
    "RWBuffer StructuredBuffer RWStructuredBuffer AppendStructuredBuffer ConstantBuffer TextureBuffer "
    "RasterizerOrderedTexture2D ",
    " break continue return discard ",
    " if while switch ",
    " unroll loop branch flatten noinline ",
    " x y z w xy yx xx xyz xyzw _m00 _m01_m10 ",
    " abs sign sin saturate normalize length transpose any all asuint asfloat countbits firstbithigh "
    "reversebits f32tof16 isnan ddx WaveActiveSum WaveReadLaneFirst WaveActiveAllEqual WaveMatch "
    "QuadReadAcrossX NonUniformResourceIndex EvaluateAttributeCentroid ",
    " min max dot mul pow step fmod modf ldexp cross and WaveReadLaneAt QuadReadLaneAt InterlockedAdd "
    "InterlockedMin GetAttributeAtVertex ",
    " lerp clamp mad select smoothstep refract sincos InterlockedExchange ",
    " Sample SampleLevel SampleBias SampleCmp SampleCmpLevelZero Gather GatherCmp CalculateLevelOfDetail ",
    " SV_Position SV_Target SV_Target1 SV_Depth SV_VertexID SV_PrimitiveID SV_ClipDistance SV_Coverage "
    "SV_IsFrontFace SV_DispatchThreadID SV_GroupIndex SV_RenderTargetArrayIndex TEXCOORD0 ",
    " vert frag comp geom tesc tese mesh task ",
    R"( "vertex" "pixel" "compute" "geometry" "hull" "domain" "amplification" "mesh" "raygeneration" )"
    R"("intersection" "anyhit" "closesthit" "miss" "callable" )",
};

constexpr std::string_view kGlslangFlags[] = {"-g",
                                              "-gVS",
                                              "--target-env vulkan1.1",
                                              "--target-env vulkan1.3",
                                              "--hlsl-enable-16bit-types",
                                              "--ku",
                                              "--fua",
                                              "--auto-sampled-textures",
                                              "--iy",
                                              "--nsf",
                                              "-fhlsl_functionality1",
                                              "-i",
                                              "-q"};
constexpr std::string_view kDxcFlags[] = {"-Zi",
                                          "-fspv-debug=vulkan",
                                          "-fspv-target-env=vulkan1.1",
                                          "-fspv-target-env=vulkan1.3",
                                          "-enable-16bit-types",
                                          "-HV 2018",
                                          "-HV 202x",
                                          "-fspv-use-descriptor-heap -fspv-target-env=vulkan1.3",
                                          "-fspv-extension=SPV_EXT_long_vector",
                                          "-Zpr",
                                          "-Gis",
                                          "-fvk-use-dx-layout",
                                          "-fvk-use-gl-layout",
                                          "-fspv-reflect",
                                          "-fspv-flatten-resource-arrays",
                                          "-fspv-preserve-bindings",
                                          "-fspv-use-vulkan-memory-model"};

// `#` is a placeholder for a line of the source, and `$` for a token.
constexpr std::string_view kWrappers[] = {
    "if ($) { # }",
    "if ($) { # return; }",
    "for (int n = 0; n < $; ++n) { # }",
    "[unroll] for (int n = 0; n < 2; ++n) { # if ($) break; }",
    "do { if ($) continue; # } while ($);",
    "switch ($) { case 1: # default: break; }",
    "{ auto deduced = ($ + ... + $); # }",
    "{ vector<float, 9> wide = $; wide[$] = dot(wide, wide); # }",
    "{ RWByteAddressBuffer view = ResourceDescriptorHeap[$]; view.Store(0, $); # }",
    "#\n#"};

class Mutator {
 public:
  Mutator(std::string_view text, unsigned seed) : text_(text), random_(seed) {}

  std::string mutate() {
    const size_t choice = pickIndex(20);
    if (choice < 9) return swapInterchangeableToken();
    if (choice < 13) return replaceRange(pickToken(), pickToken());
    if (choice < 14) return replaceRange(pickLine(text_), "");
    if (choice < 15) return insertLineFrom(text_);
    if (choice < 17) return wrapLine();
    return choice < 19 ? dropInitializer() : addFlag();
  }

  std::string insertLineFrom(std::string_view other) {
    const std::string_view range = pickLine(text_).substr(0, 0);
    return replaceRange(range, std::string(pickLine(other)) + "\n");
  }

 private:
  size_t pickIndex(size_t bound) { return random_() % bound; }
  std::string_view pickChoice(std::span<const std::string_view> choices) {
    return choices[pickIndex(choices.size())];
  }

  std::string replaceRange(std::string_view range, std::string_view replacement) const {
    return std::string(text_).replace(static_cast<size_t>(range.data() - text_.data()), range.size(),
                                      replacement);
  }

  // Returns the longest range of `text` around a random offset that contains none of `delimiters`.
  std::string_view pickRange(std::string_view text, std::string_view delimiters) {
    const size_t offset = pickIndex(text.size());
    const size_t start = offset == 0 ? 0 : text.find_last_of(delimiters, offset - 1) + 1;
    return text.substr(start, text.find_first_of(delimiters, offset) - start);
  }

  std::string_view pickToken() {
    std::string_view found;
    for (int attempt = 0; attempt < 8 && found.empty(); ++attempt)
      found = pickRange(text_, " \n()[]{};,.:<>");
    return found;
  }

  std::string_view pickLine(std::string_view text) { return pickRange(text, "\n"); }

  std::string swapInterchangeableToken() {
    for (int attempt = 0; attempt < 32; ++attempt) {
      const std::string_view range = pickToken();
      const std::string spaced = " " + std::string(range) + " ";
      for (const std::string_view row : kInterchangeableTokens) {
        if (row.contains(spaced)) return replaceRange(range, pickRange(row, " "));
      }
    }
    return replaceRange(pickToken(), "");
  }

  std::string wrapLine() {
    const std::string_view range = pickLine(text_);
    std::string wrapped;
    for (const char& c : pickChoice(kWrappers))
      wrapped += c == '#' ? range : c == '$' ? pickToken() : std::string_view(&c, 1);
    return replaceRange(range, wrapped);
  }

  // Undefined values exercise compiler paths that well-formed shaders do not.
  std::string dropInitializer() {
    const size_t start = std::min(text_.find(" = ", pickIndex(text_.size())), text_.size());
    return replaceRange(text_.substr(start, text_.find(';', start) - start), "");
  }

  std::string addFlag() {
    const std::string_view flags = text_.substr(0, text_.find('\n'));
    const bool isDxc = flags.contains("dxc");
    return replaceRange(flags.substr(flags.size()),
                        " " + std::string(isDxc ? pickChoice(kDxcFlags) : pickChoice(kGlslangFlags)));
  }

  std::string_view text_;
  std::minstd_rand random_;
};

}  // namespace
}  // namespace hlspv::fuzz

using hlspv::fuzz::asStringView;
using hlspv::fuzz::Mutator;

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t capacity, unsigned seed) {
  if (size == 0 || seed % 8 == 0) return LLVMFuzzerMutate(data, size, capacity);
  return Mutator(asStringView(data, size), seed).mutate().copy(reinterpret_cast<char*>(data), capacity);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t* data, size_t size, const uint8_t* other,
                                            size_t otherSize, uint8_t* out, size_t capacity, unsigned seed) {
  // libFuzzer uses crossover for half of its mutations, but a line from another input seldom compiles.
  if (size == 0 || otherSize == 0 || seed % 8 != 0) return 0;
  const std::string text =
      Mutator(asStringView(data, size), seed).insertLineFrom(asStringView(other, otherSize));
  return text.copy(reinterpret_cast<char*>(out), capacity);
}
