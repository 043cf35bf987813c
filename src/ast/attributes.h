#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "support/ids.h"
#include "support/names.h"
#include "support/source_location.h"

namespace hlspv {

struct Expr;

enum class Modifier : uint8_t {
  Static,
  Const,
  Uniform,
  GroupShared,
  Precise,
  Volatile,
  GloballyCoherent,
  Export,
  In,
  Out,
  RowMajor,
  ColumnMajor,
  Unorm,
  Snorm,
  // Interpolation.
  Linear,
  Centroid,
  NoInterpolation,
  NoPerspective,
  Sample,
  // The input primitive of a geometry shader.
  Point,
  Line,
  LineAdj,
  Triangle,
  TriangleAdj,
  // The parameters of a mesh shader.
  Vertices,
  Indices,
  Primitives,
  Payload,
};
using Modifiers = EnumSet<Modifier>;

// glslang's `layout(...)` and `[[spv::...]]` forms become the same kinds as DXC's `[[vk::...]]`.
enum class AttributeKind : uint8_t {
  // Statements.
  Unroll,
  Loop,
  Branch,
  Flatten,
  // Functions.
  NoInline,
  Shader,
  NumThreads,
  WaveSize,
  WaveOpsIncludeHelperLanes,
  EarlyDepthStencil,
  MaxVertexCount,
  Instance,
  Domain,
  Partitioning,
  OutputTopology,
  OutputControlPoints,
  PatchConstantFunc,
  PostDepthCoverage,
  EarlyAndLateTests,
  DepthUnchanged,
  StencilRefUnchangedFront,
  StencilRefGreaterEqualFront,
  StencilRefLessEqualFront,
  StencilRefUnchangedBack,
  StencilRefGreaterEqualBack,
  StencilRefLessEqualBack,
  // Resources and buffers.
  Binding,  // (binding) or (binding, set).
  Set,
  CounterBinding,
  GlobalBlockBinding,  // As Binding, for $Global.
  InputAttachmentIndex,
  PushConstant,
  ShaderRecordExt,
  ShaderRecordNv,
  ConstantId,
  Offset,
  Std140,
  Std430,
  ImageFormat,  // One string, as written: "rgba8" for `spv::format_rgba8` too.
  NonWritable,
  NonReadable,
  CombinedImageSampler,
  AliasedPointer,
  // Stage variables.
  Location,
  Index,
  BuiltIn,
  // Inline SPIR-V.
  ExtCapability,
  ExtExtension,
  ExtInstruction,
  ExtLiteral,
  ExtReference,
  ExtDecorate,
  ExtDecorateId,
  ExtDecorateString,
  ExtStorageClass,
  ExtBuiltInInput,
  ExtBuiltInOutput,
  ExtTypeDef,
  ExtExecutionMode,
};

struct Attribute {
  AttributeKind kind = AttributeKind::Unroll;
  SourceLocation location = SourceLocation::None;
  // Sema has checked their count and kinds. Each is a StringExpr or a scalar ConstantExpr, except that
  // numthreads and ext_decorate_id may also name a specialization constant.
  std::span<Expr* const> arguments;

  uint32_t getInteger(size_t index) const;
  Name getString(size_t index) const;
};

// `register(t3, space1)`.
struct Register {
  char letter = 0;  // In lower case; 0 if only a space was given.
  uint32_t number = 0;
  std::optional<uint32_t> space;
  Name profile = Name::None;  // The `ps_5_0` of `register(ps_5_0, t0)`.
  SourceLocation location = SourceLocation::None;
};

// The modifiers, semantic, register assignments and attributes of a declaration.
struct Annotations {
  Modifiers modifiers;
  Name semantic = Name::None;          // As written, including the index.
  std::optional<uint32_t> packOffset;  // In bytes.
  std::span<const Register> registers;
  std::span<const Attribute> attributes;

  bool has(Modifier modifier) const { return modifiers.has(modifier); }
  const Attribute* find(AttributeKind kind) const {
    for (const Attribute& attribute : attributes) {
      if (attribute.kind == kind) return &attribute;
    }
    return nullptr;
  }
};

inline constexpr Annotations kNoAnnotations;

}  // namespace hlspv
