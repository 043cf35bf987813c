#include "api/option_ranges.h"

#include <optional>
#include <string_view>

#include "api/diagnostic_kinds.h"
#include "support/text.h"
#include "target/stages.h"

namespace hlspv {
namespace {

class RangeChecker {
 public:
  explicit RangeChecker(DiagnosticsEngine& diagnostics) : diagnostics_(diagnostics) {}

  void reportUnless(bool isValid, std::string_view name, int64_t value, std::string_view expected) {
    if (!isValid) diagnostics_.report(kInvalidOption, SourceLocation::None, name, value, expected);
  }

  // `Value` is an unsigned integer or an enumeration.
  template <typename Value>
  void checkRange(std::string_view name, Value value, Value maximum, Value minimum = {}) {
    if (value >= minimum && value <= maximum) return;
    reportUnless(false, name, static_cast<int64_t>(value),
                 formatText("from {} to {}", static_cast<int64_t>(minimum), static_cast<int64_t>(maximum)));
  }

  void checkStage(std::string_view name, std::optional<Stage> stage) {
    if (stage) checkRange(name, *stage, kLastStage);
  }

  void checkConventions(const Conventions& conventions) {
    constexpr Conventions::Style kLastStyle = Conventions::Style::Dxc;
    checkRange("conventions.names", conventions.names, kLastStyle);
    checkRange("conventions.bindings", conventions.bindings, kLastStyle);
    checkRange("conventions.locations", conventions.locations, kLastStyle);
    checkRange("conventions.imageTypes", conventions.imageTypes, kLastStyle);
    checkRange("conventions.macros", conventions.macros, kLastStyle);
    checkRange("conventions.layout", conventions.layout, LayoutRules::Scalar);
  }

  void checkBindings(const BindingOptions& bindings) {
    for (const BindingOptions::Shift& shift : bindings.shifts) {
      checkRange("bindings.shifts[].resourceClass", shift.resourceClass,
                 ResourceClass::AccelerationStructure);
      checkStage("bindings.shifts[].stage", shift.stage);
    }
    for (const BindingOptions::RegisterBinding& mapping : bindings.registers) {
      reportUnless(isRegisterLetter(mapping.letter), "bindings.registers[].letter", mapping.letter,
                   "'b', 's', 't' or 'u'");
    }
    for (const BindingOptions::NamedBinding& named : bindings.named)
      checkStage("bindings.named[].stage", named.stage);
  }

 private:
  DiagnosticsEngine& diagnostics_;
};

}  // namespace

void checkOptionRanges(Context& context) {
  const Options& options = context.options;
  RangeChecker checker(context.diagnostics);
  checker.checkStage("stage", options.stage);
  checker.checkConventions(options.conventions);
  checker.reportUnless(isLanguageVersion(options.language.version), "language.version",
                       options.language.version, "2016, 2017, 2018, 2021, or 2029 for 202x");
  checker.checkRange("language.shaderModel", options.language.shaderModel, kMaxShaderModel, kMinShaderModel);
  checker.checkRange("target.vulkanMinor", options.target.vulkanMinor, kMaxVulkanMinor);
  checker.checkRange("target.spirvMinor", options.target.effectiveSpirvMinor(), kMaxSpirvMinor);
  checker.checkBindings(options.bindings);
  checker.checkRange("code.debugInfo", options.code.debugInfo, DebugInfo::ShaderWithSource);
  checker.checkRange("code.denormalMode", options.code.denormalMode, DenormalMode::FlushToZero);
}

}  // namespace hlspv
