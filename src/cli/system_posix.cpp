#ifndef _WIN32

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <vector>

#include "cli/system.h"

namespace hlspv::cli {
namespace {

constexpr mode_t kNewFileMode = 0666;
constexpr int kMaxLinkCount = 40;  // As in Linux.

std::error_code getLastError() {
  return {errno, std::generic_category()};
}

std::error_code writeAll(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return getLastError();
    if (written > 0) bytes.remove_prefix(static_cast<size_t>(written));
  }
  return {};
}

// Some file systems report a full disk only when the file is closed.
std::error_code writeAndClose(int file, std::string_view bytes) {
  const std::error_code error = writeAll(file, bytes);
  return ::close(file) != 0 && !error ? getLastError() : error;
}

// These paths denote open file descriptors, even if a shell has redirected them to regular files.
bool isOpenStreamPath(std::string_view path) {
  return path.starts_with("/dev/std") || path.starts_with("/dev/fd/") || path.starts_with("/proc/self/fd/");
}

}  // namespace

std::error_code writeStream(Stream stream, std::string_view bytes) {
  return writeAll(static_cast<int>(stream), bytes);
}

bool isTerminal(Stream stream) {
  const char* term = std::getenv("TERM");  // NOLINT(concurrency-mt-unsafe): nothing sets the environment.
  return term != nullptr && std::string_view(term) != "dumb" && ::isatty(static_cast<int>(stream)) != 0;
}

FileKind getFileKind(const std::string& path) {
  if (isOpenStreamPath(path)) return FileKind::Other;
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) return FileKind::Missing;
  return S_ISREG(status.st_mode) ? FileKind::Regular : FileKind::Other;
}

ResolvedFile followLinks(const std::string& path) {
  std::string current = path;
  for (int linkCount = 0; linkCount < kMaxLinkCount && !isOpenStreamPath(current); ++linkCount) {
    struct stat status{};
    if (::lstat(current.c_str(), &status) != 0) return {FileKind::Missing, current};
    if (S_ISREG(status.st_mode)) return {FileKind::Regular, current};
    if (!S_ISLNK(status.st_mode) || getFileKind(current) == FileKind::Other) break;

    std::string target(PATH_MAX, '\0');
    const ssize_t length = ::readlink(current.c_str(), target.data(), target.size());
    if (length < 0) break;
    target.resize(static_cast<size_t>(length));
    if (!target.starts_with('/')) target.insert(0, getDirectory(current));
    current = std::move(target);
  }
  return {FileKind::Other, path};
}

std::string_view getDirectory(std::string_view path) {
  return path.substr(0, path.rfind('/') + 1);
}

std::string resolvePath(const std::string& path) {
  const std::unique_ptr<char, decltype(&std::free)> resolved(::realpath(path.c_str(), nullptr), &std::free);
  return resolved ? resolved.get() : path;
}

std::error_code createFile(const std::string& path, std::string_view bytes) {
  const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kNewFileMode);
  if (file < 0) return getLastError();
  const std::error_code error = writeAndClose(file, bytes);
  if (error) removeFile(path);
  return error;
}

std::error_code writeSpecialFile(const std::string& path, std::string_view bytes) {
  const int file = ::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  return file < 0 ? getLastError() : writeAndClose(file, bytes);
}

std::error_code replaceFile(const std::string& from, const std::string& to) {
  return std::rename(from.c_str(), to.c_str()) == 0 ? std::error_code() : getLastError();
}

void removeFile(const std::string& path) {
  ::unlink(path.c_str());
}

uint32_t getProcessId() {
  return static_cast<uint32_t>(::getpid());
}

std::error_code execSiblingProgram(std::string_view program, const char* const* arguments) {
#ifdef __linux__
  const std::string self = resolvePath("/proc/self/exe");
#else
  const std::string self = resolvePath(arguments[0]);  // Without a directory, execvp() searches PATH.
#endif
  const std::string path = std::string(getDirectory(self)).append(program);
  ::execvp(path.c_str(), const_cast<char* const*>(arguments));
  return getLastError();
}

std::error_code execProgram(const std::string& path, std::span<const std::string_view> arguments) {
  std::vector<std::string> strings{path};
  strings.insert(strings.end(), arguments.begin(), arguments.end());
  std::vector<char*> pointers(strings.size() + 1);
  for (size_t index = 0; index < strings.size(); ++index) pointers[index] = strings[index].data();
  ::execv(path.c_str(), pointers.data());
  return getLastError();
}

void setEnvironmentVariable(const char* name, const char* value) {
  ::setenv(name, value, /*overwrite=*/1);  // NOLINT(concurrency-mt-unsafe)
}

}  // namespace hlspv::cli

#endif
