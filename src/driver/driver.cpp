#include "driver/driver.h"

#include "driver/argument_parser.h"

namespace hlspv {
namespace driver {

const DialectTable& getFlagTable(Dialect dialect) {
  constexpr const DialectTable* kTables[] = {&glslang::kDialect, &glslc::kDialect, &dxc::kDialect};
  return *kTables[static_cast<size_t>(dialect)];
}

std::optional<Dialect> findDialect(std::string_view name) {
  if (name == "glslc") return Dialect::Glslc;
  if (name == "dxc") return Dialect::Dxc;
  return std::nullopt;
}

}  // namespace driver

Options ParsedArguments::getOptions(const driver::Input& input) const {
  Options inputOptions = options;
  inputOptions.stage = input.stage;
  inputOptions.entryPoint = input.entryPoint;
  inputOptions.bindings.defaultSet = input.defaultSet;
  return inputOptions;
}

ParsedArguments parseArguments(Dialect dialect, std::span<const std::string_view> arguments,
                               const FileExistsCallback& fileExists) {
  if (dialect > Dialect::Dxc) return {.error = "the dialect is not an enumerator of Dialect"};
  return driver::ArgumentParser(driver::getFlagTable(dialect), arguments, fileExists).parse();
}

}  // namespace hlspv
