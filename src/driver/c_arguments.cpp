// The C API's argument parser.

#include <algorithm>

#include "api/c_support.h"
#include "hlspv/arguments.h"

namespace hlspv::driver {
namespace {

static_assert(haveEqualValues(HLSPV_DIALECT_DXC, Dialect::Dxc));
static_assert(haveEqualValues(HLSPV_ACTION_READ_MODULE, Action::ReadModule));

// Parsed arguments, and the data that they point to.
class OwnedArguments : public hlspv_arguments {
 public:
  explicit OwnedArguments(ParsedArguments parsed)
      : hlspv_arguments{},
        parsed_(std::move(parsed)),
        foreignFeature_(parsed_.foreignFeature),
        options_{parsed_.options} {
    inputOptions_.reserve(parsed_.inputs.size());  // inputs_ points to its elements.
    for (const Input& input : parsed_.inputs)
      inputs_.push_back(
          {input.path.c_str(), &inputOptions_.emplace_back(hlspv_options{parsed_.getOptions(input)})});
    error = parsed_.error.c_str();
    info_text = parsed_.infoText.c_str();
    foreign_feature = foreignFeature_.c_str();
    options = &options_;
    action = static_cast<hlspv_action>(parsed_.action);
    inputs = inputs_.data();
    input_count = inputs_.size();
    output_path = parsed_.mainOutput.path.c_str();
  }
  OwnedArguments(const OwnedArguments&) = delete;
  OwnedArguments& operator=(const OwnedArguments&) = delete;

 private:
  ParsedArguments parsed_;
  std::string foreignFeature_;
  hlspv_options options_;
  std::vector<hlspv_options> inputOptions_;
  std::vector<hlspv_input> inputs_;
};

ParsedArguments parseCStrings(hlspv_dialect dialect, const char* const* arguments, size_t count,
                              const FileExistsCallback& fileExists) {
  Dialect converted{};
  if (!assignInRange(converted, dialect, 0, HLSPV_DIALECT_DXC))
    return {.error = "'dialect' is not an hlspv_dialect"};
  if (count > 0 && (arguments == nullptr || std::ranges::contains(arguments, arguments + count, nullptr)))
    return {.error = "'arguments' is null or contains a null pointer"};
  return parseArguments(converted, std::span(arguments, count), fileExists);
}

}  // namespace
}  // namespace hlspv::driver

const hlspv_arguments* hlspv_parse_arguments(hlspv_dialect dialect, const char* const* arguments,
                                             size_t argument_count, hlspv_file_exists_callback file_exists,
                                             void* user) {
  const auto fileExists = [&](std::string_view path) {
    return file_exists != nullptr && file_exists(user, std::string(path).c_str());
  };
  return hlspv::catchExceptions([&] {
    return new hlspv::driver::OwnedArguments(
        hlspv::driver::parseCStrings(dialect, arguments, argument_count, fileExists));
  });
}

void hlspv_arguments_destroy(const hlspv_arguments* arguments) {
  delete static_cast<const hlspv::driver::OwnedArguments*>(arguments);
}
