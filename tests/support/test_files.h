#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hlspv::test {

// Returns an empty string if `path` does not exist.
std::string readFile(const std::string& path);

// Returns the sorted paths under `directory`, at any depth, that end with `suffix`.
std::vector<std::string> findFiles(const std::string& directory, std::string_view suffix);

}  // namespace hlspv::test
