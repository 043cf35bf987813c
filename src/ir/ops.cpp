#include "ir/ops.h"

#include <array>
#include <utility>

namespace hlspv::ir {

namespace {

constexpr Effect getDeclaredEffect(Op op) {
  switch (op) {
#define HLSPV_CASE(name, effect, ...) \
  case Op::name: return Effect::effect;
    HLSPV_SPIRV_OPS(HLSPV_CASE)        // NOLINT(bugprone-branch-clone)
    HLSPV_EXTRA_SPIRV_OPS(HLSPV_CASE)  // NOLINT(bugprone-branch-clone)
    HLSPV_PSEUDO_OPS(HLSPV_CASE)       // NOLINT(bugprone-branch-clone)
#undef HLSPV_CASE
    default: return Effect::Writes;
  }
}

// SPIR-V's core opcodes are the lowest, and the pseudo-instructions follow LastSpirv.
constexpr uint32_t kCoreOpCount = 512;
constexpr uint32_t kPseudoOpCount = 32;

template <uint32_t Count>
constexpr std::array<Effect, Count> buildEffectTable(uint32_t first) {
  std::array<Effect, Count> effects{};
  for (uint32_t i = 0; i < Count; ++i) effects[i] = getDeclaredEffect(static_cast<Op>(first + i));
  return effects;
}

constexpr auto kCoreEffects = buildEffectTable<kCoreOpCount>(0);
constexpr auto kPseudoOpEffects = buildEffectTable<kPseudoOpCount>(std::to_underlying(Op::LastSpirv));

}  // namespace

Effect getEffect(Op op) {
  const auto opcode = static_cast<uint32_t>(op);
  if (opcode < kCoreOpCount) return kCoreEffects[opcode];
  const uint32_t pseudoIndex = opcode - static_cast<uint32_t>(Op::LastSpirv);
  return pseudoIndex < kPseudoOpCount ? kPseudoOpEffects[pseudoIndex] : getDeclaredEffect(op);
}

const char* getOpName(Op op) {
  switch (op) {
#define HLSPV_CASE(name, effect, ...) \
  case Op::name: return #name;
    HLSPV_SPIRV_OPS(HLSPV_CASE)
    HLSPV_EXTRA_SPIRV_OPS(HLSPV_CASE)
    HLSPV_PSEUDO_OPS(HLSPV_CASE)
#undef HLSPV_CASE
    default: return "Unknown";
  }
}

}  // namespace hlspv::ir
