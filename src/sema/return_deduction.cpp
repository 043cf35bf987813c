// Functions whose return type is `auto`.

#include "sema/diagnostic_kinds.h"
#include "sema/limits.h"
#include "sema/lookup_diagnostic_kinds.h"
#include "sema/sema.h"

namespace hlspv {

void Sema::declareAutoReturn(FunctionId function, SourceLocation location) {
  if (returnDeductions_.get(function) != ReturnDeduction::None) return;
  if (unit_.functions[function].returnType != TypeId::None)
    return report(sema::kReturnTypeDiffers, location, getText(unit_.functions[function].name));
  returnDeductions_[function] = ReturnDeduction::Pending;
}

void Sema::beginFunctionBody(FunctionId function) {
  if (returnDeductions_.get(function) == ReturnDeduction::Pending)
    returnDeductions_[function] = ReturnDeduction::InProgress;
}

// As in C++, the first return statement determines the type, and the others must agree with it.
void Sema::deduceReturnType(FunctionId function, TypeId returned, SourceLocation location) {
  TypeId& returnType = unit_.functions[function].returnType;
  if (std::exchange(returnDeductions_[function], ReturnDeduction::Done) != ReturnDeduction::Done) {
    returnType = returned;
  } else if (returned != returnType && returned != TypeId::None && returnType != TypeId::None) {
    report(sema::kInconsistentReturnType, location, types_.formatType(returned),
           types_.formatType(returnType));
  }
}

void Sema::endFunctionBody(FunctionId function) {
  if (returnDeductions_.get(function) == ReturnDeduction::InProgress)
    deduceReturnType(function, TypeId::Void, SourceLocation::None);
}

// A call needs the return type at once, so a deferred body is parsed here. Returns false after an error.
bool Sema::requireReturnType(FunctionId function, SourceLocation callLocation) {
  if (returnDeductions_.get(function) == ReturnDeduction::Pending) {
    const uint32_t errorCount = context_.diagnostics.getErrorCount();
    if (functionContext_.templateDepth >= limits::kMaxTemplateDepth) {
      parser_->abortAtLimit("the template instantiation depth", limits::kMaxTemplateDepth);
      return false;
    }
    parser_->replayCalleeBody(function);
    if (context_.diagnostics.getErrorCount() > errorCount) {
      // After an error that SFINAE suppressed, a later call must parse the body again and report it.
      if (isSubstituting_) {
        unit_.functions[function].body = nullptr;
        unit_.functions[function].returnType = TypeId::None;
        returnDeductions_[function] = ReturnDeduction::Pending;
      }
      report(sema::kInInstance, callLocation, getText(unit_.functions[function].name));
      return false;
    }
  }
  if (returnDeductions_.get(function) == ReturnDeduction::Done) return true;
  report(sema::kUndeducedReturnType, callLocation, getText(unit_.functions[function].name));
  return false;
}

}  // namespace hlspv
