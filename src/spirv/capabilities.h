#pragma once

#include <string_view>

#include "link/shader_interface.h"
#include "spirv/writer.h"
#include "target/stages.h"

namespace hlspv::spirv {

inline constexpr uint32_t kPrimitiveCullingRayFlags =
    toWord(spv::RayFlagsMask::SkipTrianglesKHR) | toWord(spv::RayFlagsMask::SkipAABBsKHR);
inline constexpr uint32_t kOpacityMicromapRayFlag = toWord(spv::RayFlagsMask::ForceOpacityMicromap2StateEXT);
inline constexpr uint32_t kRayFlagsWithCapabilities = kPrimitiveCullingRayFlags | kOpacityMicromapRayFlag;

// The stages that can trace a ray.
inline constexpr Stages kTracingStages{Stage::RayGeneration, Stage::ClosestHit, Stage::Miss};

// Declares the capabilities and extensions that the emitted code requires, and reports features that the
// target or the stage does not support. stage_restrictions.cpp implements the stage checks.
class CapabilityTracker {
 public:
  CapabilityTracker(Context& context, Writer& writer)
      : context_(context), writer_(writer), spirvMinor_(context.options.target.effectiveSpirvMinor()) {}

  bool isSpirvAtLeast(uint8_t minor) const { return spirvMinor_ >= minor; }
  bool hasCapability(spv::Capability capability) const;
  bool hasVulkanMemoryModel() const { return hasVulkanMemoryModel_; }

  // Whether Vulkan requires volatile loads of the input `builtIn` in `stages`.
  bool isVolatile(spv::BuiltIn builtIn) const;

  void require(spv::Capability capability);
  // Like require(), but does nothing if the options exclude the capability's extension.
  void requireIfAllowed(spv::Capability capability);
  // Does nothing if the target is at least SPIR-V 1.`coreMinor`, in which the extension became core.
  void requireExtension(std::string_view name, uint8_t coreMinor = kNeverCore);
  // Reports an error if the target is older than SPIR-V 1.`minor`. `description` is a plural noun phrase.
  void requireVersion(uint8_t minor, std::string_view description);
  // These skip the target checks: the author of inline SPIR-V is responsible for its validity.
  void addCapability(spv::Capability capability);
  void addExtension(std::string_view name);

  void useStage(Stage stage);
  void requireInstructionCapabilities(spv::Op op);
  // Calls requireInstructionCapabilities(), and checks that `op` is valid in `stages`.
  void useInstruction(spv::Op op);
  void useBuiltIn(spv::BuiltIn builtIn);
  void checkVariableStage(spv::StorageClass storage, std::optional<spv::BuiltIn> builtIn);
  void useDecoration(spv::Decoration kind, WordSpan literals);
  void useRayFlags(uint64_t flags);
  // Reports mutually exclusive bits in `flags`, which must be the value of one operand.
  void checkRayFlags(uint64_t flags);
  void useExecutionMode(spv::ExecutionMode mode);
  // Checks one of SPIR-V's universal limits.
  void checkLimit(size_t count, uint32_t limit, std::string_view description);
  // Reports that the first of `stages` outside `allowed`, if any, cannot use `description`.
  void restrictToStages(Stages allowed, std::string_view description);

  // Reports at `location`, once per diagnostic code and location, even if the code was inlined or unrolled.
  template <typename... Args>
  void report(const DiagnosticKind<Args...>& kind, const std::type_identity_t<Args>&... arguments) {
    if (markReported(kind.code)) context_.diagnostics.report(kind, location, arguments...);
  }

  // The source location of the code being emitted, and the stages that can execute it.
  SourceLocation location = SourceLocation::None;
  Stages stages;

 private:
  static constexpr uint8_t kNeverCore = 0xFF;

  bool markReported(std::string_view code);

  void useLayerOrViewport(spv::BuiltIn builtIn);

  Context& context_;
  Stages moduleStages_;
  Writer& writer_;
  uint8_t spirvMinor_;
  bool hasVulkanMemoryModel_ = false;
  SmallVector<spv::Capability, 16> declaredCapabilities_;
  SmallVector<std::string_view, 8> declaredExtensions_;
};

// Returns "a pixel", "an any-hit" and so on, for the first of `stages`.
std::string_view getFirstStageName(Stages stages);

}  // namespace hlspv::spirv
