#include "intrinsics/intrinsics.h"

#include <algorithm>

#include "intrinsics/table.h"

namespace hlspv {

using namespace intrinsics;

std::string_view getIntrinsicName(IntrinsicId intrinsic) {
  return getIntrinsicInfo(intrinsic).name;
}

bool usesCounter(IntrinsicId intrinsic) {
  return hasFlag(intrinsic, LoweringFlag::UsesCounter);
}

bool needsEntryPoint(IntrinsicId intrinsic) {
  return hasFlag(intrinsic, LoweringFlag::NeedsEntryPoint);
}

bool allowsUnusedResult(IntrinsicId intrinsic) {
  return hasFlag(intrinsic, LoweringFlag::AllowsUnusedResult);
}

bool writesArguments(IntrinsicId intrinsic) {
  return std::ranges::any_of(getIntrinsicInfo(intrinsic).parameters, [](ParameterType type) {
    return getParameterTypeInfo(type).direction != Direction::In;
  });
}

bool comparesDepth(IntrinsicId intrinsic) {
  return getIntrinsicInfo(intrinsic).parameters[0] == ParameterType::ComparisonSampler;
}

}  // namespace hlspv
