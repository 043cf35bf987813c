#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A member with `{}` can be omitted from an aggregate initializer without -Wmissing-field-initializers.
// NOLINTBEGIN(readability-redundant-member-init)

namespace hlspv {

enum class Stage : uint8_t {
  Vertex,
  Hull,
  Domain,
  Geometry,
  Pixel,
  Compute,
  Amplification,
  Mesh,
  RayGeneration,
  Intersection,
  AnyHit,
  ClosestHit,
  Miss,
  Callable,
  Library,  // Every function with a [shader("...")] attribute is an entry point.
};

// The rules for the offsets and strides of buffer members.
enum class LayoutRules : uint8_t {
  Glslang,  // std140 and std430, but a vector only must not straddle a 16-byte boundary.
  Relaxed,  // DXC's default: its variant of the Glslang rules.
  OpenGl,   // Strict std140 and std430.
  DirectX,
  Scalar,
};

// The conventions of a module's external interface. The defaults are glslang's; dxc() returns DXC's.
struct Conventions {
  enum class Style : uint8_t { Glslang, Dxc };

  Style names = Style::Glslang;       // `$Global` and `input.uv`, or `$Globals` and `in.var.TEXCOORD0`.
  Style bindings = Style::Glslang;    // How registers, shifts and counters map to bindings.
  Style locations = Style::Glslang;   // How stage variables are split and numbered.
  Style imageTypes = Style::Glslang;  // Which formats and depth flags image types have.
  Style macros = Style::Glslang;      // Which macros are predefined.
  LayoutRules layout = LayoutRules::Glslang;

  static constexpr Conventions dxc() {
    return {Style::Dxc, Style::Dxc, Style::Dxc, Style::Dxc, Style::Dxc, LayoutRules::Relaxed};
  }
};

struct LanguageOptions {
  uint32_t version = 2018;    // 2016, 2017, 2018, 2021, or 2029 for 202x.
  uint32_t shaderModel = 68;  // Major times ten, plus minor: 60 is 6.0, and 70 is 6.10.
  // Accept code that glslang accepts and DXC rejects, and the backward-compatible features of HLSL 2021.
  bool lenient = true;
  bool enable16BitTypes = false;
  bool dx9Compatible = false;
  bool rowMajorByDefault = false;
};

class HeaderCache;
namespace pp {
class HeaderFinder;
}

// Its views, and any copy of it, are valid only until the includer returns.
struct IncludeRequest {
  std::string_view name;          // As written between the quotes or angle brackets.
  std::string_view includerPath;  // The file that contains the directive.
  bool angled = false;
  uint32_t depth = 1;  // 1 for a directive in the source itself, 2 in a file that it includes, and so on.
  std::span<const std::string_view> includeStack{};  // The open files: the source first, `includerPath` last.
  std::span<const std::string> includeDirectories{};  // PreprocessOptions::includeFolders.
  pp::HeaderFinder* finder = nullptr;  // Opaque: lets findIncludedFile() use the compilation's caches.
};

struct IncludedFile {
  std::string path;
  std::string text;
  std::string error{};  // If not empty, the include fails with this message.
};

struct PreprocessOptions {
  struct Macro {
    std::string name;                  // May have a parameter list.
    std::optional<std::string> value;  // If unset, the macro is undefined.
  };

  std::vector<Macro> macros;  // Applied in order.
  std::string preamble;       // Text inserted before the source.
  std::vector<std::string> includeFolders;
  bool legacyPasting = false;  // Expand the operands of ## before pasting them, as FXC does.
  bool ignoreLineDirectives = false;
  // If set, includes are resolved by this callback instead of the file system. It returns nullopt if
  // there is no such file, and may call findIncludedFile() for the default search.
  std::function<std::optional<IncludedFile>(const IncludeRequest&)> includer;
  // From makeHeaderCache(). Compilations that share one, on any threads, read each version of a file once.
  HeaderCache* headerCache = nullptr;
};

struct TargetOptions {
  uint8_t vulkanMinor = 0;            // Vulkan 1.x.
  std::optional<uint8_t> spirvMinor;  // SPIR-V 1.x; by default the newest that `vulkanMinor` supports.
  // When not empty, the only extensions that may be used. "KHR" allows all Khronos extensions.
  std::vector<std::string> extensions;
  bool universal = false;  // Universal SPIR-V, as input for a linker; it may export functions.
  bool vulkanMemoryModel = false;
  bool maximalReconvergence = false;

