#pragma once

// Every intrinsic function and object method, one row for each family of overloads.

#include <array>
#include <span>
#include <string_view>

#include "ast/nodes.h"
#include "intrinsics/lowering_kinds.h"
#include "intrinsics/parameter_types.h"
#include "support/small_vector.h"

namespace hlspv::intrinsics {

// The set of object types that have a method.
enum class Receiver : uint8_t {
  None,  // A free function.
  Filtered,
  Compared,  // Filtered, but not 3D.
  Gathered,
  Planar,  // Filtered and 2D.
  Fetched,
  Texture,
  Multisampled,
  Subpass,
  Structured,  // Including append and consume buffers.
  Indexed,
  Counted,
  Append,
  Consume,
  ByteBuffer,
  WritableByteBuffer,
  Stream,
  RayQuery,
  Pointer,
};

// The scalar types that T may have. Other scalars convert to the nearest of these, except for the Only* sets.
enum class ScalarSet : uint8_t {
  Any,
  Numbers,
  QuadValues,  // Numbers, and bool in the lenient language.
  Floats,      // Excluding double.
  AnyFloats,
  Float32,
  Integers,
  Integers32,
  Integers64,
  Only16Bit,
  Only32Bit,
  OnlyAtomic,         // 32- and 64-bit integers.
  OnlyAtomicOrFloat,  // OnlyAtomic, plus float.
  OnlyAtomicAdd,      // OnlyAtomic, plus float in the lenient language.
};

enum class ShapeSet : uint8_t { Any, Vectors, Pairs, Matrices, Squares };

struct GenericConstraints {
  ScalarSet scalars = ScalarSet::Any;
  ShapeSet shapes = ShapeSet::Any;
};

enum class BytePacking : uint16_t { Truncate, ClampSigned, ClampUnsigned };
enum class LegacyMode : uint16_t { Plain, Bias, Level, Project };
enum class Intersection : uint16_t { Candidate, Committed, None };
// The hit objects for which SPIR-V defines a property. For the others, HLSL specifies a default.
enum class HitObjectDomain : uint16_t { All, HitOrMiss, Hit };
enum class TessReduction : uint16_t { Average, Maximum, Minimum };

// The values of HLSL's MEMORY_TYPE_FLAG and BARRIER_SEMANTIC_FLAG.
inline constexpr uint16_t kUavMemory = 1;
inline constexpr uint16_t kGroupSharedMemory = 2;
inline constexpr uint16_t kGroupSync = 1;
inline constexpr uint16_t kGroupScope = 2;
inline constexpr uint16_t kDeviceScope = 4;
inline constexpr uint16_t kReorderScope = 8;

struct Lowering {
  template <typename... Codes>
  constexpr Lowering(LoweringKind kind, Codes... codes)  // NOLINT(google-explicit-constructor)
      : kind(kind), codes{static_cast<uint16_t>(codes)...} {}

  template <typename Code>
  constexpr Code getCode(size_t index = 0) const {
    return static_cast<Code>(codes[index]);
  }
  // For the kinds that have codes for float, signed and unsigned. A bool counts as unsigned.
  template <typename Code>
  constexpr Code getCodeForScalar(Scalar scalar) const {
    if (isFloat(scalar)) return getCode<Code>(0);
    return getCode<Code>(isSigned(scalar) ? 1 : 2);
  }

  LoweringKind kind;
  std::array<uint16_t, 4> codes;
};

// A name stored inline, because each pointer in the table would need a relocation at start-up.
class InlineName {
 public:
  consteval InlineName(const char* text) {  // NOLINT(google-explicit-constructor)
    for (; text[size_] != 0; ++size_) text_[size_] = text[size_];
  }
  // NOLINTNEXTLINE(google-explicit-constructor)
  constexpr operator std::string_view() const { return {text_, size_}; }
  constexpr bool operator==(std::string_view other) const { return std::string_view(*this) == other; }
  constexpr bool operator==(const InlineName& other) const { return *this == std::string_view(other); }

 private:
  char text_[44] = {};
  uint8_t size_ = 0;
};

struct IntrinsicInfo {
  InlineName name;
  ParameterType result;
  std::array<ParameterType, 9> parameters;  // Terminated by Void.
  Lowering lowering;
  GenericConstraints generic = {};
  Receiver receiver = Receiver::None;
};

std::span<const IntrinsicInfo> getAllIntrinsics();
std::span<const IntrinsicInfo> findIntrinsics(std::string_view name);
const IntrinsicInfo& getIntrinsicInfo(IntrinsicId id);
IntrinsicId getIntrinsicId(const IntrinsicInfo& info);

inline bool hasFlag(IntrinsicId id, LoweringFlag flag) {
  return hasFlag(getIntrinsicInfo(id).lowering.kind, flag);
}

// The parameters of an intrinsic that apply to one receiver type.
struct Signature {
  SmallVector<ParameterType, 12> parameters;
  size_t requiredCount = 0;
  bool variadic = false;

  bool acceptsArgumentCount(size_t count) const {
    return count >= requiredCount && (variadic || count <= parameters.size());
  }
  ParameterType operator[](size_t index) const {
    return index < parameters.size() ? parameters[index] : ParameterType::Rest;
  }
};
// `object` is the receiver's type, or null for a free function.
Signature getSignature(const IntrinsicInfo& info, const ObjectType* object);

// Whether `object` is in the set `receiver`. A null `object` matches only Receiver::None.
bool acceptsReceiver(Receiver receiver, const ObjectType* object);
bool hasMipLevels(const ObjectType& texture);

}  // namespace hlspv::intrinsics
