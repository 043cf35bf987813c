#pragma once

#include <string>
#include <vector>

#include "driver/flags.h"

namespace hlspv::driver {

// Returns each name of `flag`, with the operands after the last name and after one that takes a joined value.
std::vector<std::string> formatUsages(const Flag& flag);

// Returns the dialect's groups, with the shared groups inserted before the ignored and rejected ones.
std::vector<FlagGroup> getAllFlagGroups(const DialectTable& dialect);

std::string formatHelp(const DialectTable& dialect);

}  // namespace hlspv::driver
