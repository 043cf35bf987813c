#include "support/files.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>

#include "support/encoding.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <windows.h>
#else
#include <dirent.h>
#include <unistd.h>
#endif

namespace hlspv {
namespace {

struct FileStatus {
  FileIdentity identity;
  uint64_t size = 0;  // Zero if unknown, as for a pipe.
};

#ifdef _WIN32

std::wstring widenPath(const std::string& path) {
  std::wstring wide(path.size() + 1, L'\0');
  MultiByteToWideChar(CP_UTF8, 0, path.c_str(), -1, wide.data(), static_cast<int>(wide.size()));
  return wide;
}

int openForReading(const std::string& path) {
  return _wopen(widenPath(path).c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT);
}

// Windows counts units of 100 ns from the year 1601.
FileVersion::Time convertFileTime(LARGE_INTEGER time) {
  constexpr std::chrono::seconds kUnixEpoch{11'644'473'600};
  return FileVersion::Time(std::chrono::microseconds(time.QuadPart / 10) - kUnixEpoch);
}

FileStatus getHandleStatus(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION status;
  if (!GetFileInformationByHandle(file, &status)) return {};
  return {{status.dwVolumeSerialNumber, uint64_t{status.nFileIndexHigh} << 32 | status.nFileIndexLow},
          uint64_t{status.nFileSizeHigh} << 32 | status.nFileSizeLow};
}

FileStatus getFileStatus(int descriptor) {
  return getHandleStatus(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)));
}

#else

int openForReading(const std::string& path) {
  return open(path.c_str(), O_RDONLY | O_CLOEXEC);
}

FileStatus getFileStatus(int descriptor) {
  struct stat status;
  if (fstat(descriptor, &status) != 0) return {};
  return {{static_cast<uint64_t>(status.st_dev), status.st_ino},
          S_ISREG(status.st_mode) ? static_cast<uint64_t>(status.st_size) : 0};
}

FileVersion::Time convertFileTime(const timespec& time) {
  return FileVersion::Time(std::chrono::seconds(time.tv_sec) +
                           std::chrono::microseconds(time.tv_nsec / 1000));
}

#endif

std::error_code getErrnoCode() {
  return {errno, std::generic_category()};
}

// Reads until `buffer` holds `size` bytes or the file ends. Returns the number of bytes read.
std::expected<size_t, std::error_code> readBytes(int descriptor, char* buffer, size_t size) {
  size_t total = 0;
  while (total < size) {
    const auto count = read(descriptor, buffer + total, static_cast<unsigned>(size - total));
    if (count == 0) break;
    if (count > 0) {
      total += static_cast<size_t>(count);
    } else if (errno != EINTR) {
      return std::unexpected(getErrnoCode());
    }
  }
  return total;
}

using ReadResult = std::expected<std::string_view, std::error_code>;

ReadResult readKnownSize(int descriptor, uint64_t size, Arena& arena) {
  if (size > kMaxFileSize) return std::unexpected(std::make_error_code(std::errc::file_too_large));
  char* buffer = static_cast<char*>(arena.allocate(size + kTextPadding));
  return readBytes(descriptor, buffer, size).transform([&](size_t count) {
    std::memset(buffer + count, 0, kTextPadding);
    return std::string_view(buffer, count);
  });
}

ReadResult readToEnd(int descriptor, Arena& arena) {
  constexpr size_t kChunkSize = size_t{16} << 10;
  std::string bytes;
  while (true) {
    const size_t start = bytes.size();
    bytes.resize(start + kChunkSize);
    const auto count = readBytes(descriptor, bytes.data() + start, kChunkSize);
    if (!count) return std::unexpected(count.error());
    bytes.resize(start + *count);
    if (bytes.size() > kMaxFileSize) return std::unexpected(std::make_error_code(std::errc::file_too_large));
    if (*count < kChunkSize) return copyPadded(bytes, arena);
  }
}

FileContents readOpenFile(int descriptor, Arena& arena) {
  const FileStatus status = getFileStatus(descriptor);
  const ReadResult bytes =
      status.size == 0 ? readToEnd(descriptor, arena) : readKnownSize(descriptor, status.size, arena);
  if (!bytes) return {.identity = status.identity, .error = bytes.error()};
  return {.bytes = *bytes, .identity = status.identity};
}

}  // namespace

FileContents readFile(const std::string& path, Arena& arena) {
  const int descriptor = openForReading(path);
  if (descriptor < 0) return {.error = getErrnoCode()};
  const FileContents contents = readOpenFile(descriptor, arena);
  close(descriptor);
  return contents;
}

FileContents readStandardInput(Arena& arena) {
  constexpr int kStandardInput = 0;
#ifdef _WIN32
  _setmode(kStandardInput, _O_BINARY);
#endif
  return readOpenFile(kStandardInput, arena);
}

std::expected<FileVersion, std::error_code> getFileVersion(const std::string& path) {
#ifdef _WIN32
  HANDLE file = CreateFileW(widenPath(path).c_str(), FILE_READ_ATTRIBUTES,
                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                            FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE)
    return std::unexpected(std::error_code(static_cast<int>(GetLastError()), std::system_category()));
  const FileStatus status = getHandleStatus(file);
  FILE_BASIC_INFO times{};
  const bool hasTimes = GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof(times)) != 0;
  CloseHandle(file);
  if (!hasTimes) return std::unexpected(std::make_error_code(std::errc::not_supported));
  return FileVersion{status.identity, status.size, convertFileTime(times.LastWriteTime),
                     convertFileTime(times.ChangeTime)};
#else
  struct stat status;
  if (stat(path.c_str(), &status) != 0) return std::unexpected(getErrnoCode());
  FileVersion version{{static_cast<uint64_t>(status.st_dev), status.st_ino},
                      static_cast<uint64_t>(status.st_size)};
#ifdef __APPLE__
  version.modificationTime = convertFileTime(status.st_mtimespec);
  version.statusChangeTime = convertFileTime(status.st_ctimespec);
#else
  version.modificationTime = convertFileTime(status.st_mtim);
  version.statusChangeTime = convertFileTime(status.st_ctim);
#endif
  return version;
#endif
}

bool isSymbolicLink([[maybe_unused]] const std::string& path) {
#ifdef _WIN32
  return false;  // Windows removes `..` from a path before it follows any link.
#else
  struct stat status;
  return lstat(path.c_str(), &status) == 0 && S_ISLNK(status.st_mode);
#endif
}

std::vector<std::string> listDirectory([[maybe_unused]] const std::string& path) {
  std::vector<std::string> names;
#ifndef _WIN32
  // std::filesystem would link in locale initialization, which slows down start-up.
  if (DIR* directory = opendir(path.empty() ? "." : path.c_str())) {
    while (const dirent* entry = readdir(directory)) names.emplace_back(entry->d_name);
    closedir(directory);
  }
  std::ranges::sort(names);
#endif
  return names;
}

}  // namespace hlspv
