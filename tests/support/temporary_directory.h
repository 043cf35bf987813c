#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hlspv::test {

struct ProcessResult {
  int exitStatus = 0;  // The exit status, or 128 plus the number of the terminating signal.
  std::string standardOutput;
  std::string standardError;
};

// A temporary directory in which a test writes files and runs programs.
class TemporaryDirectory {
 public:
  TemporaryDirectory();
  ~TemporaryDirectory();
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;

  std::string getPath(std::string_view name = {}) const;
  void writeFile(std::string_view name, std::string_view text) const;  // Creates missing parent directories.
  std::string readContents(std::string_view name) const;               // Empty if the file does not exist.
  bool containsFile(std::string_view name) const;

  ProcessResult runProgram(const std::vector<std::string>& command, std::string_view input = {}) const;
  // Runs the program that was built with the tests, or the Windows one that HLSPV_WINE_PROGRAM names.
  ProcessResult runHlspv(std::vector<std::string> arguments, std::string_view input = {}) const;

 private:
  std::string root_;
};

bool runsUnderWine();

}  // namespace hlspv::test
