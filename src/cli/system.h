#pragma once

// The operating system calls of the command-line program. Paths are UTF-8.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

namespace hlspv::cli {

enum class Stream : uint8_t { Output = 1, Error = 2 };

std::error_code writeStream(Stream stream, std::string_view bytes);
// Ignores a failure, which could not be reported.
inline void writeToStderr(std::string_view text) {
  (void)writeStream(Stream::Error, text);
}
// Whether `stream` is a terminal that supports ANSI escape sequences.
bool isTerminal(Stream stream);

// True of these systems' default file systems.
#if defined(_WIN32) || defined(__APPLE__)
inline constexpr bool kPathsIgnoreCase = true;
#else
inline constexpr bool kPathsIgnoreCase = false;
#endif

enum class FileKind : uint8_t { Missing, Regular, Other };

FileKind getFileKind(const std::string& path);

struct ResolvedFile {
  FileKind kind = FileKind::Missing;
  std::string path;
};

// Returns the file that a write to `path` would modify or create. Links to directories may remain unresolved.
ResolvedFile followLinks(const std::string& path);
// The part of `path` up to and including its last separator.
std::string_view getDirectory(std::string_view path);
// An absolute path without links, or `path` itself if it does not exist.
std::string resolvePath(const std::string& path);

// Fails with errc::file_exists if `path` exists. A failure leaves no new file.
std::error_code createFile(const std::string& path, std::string_view bytes);
// Writes to a device or a pipe.
std::error_code writeSpecialFile(const std::string& path, std::string_view bytes);
// Atomically renames `from` to `to`.
std::error_code replaceFile(const std::string& from, const std::string& to);
void removeFile(const std::string& path);

uint32_t getProcessId();
// For the programs that this one executes. Call it only while there is one thread.
void setEnvironmentVariable(const char* name, const char* value);

#ifdef _WIN32
std::string toUtf8(std::wstring_view text);
#endif

// Executes `program`, from this executable's directory, with this process's arguments and standard streams,
// and exits with its status. Returns only if `program` cannot be started.
std::error_code execSiblingProgram(std::string_view program, const char* const* arguments);
// The same for the program at `path`, with `arguments` after its name.
std::error_code execProgram(const std::string& path, std::span<const std::string_view> arguments);

}  // namespace hlspv::cli