  constexpr uint8_t effectiveSpirvMinor() const {
    constexpr uint8_t kNewest[] = {0, 3, 5, 6};
    return spirvMinor.value_or(kNewest[vulkanMinor < 3 ? vulkanMinor : 3]);
  }
  constexpr uint32_t spirvVersion() const { return 0x10000U | effectiveSpirvMinor() * 0x100U; }
};

// The resources to which a binding shift applies. The first four are the register letters s, t, u and b.
enum class ResourceClass : uint8_t {
  Sampler,
  Texture,
  Uav,
  ConstantBuffer,
  Image,
  StorageBuffer,
  CombinedSampler,
  AccelerationStructure
};

struct Binding {
  uint32_t set = 0;
  uint32_t binding = 0;
};

// A resource that is about to be bound.
struct BindingRequest {
  std::string_view name;
  ResourceClass resourceClass = ResourceClass::Sampler;
  Stage stage = Stage::Vertex;
  uint32_t count = 1;               // The array length; 0 if it is unbounded.
  std::optional<Binding> declared;  // Its [[vk::binding]], or its register's space and number, unshifted.
  bool used = false;  // Whether an entry point refers to it. The optimizer may still remove every use.
  // Its declared set or register space, even if it has no binding, as with `register(space1)`.
  std::optional<uint32_t> declaredSet{};
};

struct BindingOptions {
  struct Shift {
    ResourceClass resourceClass = ResourceClass::Sampler;
    int32_t amount = 0;
    std::optional<uint32_t> set;  // If unset, every set.
    std::optional<Stage> stage;   // If unset, every stage.
  };
  struct RegisterBinding {
    char letter = 't';
    uint32_t number = 0;
    uint32_t space = 0;
    Binding target;
  };
  struct NamedBinding {
    std::string name;  // A register as the source spells it, such as `t4`, or a resource's name.
    Binding target;
    std::optional<Stage> stage;  // If unset, every stage.
  };

  std::vector<Shift> shifts;
  std::vector<RegisterBinding> registers;  // When not empty, every register must be listed.
  std::vector<NamedBinding> named;
  std::optional<uint32_t> defaultSet;
  std::optional<Binding> globals;
  std::optional<Binding> resourceHeap;
  std::optional<Binding> samplerHeap;
  std::optional<Binding> counterHeap;
  // If set, called first for each resource. If it returns nullopt, the other options apply.
  std::function<std::optional<Binding>(const BindingRequest&)> assign;
  bool perClass = false;         // Number automatic bindings separately for each ResourceClass.
  bool hlslIoMapping = false;    // Classify resources by register letter, not by Vulkan descriptor type.
  bool shiftAutomatic = false;   // DXC's -fvk-auto-shift-bindings.
  bool flattenArrays = false;    // One binding for each element of a resource array.
  bool combineSamplers = false;  // Textures become combined image samplers, and samplers are removed.
  bool keepUnused = false;
  // glslang's --amb: $Global gets an unused binding like any other resource, instead of binding 0.
  // Setting `assign` implies it.
  bool autoBindGlobals = false;
  // Access ResourceDescriptorHeap and SamplerDescriptorHeap through SPV_EXT_descriptor_heap, not through
  // bindings.
  bool useDescriptorHeap = false;
  // With `useDescriptorHeap`, the bytes between descriptors: a power of two from 8 to 256. If unset, the
  // size of the device's largest descriptor in that heap.
  std::optional<uint32_t> resourceHeapStride{};
  std::optional<uint32_t> samplerHeapStride{};
};

struct InterfaceOptions {
  bool invertY = false;
  bool dxPositionW = false;
  bool alphabeticalLocations = false;
  bool keepUnused = false;
  bool zeroBasedVertexId = false;    // Subtract the draw's base vertex from SV_VertexID.
  bool zeroBasedInstanceId = false;  // Subtract the draw's base instance from SV_InstanceID.
  bool unknownImageFormats = false;
  bool legacyBufferMatrixOrder = false;
  bool decorateSemantics = false;  // SPV_GOOGLE_hlsl_functionality1.
  bool decorateUserTypes = false;  // SPV_GOOGLE_user_type.
  // Let inter-stage variables share a location. Both stages must declare the same variables.
  bool packLocations = false;
};

enum class DebugInfo : uint8_t {
  None,
  Names,
  Lines,   // Names, lines and the source text.
  Shader,  // NonSemantic.Shader.DebugInfo.100.
  ShaderWithSource,
};

// How 32-bit floating-point arithmetic treats denormal values.
enum class DenormalMode : uint8_t { Any, Preserve, FlushToZero };

struct CodeOptions {
  bool optimize = true;
  DebugInfo debugInfo = DebugInfo::Names;
  bool keepUncalledFunctions = false;  // In the AST dump, and in an unoptimized module.
  // min, max, clamp and saturate return the operand that is not NaN, as DirectX does.
  bool nanAwareMinMax = true;
  bool ieeeStrict = false;
  DenormalMode denormalMode = DenormalMode::Any;
};

struct WarningOptions {
  bool silent = false;
  bool asErrors = false;
  std::vector<std::string> disabled;    // Diagnostic codes.
  bool dialectOnly = false;             // Report only the warnings that the dialect's own compiler reports.
  std::vector<std::string> promoted{};  // Codes of warnings to treat as errors, as with -Werror=<name>.
  std::vector<std::string> demoted{};   // Codes that `asErrors` does not affect, as with -Wno-error=<name>.
};

// Selects the optional members of a Result.
struct ExtraOutputs {
  bool reflection = false;
  bool files = false;
  bool tree = false;
  bool loweredIr = false;
  bool optimizedIr = false;
  bool timings = false;
};

struct Options {
  std::optional<Stage> stage;       // If unset, inferred from the file name or a pragma.
  std::string entryPoint = "main";  // The function in the source.
  std::string entryPointName;       // Its name in the module, if that differs.
  Conventions conventions;
  LanguageOptions language;
  PreprocessOptions preprocess;
  TargetOptions target;
  BindingOptions bindings;
  InterfaceOptions stageInterface;
  CodeOptions code;
  WarningOptions warnings;
  ExtraOutputs extras;
};

}  // namespace hlspv

// NOLINTEND(readability-redundant-member-init)
