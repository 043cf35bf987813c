#pragma once

#include <cstdint>

// The front end's limits, which bound the recursion of later stages over the AST and types.
// StackGuard::kLargeStackSize must suffice for the deepest input that they allow.
namespace hlspv::limits {

// Parentheses, blocks, declarations and template instantiations, all counted together.
inline constexpr uint32_t kMaxNestingDepth = 32768;
inline constexpr uint32_t kMaxExpressionDepth = 32768;
inline constexpr uint32_t kMaxElseIfChainLength = 8192;
inline constexpr uint32_t kMaxTemplateDepth = 2048;
inline constexpr uint32_t kMaxInstantiationCount = 50'000;
inline constexpr uint32_t kMaxPackLength = 1024;
inline constexpr uint32_t kMaxTypeDepth = 250;  // SPIR-V allows 255, and blocks add a few levels.
inline constexpr uint32_t kMaxTypeScalarCount = 1U << 24;
inline constexpr uint32_t kMaxBaseCount = 256;  // Direct and indirect.
inline constexpr uint32_t kMaxOverloadCount = 2048;
inline constexpr uint32_t kMaxDefaultArgumentNodeCount = 4096;  // Including the defaults of nested calls.
inline constexpr uint32_t kMaxStructMemberCount = 16'383;       // SPIR-V's own limit.
inline constexpr uint32_t kMaxParameterCount = 255;             // Likewise.
// The number of scalars that one cast or initializer list may flatten.
inline constexpr uint32_t kMaxFlattenedScalarCount = 1U << 20;

}  // namespace hlspv::limits
