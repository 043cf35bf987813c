#pragma once

#include <chrono>
#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "support/arena.h"

namespace hlspv {

// Equal for two paths that refer to the same file.
struct FileIdentity {
  uint64_t device = 0;
  uint64_t inode = 0;

  friend bool operator==(const FileIdentity& left, const FileIdentity& right) = default;
};

// The metadata that changes when a file is written or replaced.
struct FileVersion {
  using Time = std::chrono::sys_time<std::chrono::microseconds>;

  FileIdentity identity;
  uint64_t size = 0;
  Time modificationTime;
  Time statusChangeTime;  // Unlike the modification time, tools do not restore it.

  friend bool operator==(const FileVersion& left, const FileVersion& right) = default;
};

struct FileContents {
  std::string_view bytes;  // Padded with zeros, as by copyPadded().
  FileIdentity identity;
  std::error_code error;
};

inline constexpr size_t kMaxFileSize = size_t{128} << 20;

// Reads a whole file or pipe into the arena. Paths are UTF-8.
FileContents readFile(const std::string& path, Arena& arena);
FileContents readStandardInput(Arena& arena);

// Follows symbolic links.
std::expected<FileVersion, std::error_code> getFileVersion(const std::string& path);

// If true, `path/..` may differ from the directory that contains `path`.
bool isSymbolicLink(const std::string& path);

// Returns the sorted entry names of directory `path`. Empty if it cannot be read, and on Windows, where paths
// are case-insensitive.
std::vector<std::string> listDirectory(const std::string& path);

}  // namespace hlspv
