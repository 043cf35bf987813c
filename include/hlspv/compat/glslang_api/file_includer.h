#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "shader.h"

namespace hlspv::glslang_api {
inline namespace global_scope {

// Reads includes from the file system. glslang has had two versions of this class; this has the search
// functions of both.
class DirStackFileIncluder : public TShader::Includer {
 public:
  IncludeResult* includeLocal(const char* headerName, const char* includerName,
                              size_t inclusionDepth) override;
  IncludeResult* includeSystem(const char* headerName, const char* includerName,
                               size_t inclusionDepth) override;
  void releaseInclude(IncludeResult* result) override;

  // Adds a directory for includeLocal(), to search before those that were added earlier.
  virtual void pushExternalLocalDirectory(const std::string& directory);
  // Adds a directory for includeSystem(), to search after those that were added earlier.
  virtual void pushExternalDirectory(const std::string& directory);
  virtual std::set<std::string> getIncludedFiles();

 protected:
  // Must precede each search, to remove the directories of the files that have ended.
  void recordLocalPath(const char* includerName, size_t depth);
  // Searches the directory of each open file, innermost first, then the external local directories.
  virtual IncludeResult* readLocalPath(const char* headerName);
  // Calls recordLocalPath(), then the overload above.
  virtual IncludeResult* readLocalPath(const char* headerName, const char* includerName, int depth);
  virtual IncludeResult* readSystemPath(const char* headerName);

 private:
  IncludeResult* searchDirectories(const char* headerName, const std::vector<std::string>& directories);
  IncludeResult* readFile(std::string path);

  std::vector<std::string> openFileDirectories_;  // Outermost first.
  std::vector<std::string> localDirectories_;     // In search order.
  std::vector<std::string> systemDirectories_;    // In search order.
  std::set<std::string> includedFiles_;
};

}  // namespace global_scope
}  // namespace hlspv::glslang_api
