#include "compat/shaderc/includer.h"

namespace hlspv::compat::shaderc {

IncludedFile Includer::resolveInclude(const IncludeRequest& request) {
  const std::string name(request.name);
  const std::string includerPath(request.includerPath);
  std::string error = "#error unexpected include directive";
  for (const shaderc_include_type type : {shaderc_include_type_relative, shaderc_include_type_standard}) {
    if (!callbacks_.resolve || (request.angled && type == shaderc_include_type_relative)) continue;
    releaseResults(request.depth - 1);
    shaderc_include_result* result =
        callbacks_.resolve(callbacks_.userData, name.c_str(), type, includerPath.c_str(), request.depth);
    if (!result) {
      error = "the include callback returned null";
      continue;
    }
    results_.push_back(result);
    std::string content(result->content, result->content_length);
    if (result->source_name_length != 0)
      return {.path = {result->source_name, result->source_name_length}, .text = std::move(content)};
    error = std::move(content);
  }
  return {.error = error + " for header name: " + name};
}

void Includer::releaseResults(size_t keptCount) {
  for (; results_.size() > keptCount; results_.pop_back())
    callbacks_.release(callbacks_.userData, results_.back());
}

}  // namespace hlspv::compat::shaderc
