// The C API's include and binding callbacks.

#include <forward_list>

#include "api/c_support.h"

// The data of one call of an include callback.
struct hlspv_include_state {  // NOLINT(readability-identifier-naming)
  hlspv::pp::HeaderFinder* finder;
  std::forward_list<hlspv::IncludedFile> foundFiles;  // From hlspv_find_included_file().
};

namespace hlspv {
namespace {

std::vector<const char*> getCStrings(std::span<const std::string> strings) {
  std::vector<const char*> pointers;
  pointers.reserve(strings.size());
  for (const std::string& text : strings) pointers.push_back(text.c_str());
  return pointers;
}

// `callback` takes the parameters of an hlspv_include_callback after `user`.
template <typename Callback>
std::optional<IncludedFile> invokeIncludeCallback(const Callback& callback, const IncludeRequest& request) {
  const std::string name(request.name);
  const std::vector<std::string> includeStack(request.includeStack.begin(), request.includeStack.end());
  const std::vector<const char*> stackPointers = getCStrings(includeStack);
  const std::vector<const char*> directoryPointers = getCStrings(request.includeDirectories);
  hlspv_include_state state{request.finder};
  const hlspv_include_request converted{.name = name.c_str(),
                                        .includer_path = stackPointers.back(),
                                        .angled = request.angled,
                                        .depth = request.depth,
                                        .include_stack = stackPointers.data(),
                                        .include_stack_count = stackPointers.size(),
                                        .include_directories = directoryPointers.data(),
                                        .include_directory_count = directoryPointers.size(),
                                        .state = &state};
  hlspv_included_file file{};
  if (!callback(&converted, &file)) return std::nullopt;
  return IncludedFile{file.path != nullptr ? file.path : name,
                      file.text != nullptr ? std::string(file.text, file.size) : "",
                      file.error != nullptr ? file.error : ""};
}

bool findIncludedFileForC(const hlspv_include_request& request, hlspv_included_file& file) {
  const std::span stackPointers(request.include_stack, request.include_stack_count);
  const std::span directoryPointers(request.include_directories, request.include_directory_count);
  const std::vector<std::string_view> includeStack(stackPointers.begin(), stackPointers.end());
  const std::vector<std::string> directories(directoryPointers.begin(), directoryPointers.end());
  std::optional<IncludedFile> found =
      findIncludedFile({request.name, request.includer_path, request.angled, request.depth, includeStack,
                        directories, request.state->finder});
  if (!found) return false;
  const IncludedFile& stored = request.state->foundFiles.emplace_front(std::move(*found));
  file = {stored.path.c_str(), stored.text.c_str(), stored.text.size(),
          stored.error.empty() ? nullptr : stored.error.c_str()};
  return true;
}

// `callback` takes the parameters of an hlspv_binding_callback after `user`.
template <typename Callback>
std::optional<Binding> invokeBindingCallback(const Callback& callback, const BindingRequest& request) {
  const std::string name(request.name);
  const hlspv_binding_request converted{
      .name = name.c_str(),
      .resource_class = static_cast<hlspv_resource_class>(request.resourceClass),
      .stage = convertStage(request.stage),
      .count = request.count,
      .declared = convertBinding(request.declared),
      .used = request.used,
      .declared_set = convertOptionalNumber(request.declaredSet)};
  hlspv_binding binding = converted.declared;
  Binding assigned;
  const bool isAssigned = callback(&converted, &binding) &&
                          assignInRange(assigned.set, binding.set, 0, UINT32_MAX) &&
                          assignInRange(assigned.binding, binding.binding, 0, UINT32_MAX);
  return isAssigned ? std::optional(assigned) : std::nullopt;
}

template <typename Callback>
bool setIncludeCallback(hlspv_options* options, bool isSet, const Callback& callback) {
  return modifyOptions(options, [&](Options& target) {
    target.preprocess.includer = nullptr;
    if (isSet) target.preprocess.includer = std::bind_front(invokeIncludeCallback<Callback>, callback);
    return true;
  });
}

template <typename Callback>
bool setBindingCallback(hlspv_options* options, bool isSet, const Callback& callback) {
  return modifyOptions(options, [&](Options& target) {
    target.bindings.assign = nullptr;
    if (isSet) target.bindings.assign = std::bind_front(invokeBindingCallback<Callback>, callback);
    return true;
  });
}

}  // namespace
}  // namespace hlspv

bool hlspv_options_set_include_callback(hlspv_options* options, hlspv_include_callback callback, void* user) {
  return hlspv::setIncludeCallback(options, callback != nullptr, std::bind_front(callback, user));
}

bool hlspv_options_set_includer(hlspv_options* options, hlspv_includer includer, void* user) {
  const auto callback = [=](const hlspv_include_request* request, hlspv_included_file* file) {
    hlspv_source found{};
    const bool isFound = includer(user, request->name, request->includer_path, request->angled, &found);
    *file = {found.path, found.text, found.size, nullptr};
    return isFound;
  };
  return hlspv::setIncludeCallback(options, includer != nullptr, callback);
}

bool hlspv_find_included_file(const hlspv_include_request* request, hlspv_included_file* file) {
  if (request == nullptr || request->state == nullptr || file == nullptr) return false;
  return hlspv::catchExceptions([&] { return hlspv::findIncludedFileForC(*request, *file); });
}

bool hlspv_options_set_binding_callback(hlspv_options* options, hlspv_binding_callback callback, void* user) {
  return hlspv::setBindingCallback(options, callback != nullptr, std::bind_front(callback, user));
}

bool hlspv_options_set_binder(hlspv_options* options, hlspv_binder binder, void* user) {
  const auto callback = [=](const hlspv_binding_request* request, hlspv_binding* binding) {
    return binder(user, request->name, request->resource_class, request->stage, request->count, binding);
  };
  return hlspv::setBindingCallback(options, binder != nullptr, callback);
}
