#ifdef _WIN32

#include <windows.h>

#include <algorithm>
#include <filesystem>

#include "cli/system.h"

namespace hlspv::cli {
namespace {

namespace fs = std::filesystem;

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr size_t kMaxPathLength = 32768;

std::error_code getLastError() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

std::wstring toUtf16(std::string_view text) {
  const int size = static_cast<int>(text.size());
  std::wstring wide(text.size(), L'\0');
  wide.resize(static_cast<size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
  return wide;
}

HANDLE getStreamHandle(Stream stream) {
  return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

HANDLE openFile(const std::string& path, DWORD access, DWORD disposition) {
  return CreateFileW(toUtf16(path).c_str(), access, kShareAll, nullptr, disposition, FILE_ATTRIBUTE_NORMAL,
                     nullptr);
}

std::error_code writeAll(HANDLE file, std::string_view bytes) {
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    const auto size = static_cast<DWORD>(std::min<size_t>(bytes.size(), MAXDWORD));
    if (!WriteFile(file, bytes.data(), size, &written, nullptr)) return getLastError();
  }
  return {};
}

std::error_code writeAndClose(HANDLE file, std::string_view bytes) {
  const std::error_code error = writeAll(file, bytes);
  return !CloseHandle(file) && !error ? getLastError() : error;
}

// The inverse of CommandLineToArgvW: backslashes are doubled only before a quote.
std::string quoteArgument(std::string_view argument) {
  std::string quoted = "\"";
  size_t backslashCount = 0;
  for (const char c : argument) {
    if (c == '"') quoted.append(backslashCount + 1, '\\');
    backslashCount = c == '\\' ? backslashCount + 1 : 0;
    quoted += c;
  }
  return quoted.append(backslashCount, '\\') + '"';
}

std::error_code runProcessAndExit(const std::wstring& path, std::wstring commandLine) {
  STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW)};
  PROCESS_INFORMATION process{};
  if (!CreateProcessW(path.c_str(), commandLine.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                      &process)) {
    return getLastError();
  }
  DWORD status = 1;
  WaitForSingleObject(process.hProcess, INFINITE);
  GetExitCodeProcess(process.hProcess, &status);
  ExitProcess(status);
}

}  // namespace

std::string toUtf8(std::wstring_view text) {
  std::string bytes(3 * text.size(), '\0');
  bytes.resize(static_cast<size_t>(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                                       bytes.data(), static_cast<int>(bytes.size()), nullptr,
                                                       nullptr)));
  return bytes;
}

std::error_code writeStream(Stream stream, std::string_view bytes) {
  DWORD ignored = 0;
  if (bytes.empty() || !GetConsoleMode(getStreamHandle(stream), &ignored))
    return writeAll(getStreamHandle(stream), bytes);
  const std::wstring wide = toUtf16(bytes);
  const bool written =
      WriteConsoleW(getStreamHandle(stream), wide.data(), static_cast<DWORD>(wide.size()), &ignored, nullptr);
  return written ? std::error_code() : getLastError();
}

bool isTerminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(getStreamHandle(stream), &mode) &&
         SetConsoleMode(getStreamHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

FileKind getFileKind(const std::string& path) {
  HANDLE file = openFile(path, 0, OPEN_EXISTING);
  if (file == INVALID_HANDLE_VALUE)
    return GetLastError() == ERROR_ACCESS_DENIED ? FileKind::Other : FileKind::Missing;
  const bool onDisk = GetFileType(file) == FILE_TYPE_DISK;
  CloseHandle(file);
  return onDisk ? FileKind::Regular : FileKind::Other;
}

ResolvedFile followLinks(const std::string& path) {
  // Opening a named pipe to query its type would consume one of its connections.
  if (path.starts_with(R"(\\.\)")) return {FileKind::Other, path};
  const FileKind kind = getFileKind(path);
  return {kind, kind == FileKind::Regular ? resolvePath(path) : path};
}

std::string_view getDirectory(std::string_view path) {
  return path.substr(0, path.find_last_of("/\\:") + 1);
}

std::string resolvePath(const std::string& path) {
  std::error_code error;
  const fs::path resolved = fs::canonical(toUtf16(path), error);
  return error ? path : toUtf8(resolved.native());
}

std::error_code createFile(const std::string& path, std::string_view bytes) {
  HANDLE file = openFile(path, GENERIC_WRITE, CREATE_NEW);
  if (file == INVALID_HANDLE_VALUE) {
    return GetLastError() == ERROR_FILE_EXISTS ? std::make_error_code(std::errc::file_exists)
                                               : getLastError();
  }
  const std::error_code error = writeAndClose(file, bytes);
  if (error) removeFile(path);
  return error;
}

std::error_code writeSpecialFile(const std::string& path, std::string_view bytes) {
  HANDLE file = openFile(path, GENERIC_WRITE, OPEN_ALWAYS);
  return file == INVALID_HANDLE_VALUE ? getLastError() : writeAndClose(file, bytes);
}

std::error_code replaceFile(const std::string& from, const std::string& to) {
  return MoveFileExW(toUtf16(from).c_str(), toUtf16(to).c_str(), MOVEFILE_REPLACE_EXISTING)
             ? std::error_code()
             : getLastError();
}

void removeFile(const std::string& path) {
  DeleteFileW(toUtf16(path).c_str());
}

uint32_t getProcessId() {
  return GetCurrentProcessId();
}

std::error_code execSiblingProgram(std::string_view program, const char* const* /*arguments*/) {
  std::wstring self(kMaxPathLength, L'\0');
  self.resize(GetModuleFileNameW(nullptr, self.data(), static_cast<DWORD>(self.size())));
  const fs::path path = fs::path(self).replace_filename(toUtf16(std::string(program) + ".exe"));
  return runProcessAndExit(path.native(), GetCommandLineW());
}

std::error_code execProgram(const std::string& path, std::span<const std::string_view> arguments) {
  std::string commandLine = quoteArgument(path);
  for (const std::string_view argument : arguments) commandLine.append(" ").append(quoteArgument(argument));
  return runProcessAndExit(toUtf16(path), toUtf16(commandLine));
}

void setEnvironmentVariable(const char* name, const char* value) {
  SetEnvironmentVariableA(name, value);
}

}  // namespace hlspv::cli

#endif
