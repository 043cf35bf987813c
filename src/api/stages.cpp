#include "target/stages.h"

#include "hlspv/hlspv.h"
#include "support/text.h"

namespace hlspv {

std::string_view suffixOf(Stage stage) {
  return stage <= kLastStage ? getStageInfo(stage).suffix : "";
}

std::optional<Stage> stageNamed(std::string_view name) {
  const std::string lowercaseName = toLower(name);
  if (lowercaseName == "library") return Stage::Library;  // It has no attribute or pragma name.
  for (const auto column : {&StageInfo::suffix, &StageInfo::attributeName, &StageInfo::pragmaName}) {
    if (const std::optional<Stage> stage = findStage(column, lowercaseName)) return stage;
  }
  return std::nullopt;
}

std::optional<Stage> stageOfFile(std::string_view path) {
  size_t dot = path.rfind('.');
  if (dot != std::string_view::npos && equalsIgnoringCase(path.substr(dot), ".hlsl")) {
    path = path.substr(0, dot);
    dot = path.rfind('.');
  }
  return dot == std::string_view::npos ? std::nullopt : stageNamed(path.substr(dot + 1));
}

}  // namespace hlspv
