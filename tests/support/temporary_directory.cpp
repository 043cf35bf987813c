#include "support/temporary_directory.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "support/test_files.h"

namespace hlspv::test {
namespace {

namespace fs = std::filesystem;

const char* getWineProgram() {
  return std::getenv("HLSPV_WINE_PROGRAM");
}

}  // namespace

bool runsUnderWine() {
  return getWineProgram() != nullptr;
}

// A child's standard streams are files in the parent of its working directory.
TemporaryDirectory::TemporaryDirectory() : root_(fs::temp_directory_path() / "hlspv-test-XXXXXX") {
  if (mkdtemp(root_.data()) == nullptr) throw std::system_error(errno, std::generic_category(), root_);
  fs::create_directory(getPath());
}

TemporaryDirectory::~TemporaryDirectory() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

std::string TemporaryDirectory::getPath(std::string_view name) const {
  return root_ + "/work" + (name.empty() ? "" : "/") + std::string(name);
}

void TemporaryDirectory::writeFile(std::string_view name, std::string_view text) const {
  fs::create_directories(fs::path(getPath(name)).parent_path());
  std::ofstream(getPath(name), std::ios::binary) << text;
}

std::string TemporaryDirectory::readContents(std::string_view name) const {
  return readFile(getPath(name));
}

bool TemporaryDirectory::containsFile(std::string_view name) const {
  return fs::exists(getPath(name));
}

ProcessResult TemporaryDirectory::runProgram(const std::vector<std::string>& command,
                                             std::string_view input) const {
  writeFile("../in", input);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, getPath().c_str());
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "../in", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "../out", O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "../err", O_WRONLY | O_CREAT | O_TRUNC, 0600);
  std::vector<char*> arguments(command.size() + 1);
  for (size_t i = 0; i < command.size(); ++i) arguments[i] = const_cast<char*>(command[i].c_str());
  pid_t child = 0;
  const int error = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), command[0]);
  int status = 0;
  waitpid(child, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), readContents("../out"),
          readContents("../err")};
}

ProcessResult TemporaryDirectory::runHlspv(std::vector<std::string> arguments, std::string_view input) const {
  arguments.emplace(arguments.begin(), runsUnderWine() ? getWineProgram() : HLSPV_PROGRAM);
  if (runsUnderWine()) arguments.emplace(arguments.begin(), "wine");
  return runProgram(arguments, input);
}

}  // namespace hlspv::test
