#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "ir/ir.h"

namespace hlspv::ir {

// Appends the functions in `text` (see text_format.h) to `module`, or returns the first error with its line
// number. Structs, object types and module-level variables must be declared in `module.unit` already; array
// types, functions and the names of locals are declared on first use. Does not run the verifier.
std::expected<void, std::string> parseModule(NameTable& names, std::string_view text, Module& module);

}  // namespace hlspv::ir
